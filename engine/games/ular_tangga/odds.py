"""Exact figures for a board, from its Markov chain."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from engine.core.actions import FACES
from engine.core.cards import BOT_KNOWS
from engine.core.problem import Problem
from engine.games.ular_tangga.board import FINISH
from engine.games.ular_tangga.rules import UlarTangga

MAX_TURNS = 20_000
_NEGLIGIBLE = 1e-13  # the chance left unaccounted for


class Odds(NamedTuple):
    mean_rolls: float  # of one player
    mean_rolls_two_players: float
    first_player_wins: float


def odds(rules: UlarTangga) -> Odds:
    """Follow one token's distribution turn by turn. Tokens are independent, so that settles a duel too."""
    turns = {cell: _one_turn(rules, cell) for cell in range(FINISH)}
    chances = {rules.board.start: 1.0}
    playing = 1.0
    alone = duel = first_wins = 0.0
    for _ in range(MAX_TURNS):
        rolls = 0.0
        after: dict[int, float] = defaultdict(float)
        for cell, chance in chances.items():
            ends, mean_rolls = turns[cell]
            rolls += chance * mean_rolls
            for end, share in ends.items():
                after[end] += chance * share
        finished = after.pop(FINISH, 0.0)
        still_playing = sum(after.values())

        alone += rolls
        duel += rolls * (playing + still_playing)  # each rolls only while the other has not finished
        first_wins += finished * playing
        chances, playing = after, still_playing
        if playing < _NEGLIGIBLE:
            return Odds(alone, duel, first_wins)
    raise Problem("odds_too_long", turns=MAX_TURNS)


def _one_turn(rules: UlarTangga, cell: int) -> tuple[dict[int, float], float]:
    """Where a turn from `cell` ends, and how many rolls it takes on average."""
    ends: dict[int, float] = defaultdict(float)
    rolls, rolling = 0.0, {cell: 1.0}
    while sum(rolling.values()) > _NEGLIGIBLE**2:
        rolls += sum(rolling.values())
        again: dict[int, float] = defaultdict(float)
        for (start, chance), value in product(rolling.items(), FACES):
            for end, share in _landings(rules, start, value):
                goes_on = value == 6 and rules.six_again and end != FINISH
                (again if goes_on else ends)[end] += chance * share / 6
        rolling = again
    return ends, rolls


def _landings(rules: UlarTangga, cell: int, value: int) -> list[tuple[int, float]]:
    """Cards are answered as well as a bot does."""
    if rules.cards and (path := rules.path(cell, value)):
        return [(rules.after_card(path[-1], True), BOT_KNOWS), (rules.after_card(path[-1], False), 1 - BOT_KNOWS)]
    return [(rules.landing(cell, value), 1.0)]
