"""The numbers in brackets that stand behind options: a form's codes for them, or points."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.problem import Problem
from engine.questions.prose.lines import letters_of
from engine.questions.prose.sketches import Sketch
from engine.questions.rich_text import sliced, stripped

_NUMBER_AT_END = re.compile(r"(?<=\S)\s{1,9}\((\d{1,2})( ?[✓✔✅]\ufe0f?)?\)$")
_NUMBER = re.compile(r"\(\d{1,2}\)")
_MARKS_AT_END = re.compile(r"(?<=\S)\s{1,99}\[\d(?: marks?)?\]$")
_FEWEST_QUESTIONS = 3


def drop_option_numbers(sketches: Sequence[Sketch]) -> None:
    """Drop such numbers if most choices have them. Where they neither count up nor have a tick, mark the question."""
    choices = [sketch for sketch in sketches if len(sketch.options) > 1]
    ends = {sketch: [_NUMBER_AT_END.search(letters_of(option[-1])) for option in sketch.options] for sketch in choices}
    numbered = {sketch: list(filter(None, found)) for sketch, found in ends.items() if all(found)}
    numbered = {
        sketch: numbers for sketch, numbers in numbered.items() if _has_tick(numbers) or not _needs_numbers(sketch)
    }
    if len(numbered) < max(_FEWEST_QUESTIONS, len(choices) / 2):
        return
    for sketch, numbers in numbered.items():
        are_codes = [int(number[1]) for number in numbers] == list(range(1, len(numbers) + 1))
        if not are_codes and not _has_tick(numbers):
            sketch.doubt = sketch.doubt or Problem("remark_on_option", text=numbers[0][0].strip())
            continue
        for option, number in zip(sketch.options, numbers, strict=True):
            words = sliced(stripped(option[-1].text), 0, number.start())
            option[-1] = replace(option[-1], text=words + (number[2] or ""))


def drop_marks_behind_options(sketches: Sequence[Sketch]) -> None:
    """Drop a "[1]" that only the last option has, in question after question. It is what the question is worth."""
    found = [
        (sketch.options[-1], marks)
        for sketch in sketches
        if len(sketch.options) > 1 and not any("[" in letters_of(option[-1]) for option in sketch.options[:-1])
        if (marks := _MARKS_AT_END.search(letters_of(sketch.options[-1][-1])))
    ]
    if len(found) >= max(_FEWEST_QUESTIONS, sum(bool(sketch.options) for sketch in sketches) / 2):
        for option, marks in found:
            option[-1] = replace(option[-1], text=sliced(stripped(option[-1].text), 0, marks.start()))


def _has_tick(numbers: Sequence[re.Match[str]]) -> bool:
    return any(number[2] for number in numbers)


def _needs_numbers(sketch: Sketch) -> bool:
    """Return whether the numbers name something, as in "(1) and (3)" or "sentence (2)"."""
    rests = [_NUMBER_AT_END.sub("", letters_of(option[-1])) for option in sketch.options]
    last_words = {rest.rpartition(" ")[2].casefold() for rest in rests}
    is_named = len(last_words) == 1 and not any(rest[:1].isdigit() for rest in rests)
    return is_named or any(_NUMBER.search(text) for text in (sketch.asked, *rests))
