"""Numbers that also name the part or the task to which a question belongs, such as "2.1", "A3" and "4b"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from engine.questions.prose.labels import NUMBER_NAME
from engine.questions.prose.lines import Line, give
from engine.questions.prose.words import ORDER, PART, asks

_END = r"(?:[.):]|(?=\s|$))(?!\S)"
_FORMS = [
    # The "Q2." of "Q2.1" has been taken for a label, so a space follows it in the whole line.
    re.compile(rf"(?P<word>{NUMBER_NAME})?(?P<part>\d{{1,2}})\.(?(word) ?)(?P<item>\d{{1,2}}){_END}"),
    re.compile(rf"(?:{NUMBER_NAME})?(?P<part>[A-H])\.? ?(?P<item>\d{{1,2}}){_END}"),
    re.compile(rf"(?:{NUMBER_NAME})?(?P<part>\d{{1,2}})(?P<item>[a-h]){_END}"),
]
_FEWEST = 3
_MOST_LINES = 12  # This many lines may stand between a question's number and its options or its key.
_MOST_LINES_OF_STEM = 60
_MOST_WORDS_OF_TITLE = 6


class _Number(NamedTuple):
    part: str
    item: int


def read_sub_numbers(lines: Sequence[Line]) -> None:
    """Make labels of such numbers, if they count up from question to question. A list of keys may repeat them."""
    for form in _FORMS:
        found = {place: name for place, line in enumerate(lines) if not line.role and (name := form.match(line.whole))}
        firsts: dict[_Number, int] = {}
        for place, name in found.items():
            firsts.setdefault(_number(name), place)
        if _count_up(list(firsts)) and _begin_questions(list(firsts.values()), lines):
            # A list of keys is matched by its order, so one in another order is left unread.
            repeats = [firsts[_number(name)] for place, name in found.items() if firsts[_number(name)] != place]
            are_in_order = repeats == sorted(repeats)
            for place, name in found.items():
                if (is_first := firsts[_number(name)] == place) or are_in_order:
                    _label(lines[place], name, is_first)
            for number, place in firsts.items():
                if number.item == 1:
                    _take_stem(_stem_in(lines[max(0, place - _MOST_LINES_OF_STEM) : place], number.part), lines[place])
            return


def number_lettered_parts(lines: Sequence[Line]) -> None:
    """Make questions of the parts a) and b) of a task, if each has a key of its own."""
    starts = [place for place, line in enumerate(lines) if line.label.kind == "number" and not line.role]
    for start, end in pairwise([*starts, len(lines)]):
        task = lines[start:end]
        style = next((line.label.style for line in task if line.label.kind == "letter"), None)
        if style in (None, "A:"):
            continue  # With a colon, the letters name the speakers of a dialogue.
        places = [place for place, line in enumerate(task) if line.label.style == style and not line.role]
        are_counted = [task[place].label.value for place in places] == list(range(1, len(places) + 1))
        parts = [task[first:after] for first, after in pairwise([*places, len(task)])]
        if len(parts) > 1 and are_counted and all(map(_has_key, parts)) and _is_stem(task[: places[0]]):
            for first, *_ in parts:
                first.hold(replace(first.block, label=f"{task[0].label.value}{first.block.label.strip('([')}"))
            _take_stem(task[: places[0]], parts[0][0])


def _has_key(part: Sequence[Line]) -> bool:
    return any(line.label.kind == "key" and line.text for line in part)


def _number(name: re.Match[str]) -> _Number:
    item = name["item"]
    return _Number(name["part"], int(item) if item.isdigit() else ord(item) - ord("a") + 1)


def _count_up(numbers: Sequence[_Number]) -> bool:
    """Return whether most numbers go on within their part, and the others begin a new part."""
    within = sum(later == (earlier.part, earlier.item + 1) for earlier, later in pairwise(numbers))
    anew = sum(
        later.part != earlier.part and later.item in (1, earlier.item + 1) for earlier, later in pairwise(numbers)
    )
    return len(numbers) >= _FEWEST and numbers[0].item == 1 and within + anew == len(numbers) - 1 and within >= anew


def _begin_questions(places: Sequence[int], lines: Sequence[Line]) -> bool:
    """Return whether these lines are questions, and not the options or statements of one, or the titles of parts."""
    answered = 0
    for start, end in pairwise([*places, len(lines)]):
        below = lines[start + 1 : min(end, start + _MOST_LINES)]
        first = next((line.label for line in below if line.label.kind in ("number", "letter", "box", "key")), None)
        answered += bool(first and first.kind != "number") or lines[start].text.endswith("?")
    return 3 * answered > 2 * len(places)


def _label(line: Line, name: re.Match[str], is_first: bool) -> None:
    number = _number(name)
    if is_first or asks(line.text):
        line.relabel(name, f"{number.part}.{number.item}.")
        return
    # This line is in a list of keys, which takes plain numbers. Further keys may follow on the same line.
    line.relabel(name, f"{number.item}.")
    further = re.compile(rf"(?<=\s)(?:{name.re.pattern})(?=\W{{1,4}}[a-fA-F]\b)")
    line.hold(replace(line.block, text=further.sub(lambda each: f"{_number(each).item}.", line.block.text)))


def _stem_in(above: Sequence[Line], part: str) -> Sequence[Line]:
    """Return what task 2 says before its question 2.1, unless that is a question with answers of its own."""
    places = (place for place, line in reversed(list(enumerate(above))) if _is_task(line, part))
    stem = above[next(places, len(above)) :]
    return stem if _is_stem(stem) else ()


def _is_stem(lines: Sequence[Line]) -> bool:
    return not any(line.label.kind in ("letter", "box", "key") for line in lines)


def _take_stem(lines: Sequence[Line], first_question: Line) -> None:
    """Make a passage of a task's own lines, or a heading if they are only a title above whole questions."""
    stem = [line for line in lines if not line.role]
    if len(stem) == 1 and _is_title(stem[0], first_question):
        stem[0].role = "heading"
        return
    give(stem, "passage")
    for line in stem[1:]:
        line.drop_label()


def _is_title(line: Line, first_question: Line) -> bool:
    if line.shows_something:
        return False
    words = line.text.partition(" (")[0]
    is_short = (
        len(words.split()) <= _MOST_WORDS_OF_TITLE and not re.search(r"[.!?:=\d]", words) and not ORDER.match(words)
    )
    is_whole = asks(first_question.text) and len(first_question.text.split()) > 3
    return not words or bool(PART.match(words)) or (is_short and is_whole)


def _is_task(line: Line, part: str) -> bool:
    return line.label.kind == "number" and re.findall(r"\d+", line.block.label) == [part]


def is_part_of(task: str, question: str) -> bool:
    """Return whether a question's label, such as "2.1." or "2b)", lies within the task that has the other label."""
    number = re.match(r"(\d+)(?:\.\d|[a-hA-H])", question)
    return bool(number and re.findall(r"\d+", task) == [number[1]])
