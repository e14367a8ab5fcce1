"""Passages that may belong to what stands above them: its answers, its explanation, or the summary of its part."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from engine.problem import Problem
from engine.questions.draft import excerpt
from engine.questions.paper import Block
from engine.questions.prose import references
from engine.questions.prose.lines import letters_of
from engine.questions.prose.material import lacks_text
from engine.questions.prose.passage_reach import is_order_of_exercise
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.sub_numbers import is_part_of
from engine.questions.prose.texts import pictures_of
from engine.questions.prose.words import CASE, GIVEN, LEAD_IN, ORDER, asks, sets_exercise

_MOST_LINES = 80
_MOST_LINES_OF_BARE_QUESTION = 4  # A longer question has a text or a program of its own, and may be speaking of that.
_SYMBOL = re.compile(r"(?<![^\W\d])(?:[b-z]|[A-Z])(?![a-z])")
_NAMES_A_SET = re.compile(r"\b(?:\d+ (?:Questions|Fragen|Soal)$|[Qq]uestions (?:&|and) [Aa]nswers|MCQs)\b")
_USES_RESULT = re.compile(
    r"\b(?:(?:this|that|your) (?:result|answer)|the result(?! of)|(?:das|dein|dieses) ergebnis(?! von)|hasil tersebut)"
    r"\b|^(?:why|warum|mengapa)\W*$",
    re.I,
)
_COMES_LATER = re.compile(
    r"\b(?:then|now|next|after that|afterwards|dann|danach|nun|jetzt|anschließend"
    r"|kemudian|lalu|setelah itu|sekarang)\b",
    re.I,
)
_TELLS_AND_ASKS = re.compile(r"\w[.!] .*\?")
_TITLE = re.compile(r"[A-ZÄÖÜ\d][^:=.!?]{1,58}\w")


def doubt_passages(sketches: Sequence[Sketch], sources: Mapping[Sketch, Sequence[Block]]) -> None:
    """`sources` has the blocks of each question's passage."""
    # An author who puts a text above her first question without a word probably does so further down too.
    has_habit = bool(sketches and sketches[0].above and not _is_introduced(sketches[0]))
    wanted = {passage[0] for sketch, passage in sources.items() if _wants(sketch, passage)}
    doubts: dict[Block, Problem] = {}  # Each passage is known by its first block.
    for above, below in pairwise(sketches):
        first_words = next(filter(None, _lines_above(below)), "")
        if not first_words or _is_introduced(below) or lacks_text(below.asked):
            continue
        start = below.above[0]
        if _lacks_answers(above) or _may_be_astray(above, below, has_habit, is_wanted_later=start in wanted):
            doubts[start] = Problem("text_may_be_astray", text=excerpt(first_words))
    for sketch, passage in sources.items():
        sketch.doubt = sketch.doubt or doubts.get(passage[0])


def doubt_items(sketches: Sequence[Sketch], sources: Mapping[Sketch, Sequence[Block]]) -> None:
    """Doubt a part that builds on the one above it, and the items below a line that may have set another exercise."""
    for passage, alike in groupby(sketches, sources.get):
        items = list(alike)
        if not passage or not all(item.text for item in items):
            continue
        if is_part_of(passage[0].label, items[0].text[0].label):
            for above, part in pairwise(items):
                part.doubt = part.doubt or about_later_part(part.asked, above.asked)
        elif is_order_of_exercise(passage):
            _doubt_after_break(items)


def about_later_part(asked: str, above: str) -> Problem | None:
    """Doubt a part that uses an earlier result, or goes on with a story that the part above it has moved on."""
    goes_on = _COMES_LATER.search(asked[:2000]) and _TELLS_AND_ASKS.search(above[:300])
    return Problem("passage_in_other_question") if goes_on or _USES_RESULT.search(asked[:2000]) else None


def _doubt_after_break(items: Sequence[Sketch]) -> None:
    doubt = None
    for above, item in pairwise(items):
        last = letters_of(above.text[-1])
        has_extra_line = len(above.text) > len(items[0].text) and not above.options
        if has_extra_line and last[:1].isupper() and not asks(last.rstrip(":")):
            doubt = Problem("line_beside_question", text=excerpt(last))
        elif item.doubt and item.doubt.code == "line_beside_question":
            doubt = item.doubt
        item.doubt = item.doubt or doubt


def _lines_above(sketch: Sketch) -> list[str]:
    return [letters_of(block) for block in sketch.above[:_MOST_LINES]]


def _is_introduced(sketch: Sketch) -> bool:
    lines = _lines_above(sketch)
    if any(LEAD_IN.match(line) or CASE.match(line) or references.numbers_in(line) for line in lines):
        return True
    given = next(filter(None, map(GIVEN.match, lines)), None)
    if not given or given[0] != "Consider":
        return bool(given)
    # An explanation may begin with this word too, but then it has nothing in common with the next question.
    return not _terms_in(" ".join(lines)).isdisjoint(_terms_in(sketch.asked))


def _terms_in(text: str) -> set[str]:
    return references.short_words_in(text) | set(_SYMBOL.findall(text))


def _lacks_answers(sketch: Sketch) -> bool:
    return not sketch.keys and len(sketch.options) < 2


def _wants(sketch: Sketch, passage: Sequence[Block]) -> bool:
    """Return whether a question speaks of its passage, or the passage ends by saying what to do."""
    is_order = ORDER.match(letters_of(passage[-1])) or sets_exercise(letters_of(passage[0]))
    if is_order or references.refers_to_earlier_text(sketch.asked):
        return True
    if references.refers_to_picture(sketch.asked):
        return not pictures_of(sketch.text) or bool(pictures_of(passage[:_MOST_LINES]))
    return references.refers_to_text_above(sketch.asked) and len(sketch.text) <= _MOST_LINES_OF_BARE_QUESTION


def _may_be_astray(above: Sketch, below: Sketch, has_habit: bool, is_wanted_later: bool) -> bool:
    """Return whether a text is only titles, ends the part above a heading, or stands where an explanation would."""
    if _wants(below, below.above):
        return False
    lines = _lines_above(below)
    if any(map(_NAMES_A_SET.search, lines)):
        return True
    if below.has_part_after_passage or (pictures_of(below.text) and all(map(_TITLE.fullmatch, lines))):
        return not is_wanted_later
    if below.follows_heading or not below.text:
        return False
    start = below.above[0].row
    rows = [block.row for blocks in [*above.options, *above.keys, above.explanation] for block in blocks]
    gap_above = start - max((row for row in rows if row <= start), default=0)
    gap_below = below.text[0].row - below.above[-1].row
    if gap_above != gap_below:
        return gap_above < gap_below
    is_below_key = any(key[-1].row <= start for key in above.keys)
    return is_below_key and not (has_habit or is_wanted_later or _TITLE.fullmatch(lines[0]))
