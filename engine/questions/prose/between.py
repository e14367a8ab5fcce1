"""Guessing whether the lines between two questions are a heading, a passage, or neither."""

import re
from collections.abc import Sequence
from itertools import takewhile

from engine.questions.prose.figures import draws_on, gives_figures, is_table, speaks_of_test
from engine.questions.prose.lines import SHORTEST_FULL_LINE, Line, give, rows_of
from engine.questions.prose.references import numbers_in, refers_to_picture, refers_to_text, shares_names
from engine.questions.prose.words import (
    ASIDE,
    CASE,
    FIELD,
    GIVEN,
    INSTRUCTIONS,
    LEAD_IN,
    MATERIAL,
    ORDER,
    PART,
    PUPILS_BLANK,
    ends_open,
    is_rule,
)
from engine.questions.rich_text import Style, share_in

_SHORTEST_PASSAGE = 150
# A paper's head ends with such fields. What stands above them is the school's name and address.
_FORM = re.compile(
    r"(?:mata pelajaran|kelas|nama|waktu|hari|tanggal|tahun|name|class|date|time|subject|duration|klasse|datum|fach)\b"
    r"[^:.?!]{0,30}:",
    re.I,
)
# A letter to someone other than the class is there to be read, however short it is.
_OPENS_LETTER = re.compile(
    r"(?:Dear|Lieber?) (?!Student|Pupil|Candidate|Learner|Class|Schüler|Kinder|Klasse|Studi|Teilnehm|Lernende)"
    r"[A-ZÄÖÜ][\w. ]{1,30},"
)
_WORD_BANK = re.compile(r"\W*(?:word (?:bank|box)|wortspeicher|use the (?:data|words|numbers)\b)", re.I)
_DATA = re.compile(r": +(?:[\"“„]\w|[^,:]{1,20}, [^,:]{1,20}, )")
_TURN = re.compile(r"(?!Example|Beispiel|Contoh)([A-ZÄÖÜ][\w. ]{1,20}?)\s*:\s+\S.*[.?!…_\"”]")
_LINES_OF_A_VERSE = 4
_VERSE = re.compile(r"(?=.* [a-z]{2})[^\W\d][^\d:?_=()\t]{14,58}[^\W\d],?")
_SMALL_WORD = re.compile(r" [a-z]{2}")
_TEXT_ABOVE = re.compile(rf"\b(?:(?:{MATERIAL}) (?:above|di ?atas)|(?:above|obige[mnr]?) (?:{MATERIAL}))\b", re.I)


def guess_between(loose: Sequence[Line], below: Sequence[Line], is_head: bool) -> None:
    """Guess the roles of lines that stand above a numbered question, a heading, or the end."""
    start = _start_of_passage(loose, below, is_head) if below else len(loose)
    begins_count = any(line.label.kind == "number" and line.label.value == 1 for line in below[:1])
    for line in loose[:start]:
        is_sentence = line.text.endswith((".", "?", "!")) and not line.text.endswith("..")
        is_order = PART.match(line.text) or INSTRUCTIONS.match(line.text) or (is_head and line.text.endswith("!"))
        is_item = line.label.style == "i" or "=" in line.text or not any(map(str.isalpha, line.text))
        is_title = not is_sentence and len(line.text) <= 120 and not line.shows_something and (is_head or not is_item)
        is_set_apart = line.follows_gap or line.text.isupper() or share_in(line.block.text, Style.BOLD) > 0.9
        is_heading = is_order or (is_title and (is_head or is_set_apart or (begins_count and len(loose) == 1)))
        line.role = "heading" if is_heading or line.label.kind == "heading" else "left_out"
    give(loose[start:], "passage")


def _start_of_passage(loose: Sequence[Line], below: Sequence[Line], is_head: bool) -> int:
    """Return the place of the line with which something to read or to look at begins, or else the number of lines."""
    for place, line in enumerate(loose):
        has_body = place + 1 < len(loose) or line.shows_something or len(line.text) > _SHORTEST_PASSAGE
        if (
            ((LEAD_IN.match(line.text) or _OPENS_LETTER.fullmatch(line.text)) and has_body)
            or numbers_in(line.text)
            or GIVEN.match(line.text)
            or (CASE.match(line.text) and (has_body or line.text.endswith(".")))
            or _holds_data(line)
            or _is_dialogue(loose[place : place + 3])
            or _is_verse(loose[place : place + _LINES_OF_A_VERSE])
        ):
            return place - _lines_meant_by(line, loose[:place], is_head)
    asked = " ".join(line.text for line in [*below[:1], *takewhile(lambda line: not line.role, below[1:])])
    is_wanted = refers_to_text(asked) or refers_to_picture(asked)
    offered = " ".join(line.text for line in below if line.role == "option")
    if below[0].role == "heading" and not any(line.text for line in loose):
        return len(loose)  # A picture above a heading is no part of what follows that heading.
    if (start := _start_of_figures(loose, below, asked)) is not None:
        return start
    is_instruction = False
    form = [place for place, line in enumerate(loose) if is_head and _FORM.match(line.text)]
    for place, line in enumerate(loose):
        if form and place <= form[-1]:
            continue
        is_instruction = is_instruction or (is_head and bool(INSTRUCTIONS.match(line.text)))
        if line.shows_something and (not is_head or (is_wanted and place >= len(loose) - 2)):
            return place if is_head else _with_title(loose, place)
        if PART.match(line.text) or (is_instruction and not is_wanted) or (is_head and FIELD.match(line.text)):
            continue
        if is_rule(line.text):
            continue
        is_prose = (len(line.text) > 60 or line.text.endswith((".", "!", ","))) and not (is_head and _is_title(line))
        length = sum(len(each.text) for each in loose[place : place + 20] if not INSTRUCTIONS.match(each.text))
        has_cells = place + 1 < len(loose) and (line.block.cell is not None or "\t" in line.text)
        if is_wanted and (is_prose or has_cells or not is_head):
            return _with_title(loose, place)
        if (
            is_prose
            and length >= _SHORTEST_PASSAGE
            and not (is_head and len(loose) - place == 1 and ends_open(line.text))
        ):
            return _with_title(loose, place)
        is_named = shares_names(f"{asked} {offered}", line.text)
        if (has_cells and not is_head) or (is_prose and is_named and not ends_open(line.text)):
            return place
        if ORDER.match(line.text) and place + 1 == len(loose) and not asked.endswith("?"):
            return place
    return len(loose)


