"""What recurs in the same place all through a paper is its author's own syntax, whatever its words or signs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, groupby, pairwise

from engine.questions.keys import are_true_and_false
from engine.questions.prose.labels import KEY_LABEL, with_label
from engine.questions.prose.lines import LONGEST_LINE, Line
from engine.questions.prose.words import KEY_WORDS, LEAD_IN, QUESTION_WORDS, TRUTH_WORDS, asks
from engine.questions.rich_text import sliced, stripped, unstyled

_FEWEST = 3
_LEAST_SHARE = 0.8
_OWN_NUMBER = re.compile(
    r"\s*(?P<before>[^\d\s][^\d]{0,15}?|)(?P<number>\d{1,4})(?P<after>[^\w\s]{0,2})(?:\s|$|(?<=、))"
)
_OWN_TAG = re.compile(
    rf"\s*(?:[<@\[](?i:{QUESTION_WORDS})\b[>\]]?|(?i:{QUESTION_WORDS})="
    r"|\d\ufe0f?\u20e3|::|[?@#>❓🔹📌]+\ufe0f?(?= ))\s*"
)
_OPTION_TAG = re.compile(r"\s*(?:[\[<](?:option|choice|variant|opsi|pilihan)[\]>]|(?:o|option|choice|opsi):)\s*", re.I)
# This tag begins options only if most lines have it. Otherwise it begins keys.
_ANSWER_TAG = re.compile(r"\s*[\[<](?:answer|jawaban|antwort)[\]>]\s*", re.I)
_SIGN_BEFORE_LETTER = re.compile(r"\s*(?:[+=#!→]|[-=]?>{1,3}) ?(?=\(?[a-fA-F][.)] )")
_NAMED_ANSWER = re.compile(
    r"(?:(?P<right>right|correct|richtige?|benar|a)|w(?:rong)?|incorrect|falsche?|salah)"
    r"(?: answer| antwort)? ?\d? ?: ?(?=\S)",
    re.I,
)
_REASONED = re.compile(rf"({TRUTH_WORDS}) ?[:–-] (?!\w+ [-–/] )(\S+ \S+ \S)", re.I)
_TYPED_BOX = re.compile(r"[XOxo](?= +(?![XOxo]\b)[\w\"„“])")
_FEEDBACK = re.compile(r"[@~] [^\W\d]{2}")
_NUMBERED_ANSWER = re.compile(r"A(\d{1,3})[.:)](?= )")
_KEY_WORD = re.compile(rf"\W*(?:{KEY_WORDS})\b", re.I)


def read_own_syntax(lines: Sequence[Line]) -> None:
    """Take such syntax out of the lines' texts. Where it begins a question or an option, it becomes a label."""
    _drop_line_ends(lines)
    _drop_stars_of_form(lines)
    _tick_signed_letters(lines)
    _box_named_answers(lines)
    _box_crosses_and_circles(lines)
    _leave_out_feedback(lines)
    _take_numbered_answers(lines)
    _take_reasoned_verdicts(lines)
    for line, tag in _habit(lines, _OPTION_TAG, len(lines) / 3) or _habit(lines, _ANSWER_TAG, 0.6 * len(lines)):
        _relabel(line, tag, "•")
    choices = sum(line.label.kind == "letter" and line.label.value == 1 for line in lines)
    if choices > 2 * sum(line.label.kind == "number" for line in lines):
        _label_own_numbers(lines, choices)
        for line, tag in _habit(lines, _OWN_TAG, _LEAST_SHARE * choices):
            _relabel(line, tag, "")


def _habit(lines: Iterable[Line], start: re.Pattern[str], fewest: float) -> list[tuple[Line, re.Match[str]]]:
    """Return the lines without a label that begin in this way, if they are enough."""
    free = (line for line in lines if not line.block.label)
    found = [(line, match) for line in free if (match := start.match(line.start))]
    return found if len(found) >= max(_FEWEST, fewest) else []


def _relabel(line: Line, typed: re.Match[str], label: str) -> None:
    """Without a label of its own, the line gets the one that is typed after the tag, if any is."""
    line.take_label(typed, label)
    if not label:
        line.hold(with_label(line.block))


def _drop_line_ends(lines: Sequence[Line]) -> None:
    """Drop a sign with which nearly every line ends, even the questions."""
    worded = [line for line in lines if any(map(str.isalnum, line.text))]
    for sign in ";,|\\":
        ended = [line for line in worded if line.block.text.endswith(sign)]
        if len(ended) >= max(3 * _FEWEST, 0.9 * len(worded)):
            for line in ended:
                line.hold(replace(line.block, text=line.block.text.rstrip(f"{sign} ")))


def _drop_stars_of_form(lines: Sequence[Line]) -> None:
    """Drop the star by which an online form says of each question that it must be answered."""
    numbered = [line for line in lines if line.label.kind == "number"]
    asking = [line for line in lines if not line.block.label and line.text.endswith(("?", "? *"))]
    questions = max(numbered, asking, key=len)
    starred = [line for line in questions if line.text.endswith(" *") and len(line.block.text) <= LONGEST_LINE]
    if len(starred) >= max(_FEWEST, len(questions) / 2):
        for line in starred:
            end = unstyled(line.block.text).rindex(" *")
            line.hold(replace(line.block, text=sliced(line.block.text, 0, end)))


