"""Guessing which bullets are options, and which are only a list within a question's text."""

from collections.abc import Sequence
from itertools import takewhile

from engine.questions.prose.lines import SHORTEST_FULL_LINE, Line
from engine.questions.prose.words import CASE, INSTRUCTIONS, asks, ends_open

_MOST_LINES_BETWEEN = 12


def guess_bullets(lines: Sequence[Line]) -> None:
    """Take bullets as options if they stand below a question that has no others."""
    is_explaining = False
    end = 0
    for place, line in enumerate(lines):
        if place < end:
            continue
        begins_anew = line.follows_gap and lines[place - 1].text and not line.text.endswith(":")
        if line.role or line.label.kind == "number" or line.text.endswith("?") or begins_anew:
            is_explaining = line.role == "explanation"
        end = place + 1
        while end < len(lines) and (_is_bullet(lines[end]) or (end > place + 1 and _is_rest_of_bullet(lines, end))):
            end += 1
        bullets = lines[place + 1 : end]
        if _is_title_above(line, bullets):
            end = place + 1
            continue
        is_question = not line.role and not is_explaining and not INSTRUCTIONS.match(line.text)
        if (
            is_question
            and sum(map(_is_bullet, bullets)) > 1
            and not _is_scenario(line, bullets, lines[end : end + 1])
            and not _is_asked_below(line, lines[end : end + _MOST_LINES_BETWEEN])
        ):
            for bullet in bullets:
                bullet.role = "option"


def _is_scenario(line: Line, bullets: Sequence[Line], below: Sequence[Line]) -> bool:
    """Return whether bullets only give the facts of a case, about which the numbered question below them asks."""
    is_case = not line.block.label and CASE.match(line.text) and line.text.endswith(".") and not asks(line.text)
    are_facts = all(bullet.text.endswith(".") for bullet in bullets)
    return (
        bool(is_case) and are_facts and any(each.label.kind == "number" and not each.label.is_named for each in below)
    )


def _is_title_above(line: Line, bullets: Sequence[Line]) -> bool:
    """Return whether the first bullet is the question, because it ends as one and the line above it does not."""
    if len(bullets) < 3 or ends_open(line.text) or _is_bullet(line):
        return False
    return ends_open(bullets[0].text) and not any(ends_open(bullet.text) for bullet in bullets[1:3])


def _is_bullet(line: Line) -> bool:
    is_listed = line.label.kind == "bullet" or line.label.style == "i"
    return is_listed and not line.role and not line.text[1:].endswith("?")


def _is_rest_of_bullet(lines: Sequence[Line], place: int) -> bool:
    """Return whether a line only goes on with the long bullet above it, because another bullet follows."""
    line = lines[place]
    is_free = not line.role and not line.block.label and not line.follows_gap and not ends_open(line.text)
    is_wrapped = _is_bullet(lines[place - 1]) and len(lines[place - 1].text) >= SHORTEST_FULL_LINE
    return is_free and is_wrapped and any(map(_is_bullet, lines[place + 1 : place + 2]))


def _is_asked_below(above: Line, below: Sequence[Line]) -> bool:
    """Return whether a question goes on below its bullets, which then are only a list within its text."""
    if above.text.endswith(":") and below and below[0].only_announces_question:
        below = below[1:]
    rest = list(takewhile(lambda line: line.label.kind != "number" and line.role in (None, "option"), below))
    if any(line.role == "option" for line in rest):
        return True
    has_bullets = any(line.label.kind == "bullet" for line in rest)
    return bool(rest) and asks(rest[0].text) and not has_bullets and not above.text.endswith("?")
