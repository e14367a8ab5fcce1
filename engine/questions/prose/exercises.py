"""The exercises of a worksheet: an order such as "Write the plural", and below it the items to which it applies."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from engine.questions.prose.key_rows import is_letter_key
from engine.questions.prose.lines import Line, give
from engine.questions.prose.words import EXAMPLE, EXERCISE_NAME, HEADING, PART, asks, sets_exercise

_NAME = re.compile(rf"\s*(?:{EXERCISE_NAME}(?: ?[.):–-]+|(?=\s|$))|[A-H][.)]|[IVX]{{1,4}}[.)])\s*")
_LONGEST_CUE = 5  # An item with options and more words than this is the beginning of a sentence that they finish.

_Item = Sequence[Line]


class _Exercise(NamedTuple):
    order: Sequence[Line]  # An example may follow the order itself.
    items: Sequence[_Item]


def read_exercises(lines: Sequence[Line]) -> None:
    """Make each item a question, with the order as its passage. Without an answer for each, they may be options."""
    starts = [place for place, line in enumerate(lines) if _is_order(line)]
    found = [
        (start, end, exercise)
        for start, end in pairwise([*starts, len(lines)])
        if (exercise := _exercise_in(lines[start:end]))
    ]
    listed = _ListedKeys(lines)
    keyless = sum(not _has_key(item) and not _has_options(item) for *_, each in found for item in each.items)
    for start, end, exercise in found:
        following = next((line for line in lines[end + 1 : end + 4] if line.label.kind == "number"), None)
        if _has_own_answers(exercise) or (keyless <= listed.count and listed.are_for(exercise, following)):
            _take(exercise, above=lines[max(0, start - 1)])


class _ListedKeys:
    def __init__(self, lines: Sequence[Line]) -> None:
        keys = [line for line in lines if line.role == "key" and line.label.kind == "number"]
        numbers = [key.label.value for key in keys]
        self.count = len(keys)
        self._texts = {key.text for key in keys}
        self._typed = {key.label.value for key in keys if not is_letter_key(key.text)}
        self._ends = {number for number, later in pairwise([*numbers, 0]) if later != number + 1}

    def are_for(self, exercise: _Exercise, following: Line | None) -> bool:
        """Return whether the list has answers to type for these items. `following` is the next numbered line."""
        firsts = [item[0] for item in exercise.items]
        last = firsts[-1].label
        if last.kind != "number" or any(_has_key(item) or _has_options(item) for item in exercise.items):
            return False
        if exercise.order[0].text.endswith("?") and any(line.text in self._texts for line in firsts):
            return False  # The lines are the options of a question, and its key repeats one of them.
        goes_on = following is not None and following.label == last._replace(value=last.value + 1)
        are_typed = 2 * sum(line.label.value in self._typed for line in firsts) > len(firsts)
        return are_typed and (goes_on or last.value in self._ends)


def _is_order(line: Line) -> bool:
    name = _NAME.match(line.whole)
    if line.role or line.shows_something or not (name or line.label.kind in ("none", "heading")):
        return False
    return sets_exercise(line.whole[name.end() :] if name else line.text)


def _exercise_in(lines: Sequence[Line]) -> _Exercise | None:
    order = [lines[0], *takewhile(lambda line: line.is_free and EXAMPLE.match(line.text), lines[1:3])]
    rest = list(takewhile(lambda line: not _ends_exercise(line), lines[len(order) :]))
    if not rest or rest[0].label.kind not in ("number", "letter"):
        return None
    first = rest[0].label
    places = [place for place, line in enumerate(rest) if line.label.kind in (first.kind, "number")]
    labels = [rest[place].label for place in places]
    are_counted = labels == [first._replace(value=first.value + step) for step in range(len(places))]
    items = [rest[start:end] for start, end in pairwise([*places, len(rest)])]
    are_whole = 2 * sum(_stands_alone(item, order[0]) for item in items) > len(items)
    return _Exercise(order, items) if are_counted and len(items) > 1 and not are_whole else None


def _ends_exercise(line: Line) -> bool:
    is_name = line.label.is_named or re.match(EXERCISE_NAME, line.whole) or HEADING.match(line.whole)
    return bool(line.role in ("heading", "key") or line.label.kind == "heading" or is_name or PART.match(line.text))


def _stands_alone(item: _Item, order: Line) -> bool:
    """Return whether an item needs no order. One with a gap may, since the order says what belongs into the gap."""
    text = " ".join(line.text for line in [item[0], *takewhile(lambda line: line.is_free, item[1:20])])
    if _has_options(item):
        return asks(text) or "?" in text or len(text.split()) > _LONGEST_CUE
    return ("?" in text and "__" not in text) or (order.text.endswith("?") and asks(text))


def _has_own_answers(exercise: _Exercise) -> bool:
    return all(map(_has_options if any(map(_has_options, exercise.items)) else _has_key, exercise.items))


def _has_options(item: _Item) -> bool:
    return any(line.label.kind in ("letter", "box") for line in item[1:])


def _has_key(item: _Item) -> bool:
    return any(line.label.kind == "key" and line.text.strip("._… ") for line in item)


def _take(exercise: _Exercise, above: Line) -> None:
    order = exercise.order[0]
    if above.is_free and _NAME.fullmatch(above.text):
        above.role = "heading"
    if name := _NAME.match(order.whole):
        order.relabel(name, "")
    give(exercise.order, "passage")
    for first, *_ in exercise.items:
        if first.label.kind == "letter":
            first.hold(replace(first.block, label=f"{first.label.value}."))
        first.role = "question"
