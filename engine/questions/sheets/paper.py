"""A paper whose blocks are cells. Each row gives at most one question, which follows from the roles of its cells."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple, Self

from engine.core.face import Passage
from engine.problem import Problem
from engine.questions.draft import Entry, Remark, check_count, excerpt
from engine.questions.keyed_by_chance import are_few_keyed
from engine.questions.keys import settle
from engine.questions.mere_numbers import doubt_mere_numbers
from engine.questions.paper import Block, BlockRole, Found, Paper
from engine.questions.prose.labels import letter_at
from engine.questions.prose.lost_texts import doubt_between_lost_texts
from engine.questions.prose.marks import CAPITALS, in_capitals
from engine.questions.prose.words import asks
from engine.questions.rich_text import unstyled
from engine.questions.sheets.bare_words import doubt_bare_words
from engine.questions.sheets.columns import Columns
from engine.questions.sheets.grid import Row
from engine.questions.sheets.looks import looks_of, without_decoration
from engine.questions.sheets.row_question import RowQuestion
from engine.questions.sheets.stray_passages import doubt_readers
from engine.questions.sheets.typed_labels import without_typed_labels
from engine.questions.twins import doubt_twins

_VERDICT = "verdict"  # This is the look of an option whose next cell says that it is right.
_FEWEST_IN_CAPITALS = 4
_CELLS_PER_USED = 3
_ROWS_PER_SLIP = 7
_OWN_ROLES = ("question", "option", "key", "explanation")  # A cell with one of these makes its row a question.


class PaperRow(NamedTuple):
    row: Row
    columns: Columns  # What the headings above the row say.
    places: dict[int, int]  # The place of each cell's block, by its column.
    sheet: str | None  # The sheet is named only if the workbook has several with questions.


class _Shared(NamedTuple):
    """A passage that stands with the questions down to a certain row."""

    passage: Passage
    trouble: Problem | None
    source: PaperRow
    last_row: float


@dataclass(frozen=True)
class SheetPaper(Paper):
    is_sheet = True

    rows: tuple[PaperRow, ...] = field(kw_only=True)
    unread: tuple[str, ...] = field(kw_only=True)  # The names of the sheets that were left out.

    def assemble(self) -> tuple[list[Found], list[Remark]]:
        remarks = [Remark(None, Problem("sheet_left_out", name=name)) for name in self.unread]
        by_sheet: dict[str | None, list[tuple[PaperRow, RowQuestion]]] = {}
        unused: dict[int, _Shared] = {}
        shared = None
        count = 0
        for row in self.rows:
            roles = self._roles_in(row)
            is_question = any(role in _OWN_ROLES for role in roles.values())
            if "passage" in roles.values():
                shared = _passage_in(row, roles, is_question)
                unused[id(shared)] = shared
            elif shared and (row.columns is not shared.source.columns or row.row.number > shared.last_row):
                shared = None
            if is_question:
                count += 1
                check_count(count)
                unused.pop(id(shared), None)
                question = RowQuestion(row.row, row.columns, roles, *(shared[:2] if shared else ()))
                by_sheet.setdefault(row.sheet, []).append((row, question))
            remarks.extend(_remarks_on(row, roles, is_question))
        for passage, _, source, _ in unused.values():
            problem = Problem("text_left_out", text=excerpt(unstyled(passage.text)))
            remarks.append(Remark(source.row.number, problem, source.sheet))
        return [found for questions in by_sheet.values() for found in self._settled(questions)], remarks

    def with_block(self, place: int, block: Block) -> Self:
        """The block's cell changes with it, since the questions are made of the cells."""
        rows = list(self.rows)
        number, column = self._cell_of(place)
        row = rows[number].row
        cell = replace(row.cells[column], text=block.text, pictures=block.pictures, trouble=block.trouble)
        rows[number] = rows[number]._replace(row=row._replace(cells=row.cells | {column: cell}))
        return replace(super().with_block(place, block), rows=tuple(rows))

    def block_lacking_picture(self, found: Found) -> int | None:
        """A picture that a row only names belongs in the cell that names it."""
        if not found.entry.doubt or found.entry.doubt.code != "picture_not_in_sheet":
            return super().block_lacking_picture(found)
        row = self.rows[self._cell_of(found.blocks[0])[0]]
        naming = (place for column, place in row.places.items() if column in row.columns.pictures)
        return next((place for place in naming if not self.blocks[place].pictures), None)

    def with_keys_by_look(self) -> Self:
        """Return the paper with an option as each row's key, if it has no keys and one colour or style marks them."""
        if "key" in self.roles:
            return self
        choices = [[at for at in row.places.values() if self.roles[at] == "option"] for row in self.rows]
        choices = [options for options in choices if len(options) > 1]
        looks = {place: looks_of(self.blocks[place]) for options in choices for place in options}
        for place in looks:
            after = self.blocks[place + 1 : place + 2]
            if after and self.roles[place + 1] == "left_out" and after[0].text.casefold() in ("1", "true"):
                looks[place] |= {_VERDICT}
        bearers: dict[str, list[int]] = {}
        for options in choices:
            for look in frozenset[str]().union(*map(looks.__getitem__, options)):
                marked = [place for place in options if look in looks[place]]
                if len(marked) == 1:
                    bearers.setdefault(look, []).extend(marked)
        candidates = {frozenset(places) for places in bearers.values() if len(places) >= 0.8 * len(choices)}
        if len(candidates) != 1:
            return self
        (keys,) = candidates
        if len({column for row in self.rows for column, place in row.places.items() if place in keys}) == 1:
            return self  # A whole column has this look.
        roles = tuple("key" if place in keys else role for place, role in enumerate(self.roles))
        way = next((look for look in (_VERDICT, CAPITALS) if frozenset(bearers.get(look, ())) == keys), None)
        if way == CAPITALS and len(keys) < _FEWEST_IN_CAPITALS:
            return self
        note = Remark(None, Problem(f"keys_by_{way}" if way else "cells_set_apart_are_keys"))
        rows = tuple(_in_capitals(row, looks) for row in self.rows) if way == CAPITALS else self.rows
        return replace(self, roles=roles, rows=rows, notes=(*self.notes, note))

    def _cell_of(self, block: int) -> tuple[int, int]:
        """Return the place of a block's row in `rows`, and its column."""
        number = next(number for number, row in enumerate(self.rows) if block in row.places.values())
        return number, next(column for column, place in self.rows[number].places.items() if place == block)

    def _roles_in(self, row: PaperRow) -> dict[int, BlockRole]:
        return {column: self.roles[place] for column, place in row.places.items()}

    def _settled(self, questions: list[tuple[PaperRow, RowQuestion]]) -> Iterator[Found]:
        """Understand the keys of one sheet together."""
        styles = {row.columns.style for row, _ in questions}
        stated = styles.pop() if len(styles) == 1 else None
        entries = settle([question.unsettled for _, question in questions], stated)
        completed = [question.completed(entry) for (_, question), entry in zip(questions, entries, strict=True)]
        if not any(row.columns.is_export for row, _ in questions):
            completed = doubt_readers(doubt_twins(without_typed_labels(completed)))
            completed = doubt_between_lost_texts(doubt_mere_numbers(doubt_bare_words(completed)))
            completed = _doubt_gaps(completed, [question.unsettled.options for _, question in questions])
        if _may_be_data([row for row, _ in questions], completed):
            completed = list(map(_doubted_unless_it_asks, completed))
        for (row, _), entry, below in zip_longest(questions, completed, completed[1:]):
            if below and not row.columns.is_export and _goes_on_in(entry, below):
                entry = replace(entry, doubt=Problem("answers_on_several_rows"))
            own = [place for place in row.places.values() if self.roles[place] in _OWN_ROLES]
            first = next((place for place in own if self.roles[place] == "question"), own[0])
            others = (place for place in row.places.values() if place != first)
            yield Found(replace(entry, sheet=row.sheet), (first, *others))


