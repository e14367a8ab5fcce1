"""Gathering all that a paper says about one question's key, for `keys.settle` to decide."""

import re
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

from engine.problem import Problem
from engine.questions import keys
from engine.questions.paper import Block
from engine.questions.prose.furniture import says_answered_wrongly
from engine.questions.prose.key_rows import is_letter_key
from engine.questions.prose.labels import COUNTED_LABEL, parse
from engine.questions.prose.lines import letters_of
from engine.questions.prose.marks import Marked
from engine.questions.prose.several_keys import only_option_in
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.texts import text_of
from engine.questions.prose.typed_keys import spelled_truth, typed_key
from engine.questions.prose.written_keys import (
    choice_key,
    key_text,
    keys_in_explanation,
    letters_called_right,
)
from engine.questions.question import MAX_OPTIONS, Question
from engine.questions.rich_text import as_plain_text

_LETTER_AND_REASON = re.compile(r"([A-F]) [-–—] ")
_PLURAL = re.compile(r"answers|antworten|lösungen|kunci", re.I)
_ASKS_FOR_NUMBER = re.compile(
    r"\b(?:how m|wie ?viel|berapa|number of|calculate|berechne|hitung)|___|=|\d ?[-+×*·:/÷] ?\d", re.I
)


def unsettled(sketch: Sketch, marked: Marked) -> keys.Found:
    """Return a question as `keys.settle` takes it. An option with no text is named by its place, so that it counts."""
    options = [as_plain_text(option) or f"\0{place}" for place, option in enumerate(marked.options)]
    found = keys.Found(0, options=options, marked=marked.right, explanation=marked.reason)
    written = [text for blocks in sketch.keys[:10] if (text := key_text(blocks))]
    if marked.way == "tick" and len(written) == 1 and _is_working(sketch.keys[0], written[0], options):
        found.explanation = written.pop()
    if options and not written and not marked.right:
        written = keys_in_explanation(text_of(sketch.explanation))
    are_numbered = bool(options) and parse(sketch.options[0][0].label).kind in ("number", "roman", "key")
    if are_numbered and sketch.options[0][0].label.strip("().") == "0":
        written = [str(int(text) + 1) if text in tuple("012345") else text for text in written]
    if options:
        read = [choice_key(text, options, are_numbered) for text in written]
    else:
        asked = " ".join(map(letters_of, sketch.text[:40]))
        typed = [typed_key(spelled_truth(text, f"{sketch.heading} {asked}"), asked) for text in written]
        read = [key for key, _ in typed]
        found.accept = typed[0][1] if typed else ()
    if not read:
        return found
    found.key = read[0].text
    found.explanation = next((key.reason for key in read if key.reason), marked.reason)
    for other in read[1:]:
        if len(other.text.split()) > 6:
            found.explanation = other.text  # "Solution: …" below a key gives the working.
        elif _meaning(other.text, options) != _meaning(found.key, options):
            found.doubt = Problem("keys_disagree")
    return found


def doubt_keys_from_zero(sketches: Sequence[Sketch]) -> None:
    """Doubt every key that is an option's number, if one of them is 0 and no option has that number."""
    numbers = {}
    for sketch in sketches:
        key = key_text(sketch.keys[0]).strip("().") if sketch.keys and sketch.options else ""
        names = {letters_of(option[0]) for option in sketch.options}
        if key.isdigit() and key not in names and sketch.options[0][0].label.strip("().") != "0":
            numbers[sketch] = key
    for sketch in numbers if "0" in numbers.values() else ():
        sketch.doubt = sketch.doubt or Problem("keys_from_zero")


def doubt_unread_lists(sketches: Sequence[Sketch], marks: Sequence[Marked]) -> None:
    """Doubt a key below questions that have none, if it looks like a list of the keys of them all."""
    keyless = 0
    for sketch, marked in zip(sketches, marks, strict=True):
        if keyless and sketch.keys and _may_be_list(sketch.keys[0], keyless):
            sketch.doubt = sketch.doubt or Problem("key_may_be_list")
        keyless = 0 if sketch.keys or marked.right else keyless + 1


def _may_be_list(key: Sequence[Block], keyless_above: int) -> bool:
    items = re.findall(r"\w+", key_text(key))
    are_several = _PLURAL.search(key[0].label) or all(len(item) == 1 for item in items)
    is_row = are_several and len(items) == keyless_above + 1 > 2
    begins_below_label = len(key) > 1 and not key[0].text
    return bool(is_row) or (begins_below_label and (len(key) > 2 or keyless_above > 1))


