"""A snakes-and-ladders board, and reading one from a file or a record."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

import seeds
from engine.core.problem import Problem, located
from engine.core.setup import Setup
from engine.files.section import Section
from engine.files.text import read_file
from engine.files.toml import parse_toml

FINISH = 100
MAX_TITLE = 60
MAX_JUMPS = FINISH - 1  # one from each cell

Jumps = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Board:
    ladders: Jumps = ()
    snakes: Jumps = ()
    start: int = 1
    title: str = ""

    @cached_property
    def jumps(self) -> dict[int, int]:
        return dict(self.ladders + self.snakes)

    def to_data(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "start": self.start,
            "ladders": {str(foot): top for foot, top in self.ladders},
            "snakes": {str(head): tail for head, tail in self.snakes},
        }


@cache
def default_board() -> Board:
    return read_board(seeds.BOARD)


def board_of(setup: Setup) -> Board:
    return cast(Board, dict(setup.items).get("board"))


def read_board(path: Path) -> Board:
    with located(file=path):
        return parse_board(read_file(path))


def parse_board(content: bytes) -> Board:
    file = parse_toml(content)
    if not file:
        raise Problem("only_comments")
    return board_from_data(file)


def board_from_data(file: Section) -> Board:
    file.allow("title", "start", "ladders", "snakes")
    file.refuse_below_headings("title", "start")
    start = file.number("start", 1)
    if start not in (0, 1):
        raise file.blame("start", Problem("not_one_of", value=start, allowed="0, 1"))

    ladders, snakes = file.section("ladders"), file.section("snakes")
    if len(ladders) + len(snakes) > MAX_JUMPS:
        raise Problem("too_many_jumps", count=len(ladders) + len(snakes), limit=MAX_JUMPS)
    entries = [(section, key, *_jump(section, key)) for section in (ladders, snakes) for key in section]
    starts = [source for _, _, source, _ in entries]
    for index, (section, key, source, end) in enumerate(entries):
        if section is ladders and end <= source:
            raise section.blame(key, Problem("ladder_goes_down", start=source, end=end))
        if section is snakes and end >= source:
            raise section.blame(key, Problem("snake_goes_up", start=source, end=end))
        if source in starts[:index]:
            raise section.blame(key, Problem("two_jumps", cell=source))
        if end in starts:
            raise section.blame(key, Problem("chained_jump", start=source, end=end))

    jumps = sorted((source, end) for _, _, source, end in entries)
    return Board(
        ladders=tuple(jump for jump in jumps if jump[0] < jump[1]),
        snakes=tuple(jump for jump in jumps if jump[0] > jump[1]),
        start=start,
        title=file.text("title", "", MAX_TITLE),
    )


def _jump(section: Section, key: str) -> tuple[int, int]:
    source, end = section.key_number(key), section.number(key, 0)
    for cell, last in ((source, FINISH - 1), (end, FINISH)):
        if not 1 <= cell <= last:
            raise section.blame(key, Problem("cell_out_of_range", cell=cell, last=last))
    return source, end