def _start_of_figures(loose: Sequence[Line], below: Sequence[Line], asked: str) -> int | None:
    """Return where a sentence or a table begins that stands alone above a question, and gives it its figures."""
    if below[0].role != "question" or not loose or any(len(line.text) > SHORTEST_FULL_LINE for line in loose[:-1]):
        return None
    if gives_figures(loose[-1].text, asked) and not any(line.text.endswith(".") for line in loose[:-1]):
        return len(loose) - 1
    table = list(takewhile(lambda line: line.block.cell or "\t" in line.text, reversed(loose)))[::-1]
    rows = ["\t".join(line.text for line in row) for row in rows_of(table)]
    is_form = any(_FORM.match(row) or PUPILS_BLANK.search(row) for row in rows)
    is_used = draws_on("\n".join(rows[1:]), " ".join(line.text for line in below))
    return len(loose) - len(table) if is_table(rows) and is_used and not is_form else None


def _is_dialogue(lines: Sequence[Line]) -> bool:
    """Return whether three lines are two people speaking by turns. A form with only names in its fields is none."""
    turns = [_TURN.fullmatch(line.whole[:300]) for line in lines]
    speakers = [turn[1] for turn in turns if turn and not _FORM.match(turn[0]) and not ASIDE.match(turn[0])]
    are_sentences = all(_SMALL_WORD.search(line.text) for line in lines[::2])
    is_talk = are_sentences or any(sign in line.text for line in lines for sign in "?!")
    return is_talk and len(speakers) == 3 and speakers[0] == speakers[2] != speakers[1]


def _is_verse(lines: Sequence[Line]) -> bool:
    """Return whether these lines look like those of a poem. The lines of a paper's head have more capitals."""
    if len(lines) < _LINES_OF_A_VERSE or any(line.follows_gap for line in lines[1:]):
        return False
    if not all(line.is_free and _VERSE.fullmatch(line.text) and not speaks_of_test(line.text) for line in lines):
        return False
    words = [word for line in lines for word in line.text.split()]
    return 2 * sum(map(str.islower, words)) > len(words)


def _holds_data(line: Line) -> bool:
    """Return whether a line leads into a list or a quotation that follows on the same line."""
    return bool(LEAD_IN.match(line.text) or _WORD_BANK.match(line.text)) and bool(_DATA.search(line.text[:300]))


def _lines_meant_by(line: Line, above: Sequence[Line], is_head: bool) -> int:
    """Return how many lines stand above a line such as "Questions 2 to 4 are based on the text above"."""
    if not numbers_in(line.text) or not _TEXT_ABOVE.search(line.text):
        return 0
    if not is_head:
        return len(list(takewhile(lambda each: not PART.match(each.text), reversed(above))))
    # The paper's own head stands above the first text, which begins with its first full line.
    is_text = [len(each.text) >= SHORTEST_FULL_LINE and not _is_of_head(each) for each in above]
    return len(above) - is_text.index(True) if True in is_text else 0


def _is_of_head(line: Line) -> bool:
    return bool(_is_title(line) or _FORM.match(line.text) or INSTRUCTIONS.match(line.text) or PART.match(line.text))


def _is_title(line: Line) -> bool:
    is_bold = share_in(line.block.text, Style.BOLD) > 0.9 or line.label.kind == "heading"
    return line.text.isupper() or (is_bold and len(line.text) <= 120 and not line.text.endswith((".", "!", ",", ":")))


def _with_title(loose: Sequence[Line], place: int) -> int:
    above = loose[place - 1] if place else None
    is_title = above and len(above.text) <= 60 and not FIELD.match(above.text) and not PART.match(above.text)
    return place - 1 if is_title else place
