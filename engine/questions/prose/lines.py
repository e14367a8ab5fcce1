"""A block while its role is being guessed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from engine.problem import Problem
from engine.questions.paper import Block, BlockRole
from engine.questions.prose.labels import KEY_LABEL, parse, without_label
from engine.questions.rich_text import sliced, stripped, unstyled

MAX_BLOCKS = 50_000
# No guess looks further into a line than this, so a huge line costs no more than a long one.
LONGEST_LINE = 8000
SHORTEST_FULL_LINE = 65  # Text that was copied from a PDF is broken into lines of about this length.


class Line:
    __slots__ = ("block", "follows_gap", "label", "role", "text")

    def __init__(self, block: Block, role: BlockRole | None = None) -> None:
        self.role = role
        self.follows_gap = False  # Whether an empty line stands above this one.
        self.hold(block)

    def hold(self, block: Block) -> None:
        self.block = block
        self.label = parse(block.label)
        self.text = letters_of(block)

    def drop_label(self) -> None:
        """Make the label a part of the text, because it begins neither a question nor an option."""
        self.hold(without_label(self.block))

    def make_key(self, key: str) -> None:
        """Make the line a key that says only this, without the words or signs of the paper's own around it."""
        self.hold(replace(self.block, label=KEY_LABEL, text=key))
        self.role = "key"

    def take_label(self, typed: re.Match[str], label: str) -> None:
        """Put this label in the place of what was found at the line's `start`."""
        self.hold(replace(self.block, label=label, text=stripped(sliced(self.block.text, typed.end()))))

    def relabel(self, typed: re.Match[str], label: str) -> None:
        """Put this label in the place of what was found at the start of the `whole` line."""
        self.drop_label()
        self.hold(replace(self.block, text=stripped(self.block.text)))
        self.take_label(typed, label)

    @property
    def is_free(self) -> bool:
        """Whether the line has neither a role nor a label."""
        return not self.role and not self.block.label

    @property
    def only_announces_question(self) -> bool:
        """Whether the line is a bare "Question:", as stands between a case and what is asked about it."""
        return self.label.is_named and not self.label.value and not self.text

    @property
    def start(self) -> str:
        """The first letters of the line, with its indentation."""
        return unstyled(self.block.text[:80])

    @property
    def whole(self) -> str:
        return f"{self.block.label} {self.text}".strip()

    @property
    def shows_something(self) -> bool:
        """Whether the line holds a picture, or something that would be one if it could be drawn."""
        return bool(self.block.pictures or self.block.trouble)


def letters_of(block: Block) -> str:
    return unstyled(block.text[:LONGEST_LINE]).strip()


def give(lines: Iterable[Line], role: BlockRole) -> None:
    for line in lines:
        line.role = role


def note_gaps(lines: Sequence[Line]) -> None:
    for above, line in pairwise(lines):
        line.follows_gap = line.block.table is None and line.block.row - above.block.row > 1


def table_row(block: Block) -> tuple[int | None, int] | None:
    return (block.table, block.cell[0]) if block.cell else None


def table_column(block: Block) -> int:
    return block.cell[1] if block.cell else 0


def rows_of(lines: Iterable[Line]) -> list[list[Line]]:
    """Return the lines of each row of a table together, and every other line alone."""
    return [list(row) for _, row in groupby(lines, lambda line: table_row(line.block) or id(line))]


def cut(block: Block, places: Sequence[int]) -> list[Block]:
    """Cut a block before each of these letters. The first piece keeps the label and the pictures."""
    if not places:
        return [block]
    first = replace(block, text=stripped(sliced(block.text, 0, places[0])))
    bare = replace(block, label="", pictures=(), trouble=None)
    others = [replace(bare, text=stripped(sliced(block.text, *ends))) for ends in pairwise([*places, len(block.text)])]
    is_empty = not (first.text or first.label or first.pictures or first.trouble)
    return others if is_empty else [first, *others]


def check_blocks(count: int) -> None:
    if count > MAX_BLOCKS:
        raise Problem("too_many_lines", limit=MAX_BLOCKS)
