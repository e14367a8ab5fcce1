"""Answers that a teacher has written into the gaps of her own copy, as in "A spider has ___8___ legs"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from engine.questions.paper import Block
from engine.questions.prose.lines import Line
from engine.questions.prose.words import HEADING, PART
from engine.questions.rich_text import sliced, unstyled

_FEWEST = 3
_LONGEST_LINE = 600
# "__init__" is a name in a program, and the word in "___ and ___" stands between two gaps. Neither is an answer.
_FILLED = re.compile(r"(?<![^\s=])(?!__[^_]+__(?!_))_{2,40}(?P<answer>[^\W_][^_()]{0,40}(?<! ))_{2,40}(?!\w)")


def cut_filled_gaps(lines: Sequence[Line]) -> list[Line]:
    """Return the lines with each such gap emptied and its answer as a key, if several questions have one."""
    found = {line: gap for line, below in zip_longest(lines, lines[1:]) if (gap := _only_gap(line, below))}
    are_numbers_of_gaps = all(gap["answer"] == str(line.label.value) for line, gap in found.items())
    if len(found) < _FEWEST or are_numbers_of_gaps or len({gap["answer"] for gap in found.values()}) == 1:
        return list(lines)
    result = []
    for line in lines:
        if gap := found.get(line):
            text = line.block.text
            line.hold(replace(line.block, text=f"{sliced(text, 0, gap.start())}____{sliced(text, gap.end())}"))
        result += [line, Line(Block(gap["answer"], line.block.row), "key")] if gap else [line]
    return result


def _only_gap(line: Line, below: Line | None) -> re.Match[str] | None:
    """Return the filled gap of a question that has one line, and no other gap."""
    is_last = (
        not below or below.label.kind in ("number", "heading") or PART.match(below.text) or HEADING.match(below.text)
    )
    if line.role or line.label.kind != "number" or len(line.block.text) > _LONGEST_LINE or not is_last:
        return None
    text = unstyled(line.block.text)
    gap = _FILLED.search(text)
    return gap if gap and "__" not in text[: gap.start()] + text[gap.end() :] else None