def _in_capitals(row: PaperRow, options: Container[int]) -> PaperRow:
    cells = {
        column: replace(cell, text=in_capitals(cell.text)) if row.places.get(column) in options else cell
        for column, cell in row.row.cells.items()
    }
    return row._replace(row=row.row._replace(cells=cells))


def _doubt_gaps(entries: list[Entry], cells: list[Sequence[str]]) -> list[Entry]:
    """Doubt a row with an empty cell before its last option, in a sheet whose rows hardly ever have one."""
    gaps = {place: row.index("") for place, row in enumerate(cells) if "" in row and any(row[row.index("") :])}
    if _ROWS_PER_SLIP * len(gaps) > sum(map(bool, cells)):
        return entries
    return [
        replace(entry, doubt=Problem("option_missing", letter=letter_at(gaps[place] + 1)))
        if place in gaps and not entry.doubt
        else entry
        for place, entry in enumerate(entries)
    ]


def _may_be_data(rows: list[PaperRow], entries: list[Entry]) -> bool:
    """Return whether the columns were guessed, and explain few of the rows or few of the cells."""
    if any(row.columns.width for row in rows):
        return False
    wide = sum(len(row.places) > _CELLS_PER_USED * len(row.columns.used) for row in rows)
    return 2 * wide > len(rows) or are_few_keyed([entry.question for entry in entries])


def _doubted_unless_it_asks(entry: Entry) -> Entry:
    is_sure = entry.problem or asks(unstyled(entry.question.text))
    return entry if is_sure else replace(entry, doubt=Problem("unlike_the_others"))


def _goes_on_in(entry: Entry, below: Entry) -> bool:
    """Return whether the next row has no question but one more answer, as if each option had a row of its own."""
    has_one_answer = all(len(each.question.options or each.question.accept) == 1 for each in (entry, below))
    return has_one_answer and bool(entry.question.text) and not (below.question.text or below.question.pictures)


def _passage_in(row: PaperRow, roles: dict[int, BlockRole], is_question: bool) -> _Shared:
    """A passage stands with the rows that its cell is merged over. On a row of its own, it stands with all below."""
    cells = [row.row.cells[column] for column, role in roles.items() if role == "passage"]
    texts = (cell.text if row.columns.is_export else without_decoration(cell.text) for cell in cells)
    passage = Passage("\n".join(filter(None, texts)), tuple(picture for cell in cells for picture in cell.pictures))
    trouble = next((cell.trouble for cell in cells if cell.trouble), None)
    rows_below = max(cell.rows_below for cell in cells)
    last_row = row.row.number + rows_below if is_question or rows_below else float("inf")
    return _Shared(passage, trouble, row, last_row)


def _remarks_on(row: PaperRow, roles: dict[int, BlockRole], is_question: bool) -> Iterator[Remark]:
    cells = row.row.cells
    if row.row.is_hidden and not is_question:
        if not cells.keys().isdisjoint(row.columns.used):
            yield Remark(row.row.number, Problem("hidden_row_left_out"), row.sheet)
    elif any(cells[column].pictures for column, role in roles.items() if role in ("left_out", "explanation")):
        yield Remark(row.row.number, Problem("picture_in_no_question"), row.sheet)
