"""A pawn's figure: a pale head on a body in its team's colour and shape, with its role's badge."""

from ui.colour import mix
from ui.view.shapes import picture, seat_shape
from ui.view.tags import Tag, tag

# The built-in symbols are drawn, since a kiosk's fonts may lack them.
_DRAWN_SYMBOLS = {
    "▣": (tag("path", "line", d="M-6-6H6V6H-6Z"), tag("path", d="M-3-3H3V3H-3Z")),
    "€": (tag("path", "line", d="M5-5A6 6.6 0 105 5M-7-1.6H2M-7 1.8H1"),),
    "⚙": (tag("circle", "line thick", r=4), tag("circle", "teeth", r=6.4, pathLength=16)),
    "♙": (tag("circle", cy=-4.2, r=3), tag("path", d="M-2-2H2Q2 3 5.5 5V7H-5.5V5Q-2 3-2-2Z")),
}
# Wider than the seats' plain shapes where the badge needs the room: radius, and how far down.
_BODIES = ((20, 3), (20, 3), (21, 3), (23, 0))


def figure(seat: int, colour: str, symbol: str) -> Tag:
    radius, drop = _BODIES[seat]
    return tag(
        "g",
        "person",
        tag("ellipse", "shadow", cy=22, rx=22, ry=7),
        tag("circle", "halo", cy=-4, r=34),
        seat_shape(seat, 0, drop, radius, "body", fill=colour),
        tag("circle", "head", cy=-24, r=11.5),
        tag("path", d="M-10.5-28A11.5 11.5 0 0110.5-28Q2-29-2-32Q-5-28-10.5-28Z", fill=mix(colour, "#06182a", 0.55)),
        tag("path", "eyes", d="M-4-23v.5M4-23v.5"),
        tag("g", "badge", tag("circle", "plate", r=11), _symbol(symbol), transform="translate(0 5)"),
    )


def badge(symbol: str) -> Tag:
    return picture("badge role-badge", "-12 -12 24 24", tag("circle", "plate", r=11), _symbol(symbol))


def _symbol(symbol: str) -> Tag:
    if symbol in _DRAWN_SYMBOLS:
        return tag("g", "", _DRAWN_SYMBOLS[symbol], data_symbol=symbol)
    return tag("text", "", symbol, y=5, font_size=15 if len(symbol) == 1 else 11)
