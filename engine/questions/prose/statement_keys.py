"""Verdicts that a teacher has written beside her statements, such as the "T" of "__T__ 1. Ice is cold"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.questions.paper import Block
from engine.questions.prose.labels import parse, split_before_label
from engine.questions.prose.lines import LONGEST_LINE, Line, letters_of
from engine.questions.prose.words import ASIDE, HEADING, PART, TRUTH_WORDS, asks, is_rule, truth_pair
from engine.questions.rich_text import Style, share_in, sliced, stripped, unstyled

_FEWEST = 3
_LEGEND = re.compile(r"\b(?:[Tt][a-z]+ \(T\)|T (?:for|if|=) )")  # As in "Theory (T)".
_THIRD_VERDICT = re.compile(r"\bNG\b|(?i:\bnot given\b)")
_VERDICT = rf"(?P<verdict>{TRUTH_WORDS}|[TFBSRW])"
_ENCLOSED = rf"(?:_{{1,12}}|[(\[]) ?{_VERDICT} ?(?:_{{1,12}}|[)\]])"
_BEFORE_NUMBER = re.compile(rf"\s*[_(\[ ]{{0,12}}{_VERDICT}[_)\]\s]{{1,14}}(?=\d{{1,3}}[.)]\s)")
_AT_START = re.compile(rf"{_ENCLOSED}\s+(?=\S)")
_IN_BLANK_AT_END = re.compile(rf"(?<=[.!])\s+_{{1,12}} ?{_VERDICT} ?_{{1,12}}$")
# This verdict follows an arrow, or an offer such as "(T/F)".
_AFTER_SIGN = re.compile(rf"(?:(?<=[.!])\s+(?:→|[-=]>)|(?<=/[FS]\))|(?<=False\)|Salah\))|(?<=Falsch\)))\s+{_VERDICT}$")
_OFFER = re.compile(r" \(\w{1,7} ?/ ?\w{1,7}\)$")
_PAIR = rf"[(\[]?({TRUTH_WORDS}) ?/ ?({TRUTH_WORDS})\b(?! ?/)[)\]]?"
_PAIR_AT_START = re.compile(rf"{_PAIR}[:.]?")
_PAIR_AT_END = re.compile(rf"(?:(?<=[.!])\s+|\s+(?=[(\[])){_PAIR}\.?$")
_ALONE = re.compile(rf"(?P<verdict>{TRUTH_WORDS})\.?")


class _Judged(NamedTuple):
    statement: Block
    verdict: str
    lines: int = 1  # How many lines of the paper the two take up.


_Finder = Callable[[Sequence[Line]], _Judged | None]


def cut_statement_keys(lines: Sequence[Line]) -> list[Line]:
    """Return the lines with such verdicts as keys, if several stand in the same place and both of a pair occur."""
    lines = [piece for line in lines for piece in _with_styled_verdict(line)]
    finders: list[_Finder] = [_before_number, _at_start, _at_end, _on_next_line]
    for find in finders:
        found = {place: judged for place in range(len(lines)) if (judged := _statement_at(place, lines, find))}
        pair = _pair_of([judged.verdict for judged in found.values()], lines) if len(found) >= _FEWEST else None
        if pair and not any(line.label.kind == "explanation" for line in lines[max(0, min(found) - 1) : min(found)]):
            return _with_keys(lines, found, {word[0]: word for word in pair})
    return list(lines)


def _with_styled_verdict(line: Line) -> list[Line]:
    """Cut "(True / False)" off a statement, if one of the two words is set apart. That word is then its key."""
    is_numbered = line.label.kind == "number" and not line.role and len(line.block.text) <= LONGEST_LINE
    letters = unstyled(line.block.text) if is_numbered else ""
    offer = _PAIR_AT_START.match(letters) or _PAIR_AT_END.search(letters, max(0, len(letters) - 40))
    if not offer:
        return [line]
    text = line.block.text
    for style in (Style.BOLD, Style.UNDERLINED):
        styled = [offer[side] for side in (1, 2) if share_in(sliced(text, *offer.span(side)), style) > 0.9]
        statement = stripped(sliced(text, 0, offer.start()) + sliced(text, offer.end()))
        if len(styled) == 1 and share_in(statement, style) < 0.5:
            return [Line(replace(line.block, text=statement)), Line(Block(styled[0], line.block.row), "key")]
    return [line]


def _pair_of(verdicts: Sequence[str], lines: Sequence[Line]) -> tuple[str, str] | None:
    """Return the two words for which the verdicts stand. Any initials but T and F need the paper to spell one out."""
    initials = {verdict[0].upper() for verdict in verdicts}
    pair = truth_pair(initials) if len(initials) == 2 else None
    if not pair or any(_THIRD_VERDICT.search(line.text) for line in lines):
        return None
    is_spelled = any(pair[0].lower() in line.whole.lower() for line in lines)
    is_usual = "T" in initials and not any(_LEGEND.search(line.text) for line in lines)
    return pair if is_spelled or is_usual else None


def _statement_at(place: int, lines: Sequence[Line], find: _Finder) -> _Judged | None:
    """Return a numbered sentence with its verdict, if nothing else belongs to it."""
    line = lines[place]
    judged = None if line.role or len(line.block.text) > LONGEST_LINE else find(lines[place : place + 2])
    if not judged or parse(judged.statement.label).kind != "number":
        return None
    sentence = _OFFER.sub("", letters_of(judged.statement))
    below = lines[place + judged.lines : place + judged.lines + 1]
    is_statement = not asks(sentence) and not sentence.endswith(")")
    return judged if is_statement and all(map(_begins_anew, below)) else None


def _begins_anew(line: Line) -> bool:
    is_title = line.role == "heading" or PART.match(line.text) or HEADING.match(line.text)
    is_aside = is_rule(line.whole) or ASIDE.match(line.text)
    return bool(is_title or is_aside or line.label.kind in ("number", "heading") or _before_number([line]))


def _with_keys(lines: Sequence[Line], found: dict[int, _Judged], words: dict[str, str]) -> list[Line]:
    result: list[Line] = []
    place = 0
    while place < len(lines):
        if judged := found.get(place):
            row = lines[place + judged.lines - 1].block.row
            result += [Line(judged.statement), Line(Block(words[judged.verdict[0].upper()], row), "key")]
        else:
            result.append(lines[place])
        place += judged.lines if judged else 1
    return result


def _before_number(lines: Sequence[Line]) -> _Judged | None:
    parts = split_before_label(lines[0].block, _BEFORE_NUMBER)
    if not parts:
        return None
    found, statement = parts
    return _Judged(statement, found["verdict"])


def _at_start(lines: Sequence[Line]) -> _Judged | None:
    block = lines[0].block
    found = _AT_START.match(unstyled(block.text[:80]))
    return _Judged(replace(block, text=sliced(block.text, found.end())), found["verdict"]) if found else None


def _at_end(lines: Sequence[Line]) -> _Judged | None:
    block = lines[0].block
    text = unstyled(block.text)
    start = max(0, len(text) - 40)
    found = _IN_BLANK_AT_END.search(text, start) or _AFTER_SIGN.search(text, start)
    return _Judged(replace(block, text=sliced(block.text, 0, found.start())), found["verdict"]) if found else None


def _on_next_line(lines: Sequence[Line]) -> _Judged | None:
    found = _ALONE.fullmatch(lines[-1].text) if len(lines) > 1 and lines[-1].is_free else None
    return _Judged(lines[0].block, found["verdict"], lines=2) if found else None
