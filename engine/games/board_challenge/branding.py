"""An organiser's brand for Board Challenge: texts, colours and a logo, laid over the built-in ones."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import seeds
from engine.core.names import MAX_NAME
from engine.core.problem import Problem, located
from engine.files.section import Section, shown
from engine.files.text import read_file
from engine.files.toml import parse_toml

MAX_LOGO_BYTES = 2 * 1024 * 1024

_SIDES = ("north", "east", "south", "west")
_ROLES = ("1", "2", "3", "4")
_HEADINGS = {"brand": 60, "title": 40, "subtitle": 100, "hub": 24}  # with the longest text allowed
_LOGO_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/webp": rb"RIFF....WEBP",
    "image/svg+xml": rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<svg[\s>]",
}


class Team(NamedTuple):
    name: str = ""
    colour: str = ""
    street: str = ""


class Role(NamedTuple):
    name: str = ""
    symbol: str = ""
    description: str = ""


class Logo(NamedTuple):
    content: bytes
    media_type: str


@dataclass(frozen=True, eq=False)
class Branding:
    brand: str = ""
    title: str = ""
    subtitle: str = ""
    hub: str = ""
    teams: tuple[Team, ...] = (Team(),) * 4
    roles: tuple[Role, ...] = (Role(),) * 4
    logo: Logo | None = None


@cache
def default_branding() -> Branding:
    return parse_branding(read_file(seeds.BRANDING), seeds.BRANDING.parent, Branding())


def read_branding(path: Path) -> Branding:
    with located(file=path):
        return parse_branding(read_file(path), path.parent)


def parse_branding(content: bytes, folder: Path, base: Branding | None = None) -> Branding:
    """Its logo is looked for in `folder`."""
    file, base = parse_toml(content), base or default_branding()
    file.allow(*_HEADINGS, "logo", "teams", "roles")
    file.refuse_below_headings(*_HEADINGS, "logo")
    teams, roles = file.section("teams"), file.section("roles")
    teams.allow(*_SIDES)
    roles.allow(*_ROLES)
    return Branding(
        **{key: file.text(key, getattr(base, key), longest) for key, longest in _HEADINGS.items()},
        teams=tuple(_team(teams.section(side), team) for side, team in zip(_SIDES, base.teams, strict=True)),
        roles=tuple(_role(roles.section(key), role) for key, role in zip(_ROLES, base.roles, strict=True)),
        logo=_logo(file, folder),
    )


def _team(section: Section, base: Team) -> Team:
    section.allow("name", "colour", "color", "street")
    key = "color" if "color" in section else "colour"
    colour = section.text(key, base.colour, 40)
    digits = colour.removeprefix("#").lower()
    if not re.fullmatch("([0-9a-f]{3}){1,2}", digits):
        raise section.blame(key, Problem("not_a_colour", value=shown(colour)))
    return Team(
        name=section.text("name", "", MAX_NAME) or base.name,
        colour="#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits)),
        street=section.text("street", base.street, 40),
    )


def _role(section: Section, base: Role) -> Role:
    section.allow(*Role._fields)
    return Role(
        name=section.text("name", "", 24) or base.name,
        symbol=section.text("symbol", "", 2) or base.symbol,
        description=section.text("description", base.description, 80),
    )


def _logo(file: Section, folder: Path) -> Logo | None:
    name = file.text("logo", "", 400)
    if not name:
        return None
    try:
        content = read_file(folder / name.replace("\\", "/"), MAX_LOGO_BYTES)
    except Problem as problem:
        raise file.blame("logo", problem.at(file=name)) from None
    for media_type, signature in _LOGO_SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            return Logo(content, media_type)
    raise file.blame("logo", Problem("not_an_image").at(file=name))
