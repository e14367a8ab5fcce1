"""Where things lie on the board, in a square of 1000 units."""

from itertools import pairwise
from typing import NamedTuple

from engine.games.ular_tangga.board import FINISH, place_of

CELL = 100


class Spot(NamedTuple):
    x: float
    y: float
    scale: float


def centre(cell: int) -> complex:
    return CELL * place_of(cell).conjugate() + 50 + 950j


def token_spot(cell: int, place: int, crowd: int) -> Spot:
    """Where the token at `place` among `crowd` tokens stands, so that each is fully visible."""
    if cell == 0:
        return Spot(40 + 58 * place, 1051, 0.85)
    middle = centre(cell)
    if cell in (1, FINISH):  # clear of the cell's label
        inwards, scale = -1 if cell == 1 else 1, (0.88, 0.88, 0.62, 0.56)[crowd - 1]
        row, column = divmod(place, 2) if crowd == 4 else (0, place)
        across = 52 * scale * (column - ((2 if crowd == 4 else crowd) - 1) / 2)
        return Spot(middle.real + across, middle.imag + inwards * (38 * scale - 22 + 43 * row), scale)
    if crowd == 1:
        return Spot(middle.real, middle.imag - 2, 1.1)
    if crowd == 2:
        return Spot(middle.real - 24 + 48 * place, middle.imag - 12, 0.88)
    row, column = divmod(place, 2)
    return Spot(middle.real - 24 + 48 * column, middle.imag - 25 + 48 * row, 0.62)


def path_through(points: list[complex]) -> str:
    """A smooth curve that starts and ends on the first and last point."""
    curves = (f"Q{xy(point)} {xy((point + after) / 2)}" for point, after in pairwise(points[1:]))
    return f"{xy(points[0])}{''.join(curves)}L{xy(points[-1])}"


def xy(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
