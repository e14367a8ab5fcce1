"""The text of a question, an option, a passage or an explanation, with its styles, formulas and small tables.

Such a text is a plain string, in which nothing that a user can type is markup:

- Each style is switched on and off by a Unicode noncharacter. No keyboard has one, and every reader removes them from
  what it is given.
- A formula is LaTeX between dollar signs, on one line.
- Spaces at the start of a line indent it. Lines with tabs between their cells form a table.
"""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import groupby
from typing import NamedTuple


class Style(Enum):
    BOLD = "\ufdd0"
    ITALIC = "\ufdd1"
    UNDERLINED = "\ufdd2"
    RAISED = "\ufdd3"
    LOWERED = "\ufdd4"


Styles = frozenset[Style]

_MARKS = re.compile("([\ufdd0-\ufdd4])")
# An opening sign has no space after it. A closing sign has no space before it and no digit after it.
# In a spreadsheet's =$A$1+$B$1 and a program's $a+$b, the sign between an operator and a letter closes nothing.
_CODE = r'\w[^$\n\t\\{^]*[-+*/=:;,.&<>(\[!"^]\$[A-Za-z]'
_FORMULA = re.compile(rf"\$(?=\S)(?!{_CODE})([^$\n\t]*[^$\s\\])\$(?!\d)")
_RAISED = dict(zip("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))


class Span(NamedTuple):
    """A stretch of text in one style."""

    text: str
    styles: Styles = frozenset()


class Formula(NamedTuple):
    latex: str


def spans_of(rich: str) -> list[Span]:
    spans = []
    styles: Styles = frozenset()
    for place, piece in enumerate(_MARKS.split(rich)):
        if place % 2:
            styles ^= {Style(piece)}
        elif piece:
            spans.append(Span(piece, styles))
    return spans


def from_spans(spans: Iterable[Span]) -> str:
    """Return the one spelling of these spans. No style reaches across a line's end or a tab."""
    pieces = []
    for styles, alike in groupby(spans, key=lambda span: span.styles):
        marks = "".join(style.value for style in Style if style in styles)
        text = unstyled("".join(span.text for span in alike))
        pieces.append(re.sub(r"[^\n\t]+", rf"{marks}\g<0>{marks}", text) if marks else text)
    return "".join(pieces)


def unstyled(rich: str) -> str:
    """Return the letters of a text alone, as its field in the editor shows them."""
    return _MARKS.sub("", rich)


def parts_of(rich: str) -> Iterator[Span | Formula]:
    """Yield a text's spans and formulas in order. A formula lies within one span."""
    for span in spans_of(rich):
        for place, piece in enumerate(_FORMULA.split(span.text)):
            if place % 2:
                yield Formula(piece)
            elif piece:
                yield Span(piece, span.styles)


def as_plain_text(rich: str) -> str:
    """Return a text for a place that has no styles. What is raised or lowered stays so, as in 5² or a$^{m}$."""
    pieces = []
    for text, styles in spans_of(rich):
        if Style.RAISED in styles:
            pieces.append(_shifted(text, _RAISED, "^"))
        elif Style.LOWERED in styles:
            pieces.append(_shifted(text, _LOWERED, "_"))
        else:
            pieces.append(text)
    return "".join(pieces)


def retyped(rich: str, typed: str) -> str:
    """Return the text as it has been typed anew, keeping the styles of what did not change at its start and its end."""
    before = _letters(rich)
    typed = unstyled(typed)
    old = unstyled(rich)
    start = _alike_at_start(old, typed)
    end = _alike_at_start(old[start:][::-1], typed[start:][::-1])
    neighbour = before[start - 1].styles if start else frozenset()
    inserted = Span(typed[start : len(typed) - end], neighbour)
    return from_spans([*before[:start], inserted, *before[len(before) - end :]])


def restyled(rich: str, start: int, end: int, style: Style) -> str:
    """Give the letters from `start` to `end` a style, or take it away if all of them have it."""
    letters = _letters(rich)
    chosen = letters[start:end]
    if all(style in letter.styles for letter in chosen):
        letters[start:end] = [Span(letter, styles - {style}) for letter, styles in chosen]
    else:
        shifts = {Style.RAISED, Style.LOWERED}
        excluded = shifts if style in shifts else set()
        letters[start:end] = [Span(letter, styles - excluded | {style}) for letter, styles in chosen]
    return from_spans(letters)


def sliced(rich: str, start: int, end: int | None = None) -> str:
    """Return the letters from `start` to `end` with their styles. The places count letters, as in `unstyled`."""
    if not _MARKS.search(rich):
        return rich[start:end]
    spans = []
    place = 0
    for text, styles in spans_of(rich):
        last = None if end is None else max(0, end - place)
        if piece := text[max(0, start - place) : last]:
            spans.append(Span(piece, styles))
        place += len(text)
    return from_spans(spans)


def indent_of(text: str) -> int:
    """Return how many spaces a line begins with. A tab counts as four."""
    letters = unstyled(text).expandtabs(4)
    return len(letters) - len(letters.lstrip())


def stripped(rich: str) -> str:
    """Return a text without the spaces at its ends, even if they have a style."""
    letters = unstyled(rich)
    return sliced(rich, len(letters) - len(letters.lstrip()), len(letters.rstrip()))


def without_style(rich: str, style: Style) -> str:
    if style.value not in rich:
        return rich
    return from_spans(Span(text, styles - {style}) for text, styles in spans_of(rich))


def share_in(rich: str, style: Style) -> float:
    """Return the share of a text's letters and digits that have a style. A text without any counts its signs."""
    if style.value not in rich:
        return 0
    spans = spans_of(rich)
    counts = [sum(map(str.isalnum, span.text)) for span in spans]
    if not any(counts):
        counts = [len(span.text.strip()) for span in spans]
    styled = sum(count for count, span in zip(counts, spans, strict=True) if style in span.styles)
    return styled / max(1, sum(counts))


def _alike_at_start(one: str, other: str) -> int:
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _letters(rich: str) -> list[Span]:
    return [Span(letter, span.styles) for span in spans_of(rich) for letter in span.text]


def _shifted(text: str, alphabet: dict[str, str], sign: str) -> str:
    if all(letter in alphabet or letter.isspace() for letter in text):
        return "".join(alphabet.get(letter, letter) for letter in text)
    return f"${sign}{{{text}}}$"
