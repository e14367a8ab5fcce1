"""Turning the paragraphs of a document or a paste into blocks, one for each line.

An empty line gives no block, but it is counted, so it shows as a gap between rows.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.core.face import Picture
from engine.problem import Problem
from engine.questions.paper import Block
from engine.questions.rich_text import Span, Style, Styles, from_spans, indent_of
from engine.questions.sources.symbols import UNKNOWN

MAX_LINES = 50_000
MAX_LETTERS = 3_000_000

_POINTS_PER_SPACE = 9
_DEEPEST_INDENT = 40
_OBJECT = "\ufffc"  # This stands for a picture or a trouble while a line is searched for labels.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffc\ufffe\uffff]")
_OPTION_LABEL = re.compile(rf"(?<![^\s{_OBJECT}])\(?([a-hA-H])[.)](?![a-zA-Z]\.)")
_TYPED_LABEL = re.compile(r"\s*+\(?[a-hA-H][.)]")
_PICTURE_BETWEEN_WORDS = re.compile(rf"\w\w[^{_OBJECT}\w]*+{_OBJECT}\W*+\w")
_TITLE = re.compile(r"[^\W\d]{3}[\w &,/-]{0,50}")
_TALLEST_WORD = 100  # A picture of at most this many pixels within a sentence is a formula or a sign.
_SHIFTS = {Style.RAISED, Style.LOWERED}


class Look(NamedTuple):
    styles: Styles = frozenset()
    colour: str = ""  # A colour is six hexadecimal digits. The usual black on white has none.
    background: str = ""


class Run(NamedTuple):
    """A stretch of text in one look. A line feed in it starts a new line."""

    text: str
    look: Look = Look()
    is_formula: bool = False


Piece = Run | Picture | Problem


class Place(NamedTuple):
    """Where in a table a paragraph lies."""

    table: int | None = None
    cell: tuple[int, int] | None = None


class Paragraph(NamedTuple):
    pieces: list[Piece]
    place: Place
    label: Run = Run("")
    margin: float = 0  # How many points the paragraph is indented.
    first_line: float = 0  # How many points further its first line is indented. A hanging line has fewer than none.
    is_heading: bool = False  # Whether it has one of the styles for headings.


def ink(colour: str) -> str:
    """Return a text's colour, or nothing if it passes for black. Text from web pages comes in many dark greys."""
    channels = _channels(colour)
    is_black = not channels or (max(channels) < 0x60 and max(channels) - min(channels) < 0x20)
    return "" if is_black else colour.lower()


def paint(colour: str) -> str:
    """Return a background's colour, or nothing if it passes for white."""
    channels = _channels(colour)
    return "" if not channels or min(channels) >= 0xF4 else colour.lower()


class Lines:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._row = 0
        self._letters = 0
        self._tables = 0
        self._item_margin = 0.0  # Where the text of the last list item starts. What lines up with it is not indented.

    def new_table(self) -> int:
        self._tables += 1
        return self._tables - 1

    def add(self, paragraph: Paragraph) -> None:
        self._letters += sum(len(piece.text) for piece in paragraph.pieces if isinstance(piece, Run))
        if self._letters > MAX_LETTERS:
            raise Problem("document_too_big")
        label = paragraph.label._replace(text=_UNSEEN.sub("", paragraph.label.text).strip())
        indent = self._indent(paragraph)
        if paragraph.is_heading and not label.text and _is_title(paragraph.pieces):
            label = Run("#")
        for line in _lines_of(paragraph.pieces):
            self._row += 1
            if self._row > MAX_LINES:
                raise Problem("too_many_lines", limit=MAX_LINES)
            for part in _parts_of(line, label.text):
                self._add_block(part, label, indent, paragraph.place)
                label = Run("")

    def _indent(self, paragraph: Paragraph) -> str:
        if paragraph.label.text or paragraph.first_line < 0:
            self._item_margin = paragraph.margin
            return ""
        spaces = round((paragraph.margin + paragraph.first_line - self._item_margin) / _POINTS_PER_SPACE)
        return " " * min(spaces, _DEEPEST_INDENT)

    def _add_block(self, pieces: list[Piece], label: Run, indent: str, place: Place) -> None:
        runs = [piece for piece in pieces if isinstance(piece, Run)]
        pictures = tuple(piece for piece in pieces if isinstance(piece, Picture))
        trouble = next((piece for piece in pieces if isinstance(piece, Problem)), None)
        text = _text_of(runs)
        if UNKNOWN in text:
            trouble = trouble or Problem("undrawable_symbol")
        are_words = len(pictures) > 1 or any(picture.height <= _TALLEST_WORD for picture in pictures)
        if are_words and _PICTURE_BETWEEN_WORDS.search("".join(map(_drawn, pieces))):
            trouble = trouble or Problem("picture_within_sentence")
        after_label = indent_of(text) if label.text else 0
        if label.text:
            text = text.lstrip()
        elif text:
            text = indent + text
        if text or label.text or pictures or trouble:
            colours = _colours_of(runs) | _colours_of([label])
            self.blocks.append(Block(text, self._row, label.text, pictures, colours, trouble, *place, after_label))


