"""Labels that are only recognised by their neighbours, such as the letters of "A Carrot" and "B Pea"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from engine.questions.prose.labels import KEY_LABEL, Label, with_label
from engine.questions.prose.lines import Line, cut
from engine.questions.prose.words import CHOICE_KEY, KEY_WORDS, MARK_SCHEME, asks
from engine.questions.question import MAX_OPTIONS
from engine.questions.rich_text import unstyled

_BARE_LETTER = re.compile(
    r"\s*(?:(?:Option|Answer|Antwort|Jawaban) |<)?([a-fA-F])"
    r"(?: ?[-–=,/>:](?=\s)|[、．）]|-(?=\w)|=(?=[^\W\d]{3})|(?=\s+\S))"
)
_SET_OFF_LETTER = re.compile(r"(?:(?<=\t)|(?<=  ))[b-fB-F](?= +\S|\t\S)")
_ROMAN = re.compile(r"(?<=\s)\(?(?:ii|iii|iv|v)\)")
_KEY_WORD = re.compile(rf"\s*\[?(?:{KEY_WORDS})\]?\s*", re.I)
_SPEAKER = re.compile(r"[AB] ?:")
_LONGEST_ROW = 600


def read_odd_labels(lines: Sequence[Line]) -> list[Line]:
    """Return the lines with such labels taken out of their texts."""
    result = [piece for line in lines for piece in _row_of_bare_letters(line)]
    result = [piece for line in result for piece in _row_of_romans(line)]
    _unlabel_speakers(result)
    _letter_sixth_options(result)
    _label_bare_letters(result)
    _label_letters_on_own_lines(result)
    _label_bare_key_words(result)
    _label_words_above_repeats(result)
    _count_repeated_letters(result)
    return result


def _row_of_bare_letters(line: Line) -> list[Line]:
    """Cut a line such as "A red   B green   C blue" before each letter."""
    first = _BARE_LETTER.match(line.start)
    if not line.is_free or not first or len(line.block.text) > _LONGEST_ROW or line.shows_something:
        return [line]
    others = list(_SET_OFF_LETTER.finditer(unstyled(line.block.text)))
    letters = first[1] + "".join(each[0] for each in others)
    if len(letters) < 3 or not "abcdef".startswith(letters.lower()):
        return [line]
    return [Line(block) for block in cut(line.block, [each.start() for each in others])]


def _row_of_romans(line: Line) -> list[Line]:
    """Cut a line such as "i) red ii) green iii) blue" before each numeral."""
    if line.role or line.label.style != "i" or len(line.block.text) > _LONGEST_ROW or line.shows_something:
        return [line]
    places = [numeral.start() for numeral in _ROMAN.finditer(unstyled(line.block.text))]
    first, *others = cut(line.block, places)
    return [Line(first), *(Line(with_label(block)) for block in others)]


def _unlabel_speakers(lines: Sequence[Line]) -> None:
    """Keep "B:" as the name of a speaker, where "A:" speaks in the line above it, after a question's number."""
    for above, line in pairwise(lines):
        if not line.role and _SPEAKER.fullmatch(line.block.label) and _SPEAKER.match(above.text):
            line.drop_label()


def _letter_sixth_options(lines: Sequence[Line]) -> None:
    """Take "F:" as a letter, and not as short for "Frage:", where the last letter above it is "E:"."""
    last = Label("none")
    for line in lines:
        if line.block.label == "F:" and last == Label("letter", 5, "A:") and not asks(line.text):
            line.hold(replace(line.block, label="F :"))  # With this space, `parse` reads the label as a letter.
        last = line.label if line.label.kind in ("letter", "number", "key") else last


def _label_bare_letters(lines: Sequence[Line]) -> None:
    """Take letters without a full stop as labels, where they count up from line to line."""
    run: list[tuple[Line, re.Match[str]]] = []
    for line in [*lines, None]:
        bare = _BARE_LETTER.match(line.start) if line and line.is_free else None
        if not (bare and run and ord(bare[1]) == ord(run[-1][1][1]) + 1):
            for each, letter in run if len(run) > 1 else ():
                each.take_label(letter, letter[0][letter.start(1) :].strip().replace(":", "."))
            run = []
        if line and bare and (run or bare[1] in "aA"):
            run.append((line, bare))


def _label_letters_on_own_lines(lines: Sequence[Line]) -> None:
    """Take "A", "B" and "C" as labels where each stands above its option, as in a copy of a web page."""
    for start in (place for place, line in enumerate(lines) if line.whole == "A"):
        pairs = zip(lines[start : start + 2 * MAX_OPTIONS : 2], "ABCDEF", strict=False)
        run = list(takewhile(lambda pair: pair[0].is_free and pair[0].text == pair[1], pairs))
        for line, letter in run if len(run) > 2 else ():
            line.hold(replace(line.block, label=f"{letter}.", text=""))


def _label_bare_key_words(lines: Sequence[Line]) -> None:
    """Take "Answer" or "Markscheme" as a label, where it stands alone between the options and a letter."""
    for above, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        word = _KEY_WORD.fullmatch(line.start) if line.is_free and above.label.kind == "letter" else None
        if word and (below.label.kind == "letter" or len(below.whole) == 1):
            line.take_label(word, word[0].strip())
        elif line.is_free and MARK_SCHEME.fullmatch(line.text) and CHOICE_KEY.fullmatch(below.whole):
            line.hold(replace(line.block, label=KEY_LABEL, text=""))


def _label_words_above_repeats(lines: Sequence[Line]) -> None:
    """Take "Correct answer" as a label, where the line below it repeats one of the lines above it."""
    for place, (line, below) in enumerate(pairwise(lines)):
        word = _KEY_WORD.fullmatch(line.start) if line.is_free and below.is_free and " " in line.text else None
        if word and any(above.text == below.text for above in lines[max(0, place - MAX_OPTIONS) : place]):
            line.take_label(word, f"{word[0].strip()}:")


def _count_repeated_letters(lines: Sequence[Line]) -> None:
    """Letter the options of a list that has "a." before each of them, as its key counts them."""
    for label, alike in groupby(lines, lambda line: "" if line.role else line.block.label):
        run = list(alike)
        is_first_letter = run[0].label.kind == "letter" and run[0].label.value == 1 and label.lower() != "a:"
        if label and is_first_letter and 3 <= len(run) <= MAX_OPTIONS:
            for step, line in enumerate(run):
                counted = label.replace("a", chr(ord("a") + step)).replace("A", chr(ord("A") + step))
                line.hold(replace(line.block, label=counted))
