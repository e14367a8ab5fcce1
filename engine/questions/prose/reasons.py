"""Explanations that no word introduces, in a paper that has one below nearly every key."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from engine.questions.prose.lines import Line, give
from engine.questions.prose.references import numbers_in, short_words_in
from engine.questions.prose.words import LEAD_IN, ORDER, asks
from engine.questions.rich_text import Style, share_in

_FEWEST_KEYS = 3
_LEAST_SHARE = 0.6
_MOST_LINES = 30
_LINES_OF_A_CHOICE = 5


def guess_reasons(lines: Sequence[Line]) -> None:
    """Text between a key and a question may also lead into that question, so the last key must have some too."""
    keys = [place for place, line in enumerate(lines) if line.role == "key" and line.label.kind == "key"]
    reasons = [_text_below(lines, place) for place in keys]
    if len(keys) < _FEWEST_KEYS or sum(map(bool, reasons)) < _LEAST_SHARE * len(keys):
        return
    ends = [place + len(reason) + 1 for place, reason in zip(keys, reasons, strict=True) if reason]
    if reasons[-1] or all(end < len(lines) and lines[end].follows_gap for end in ends):
        for reason in reasons:
            for line in reason:
                line.role = "explanation"


def guess_reasons_below_options(lines: Sequence[Line]) -> None:
    """Take the indented lines in italics below the options as explanations, if most questions have one.

    They could also lead into the next question, so the paper must end with one, or they must fit the question above.
    """
    ends = [place for place, pair in enumerate(pairwise(lines), 1) if pair[0].role == "option" != pair[1].role]
    reasons = [place for place in ends if lines[place].is_free and _is_set_as_remark(lines[place])]
    if len(reasons) < max(_FEWEST_KEYS, len(ends) / 2):
        return
    if reasons[-1] == len(lines) - 1 or 2 * sum(_fits_above(lines, place) for place in reasons) > len(reasons):
        give((lines[place] for place in reasons), "explanation")


def _fits_above(lines: Sequence[Line], place: int) -> bool:
    """Return whether a line shares more words with the choice above it than with the two lines below it."""
    words = short_words_in(lines[place].text)
    above = " ".join(line.text for line in lines[max(0, place - _LINES_OF_A_CHOICE) : place])
    below = " ".join(line.text for line in lines[place + 1 : place + 3])
    return len(words & short_words_in(above)) > len(words & short_words_in(below))


def _is_set_as_remark(line: Line) -> bool:
    is_for_next = LEAD_IN.match(line.text) or ORDER.match(line.text) or numbers_in(line.text) or asks(line.text)
    return share_in(line.block.text, Style.ITALIC) > 0.9 and not is_for_next and line.start[:1].isspace()


def _text_below(lines: Sequence[Line], key: int) -> list[Line]:
    below = lines[key + 1 : key + _MOST_LINES]
    text = list(takewhile(lambda line: not line.role and not line.follows_gap, below))
    after = below[len(text) : len(text) + 1]
    is_question = any(line.role in ("option", "key") and not line.follows_gap for line in after)
    is_passage = any(LEAD_IN.match(line.text) or numbers_in(line.text) for line in text)
    return [] if is_question or is_passage or any(line.text.endswith("?") for line in text) else text
