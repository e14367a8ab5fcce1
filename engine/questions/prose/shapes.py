"""Questions that do not look like the others of their paper. They are often a title, a list or half of a question."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from engine.problem import Problem
from engine.questions import keys
from engine.questions.draft import excerpt
from engine.questions.keyed_by_chance import are_few_keyed
from engine.questions.prose import tick_all
from engine.questions.prose.labels import TICKS, is_ticked, parse
from engine.questions.prose.lines import letters_of
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.words import ORDER, asks, sets_exercise
from engine.questions.question import Question
from engine.questions.rich_text import unstyled

_FEWEST_OTHERS = 4
_USUAL_SHARE = 0.85
_USUAL_SHARE_FOR_FIRST = 0.6  # A paper's head is what most often passes for a question.
_USUAL_SHARE_WITHOUT_BULLETS = 0.7  # Among lettered choices, a list with bullets is mostly a note.
_USUAL_SHARE_OF_ONE_LINE = 0.6
_LONGEST_TITLE = 6
_BREAKS_OFF = re.compile(
    r"\s(?:an?|a/an|the|of|is|are|as|to|by|called|except|kecuali|adalah|yaitu|disebut|ist|sind|heißt)$"
)
_ORDER_WITH_OBJECT = re.compile(rf"(?:{ORDER.pattern})(?:lah|n sie)? (?!the sentence\W*$)", re.I)
_STUB = re.compile(r"[^\W\d]{2,}(?:[ -][^\W\d]+)?|[A-F.]|[{}();]{1,3}")


def odd_shapes(sketches: Sequence[Sketch], questions: Sequence[Question]) -> list[Problem | None]:
    """Return a doubt for each question that is a stub, or lacks what nearly all the others have."""
    # A statement to judge asks nothing and needs no labels, so it neither sets a habit nor breaks one.
    asked = [sketch for sketch, question in zip(sketches, questions, strict=True) if not _is_statement(question)]
    choices = [sketch for sketch in asked if sketch.options]
    unasked = {sketch for sketch in _lacking(asked, _asks) if not _sets_task(sketch)}
    out_of_step = {sketch for above, sketch in pairwise(sketches) if sketch.number != above.number + 1}
    odd = _lacking(choices, _has_labels) | _lacking(asked, _has_number)
    odd |= {sketch for sketch in _lacking(asked, lambda each: each.is_named) if sketch in out_of_step}
    odd |= _lacking(choices, _has_no_bullets, _USUAL_SHARE_WITHOUT_BULLETS)
    odd |= set(filter(_begins_with_title, _lacking(asked, _is_one_line)))
    odd |= set(filter(_ends_with_title, _lacking(asked, _is_one_line, _USUAL_SHARE_OF_ONE_LINE)))
    odd |= {sketch for above, sketch in pairwise(sketches) if _begins_with_option_of(above, sketch)}
    odd |= {sketch for sketch, below in pairwise(sketches) if _goes_on_in(sketch, below)}
    odd |= {sketch for sketch in unasked if sketch is asked[0] or _is_like_a_title(sketch)}
    odd |= {sketch for sketch, question in zip(sketches, questions, strict=True) if _is_checklist(sketch, question)}
    odd |= _among_few_keyed(sketches, questions) | _among_all_ticked(sketches, questions)
    return [
        _about_stub(sketch, question) or (Problem("unlike_the_others") if sketch in odd else None)
        for sketch, question in zip(sketches, questions, strict=True)
    ]


def _among_few_keyed(sketches: Sequence[Sketch], questions: Sequence[Question]) -> set[Sketch]:
    """Return what is no plain choice in a document where little has a key."""
    if not are_few_keyed(questions):
        return set()
    pairs = zip(sketches, questions, strict=True)
    return {sketch for sketch, question in pairs if not question.fault and not _is_plain(sketch, question)}


def _among_all_ticked(sketches: Sequence[Sketch], questions: Sequence[Question]) -> set[Sketch]:
    """Return the choices of a paper that has several and no wrong option, since those are lists of model answers."""
    choices = {sketch: question for sketch, question in zip(sketches, questions, strict=True) if question.correct}
    are_all_right = all(len(each.correct) == len(each.options) for each in choices.values())
    if not are_all_right or len(choices) < 2:
        return set()
    return {sketch for sketch in choices if not sketch.keys and not tick_all.is_said_in([sketch.asked])}


def _is_checklist(sketch: Sketch, question: Question) -> bool:
    """Return whether all is ticked below a line that is no question, as in a plan or among a task's model answers."""
    are_all_ticked = not sketch.keys and len(question.correct) == len(question.options) > 1
    is_asked = "?" in question.text or question.tick_all or (_has_no_bullets(sketch) and _asks(sketch))
    return are_all_ticked and not is_asked


