"""How a team, its stars and its dice look, and what it is called."""

from typing import NamedTuple

from engine.classroom.classroom import Classroom
from engine.core.setup import CHARACTERS
from ui.i18n import Translator, translator
from ui.view.tags import Tag, cached, flat, tag
from ui.widgets.characters import head
from ui.widgets.colour import mix
from ui.widgets.shapes import icon, picture, pips

TOKEN_WIDTH = 70
COLOURS = {
    "red": "#e5383b",
    "blue": "#2f6fe0",
    "yellow": "#ffd21f",
    "green": "#1fa34a",
    "purple": "#8e44d6",
    "orange": "#ff8a1e",
    "pink": "#ff8fd0",
    "turquoise": "#19c9c9",
}


class Badge(NamedTuple):
    team: int
    name: str
    look: int


def badge(room: Classroom, team: int) -> Badge:
    its = room.race.teams[team]
    typed = "" if room.race.settings.has_animal_names else its.name
    return Badge(team, typed or animal_name(room.language, its.look), its.look)


def report_names(room: Classroom) -> dict[int, str]:
    """The teacher also learns who stood behind a made-up name."""
    names = ((number, badge(room, number).name, team.name) for number, team in room.race.teams.items())
    return {number: shown if typed in ("", shown) else f"{shown} ({typed})" for number, shown, typed in names}


@cached
def animal_name(language: str, look: int) -> str:
    """It describes the token. The usual Indonesian word for a dog is an insult, so that one has a text of its own."""
    t, (character, colour) = translator(language), _parts(look)
    animal = t("class.dog" if character == "dog" else f"character.{character}")
    return t("class.animal_name", animal=animal, colour=t(f"colour.{colour}"))


@cached
def token(look: int) -> Tag:
    """`TOKEN_WIDTH` units across, around the origin."""
    character, name = _parts(look)
    disc = tag("circle", r=31, fill=COLOURS[name], stroke=mix(COLOURS[name], "#1b1440", 0.45), stroke_width=2.5)
    return tag("g", "", tag("circle", r=TOKEN_WIDTH / 2, fill="#fff"), disc, head(character, 3, 0.92, 0))


@cached
def portrait(look: int, size: str) -> Tag:
    return picture(f"shrink-0 {size}", "-35 -35 70 70", token(look))


def stars(t: Translator, count: int) -> Tag | None:
    face = icon("star", "size-[1.1em] !fill-[#ffc421]"), str(count) if count > 1 else None
    classes = "flex shrink-0 items-center font-extrabold text-urgent"
    return flat("span", classes, face, role="img", aria_label=t("class.stars", count=count)) if count else None


def die(face: int | None) -> Tag:
    look = "size-[2.2em] shrink-0 rounded-[24%] border-2 border-line bg-white shadow-die"
    return pips(face, look) if face else tag("b", f"{look} grid place-items-center", "?", aria_hidden="true")


def _parts(look: int) -> tuple[str, str]:
    """Each lap through the characters shifts their colours, so no pair comes twice."""
    lap, place = divmod(look, len(CHARACTERS))
    return CHARACTERS[place], list(COLOURS)[(place + 3 * lap) % len(COLOURS)]
