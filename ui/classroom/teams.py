"""How a team, its stars and its dice look, and what it is called."""

from typing import NamedTuple

from engine.classroom.classroom import Classroom
from ui.i18n import Translator
from ui.view.tags import Tag, flat, tag
from ui.widgets.animals import animal_name
from ui.widgets.shapes import icon, pips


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


def stars(t: Translator, count: int) -> Tag | None:
    face = icon("star", "size-[1.1em] !fill-[#ffc421]"), str(count) if count > 1 else None
    classes = "flex shrink-0 items-center font-extrabold text-urgent"
    return flat("span", classes, face, role="img", aria_label=t("class.stars", count=count)) if count else None


def die(face: int | None) -> Tag:
    look = "size-[2.2em] shrink-0 rounded-[24%] border-2 border-line bg-white shadow-die"
    return pips(face, look) if face else tag("b", f"{look} grid place-items-center", "?", aria_hidden="true")
