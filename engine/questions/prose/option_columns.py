"""Options that are the rows of a table with several columns. A card shows each option as one line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby, takewhile

from engine.questions.paper import Block
from engine.questions.prose.lines import letters_of, table_column, table_row
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.texts import line_of, pictures_of


def separate_columns(sketch: Sketch) -> None:
    """Put a bar between the cells of each option, and between the headings above them. A dash would look like minus."""
    rows = sketch.options
    if len(rows) < 2 or not any(map(_has_columns, rows)) or not all(map(_is_one_row, rows)):
        return
    table, row = table_row(rows[0][0]) or (None, 0)
    headings = list(takewhile(lambda block: table_row(block) == (table, row - 1), reversed(sketch.text)))[::-1]
    if _has_columns(headings):
        columns = sorted({table_column(block) for block in chain(*rows) if letters_of(block)})
        sketch.text = [*sketch.text[: -len(headings)], _with_bars(headings, columns)]
        sketch.options = [[_with_bars(option, columns)] for option in rows]
    elif all(map(_has_columns, rows)):
        sketch.options = [[_with_bars(option, ())] for option in rows]


def _is_one_row(blocks: Sequence[Block]) -> bool:
    return len(set(map(table_row, blocks))) == 1 and all(block.cell and not block.trouble for block in blocks)


def _has_columns(blocks: Sequence[Block]) -> bool:
    return _is_one_row(blocks) and len({block.cell for block in blocks if letters_of(block)}) > 1


def _with_bars(row: Sequence[Block], columns: Sequence[int]) -> Block:
    """Join a row's cells. An empty one among these `columns` holds a dash, so that the others keep their places."""
    cells = {column: line_of(list(blocks)) for column, blocks in groupby(row, table_column)}
    shown = [cells.get(column) or "–" for column in columns] or list(filter(None, cells.values()))
    colours = frozenset[str]().union(*(block.colours for block in row))
    return replace(row[0], text=" | ".join(shown), pictures=pictures_of(row), colours=colours, cell=None)
