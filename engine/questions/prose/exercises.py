"""The exercises of a worksheet: an order such as "Write the plural", and below it the items to which it applies."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from engine.questions.prose.key_rows import is_letter_key
from engine.questions.prose.lines import Line, give
from engine.questions.prose.words import EXERCISE_NAME, HEADING, PART, asks, sets_exercise

_NAME = re.compile(rf"\s*(?:{EXERCISE_NAME}(?: ?[.):–-]+|(?=\s|$))|[A-H][.)]|[IVX]{{1,4}}[.)])\s*")
_EXAMPLE = re.compile(r"(?:example|e\.g\.|beispiel|z\. ?b\.|contoh)\W", re.I)
_MOST_LINES = 400
_LONGEST_CUE = 5  # An item with options and more words than this is the beginning of a sentence that they finish.

_Item = Sequence[Line]


class _Exercise(NamedTuple):
    order: Sequence[Line]  # An example may follow the order itself.
    items: Sequence[_Item]


def read_exercises(lines: Sequence[Line]) -> None:
    """Make each item a question, with the order as its passage. Without an answer for each, they may be options."""
    starts = [place for place, line in enumerate(lines) if _is_order(line)]
    listed = deque(line for line in lines if line.role == "key" and line.label.kind == "number")
    for start, end in pairwise([*starts, len(lines)]):
        exercise = _exercise_in(lines[start : min(end, start + _MOST_LINES)])
        following = next((line for line in lines[end + 1 : end + 4] if line.label.kind == "number"), None)
        if exercise and _is_answered(exercise, listed, following):
            _take(exercise, above=lines[max(0, start - 1)])


def _is_order(line: Line) -> bool:
    name = _NAME.match(line.whole)
    if line.role or line.shows_something or not (name or line.label.kind in ("none", "heading")):
        return False
    return sets_exercise(line.whole[name.end() :] if name else line.text)


def _exercise_in(lines: Sequence[Line]) -> _Exercise | None:
    order = [lines[0], *takewhile(lambda line: line.is_free and _EXAMPLE.match(line.text), lines[1:3])]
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


def _is_answered(exercise: _Exercise, listed: deque[Line], following: Line | None) -> bool:
    """`listed` has the listed keys that no exercise has used, and `following` is the next numbered line."""
    if any(map(_has_options, exercise.items)):
        return all(map(_has_options, exercise.items))
    if any(map(_has_key, exercise.items)) or exercise.items[0][0].label.kind != "number":
        return all(map(_has_key, exercise.items))
    last = exercise.items[-1][0].label
    goes_on = following and following.label == last._replace(value=last.value + 1)
    keys = _take_keys(listed, exercise.items)
    do_end = goes_on or not listed or listed[0].label.value != last.value + 1
    return len(keys) == len(exercise.items) and bool(do_end) and not _are_of_choices(keys, exercise.items)


def _take_keys(listed: deque[Line], items: Sequence[_Item]) -> list[Line]:
    """Take the next keys off the list that are numbered as the items are."""
    while listed and listed[0].label.value != items[0][0].label.value:
        listed.popleft()
    keys: list[Line] = []
    while listed and len(keys) < len(items) and listed[0].label.value == items[len(keys)][0].label.value:
        keys.append(listed.popleft())
    return keys


def _are_of_choices(keys: Sequence[Line], items: Sequence[_Item]) -> bool:
    """Return whether the keys pick among options by a letter or a number, or the first repeats another item."""
    places = {str(place) for place in range(1, len(items) + 1)}
    are_labels = all(is_letter_key(key.text) for key in keys) or all(key.text in places for key in keys)
    return are_labels or any(keys[0].text == item[0].text for item in items[1:])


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
