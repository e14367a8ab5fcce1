"""A snakes-and-ladders board, and reading one from a file or a record."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

import tomli_w

import seeds
from engine.core.problem import Problem, located
from engine.core.setup import Setup
from engine.files.section import Section
from engine.files.text import read_file
from engine.files.toml import parse_toml

FINISH = 100
MAX_TITLE, MAX_NOTE = 60, 80
MAX_JUMPS = FINISH - 1  # one from each cell

Jumps = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Board:
    ladders: Jumps = ()
    snakes: Jumps = ()
    start: int = 1
    title: str = ""
    notes: tuple[tuple[int, str], ...] = ()  # by a jump's first cell

    @classmethod
    def of(cls, jumps: Mapping[int, int], notes: Mapping[int, str], start: int = 1, title: str = "") -> "Board":
        ordered = sorted(jumps.items())
        ladders, snakes = (tuple(jump for jump in ordered if (jump[0] < jump[1]) == up) for up in (True, False))
        return cls(ladders, snakes, start, title, tuple((cell, notes[cell]) for cell, _ in ordered if notes.get(cell)))

    @cached_property
    def jumps(self) -> dict[int, int]:
        return dict(self.ladders + self.snakes)

    @cached_property
    def without_words(self) -> "Board":
        """All that its drawing and its odds depend on."""
        return Board(self.ladders, self.snakes, self.start)

    def note(self, cell: int) -> str:
        return dict(self.notes).get(cell, "")

    def to_data(self) -> dict[str, Any]:
        """`notes` stand only where there are some, so that the first release reads every other board."""
        notes = {"notes": {str(cell): note for cell, note in self.notes}} if self.notes else {}
        return {
            "title": self.title,
            "start": self.start,
            "ladders": {str(foot): top for foot, top in self.ladders},
            "snakes": {str(head): tail for head, tail in self.snakes},
            **notes,
        }

    def to_file(self) -> str:
        return tomli_w.dumps(self.to_data())


def place_of(cell: int) -> complex:
    """Its column and row, from the bottom left. Points are complex numbers, which keeps directions short to write."""
    row, step = divmod(cell - 1, 10)
    return complex(9 - step if row % 2 else step, row)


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
    file.allow("title", "start", "ladders", "snakes", "notes")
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

    jumps = {source: end for _, _, source, end in entries}
    return Board.of(jumps, _notes(file.section("notes"), jumps), start, file.text("title", "", MAX_TITLE))


def out_of_range(source: int, end: int) -> Problem | None:
    limits = (source, FINISH - 1), (end, FINISH)
    faults = (Problem("cell_out_of_range", cell=cell, last=last) for cell, last in limits if not 1 <= cell <= last)
    return next(faults, None)


def _jump(section: Section, key: str) -> tuple[int, int]:
    source, end = section.key_number(key), section.number(key, 0)
    if problem := out_of_range(source, end):
        raise section.blame(key, problem)
    return source, end


def _notes(section: Section, jumps: Collection[int]) -> dict[int, str]:
    notes: dict[int, str] = {}
    for key in section:
        if (cell := section.key_number(key)) not in jumps:
            raise section.blame(key, Problem("note_without_jump", cell=cell))
        if cell in notes:
            raise section.blame(key, Problem("repeated_key"))
        notes[cell] = section.text(key, "", MAX_NOTE)
    return notes
