"""What a file was read as: every question in it, usable or not, and what was left out."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.core.problem import Problem
from engine.questions.question import MAX_QUESTIONS, Question


class Remark(NamedTuple):
    row: int | None  # the sheet's row or the text's line
    problem: Problem
    sheet: str | None = None  # named only where a workbook has several

    @property
    def located(self) -> Problem:
        return Problem(self.problem.code, **self.problem.details).at(sheet=self.sheet, row=self.row or None)


@dataclass(frozen=True, slots=True)
class Entry:
    row: int
    question: Question
    doubt: Problem | None = None  # about the reading, as against a fault of the question itself
    sheet: str | None = None
    set_aside: Question | None = None  # the answers that it had as the other kind, choice or typed

    @property
    def problem(self) -> Problem | None:
        return self.doubt or self.question.fault

    def edited(self, question: Question) -> "Entry":
        """Marking a right answer settles a doubt about the key. Any other stays until it is waved off."""
        is_settled = question.correct and not self.question.right_answers
        return replace(self, question=question, doubt=None if is_settled else self.doubt)


@dataclass(frozen=True, slots=True)
class Draft:
    title: str
    entries: tuple[Entry, ...]
    left_out: tuple[Remark, ...] = ()

    @property
    def questions(self) -> list[Question]:
        return [entry.question for entry in self.entries if not entry.problem]

    @property
    def remarks(self) -> list[Remark]:
        to_mend = [Remark(entry.row, problem, entry.sheet) for entry in self.entries if (problem := entry.problem)]
        return sorted([*to_mend, *self.left_out], key=lambda remark: (remark.sheet or "", remark.row or 0))


def check_count(questions: int) -> None:
    if questions > MAX_QUESTIONS:
        raise Problem("too_many_questions", limit=MAX_QUESTIONS)


def excerpt(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:59]}…"