def doubt_numbers_without_options(sketches: Sequence[Sketch]) -> None:
    """Doubt a digit to type, in a paper whose other keys are the numbers of options. Its options were probably lost."""
    keyed = [(sketch, key_text(sketch.keys[0])) for sketch in sketches if sketch.keys]
    digits = [(sketch, key) for sketch, key in keyed if key in tuple("12345")]
    names = [key for sketch, key in digits if sketch.options and key not in map(text_of, sketch.options[:MAX_OPTIONS])]
    if len(names) < max(3, len(keyed) / 2):
        return
    for sketch, key in digits:
        if not sketch.options and not _ASKS_FOR_NUMBER.search(" ".join(map(letters_of, sketch.text[:40]))):
            sketch.doubt = sketch.doubt or Problem("options_missing", key=key)


def doubt_keys_cut_short(sketches: Sequence[Sketch], blocks: Sequence[Block]) -> None:
    """Doubt a key below which a line only repeats another option. Its author may list all that are right."""
    below = {id(block): following for block, following in pairwise(blocks)}
    for sketch in sketches:
        following = below.get(id(sketch.keys[-1][-1])) if sketch.keys else None
        if not following or not _may_go_on_with_key(following, sketch):
            continue
        options = [as_plain_text(text_of(option)) for option in sketch.options[:MAX_OPTIONS]]
        is_lettered = parse(following.label).kind == "letter"
        place = only_option_in(as_plain_text(text_of([following], keeps_first_label=is_lettered)), options)
        reason = below.get(id(following))
        has_reason = is_lettered and reason and not reason.label and reason.row == following.row + 1
        if _is_second_key(following, sketch, reason):
            sketch.doubt = sketch.doubt or Problem("keys_disagree")
        elif place is not None and not has_reason:
            key = choice_key(key_text(sketch.keys[-1]), options, are_numbered=False)
            if place not in _meaning(key.text, options):
                sketch.doubt = sketch.doubt or Problem("keys_disagree")


def _is_second_key(line: Block, sketch: Sketch, below: Block | None) -> bool:
    """Return whether one line below a key has a letter and a reason too. Several would comment on the wrong options."""
    key, second = (_LETTER_AND_REASON.match(text) for text in (key_text(sketch.keys[-1]), letters_of(line)))
    is_last = not (below and _LETTER_AND_REASON.match(letters_of(below)))
    return bool(key and second and key[1] < second[1] and is_last and len(sketch.options) > 2)


def _may_go_on_with_key(line: Block, sketch: Sketch) -> bool:
    last = sketch.keys[-1][-1]
    kind = parse(line.label).kind
    is_counted = COUNTED_LABEL in line.colours - last.colours
    is_next_line = line.row == last.row + 1 and (kind in ("none", "bullet") or is_counted)
    return (kind == "letter" or is_next_line) and not any(line in option for option in sketch.options)


def doubt_wrong_attempts(sketches: Sequence[Sketch], blocks: Sequence[Block], strays: Sequence[int]) -> None:
    """Doubt the ticks or the answer on a page of results, where it says that they were wrong and names no other."""
    starts = [min(sketch.places) for sketch in sketches]
    for place in strays:
        if (after := bisect(starts, place)) and says_answered_wrongly(letters_of(blocks[place])):
            sketch = sketches[after - 1]
            if not any(re.search("correct|richtig", key[0].label, re.I) for key in sketch.keys):
                sketch.doubt = Problem("key_marks_unsure")


def about_explained_key(question: Question) -> Problem | None:
    """Doubt a key if the explanation calls another option right. Where options are letters, it may mean their text."""
    letters = letters_called_right(question.explanation) - set(question.options)
    named = {ord(letter) - ord("A") for letter in letters}
    return Problem("keys_disagree") if question.correct and named - set(question.correct) else None


def _is_working(key: Sequence[Block], text: str, options: list[str]) -> bool:
    """Return whether "Solution: …" only explains, because it names no option."""
    is_sentence = len(text.split()) > 2 and not is_letter_key(text)
    return is_sentence and "solution" in key[0].label.casefold() and text not in options


def _meaning(key: str, options: list[str]) -> tuple[object, ...]:
    (entry,) = keys.settle([keys.Found(0, options=options, key=key)])
    return entry.question.correct or (key.casefold(),)
