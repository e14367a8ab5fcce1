"""Board Challenge's entry in the catalog."""

from engine.core.events import Captured
from engine.core.game import Game
from engine.games.board_challenge.bots import BOTS
from engine.games.board_challenge.rules import BoardChallenge

BOARD_CHALLENGE = Game(
    "board-challenge",
    BoardChallenge,
    options={
        "three_rolls": (True, False),
        "goal_moves": (False, True),
        "forced_entry": (False, True),
        "forced_capture": (False, True),
        "opposite_seats": (False, True),
        "head_start": (False, True),
        "pawns_to_win": (4, 3, 2, 1),
        "play_on": (False, True),
        "cards": (False, True),
    },
    bots=BOTS,
    default_seats=4,
    die_tumbles=True,
    presets={
        "standard": {},
        "classic": {"goal_moves": True, "forced_entry": True, "opposite_seats": True},
        "quick": {"head_start": True, "pawns_to_win": 2},
        "sprint": {"head_start": True, "pawns_to_win": 1},
    },
    counters={
        "captures": lambda event: event.seat if isinstance(event, Captured) else None,
        "captured": lambda event: event.victim if isinstance(event, Captured) else None,
    },
)
