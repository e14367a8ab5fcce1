"""Ular Tangga's entry in the catalog."""

from engine.core.events import Jumped
from engine.core.game import Equipment, Game
from engine.core.state import any_pawn
from engine.games.ular_tangga.board import board_from_data, default_board
from engine.games.ular_tangga.rules import UlarTangga

ULAR_TANGGA = Game(
    "ular-tangga",
    UlarTangga,
    options={
        "finish": ("reach", "exact", "bounce"),
        "six_again": (False, True),
        "play_on": (False, True),
        "cards": (False, True),
    },
    bots={"random": any_pawn},
    equipment={"board": Equipment(default_board, board_from_data)},
    counters={
        "ladders": lambda event: event.seat if isinstance(event, Jumped) and event.end > event.start else None,
        "snakes": lambda event: event.seat if isinstance(event, Jumped) and event.end < event.start else None,
    },
)
