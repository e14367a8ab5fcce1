"""A sheet as text: a .csv, or cells from the clipboard."""

import csv
import re
from collections.abc import Iterator

from engine.core.problem import Problem
from engine.questions.columns import QUESTION_WORD
from engine.questions.draft import Draft
from engine.questions.sheet import MAX_COLUMNS, Row, read_sheet

_SEPARATORS = "\t;,|"
_MOST_LINES_IN_A_ROW = 40
_MADE_A_DATE = re.compile(r"(?:\d\d?-|0\d\. )(?:Jan|Feb|Mar|Mrz|Apr|Ma[yi]|Mei|Ju[nl]|Aug|Agu|Sep|O[ck]t|Nov|De[csz])")
_NEEDS_GUARD = re.compile(rf"'*(?:[=+\-@]|{_MADE_A_DATE.pattern}$)")


def guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a cell, or making a date of it."""
    return f"'{cell}" if _NEEDS_GUARD.match(cell) else cell


def read_delimited(text: str) -> Draft | None:
    """The separator is the one that makes a heading row. None if none does."""
    lines = text.split("\n")
    near_headings = "".join(line for line in lines if QUESTION_WORD.search(line, 0, 2000))
    for separator in sorted(filter(text.count, _SEPARATORS), key=near_headings.count, reverse=True):
        if near_headings and (draft := read_sheet(_rows(lines, separator), is_delimited=True)):
            return draft
    return None


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    start = int(lines[0].lower().startswith("sep="))  # a hint for Excel, which shows no row for it
    number = 0
    while start < len(lines):
        ahead = (f"{lines[at]}\n" for at in range(start, min(len(lines), start + _MOST_LINES_IN_A_ROW)))
        reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:  # a quotation mark that is part of the text must not swallow the rows below
            cells, taken = lines[start].split(separator), 1
        start, number = start + taken, number + 1
        cells = cells[:MAX_COLUMNS]
        dates = {at: Problem("made_a_date", text=cell) for at, cell in enumerate(cells) if _MADE_A_DATE.fullmatch(cell)}
        yield Row(number, [cell[1:] if cell[:1] == "'" and _NEEDS_GUARD.match(cell) else cell for cell in cells], dates)
