"""Keys such as "a) went b) saw", which answer each lettered line of a task. Those lines are then no options."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from string import ascii_lowercase

from engine.questions.prose.labels import with_label
from engine.questions.prose.lines import Line
from engine.questions.prose.words import EXERCISE_NAME

_MOST_PARTS = 8
_TITLE_OF_KEYS = re.compile(r"\W*(?:kunci jawaban|answer key|answers|solutions|(?:muster)?lösung(?:en)?)\W*", re.I)
_NUMBERED_NAME = re.compile(rf"\s*(?=\w+ (\d+)){EXERCISE_NAME}[.:]?(?=\s|$)")
_LETTER = re.compile(r"(?<![^\s,;])\(?([a-h])[.)] +")
_JUDGES_OPTION = re.compile(
    r"^(?:not|nicht|tidak) |\b(?:(?:in)?correct|wrong|right(?! \w)|stimmt|trifft|korrekt|bukan|tepat)\b", re.I
)


def join_lettered_keys(lines: Sequence[Line]) -> list[Line]:
    """Return the lines with the lettered lines below each number of a list of keys joined to that number."""
    start = next((place for place, line in enumerate(lines) if place and _TITLE_OF_KEYS.fullmatch(line.whole)), None)
    if start is None or not any(_parts_below(lines, place) for place in range(start, len(lines))):
        return list(lines)
    for line, below in pairwise(lines):
        if not line.role and below.label[:2] == ("letter", 1) and (name := _NUMBERED_NAME.match(line.whole)):
            line.relabel(name, f"{name[1]}.")
    result = list(lines[:start])
    place = start
    while place < len(lines):
        line, parts = lines[place], _parts_below(lines, place)
        text = " ".join([line.block.text, *(f"{part.block.label} {part.block.text}" for part in parts)])
        result.append(Line(replace(line.block, text=text.strip())) if parts else line)
        place += 1 + len(parts)
    return result


def _parts_below(lines: Sequence[Line], place: int) -> Sequence[Line]:
    """Return the lines that go on with the key which begins here. Its "a)" may stand beside the number."""
    task = lines[place]
    has_first = with_label(replace(task.block, label="")).label in ("a)", "(a)", "a.")
    is_bare = _NUMBERED_NAME.fullmatch(task.whole) or (task.label.kind == "number" and (has_first or not task.text))
    below = enumerate(lines[place + 1 : place + 1 + _MOST_PARTS] if is_bare else (), 1 + has_first)
    parts = [line for _, line in takewhile(lambda pair: pair[1].label[:2] == ("letter", pair[0]), below)]
    are_plain = not any(line.shows_something or not line.text for line in parts)
    return parts if len(parts) + has_first > 1 and are_plain else ()


def answers_in(key: str, items: Sequence[str]) -> list[str]:
    """Return the answer that a key gives to each item, or nothing if it picks among them or comments on them."""
    if not 1 < len(items) <= _MOST_PARTS:
        return []
    before, *pieces = _LETTER.split(key)
    answers = [answer.strip(" ,;\n") for answer in pieces[1::2]]
    if before or "".join(pieces[::2]) != ascii_lowercase[: len(items)] or not all(answers):
        return []
    # One answer may well repeat its item, as the plural of "sheep" does.
    repeats = sum(_repeats(answer, item) for answer, item in zip(answers, items, strict=False))
    return [] if any(map(_JUDGES_OPTION.search, answers)) or 2 * repeats > len(items) else answers


def _repeats(answer: str, item: str) -> bool:
    return bool(re.match(rf"{re.escape(item[:200].rstrip('.'))}(?!\w)", answer, re.I))
