"""Keeping text legible on, and in, colours that an organiser chose."""

from functools import cache

WHITE = "#ffffff"


def mix(colour: str, other: str, share: float) -> str:
    channels = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(own + (theirs - own) * share):02x}" for own, theirs in channels)


def contrast(colour: str, other: str) -> float:
    """The ratio that WCAG defines."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def legible(colour: str, backing: str) -> str:
    """The colour's hue, lightened or darkened just enough to be read on `backing`."""
    pole = WHITE if contrast(WHITE, backing) > contrast("#000000", backing) else "#000000"
    shades = (mix(colour, pole, step / 20) for step in range(20))
    return next((shade for shade in shades if contrast(shade, backing) >= 4.8), pole)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    shares = [channel / 255 for channel in _channels(colour)]
    red, green, blue = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
