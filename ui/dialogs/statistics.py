"""The race as a chart, and each player's rolls beside what fair dice would give."""

from engine.core.actions import FACES
from engine.core.setup import Setup
from engine.core.statistics import SeatFigures
from ui.i18n import Translator
from ui.table.look import Look
from ui.table.scene import shown_names
from ui.view.shapes import pips, seat_shape, swatch
from ui.view.tags import Tag, flat, tag

_WIDTH, _HEIGHT = 400, 150
_DASHES = (None, "9 5", "1 6", "12 5 1 5")


def statistics(t: Translator, look: Look, setup: Setup, seats: list[SeatFigures]) -> Tag:
    names = shown_names(t, setup.players)
    tallest = max((count for figures in seats for count in figures.faces.values()), default=1)
    players = [_player(t, look, seat, names[seat], figures, tallest) for seat, figures in enumerate(seats)]
    return flat(
        "div",
        "stack",
        tag("h3", "caption", t("statistics.race")),
        _race(t, look, seats),
        tag("h3", "caption", t("statistics.rolls")),
        tag("div", "tallies", players),
        tag("p", "fine-print", t("statistics.fair_dice")),
        data_testid="statistics",
    )


def _race(t: Translator, look: Look, seats: list[SeatFigures]) -> Tag:
    lines = []
    for seat, figures in enumerate(seats):
        points = [(_WIDTH * moment, _HEIGHT * (1 - way)) for moment, way in figures.progress]
        course = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
        lines.append(tag("polyline", points=course, stroke=look.colours[seat], stroke_dasharray=_DASHES[seat]))
        lines.append(seat_shape(seat, *points[-1], 7, fill=look.colours[seat]))
    return tag(
        "svg",
        "race",
        tag("path", "guides", d="".join(f"M0 {_HEIGHT * quarter / 4:g}h{_WIDTH}" for quarter in range(5))),
        tag("text", "", t("statistics.goal"), x=0, y=-6),
        tag("text", "", t("statistics.start"), x=0, y=_HEIGHT + 17),
        lines,
        viewBox=f"-12 -22 {_WIDTH + 24} {_HEIGHT + 44}",
        role="img",
        aria_label=t("statistics.race"),
    )


def _player(t: Translator, look: Look, seat: int, name: str, figures: SeatFigures, tallest: int) -> Tag:
    rolls = figures.faces.total()
    bars = (
        tag(
            "li",
            "",
            tag("span", "count", str(figures.faces[face]), aria_hidden="true"),
            tag("span", "bar", tag("i", style=f"height:{figures.faces[face] / tallest:.0%}")),
            pips(face),
            tag("span", "unseen", t("statistics.face", face=face, count=figures.faces[face])),
        )
        for face in FACES
    )
    counts = [t(f"statistics.{key}", count=figures.counts[key]) for key in look.counted]
    fair = f"{rolls / 6:.1f}".replace(".", t("page.decimal_mark"))
    return tag(
        "section",
        "tally",
        tag("p", "seat-name", swatch(seat, look.colours[seat]), tag("b", "", name, translate="no")),
        tag("ol", "faces", bars, style=f"--seat:{look.colours[seat]};--fair:{rolls / 6 / tallest:.0%}"),
        tag("p", "fine-print", t("statistics.total", rolls=rolls, fair=fair), tag("br"), " · ".join(counts)),
    )
