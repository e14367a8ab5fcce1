"""Icons and the seats' shapes, drawn as SVG so that they need no font."""

from ui.view.tags import Child, Tag, cached, flat, tag

_ICONS = {
    "add": "M12 5v14M5 12h14",
    "back": "M15 5l-7 7 7 7",
    "board": "M4 4h16v16H4zM4 12h16M12 4v16",
    "bot": "M5 9h14v10H5zM12 9V5M9 13v1M15 13v1M2 13v3M22 13v3",
    "cards": "M8 3h12v15H8zM4 7v14h12M12 8.5c0-2.5 4-2.5 4 0 0 1.5-2 1.5-2 3M14 14.5h.01",
    "chart": "M5 20v-8M12 20V4M19 20V9",
    "close": "M6 6l12 12M18 6L6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "delete": "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
    "down": "M12 5v14M6 13l6 6 6-6",
    "download": "M12 4v11M7 11l5 5 5-5M5 20h14",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "forward": "M9 5l7 7-7 7",
    "hit": "M12 3l2 6 6-3-3 6 4 4-6-.5-2 6-2.5-6L4 17l4-5-4-5 6 2z",
    "home": "M4 11l8-7 8 7M6 10v10h12V10M10 20v-6h4v6",
    "keys": "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8",
    "list": "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "muted": "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
    "options": "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5v5M9 14.5v5",
    "pause": "M8 5v14M16 5v14",
    "people": "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20c.5-8 12.5-8 13 0M19 7v6M16 10h6",
    "play": "M8 5v14l11-7z",
    "print": "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    "redo": "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
    "right": "M5 13l4.5 4.5L19 7",
    "rules": "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "skip": "M5 5l9 7-9 7zM19 5v14",
    "sound": "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
    "star": "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
    "trophy": "M7 4h10v5a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 14v6M8 20h8",
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
    "up": "M12 19V5M6 11l6-6 6 6",
    "upload": "M12 16V5M7 9l5-5 5 5M5 20h14",
}

# Circle, square, diamond and triangle, each about 20 units across, so that no team is told by colour alone.
_SEAT_SHAPES = (
    "M0-10A10 10 0 100 10 10 10 0 000-10Z",
    "M-6.5-9H6.5Q9-9 9-6.5V6.5Q9 9 6.5 9H-6.5Q-9 9-9 6.5V-6.5Q-9-9-6.5-9Z",
    "M-1.5-11Q0-12.5 1.5-11L11-1.5Q12.5 0 11 1.5L1.5 11Q0 12.5-1.5 11L-11 1.5Q-12.5 0-11-1.5Z",
    "M-2-10Q0-13.5 2-10L11.5 6Q13 9 9.5 9H-9.5Q-13 9-11.5 6Z",
)

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places on a three by three grid


@cached
def icon(name: str, size: str = "size-5") -> Tag:
    line = tag("path", d=_ICONS[name], stroke_linecap="round", stroke_linejoin="round")
    return picture(f"{size} shrink-0 fill-none stroke-current stroke-2", "0 0 24 24", line)


def picture(classes: str, view_box: str, *children: Child) -> Tag:
    """A decorative SVG."""
    return flat("svg", classes, children, viewBox=view_box, aria_hidden="true")


def seat_shape(seat: int, x: float, y: float, radius: float, classes: str = "", **attributes: str | float) -> Tag:
    transform = f"translate({x:.1f} {y:.1f})scale({radius / 10:g})"
    return tag("path", classes, d=_SEAT_SHAPES[seat], transform=transform, **attributes)


@cached
def swatch(seat: int, colour: str, size: str = "size-5") -> Tag:
    """Its outline shows a colour that is as dark, or as light, as its backing."""
    return picture(f"{size} shrink-0 stroke-ink/35", "-13 -13 26 26", seat_shape(seat, 0, 0, 10, fill=colour))


def bot_mark(label: str) -> Tag:
    return flat("span", "shrink-0 text-muted", icon("bot", "size-4"), role="img", aria_label=label)


@cached
def pips(value: int, classes: str = "size-full") -> Tag:
    places = (divmod(int(place), 3) for place in _PIPS[value])
    dots = (tag("circle", cx=26 + 24 * column, cy=26 + 24 * row, r=9) for row, column in places)
    return picture(f"pips fill-current {classes}", "0 0 100 100", dots)


def gradient(kind: str, name: str, *stops: tuple[float, str], **attributes: str | float) -> Tag:
    """`kind` is linear or radial."""
    children = (tag("stop", offset=offset, stop_color=colour) for offset, colour in stops)
    return tag(f"{kind}Gradient", "", children, id=name, **attributes)