def _is_plain(sketch: Sketch, question: Question) -> bool:
    if sketch.within:
        return False  # In notes, a question that needs a passage of its own has mostly swallowed other text.
    if not sketch.options:
        return _has_number(sketch) and _asks(sketch) and len(sketch.text) == 1 and _has_labelled_key(sketch)
    kinds = {parse(option[0].label).kind for option in sketch.options}
    is_asked = _asks(sketch) or (_has_number(sketch) and len(question.text.split()) > 2)
    has_sign = any(is_ticked(option[0].label) or set(TICKS) & set(option[0].text) for option in sketch.options)
    is_keyed = bool(sketch.keys) or (has_sign and len(question.correct) < len(question.options))
    return is_asked and (kinds <= {"letter", "number", "box"} or _is_statement(question) or is_keyed)


def _has_labelled_key(sketch: Sketch) -> bool:
    return len(sketch.keys) == 1 and len(sketch.keys[0]) == 1 and bool(sketch.keys[0][0].label)


def _lacking(
    sketches: Sequence[Sketch], has: Callable[[Sketch], bool], usual_share: float = _USUAL_SHARE
) -> set[Sketch]:
    lacking = [sketch for sketch in sketches if not has(sketch)]
    having = len(sketches) - len(lacking)
    if having < _FEWEST_OTHERS:
        return set()
    share = having / (len(sketches) - 1) if lacking else 1
    return {each for each in lacking if share >= (_USUAL_SHARE_FOR_FIRST if each is sketches[0] else usual_share)}


def _about_stub(sketch: Sketch, question: Question) -> Problem | None:
    text = unstyled(question.text[:200])
    has_material = sketch.passage or any(block.pictures for block in sketch.text)
    is_stub = _STUB.fullmatch(text) and not asks(text) and not has_material and not _is_statement(question)
    return Problem("asks_nothing", text=excerpt(text)) if is_stub else None


def _is_statement(question: Question) -> bool:
    return keys.are_true_and_false({option.casefold() for option in question.options[:3]})


def _asks(sketch: Sketch) -> bool:
    lines = [letters_of(block) for block in sketch.text[:40]]
    return bool(sketch.passage) or any("?" in line or asks(line) for line in lines)


def _sets_task(sketch: Sketch) -> bool:
    """Return whether a question gives an order, or breaks off where its options go on."""
    lines = [letters_of(block) for block in sketch.text[:2]]
    is_order = any(_ORDER_WITH_OBJECT.match(line) or sets_exercise(line) for line in lines)
    return (bool(sketch.number) and is_order) or any(_BREAKS_OFF.search(line[-20:]) for line in lines)


def _is_like_a_title(sketch: Sketch) -> bool:
    text = sketch.asked
    return len(text.split()) <= _LONGEST_TITLE and text[-1:].isalpha()


def _is_one_line(sketch: Sketch) -> bool:
    return len(sketch.text) == 1


def _begins_with_title(sketch: Sketch) -> bool:
    """Return whether a question without a number has a few capitalised words above its only other line."""
    if sketch.number or len(sketch.text) != 2:
        return False
    first = letters_of(sketch.text[0])
    return first.istitle() and len(first.split()) <= _LONGEST_TITLE and first[-1].isalpha()


def _ends_with_title(sketch: Sketch) -> bool:
    """Return whether a few capitalised words follow a question whose key stands in a list. They may title a part."""
    last = letters_of(sketch.text[-1]) if len(sketch.text) > 1 and not sketch.options else ""
    is_listed = bool(sketch.keys) and parse(sketch.keys[0][0].label).kind == "number"
    return is_listed and last.istitle() and len(last.split()) <= _LONGEST_TITLE and last[-1].isalpha()


def _begins_with_option_of(above: Sketch, sketch: Sketch) -> bool:
    """Return whether a question's number stands on what looks like the option that the question above lacks."""
    if len(sketch.text) < 2 or not 2 < len(above.options) == len(sketch.options) - 1:
        return False
    first = letters_of(sketch.text[0])
    options = [letters_of(option[0]) for option in above.options]
    is_as_short = len(first) <= max(map(len, options)) and first.count(" ") <= max(each.count(" ") for each in options)
    return first[-1:].isalnum() and is_as_short and not asks(first) and sketch.text[0].text == first


def _goes_on_in(sketch: Sketch, below: Sketch) -> bool:
    """Return whether a line in the middle of a question's options seems to have been taken for the next question."""
    if not (sketch.number and sketch.options and below.options and below.text) or sketch.keys or _has_number(below):
        return False
    last = sketch.options[-1]
    label = parse(below.options[0][0].label)
    is_same_list = label.kind == parse(last[0].label).kind and label.kind in ("box", "bullet")
    return is_same_list and below.text[0].row - last[-1].row <= 1 and not _asks(below)


def _has_labels(sketch: Sketch) -> bool:
    return all(option[0].label for option in sketch.options)


def _has_no_bullets(sketch: Sketch) -> bool:
    return not any(parse(option[0].label).kind == "bullet" for option in sketch.options)


def _has_number(sketch: Sketch) -> bool:
    return bool(sketch.number) or any(parse(block.label).kind == "number" for block in sketch.text[:1])
