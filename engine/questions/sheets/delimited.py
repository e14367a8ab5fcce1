"""Reading a sheet that comes as text: a .csv file, or cells from the clipboard."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from engine.problem import Problem
from engine.questions.paper import Paper
from engine.questions.rich_text import unstyled
from engine.questions.sheets.columns import QUESTION_WORD, find_headings
from engine.questions.sheets.first_roles import paper_of
from engine.questions.sheets.grid import LAST_HEADING_ROW, MAX_COLUMNS, Cell, Grid, Row, RowCounter, tidied

_SEPARATORS = "\t;,|"
_RARE_SEPARATORS = "#~@^"  # Little quiz programs use these, in files that have no headings.
_MOST_LINES_IN_A_ROW = 300
_LONGEST_ROW = 200_000
_SAMPLE = 100  # The first rows, up to this many, show whether a text without headings is a sheet.

_MONTH = "(?:Jan|Feb|Mar|Mär|Mrz|Apr|Ma[yi]|Mei|Ju[nl]|Aug|Agu|Sep|O[ck]t|Nov|De[csz])"
_DAY_AND_MONTH = re.compile(rf"(?:\d\d?-|0\d\. ){_MONTH}")
_MADE_A_DATE = re.compile(rf"{_DAY_AND_MONTH.pattern}|[1-3]\d\. {_MONTH}|{_MONTH}[- ]\d\d")
_MADE_A_TIME = re.compile(r"\d\d?:0[1-9](?::0\d)?")
_NEEDS_GUARD = re.compile(rf"'*+(?:[=+\-@]|(?:{_MADE_A_DATE.pattern}|{_MADE_A_TIME.pattern})$)")
# These are what a lost byte, UTF-8 and a Mac's ä, ö and ü look like when they are read in Windows' encoding.
_GARBLED = re.compile("\ufffd|[\x91-\x97]|Ã[¡-¿Ÿœ„–]|â€|[A-Za-z]Ÿ|[a-z]Š|[A-Z]Š[a-z]")
_TITLE_OF_PART = re.compile(r"\[[\w ]{1,40}\]")
_LABEL = re.compile(
    r"[-*•·o]$|\(?[a-hA-H][.)](?: |$)|[a-hA-H]$|\|?:?--|(?:answer|kunci|jawaban|lösung|antwort) ?:", re.I
)


def guarded(cell: str) -> str:
    """Return the cell with an apostrophe in front if a spreadsheet would run it as a formula or make a date of it."""
    return f"'{cell}" if _NEEDS_GUARD.match(cell) else cell


def read_delimited(text: str, language: str) -> Paper | None:
    """Read the text with the separator that gives it headings, or else even columns. Return None if none does."""
    lines = unstyled(text).split("\n")
    separators = [separator for separator in _SEPARATORS if separator in text]
    near_headings = "".join(line for line in lines[:5000] if QUESTION_WORD.search(line, 0, 2000))
    for separator in sorted(separators, key=near_headings.count, reverse=True) if near_headings else ():
        if headings := find_headings(_rows(islice(_records(lines, separator), 10 * LAST_HEADING_ROW))):
            return _paper(lines, separator, language, headings.columns.is_export)
    for separator in separators + [sign for sign in _RARE_SEPARATORS if text.count(sign, 0, 5000) > 10]:
        if _has_even_columns(lines, separator):
            return _paper(lines, separator, language, is_export=False)
    return None


def _paper(lines: list[str], separator: str, language: str, is_export: bool) -> Paper | None:
    rows = list(map(RowCounter().counted, _rows(_records(lines, separator), is_export)))
    if separator == "#":
        # A row that begins with this sign may be a program's comment.
        rows = [row if 0 in row.cells else row.in_doubt(Problem("unlike_the_others")) for row in rows]
    return paper_of([Grid("", rows)], language)


def _has_even_columns(lines: list[str], separator: str) -> bool:
    """Tell a sheet from a paper, whose lines differ in their tabs and commas, and begin with letters or bullets."""
    records = [cells for cells in islice(_records(lines, separator), _SAMPLE) if any(cells)]
    records = [cells for cells in records if len(cells) > 1 or not _TITLE_OF_PART.fullmatch(cells[0].strip())]
    if len(records) < 2:
        return False
    widths = Counter(len(cells) for cells in records)
    width, alike = widths.most_common(1)[0]
    is_even = width > 1 and (alike >= 0.8 * len(records) or (widths[1] <= 1 and alike > 2 and width > 3))
    labelled = sum(not cells[0] or bool(_LABEL.match(cells[0])) for cells in records)
    if not is_even or labelled > 0.2 * len(records):
        return False
    if width == 2 and widths[1] > 2 and len({cells[1].strip() for cells in records if len(cells) == 2}) == 2:
        return False  # Each option has a line with its verdict, below the line of its question.
    if separator == "\t" or width > 3 or separator in _RARE_SEPARATORS:
        return separator not in _RARE_SEPARATORS or (width > 3 and alike >= 0.8 * len(records))
    sample = "".join(line[:2000] for line in lines[:_SAMPLE])  # In a sentence, a space follows every comma.
    return sample.count(separator) - sample.count(f"{separator} ") >= alike


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    """Yield the cells of each row. A quotation mark that is part of the text does not swallow the rows below."""
    start = 1 if lines[0].lower().startswith("sep=") else 0  # Such a line is a hint for Excel, which gives it no row.
    patience = 100_000  # Once this many lines have been searched in vain for closing marks, each line is a row.
    while start < len(lines):
        most_lines = _MOST_LINES_IN_A_ROW if patience > 0 else 1
        reader = csv.reader(_ahead(lines, start, most_lines), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
            start += reader.line_num
        except (csv.Error, StopIteration):
            patience -= sum(1 + len(line) // 50 for line in lines[start : start + reader.line_num])
            cells = lines[start].split(separator, MAX_COLUMNS)
            start += 1
        yield cells[:MAX_COLUMNS]


def _ahead(lines: list[str], start: int, most_lines: int) -> Iterator[str]:
    length = 0
    for place in range(start, min(len(lines), start + most_lines)):
        length += len(lines[place])
        if length > _LONGEST_ROW:
            return
        yield f"{lines[place]}\n"


def _rows(records: Iterator[list[str]], is_export: bool = False) -> Iterator[Row]:
    for number, record in enumerate(records, 1):
        cells = {column: cell for column, text in enumerate(record) if text and (cell := _cell(text, is_export))}
        if cells:
            yield Row(number, cells, width=len(record))


def _cell(text: str, is_export: bool) -> Cell | None:
    is_guarded = text.startswith("'") and _NEEDS_GUARD.match(text)
    shown = tidied(text[1:] if is_guarded else text)
    return Cell(shown, _trouble(text, is_export)) if shown else None


def _trouble(text: str, is_export: bool) -> Problem | None:
    """Return why a cell may not be what was typed. Older exports guard only what looks like a day and a month."""
    if (_DAY_AND_MONTH if is_export else _MADE_A_DATE).fullmatch(text):
        return Problem("made_a_date", text=text)
    if is_export:
        return None
    if _MADE_A_TIME.fullmatch(text):
        return Problem("made_a_time", text=text)
    if not text.isascii() and (garbled := _GARBLED.search(text, 0, 5000)):
        return Problem("letters_garbled", text=garbled[0])
    return None
