"""Where things lie on the board, in a square of 1000 units. Points are complex numbers."""

from cmath import rect
from math import pi

from engine.games.board_challenge.rules import GOAL, HOME, RING

CENTRE = 500 + 500j
RING_RADIUS = 315
CELL_RADIUS = 23
HUB_RADIUS = 92

# A home, as it lies in the north.
HOME_LEFT, HOME_TOP, HOME_WIDTH, HOME_HEIGHT = 270, 10, 460, 142
_SLOT_Y, _SLOT_GAP = 117, 76
_SOUTH_SHIFT = 1000 - HOME_HEIGHT - 2 * HOME_TOP

HOME_TRANSFORMS = (None, "rotate(90 500 500)", f"translate(0 {_SOUTH_SHIFT})", "rotate(-90 500 500)")


def on_circle(radius: float, turns: float) -> complex:
    """Clockwise from the top."""
    return CENTRE + rect(radius, 2 * pi * turns - pi / 2)


def ring_cell(number: int) -> complex:
    return on_circle(RING_RADIUS, (number - 1) / RING)


def goal_cell(side: int, index: int) -> complex:
    return on_circle(260 - 47 * index, side / 4)


def home_slot(side: int, pawn: int) -> complex:
    north = complex(500 + _SLOT_GAP * (pawn - 1.5), _SLOT_Y)
    if side == 2:  # moved, not turned, so that its text stays upright
        return north + _SOUTH_SHIFT * 1j
    turned = CENTRE + (north - CENTRE) * 1j**side
    return complex(round(turned.real), round(turned.imag))


def spot(side: int, pawn: int, position: int) -> complex:
    if position == HOME:
        return home_slot(side, pawn)
    return goal_cell(side, position - GOAL) if position >= GOAL else ring_cell(position + 10 * side + 1)


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