def _is_title(pieces: list[Piece]) -> bool:
    """Return whether a line reads like a title. Many teachers take a heading's style only to make a line bold."""
    return bool(_TITLE.fullmatch("".join(map(_searched, pieces)).strip()))


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour) if re.fullmatch("[0-9a-fA-F]{6}", colour) else b""


def _lines_of(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    line: list[Piece] = []
    for piece in pieces:
        if not isinstance(piece, Run):
            line.append(piece)
            continue
        for number, text in enumerate(_UNSEEN.sub("", piece.text).replace("\xa0", " ").split("\n")):
            if number:
                yield line
                line = []
            if text:
                line.append(Run(text, piece.look, piece.is_formula))
    yield line


def _parts_of(line: list[Piece], label: str) -> list[list[Piece]]:
    """Cut a line of several options apart, if one block could not say which of them has a picture or a colour."""
    looks = {(piece.look.colour, piece.look.background) for piece in line if isinstance(piece, Run)}
    if len(looks) < 2 and all(isinstance(piece, Run) for piece in line):
        return [line]
    cuts = _starts_of_options("".join(map(_searched, line)), label)[::-1]
    parts: list[list[Piece]] = [[]]
    start = 0
    for piece in line:
        end = start + len(_searched(piece))
        taken = 0
        while cuts and cuts[-1] < end:
            cut = cuts.pop() - start
            if isinstance(piece, Run) and cut > taken:
                parts[-1].append(piece._replace(text=piece.text[taken:cut]))
            parts.append([])
            taken = cut
        parts[-1].append(piece._replace(text=piece.text[taken:]) if isinstance(piece, Run) else piece)
        start = end
    return parts


def _searched(piece: Piece) -> str:
    if not isinstance(piece, Run):
        return _OBJECT
    return _OBJECT * len(piece.text) if piece.is_formula else piece.text


def _drawn(piece: Piece) -> str:
    return piece.text if isinstance(piece, Run) else _OBJECT


def _starts_of_options(text: str, label: str) -> list[int]:
    """Return where the line's further options start. Their letters must rise, as in "a. … b. …" or "A. … C. …"."""
    found = list(_OPTION_LABEL.finditer(text))
    letters = [each[1] for each in (*_OPTION_LABEL.finditer(label), *found)]
    if len(letters) < 2 or any(earlier >= later for earlier, later in pairwise(letters)):
        return []
    return [each.start() for each in found if text[: each.start()].strip()]


def _text_of(runs: list[Run]) -> str:
    """Return the rich text of a line, with spaces for what indents it and nothing after its last letter."""
    filled = [place for place, run in enumerate(runs) if not run.text.isspace() or _is_blank_to_fill(run)]
    if not filled:
        return ""
    spans = [_span_of(run) for run in runs[: filled[-1] + 1]]
    for place in range(len(spans) - 1):
        if runs[place].is_formula and spans[place].text.endswith("$") and spans[place + 1].text[:1].isdigit():
            # A dollar sign before a digit closes no formula, so an invisible joiner goes between the two.
            spans[place] = spans[place]._replace(text=spans[place].text + "\u2060")
    first = filled[0]
    start = "".join(span.text for span in spans[: first + 1])
    spans[first] = spans[first]._replace(text=spans[first].text.lstrip())
    spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip())
    text = from_spans(spans[first:])
    indent = start[: len(start) - len(start.lstrip())]
    return (indent if "\t" in text else indent.expandtabs(4)) + text


def _is_blank_to_fill(run: Run) -> bool:
    """Return whether a run is underlined empty space, which is how many teachers draw a gap."""
    return Style.UNDERLINED in run.look.styles and run.text.isspace() and (len(run.text) > 2 or "\t" in run.text)


def _span_of(run: Run) -> Span:
    if _is_blank_to_fill(run):
        return Span("____")
    return Span(run.text, run.look.styles - _SHIFTS if run.is_formula else run.look.styles)


def _colours_of(runs: list[Run]) -> frozenset[str]:
    """Return each colour of at least half of the letters, and that of an option's own letter."""
    if not any(run.look.colour or run.look.background for run in runs):
        return frozenset()
    runs = [run for run in runs if run.text.strip()]
    letters: Counter[str] = Counter()
    total = 0
    for run in runs:
        count = len("".join(run.text.split()))
        total += count
        letters.update(dict.fromkeys(_names_of(run.look), count))
    label = _TYPED_LABEL.match("".join(run.text for run in runs))
    if label:
        total -= len(label[0].strip())
    colours = {name for name, count in letters.items() if 2 * count >= total}
    return frozenset(colours | _names_of(runs[0].look) if label else colours)


def _names_of(look: Look) -> set[str]:
    names = {f"text #{look.colour}"} if look.colour else set()
    return names | {f"background #{look.background}"} if look.background else names
