"""Options that are the rows of a table with several columns. A card shows each option as one line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from engine.questions.paper import Block
from engine.questions.prose.lines import letters_of, table_row
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.texts import line_of, pictures_of


def part_columns(sketch: Sketch) -> None:
    """Put a bar between the cells of each option, and between the headings above them. A dash would look like minus."""
    if len(sketch.options) < 2 or not all(map(_has_columns, sketch.options)):
        return
    table, row = table_row(sketch.options[0][0]) or (None, 0)
    headings = list(takewhile(lambda block: table_row(block) == (table, row - 1), reversed(sketch.text)))[::-1]
    if _has_columns(headings):
        sketch.text = [*sketch.text[: -len(headings)], _with_bars(headings)]
    sketch.options = [[_with_bars(option)] for option in sketch.options]


def _has_columns(blocks: Sequence[Block]) -> bool:
    is_one_row = len(set(map(table_row, blocks))) == 1 and not any(block.trouble for block in blocks)
    return is_one_row and len({block.cell for block in blocks if letters_of(block)}) > 1


def _with_bars(row: Sequence[Block]) -> Block:
    cells = (line_of(list(blocks)) for _, blocks in groupby(row, lambda block: block.cell))
    colours = frozenset[str]().union(*(block.colours for block in row))
    return replace(row[0], text=" | ".join(filter(None, cells)), pictures=pictures_of(row), colours=colours, cell=None)
