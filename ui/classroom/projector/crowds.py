"""Where tokens stand, so that none hides another. A crowd fans out in its cell, and then into empty ones nearby."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice

from engine.games.ular_tangga.board import FINISH
from ui.games.ular_tangga.geometry import Spot, centre
from ui.widgets.animals import TOKEN_WIDTH

_THIRD = 33
_NINTHS = [_THIRD * complex(x, y) for y in (-1, 1, 0) for x in (-1, 1, 0)]
# For crowds of one to six: a token's width, and each one's place from the middle of the cell.
_FANS: tuple[tuple[int, tuple[complex, ...]], ...] = (
    (92, (0,)),
    (66, (-21 - 21j, 21 + 21j)),
    (57, (-23j, -25 + 22j, 25 + 22j)),
    (54, (-25 - 25j, 25 - 25j, -25 + 25j, 25 + 25j)),
    (46, (-29 - 29j, 29 - 29j, 0, -29 + 29j, 29 + 29j)),
    (42, (-18 - 33j, 22 - 33j, -30, 10, -10 + 33j, 30 + 33j)),
)
_SMALLEST = 38


def spots(cells: Mapping[int, int]) -> dict[int, Spot]:
    """By team, as `cells` is."""
    crowds: dict[int, list[int]] = defaultdict(list)
    for team, cell in cells.items():
        crowds[cell].append(team)
    taken: set[complex] = set()
    found: dict[int, Spot] = {}
    for cell, teams in crowds.items():
        if len(teams) <= len(_FANS):
            width, offsets = _FANS[len(teams) - 1]
            points = [centre(cell) + offset for offset in offsets]
        else:
            width, points = _SMALLEST, list(islice(_free_around(cell, set(crowds), taken), len(teams)))
            taken.update(points)
        found |= {team: Spot(at.real, at.imag, width / TOKEN_WIDTH) for team, at in zip(teams, points, strict=True)}
    return found


def _free_around(cell: int, occupied: set[int], taken: set[complex]) -> Iterator[complex]:
    return (at for its, at in _by_distance(cell) if (its == cell or its not in occupied) and at not in taken)


@cache
def _by_distance(cell: int) -> list[tuple[int, complex]]:
    places = ((each, centre(each) + offset) for each in range(1, FINISH + 1) for offset in _NINTHS)
    return sorted(places, key=lambda place: abs(place[1] - centre(cell)))[:300]
