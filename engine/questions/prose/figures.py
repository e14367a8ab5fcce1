"""Figures that questions work with, and that nothing introduces: a sentence, a small table, or a program's values."""

import re
from collections.abc import Sequence

from engine.questions.prose.references import short_words_in

_FIGURE = re.compile(r"(?<![\w.,])\d+(?:[.,]\d+)*")
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_ABOUT_TEST = re.compile(
    r"\b(?:questions?|answers?|marks?|points?|score|test|exam\w*|quiz\w*|chapters?|lessons?|pages?|version|pass\w*"
    r"|fragen?|aufgaben?|antwort\w*|punkte?|kapitel|seiten?|prüfung|klausur|soal|jawab\w*|nilai|skor|ujian|bab|halaman"
    r"|time|zeit|waktu|option\w*|choices?|luck|units?|tema|materi|raum|room)\b",
    re.I,
)
_ASKS_FOR_FIGURE = re.compile(
    r"\b(?:how (?:many|much|far|long|fast|high|old|big|heavy)|wie ?(?:viel\w*|weit|lange?|groß|hoch|schnell|alt|schwer)"
    r"|berapa\w*|calculate|berechne\w*|hitung\w*|chance|probability|area|perimeter|volume|speed|total|mean|average|cost"
    r"|ratio|fraction|percentage|luas|keliling|peluang)\b",
    re.I,
)
_SENTENCE = re.compile(r"[^:=]{20,200}\.")
_ASSIGNED = re.compile(r"\b([A-Za-z_]\w{0,15})(?:\(\w\))? ?=(?!=)")
_NAME = re.compile(r"\b(?!a [a-z]{2}|A [a-z]{2})[A-Za-z_]\w*")
_LONGEST = 2000
_LONGEST_QUESTION = 100


def figures_in(text: str) -> set[str]:
    return {figure for figure in _FIGURE.findall(text[:_LONGEST]) if not _YEAR.fullmatch(figure)}


def gives_figures(sentence: str, asked: str) -> bool:
    """Return whether a sentence states figures, and the short question below it needs some and has none."""
    is_fact = _SENTENCE.fullmatch(sentence) and not speaks_of_test(sentence)
    is_bare = 0 < len(asked) <= _LONGEST_QUESTION and not figures_in(asked)
    return bool(is_fact) and is_bare and asks_for_figure(asked) and len(figures_in(sentence)) > 1


def asks_for_figure(asked: str) -> bool:
    return bool(_ASKS_FOR_FIGURE.search(asked[:_LONGEST]))


def speaks_of_test(text: str) -> bool:
    return bool(_ABOUT_TEST.search(text[:_LONGEST]))


def is_table(rows: Sequence[str]) -> bool:
    """Return whether these lines are a table of figures, other than one that sums up the test itself."""
    are_rows = len(rows) > 2 and all("\t" in row for row in rows) and not speaks_of_test(rows[0])
    return are_rows and sum(bool(figures_in(row)) for row in rows) > 1


def draws_on(data: str, question: str) -> bool:
    """Return whether a question or its answers name something in a table, or a value that a program sets."""
    if set(_ASSIGNED.findall(data[:_LONGEST])) & set(_NAME.findall(question[:_LONGEST])):
        return True
    if "\t" not in data or speaks_of_test(data.partition("\t")[2].partition("\n")[0]):
        return False
    long_figures = {figure for figure in figures_in(data) if len(figure) > 1}
    return bool(short_words_in(data) & short_words_in(question) or long_figures & figures_in(question))
