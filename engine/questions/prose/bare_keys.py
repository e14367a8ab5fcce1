"""Keys that no word introduces, as in a pub quiz: a short answer after each question mark, or on the line below it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.questions.prose.lines import Line, cut
from engine.questions.prose.words import TRUTH_PAIRS, TRUTH_WORDS, asks, truth_pair
from engine.questions.rich_text import unstyled

_FEWEST_QUESTIONS = 5
_MOST_WORDS = 6
_TRUTH_AT_END = re.compile(rf"(?<=[.?!])\s+(?:[-–—=] )?[(\[]?{TRUTH_WORDS}[)\]]?\.?$", re.I)
_INITIAL_AT_END = re.compile(r"(?<=[.?!])\s+\(([A-Za-z])\)$")
_OPEN_SUM = re.compile(r"(?:[-–−+×x*·:÷]| / )[^=]{0,40}[\d)}] ?= ?[.…_ ]*$")
_NEGATIVE = re.compile(r"\(-\d[\d.,]*\)")
_NUMBER = re.compile(rf"-?\d[\d.,]*|{_NEGATIVE.pattern}")
_NO_ANSWER = re.compile(
    r"[|\t?!]|\w/[^\W\d]| / |   |\b(?:or|atau|oder|marks?|points?|pts|punkte?|poin|skor|hint|tipp)\b"
    r"|\d ?P\b|^\W*$|^\W*\d+\W*[)\]]$",
    re.I,
)


def cut_bare_keys(lines: Sequence[Line]) -> list[Line]:
    """Return the lines with such keys cut off and given their role. Nearly every question must have one."""
    if any((line.role == "key" and not _is_bare_verdict(line)) or line.label.kind == "key" for line in lines):
        return list(lines)
    has_letters_below = {id(line) for line, below in pairwise(lines) if below.label.kind in ("letter", "box")}
    free = [line for line in lines if _may_ask(line) and id(line) not in has_letters_below]
    asked = [line for line in free if "?" in line.text]
    places = {id(line): place for line in asked if (place := _place_of_answer(line))}
    if not _is_throughout([line.text.rpartition("?")[2] for line in asked if id(line) in places], lines):
        places = {}
        _take_lines_below(lines)
    places |= {id(line): truth.start() for line in free if (truth := _TRUTH_AT_END.search(unstyled(line.block.text)))}
    places |= _places_of_initials(free)
    result = []
    for line in lines:
        if id(line) in places and not line.role:
            question, key = cut(line.block, [places[id(line)]])
            result += [Line(question), Line(key, "key")]
        else:
            result.append(line)
    return result


def _is_bare_verdict(key: Line) -> bool:
    """Return whether a key is only "True" or "False". Other questions may still have their answers beside them."""
    return not key.block.label and any(key.text in pair for pair in TRUTH_PAIRS)


def _places_of_initials(lines: Sequence[Line]) -> dict[int, int]:
    """Find keys such as "(r)" and "(f)" at the ends of statements, if both letters of one pair occur."""
    found = {id(line): initial for line in lines if (initial := _INITIAL_AT_END.search(unstyled(line.block.text)))}
    initials = {initial[1].upper() for initial in found.values()}
    is_pair = len(initials) == 2 and truth_pair(initials)
    return {name: initial.start() for name, initial in found.items()} if is_pair else {}


def _may_ask(line: Line) -> bool:
    return not line.role and line.label.kind in ("number", "none") and len(line.block.text) < 1000


def _place_of_answer(line: Line) -> int:
    question, _, answer = unstyled(line.block.text).rpartition("?")
    is_cue = answer.endswith(")") and re.search(r"__|\.\.\.|…", question)  # The pupil must put this word into the gap.
    return len(question) + 1 if _is_answer(answer.strip()) and answer[0].isspace() and not is_cue else 0


def _take_lines_below(lines: Sequence[Line]) -> None:
    answers = []
    for place, (line, below) in enumerate(pairwise(lines)):
        is_alone = _is_alone(below, lines[place + 2 : place + 4])
        may_answer = below.label.kind in ("none", "bullet") or below.label[:2] == ("letter", 1)
        is_free = may_answer and not below.role and not below.shows_something
        is_bulleted = line.label.kind == "bullet" and not line.role and not below.block.label
        if (
            (_may_ask(line) or is_bulleted)
            and (line.text.endswith("?") or _is_sum(line, below))
            and is_alone
            and is_free
            and not asks(below.text)
        ):
            answers.append(below)
    short = [line for line in answers if _is_answer(line.text) or _NEGATIVE.fullmatch(line.text)]
    if _is_throughout([line.text for line in answers], lines) and 2 * len(short) > len(answers):
        for line in short:
            line.make_key(line.block.text)


def _is_sum(line: Line, below: Line) -> bool:
    """Return whether a sum ends with its equals sign, and a number stands below it."""
    return bool(_OPEN_SUM.search(line.text[-60:]) and _NUMBER.fullmatch(below.text))


def _is_alone(answer: Line, after: Sequence[Line]) -> bool:
    """Return whether the next question follows a line. Below a bullet, the title of a new part may come first."""
    if not after or after[0].label.kind == "number" or after[0].text.endswith("?"):
        return True
    is_title = after[0].label.kind in ("none", "heading") and after[-1].label[:2] == ("number", 1)
    return is_title and bool(answer.block.label)


def _is_answer(text: str) -> bool:
    return len(text.split()) <= _MOST_WORDS and not _NO_ANSWER.search(text) and not asks(text)


def _is_throughout(answers: Sequence[str], lines: Sequence[Line]) -> bool:
    questions = sum("?" in line.text for line in lines)
    return len(set(answers)) >= max(_FEWEST_QUESTIONS, 0.7 * questions)
