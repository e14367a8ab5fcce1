"""Making a handsome board of a wanted length.

It starts from jumps laid by chance, and keeps replacing one. A replacement stays if the board gets closer to its length
and tidier, and at first also if it gets a little worse (simulated annealing). The steps are counted, not timed, so one
seed always gives one board.
"""

from functools import cache, reduce
from itertools import combinations, permutations, product
from math import log
from operator import or_
from random import Random
from typing import NamedTuple

from engine.games.ular_tangga.board import FINISH, Board, place_of

FEWEST_ROLLS, MOST_ROLLS = 15, 60

_STEPS = 12_000
_CLOSE_ENOUGH = 0.02
_PLACES = {cell: place_of(cell) for cell in range(1, FINISH + 1)}
_CELLS = {place: cell for cell, place in _PLACES.items()}


class _Jump(NamedTuple):
    """The sets of cells are bits of a number."""

    start: int
    end: int
    ends: int
    under: int  # the cells that its drawing may touch
    near: int


def make_board(rolls: int, chance: Random) -> Board:
    """`rolls` is one player's mean under the default rules."""
    longness = (rolls - FEWEST_ROLLS) / (MOST_ROLLS - FEWEST_ROLLS)
    ladders, snakes = _shapely(is_ladder=True), _shapely(is_ladder=False)
    # There is always hope at the start, and danger at the end.
    kinds = [[jump for jump in ladders if jump.start <= 15], [jump for jump in snakes if jump.start > 85]]
    kinds += [ladders] * round(6 - 2 * longness) + [snakes] * round(3 + 3 * longness**0.6)
    while not (board := _anneal(kinds, rolls, chance)):
        pass
    return board


def _anneal(kinds: list[list[_Jump]], rolls: int, chance: Random) -> Board | None:
    jumps: list[_Jump] = []
    for kind in kinds:
        jumps.append(_free(kind, jumps, chance))
    cost = miss = float("inf")
    for step in range(_STEPS):
        place = chance.randrange(len(jumps))
        others = jumps[:place] + jumps[place + 1 :]
        tried = [*others[:place], _free(kinds[place], others, chance), *others[place:]]
        allowed = cost + chance.expovariate(1) * 3 * (1 - step / _STEPS)
        if (mess := _mess(tried)) > allowed:
            continue
        its_miss = abs(log(_mean_rolls({jump.start: jump.end for jump in tried}) / rolls))
        if (its_cost := mess + 300 * max(its_miss - _CLOSE_ENOUGH / 2, 0)) <= allowed:
            jumps, cost, miss = tried, its_cost, its_miss
    return Board.of({jump.start: jump.end for jump in jumps}, {}) if miss <= _CLOSE_ENOUGH else None


def _free(kind: list[_Jump], others: list[_Jump], chance: Random) -> _Jump:
    """One that shares no end with the others."""
    taken = sum(jump.ends for jump in others)
    while (jump := chance.choice(kind)).ends & taken:
        pass
    return jump


def _mess(jumps: list[_Jump]) -> float:
    """Jumps that touch count against a board, and more so where one hides an end. So do bare patches."""
    mess = FINISH - float(reduce(or_, (jump.near for jump in jumps)).bit_count())
    for one, other in combinations(jumps, 2):
        if shared := one.under & other.under:
            mess += 3 + 2 * shared.bit_count() + 4 * (shared & (one.ends | other.ends)).bit_count()
    return mess


def _mean_rolls(jumps: dict[int, int]) -> float:
    """Close to what `odds` gives, and much quicker: sweeps from the last cell down, until the snakes have settled."""
    to_go, last = [0.0] * (FINISH + 6), -1.0
    for _ in range(60):
        ahead = 0.0  # from the next six cells
        for cell in range(FINISH - 1, 0, -1):
            to_go[cell] = to_go[jumps[cell]] if cell in jumps else 1 + ahead / 6
            ahead += to_go[cell] - to_go[cell + 6]
        if to_go[1] - last < 0.01:
            break
        last = to_go[1]
    return to_go[1]


@cache
def _shapely(*, is_ladder: bool) -> list[_Jump]:
    """Slanting but not flat, over two rows at least, and clear of the start and the finish."""
    jumps = []
    for start, end in permutations(range(2, FINISH), 2):
        way = _PLACES[end] - _PLACES[start]
        across, rise = abs(way.real), way.imag if is_ladder else -way.imag
        if 2 <= rise <= 7 and 1 <= across <= min(rise, 4) and not _within(0.9, start, way) & (1 << 1 | 1 << FINISH):
            head = 0 if is_ladder else _within(1.1, start, 0j)  # it needs more room
            under, near = _within(0.72, start, way) | head, _within(1.1, start, way)
            jumps.append(_Jump(start, end, 1 << start | 1 << end, under, near))
    return jumps


def _within(distance: float, start: int, way: complex) -> int:
    """The cells by the line that goes this way from `start`."""
    places = (_PLACES[start] + step for step in _steps_within(distance, way))
    return sum(1 << _CELLS[place] for place in places if place in _CELLS)


@cache
def _steps_within(distance: float, way: complex) -> list[complex]:
    def nearest(step: complex) -> complex:
        return way and way * min(max((step / way).real, 0), 1)

    steps = (complex(across, rise) for across, rise in product(range(-8, 9), repeat=2))
    return [step for step in steps if abs(step - nearest(step)) < distance]
