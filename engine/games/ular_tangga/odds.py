"""Exact figures for a board, from its Markov chain."""

from bisect import bisect
from collections import defaultdict
from itertools import compress, pairwise, product
from math import dist
from operator import mul, neg
from typing import NamedTuple

from engine.core.actions import FACES
from engine.core.cards import BOT_KNOWS
from engine.core.problem import Problem
from engine.games.ular_tangga.board import FINISH
from engine.games.ular_tangga.rules import UlarTangga

MAX_TURNS = 20_000
_NEGLIGIBLE = 1e-13  # the chance left unaccounted for
_STEADY = 1e-11  # a spread that moves less in a turn has found its shape
_NEARLY_STEADY = 1e-5  # enough to tell that a board is a tenth past the limit

Chances = dict[int, float]  # by cell


class Odds(NamedTuple):
    mean_rolls: float  # of one player
    mean_rolls_two_players: float
    first_player_wins: float


class Course(NamedTuple):
    """One token's way, turn by turn. Tokens are independent, so it settles games of any number of them."""

    playing: list[float]  # the chance that it has not finished after no turn, after one, and so on
    rolls: list[float]  # the mean in each turn
    starts: dict[int, float]  # how many turns begin on each cell

    def mean_rolls(self, players: int) -> float:
        """Each rolls only while those before have not finished in this turn, nor those after in the last."""
        last = bisect(self.playing, -(_NEGLIGIBLE ** (1 / players)), key=neg)  # more players end sooner
        turns = list(zip(self.rolls[:last], pairwise(self.playing), strict=False))
        return sum(
            rolls * after**seat * before ** (players - 1 - seat)
            for seat in range(players)
            for rolls, (before, after) in turns
        )


def odds(rules: UlarTangga) -> Odds:
    course = follow(rules)
    first_wins = sum((before - after) * before for before, after in pairwise(course.playing))
    return Odds(course.mean_rolls(1), course.mean_rolls(2), first_wins)


def follow(rules: UlarTangga) -> Course:
    """Sooner or later the token's spread keeps its shape, and only fades. From then on a turn is one product."""
    turns = [_one_turn(rules, cell) for cell in range(FINISH)]
    ends, rolls_from = [list(each.items()) for each, _ in turns], [rolls for _, rolls in turns]
    spread, starts = [float(cell == rules.board.start) for cell in range(FINISH)], [0.0] * FINISH
    course, is_steady, change, fading, rolls = Course([1.0], [], {}), False, 1.0, 1.0, 0.0
    while (playing := course.playing[-1]) >= _NEGLIGIBLE:
        is_hopeless = change < _NEARLY_STEADY and fading ** (1.1 * MAX_TURNS) > _NEGLIGIBLE
        if is_hopeless or len(course.rolls) == MAX_TURNS:
            raise Problem("odds_too_long", turns=MAX_TURNS)
        if not is_steady:
            before, rolls = spread, sum(map(mul, spread, rolls_from))
            spread, fading = _after_a_turn(before, ends)
            is_steady = (change := dist(before, spread)) < _STEADY and 0 < fading < 1
            weight = playing / (1 - fading) if is_steady else playing
            starts = [turns + weight * chance for turns, chance in zip(starts, before, strict=True)]
        course.rolls.append(playing * rolls)
        course.playing.append(playing * fading)
    return course._replace(starts={cell: turns for cell, turns in enumerate(starts) if turns})


def _after_a_turn(spread: list[float], ends: list[list[tuple[int, float]]]) -> tuple[list[float], float]:
    """Where the token is if it has not finished, and the chance of that."""
    after = [0.0] * (FINISH + 1)
    for chance, its_ends in compress(zip(spread, ends, strict=True), spread):
        for end, share in its_ends:
            after[end] += chance * share
    unfinished = sum(after[:FINISH])
    return [chance and chance / unfinished for chance in after[:FINISH]], unfinished


def _one_turn(rules: UlarTangga, cell: int) -> tuple[Chances, float]:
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