def _tick_signed_letters(lines: Sequence[Line]) -> None:
    """Take "+B." as a ticked option, where it is the only one with a sign in a list of letters."""
    signed = {id(line): sign for line, sign in _habit(lines, _SIGN_BEFORE_LETTER, 0)}
    for place, line in enumerate(lines):
        if sign := signed.get(id(line)):
            option = Line(with_label(replace(line.block, text=sliced(line.block.text, sign.end()))))
            step = 1 if option.label.value == 1 else -1
            wanted = option.label._replace(value=option.label.value + step)
            if 0 <= place + step < len(lines) and lines[place + step].label == wanted:
                line.hold(replace(option.block, label=f"✓ {option.block.label}"))


def _box_named_answers(lines: Sequence[Line]) -> None:
    """Take "Right: oak" and "Wrong: fern" as options, where each wrong answer has such a line of its own."""
    named = [(line, name) for line in lines if (name := _NAMED_ANSWER.match(line.whole))]
    right = sum(bool(name["right"]) for _, name in named)
    if right >= _FEWEST and len(named) >= 2.5 * right and not any(line.label.style in ("a.", "A.") for line in lines):
        for line, name in named:
            line.drop_label()
            line.hold(replace(line.block, text=stripped(line.block.text)))
            _relabel(line, name, "☒" if name["right"] else "☐")


def _box_crosses_and_circles(lines: Sequence[Line]) -> None:
    """Take "X oak" and "O fern" as options, where such lines stand together and most have the circle."""
    runs = [list(run) for is_box, run in groupby(lines, lambda line: bool(_TYPED_BOX.match(line.whole))) if is_box]
    choices = [run for run in runs if {line.whole[0].upper() for line in run} == {"X", "O"}]
    crosses = sum(line.whole[0].upper() == "X" for line in chain(*choices))
    are_few = 2 * crosses < sum(map(len, choices))
    for line in chain(*choices) if are_few and len(choices) >= max(_FEWEST, _LEAST_SHARE * len(runs)) else ():
        if box := _TYPED_BOX.match(line.whole):
            line.relabel(box, "☒" if box[0].upper() == "X" else "☐")


def _leave_out_feedback(lines: Sequence[Line]) -> None:
    """Leave out the "@ Well done" by which a test for Respondus comments on an option or a question."""
    if not any("*" in line.block.label for line in lines if line.label.kind == "letter"):
        return
    for above, line in pairwise(lines):
        is_below_option = above.label.kind == "letter" or above.role == "left_out"
        if line.is_free and _FEEDBACK.match(line.text) and (is_below_option or above.label.kind == "number"):
            line.role = "left_out"


def _take_numbered_answers(lines: Sequence[Line]) -> None:
    """Take "A2:" as a key, where it stands below "Q2:" and no "A3:" follows it as a further option."""
    for above, line, below in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        answer = _NUMBERED_ANSWER.match(line.whole) if above.label.is_named and above.text else None
        if answer and int(answer[1]) == above.label.value and not (below and _NUMBERED_ANSWER.match(below.whole)):
            line.relabel(answer, KEY_LABEL)


def _take_reasoned_verdicts(lines: Sequence[Line]) -> None:
    """Take "True: because…" and "False: because…" as keys, where one of them is all that follows each statement."""
    verdicts = [
        (line, verdict)
        for above, line, below in zip(lines, lines[1:], [*lines[2:], None], strict=False)
        if above.label.kind == "number" and above.text and not asks(above.text)
        if (not below or below.label.kind in ("number", "heading")) and (verdict := _REASONED.match(line.whole))
    ]
    if len(verdicts) >= _FEWEST and are_true_and_false({verdict[1].casefold() for _, verdict in verdicts}):
        for line, verdict in verdicts:
            line.make_key(f"{verdict[1]}. {line.whole[verdict.start(2) :]}")


def _label_own_numbers(lines: Sequence[Line], choices: int) -> None:
    """Take "Task 1:" or "1]" as a number, where it counts up and about each choice has one."""
    frames = defaultdict(list)
    for line, number in _habit(lines, _OWN_NUMBER, 0):
        if not LEAD_IN.match(number[0]) and not _KEY_WORD.match(line.text) and (number["before"] or number["after"]):
            frames[number["before"], number["after"]].append((line, number))
    counted = [
        found
        for found in frames.values()
        if len(found) >= max(_FEWEST, _LEAST_SHARE * choices)
        and all(int(later["number"]) == int(number["number"]) + 1 for (_, number), (_, later) in pairwise(found))
    ]
    # "Line 2 of the poem says…" goes on with its sentence, and so it is no label.
    for found in counted[:1]:
        if not any(line.text[number.end() :][:1].islower() for line, number in found):
            for line, number in found:
                _relabel(line, number, f"{number['number']}.")
