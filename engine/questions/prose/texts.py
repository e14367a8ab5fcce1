"""Joining blocks into the text of a question, an option, a passage or an explanation."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from engine.core.face import Picture
from engine.files.text import one_line
from engine.questions.paper import Block
from engine.questions.prose.labels import parse, without_label
from engine.questions.prose.lines import letters_of, table_column, table_row
from engine.questions.question import LONGEST_PASSAGE
from engine.questions.rich_text import Style, indent_of, share_in, sliced, stripped, unstyled, without_style

_DEEPEST_INDENT = 24
_LINE_NUMBER = re.compile(r"\d{1,2}[.):] ")
_OPENS_BLOCK = re.compile(r"(?:for|if|while|def|class|try|with)\b.*:")
_SENTENCE_END = re.compile(r"(?<=\w\w[.!?]) |\n")
_SPEAKS_OF_BOLD = re.compile(r"\bbold|\btebal\b|\bfett", re.I)


def text_of(blocks: Sequence[Block], *, keeps_first_label: bool = False) -> str:
    """Return the blocks as lines, and the cells of a table's row as one line with tabs."""
    shown = [
        block if (place == 0 and not keeps_first_label) or _is_only_a_sign(block) else without_label(block)
        for place, block in enumerate(blocks)
    ]
    shown = _with_program_indented(shown)
    lines = [
        line for _, row in groupby(shown, lambda block: table_row(block) or id(block)) for line in _lines(list(row))
    ]
    lines = [line for line in lines if unstyled(line).strip()]
    if sum(map(len, lines)) > 5 * LONGEST_PASSAGE:
        return "\n".join(lines)  # This text is far too long to be asked, so it is not worth the work.
    indents = [indent_of(line) for line in lines]
    least = min(indents[1:], default=0)
    if indents[1:2] == [least] and _OPENS_BLOCK.fullmatch(unstyled(lines[0][:200]).strip()):
        least = max(0, least - 4)  # The first line has lost its own indentation to its label.
    has_tabs = ["\t" in stripped(line) for line in lines]
    tidied = []
    for place, line in enumerate(lines):
        is_table = has_tabs[place] and any(has_tabs[max(0, place - 1) : place] + has_tabs[place + 1 : place + 2])
        indent = min(indents[place] - least, _DEEPEST_INDENT) if place and not is_table else 0
        tidied.append(_row(line) if is_table else " " * indent + _single_spaced(line))
    return "\n".join(tidied)


def line_of(blocks: Sequence[Block]) -> str:
    """Return an option's text. Wrapped lines are joined again, but lines of code or of a list are not."""
    text = text_of(blocks).replace("\t", " – ")
    is_listed = re.search(r"[;{}:]$|^\s|^\W?\d[.)]|[=(].*\n.*[=(]", unstyled(text[:1000]), re.M)
    return text if is_listed else text.replace("\n", " ")


def without_whole_bold(text: str) -> str:
    """Return a text without the bold that covers whole lines, unless it speaks of what is in bold."""
    if Style.BOLD.value not in text or _SPEAKS_OF_BOLD.search(text):
        return text
    lines = text.split("\n")
    return "\n".join(without_style(line, Style.BOLD) if share_in(line, Style.BOLD) > 0.95 else line for line in lines)


def fitted(text: str, longest: int) -> str:
    """Return as many of a text's first sentences and lines as fit into this many letters."""
    letters = unstyled(text)
    if len(letters) <= longest:
        return text
    ends = [end.start() for end in _SENTENCE_END.finditer(letters, 0, longest + 1)]
    outside_formulas = [end for end in ends if letters.count("$", 0, end) % 2 == 0]
    return sliced(text, 0, max(outside_formulas, default=0))


def pictures_of(blocks: Iterable[Block]) -> tuple[Picture, ...]:
    return tuple(picture for block in blocks for picture in block.pictures)


def _is_only_a_sign(block: Block) -> bool:
    """Return whether a label says what its line is, and so means nothing to a pupil."""
    label = parse(block.label)
    return label.kind == "explanation" or label.is_named


def _with_program_indented(blocks: list[Block]) -> list[Block]:
    """Indent the numbered lines of a program with their numbers, since a text keeps no run of spaces within a line."""
    depths = {place: block.indent for place, block in enumerate(blocks) if _LINE_NUMBER.match(block.text)}
    openings = (place for place in depths if letters_of(blocks[place]).endswith((":", "{")))
    if not any(depths.get(place + 1, 0) > depths[place] + 1 for place in openings):
        return blocks
    least = min(depths.values())
    return [
        replace(block, text=" " * (depths.get(place, least) - least) + block.text) for place, block in enumerate(blocks)
    ]


def _lines(row: Sequence[Block]) -> list[str]:
    row = [block for block in row if block.text] or row
    cells = {column: [block.text for block in blocks] for column, blocks in groupby(row, table_column)}
    if len(cells) == 1:
        return [block.text for block in row]
    columns = range(min(cells), min(max(cells), min(cells) + 40) + 1)
    # An empty cell holds a dash, so that the cells after it stay in their columns.
    before = ["–"] if min(cells) == 1 and row[0].cell and row[0].cell[0] == 0 and not row[0].label else []
    return ["\t".join([*before, *(" ".join(cells.get(column, ["–"])) for column in columns)])]


def _row(line: str) -> str:
    return "\t".join(_single_spaced(cell) for cell in stripped(line).split("\t") if unstyled(cell).strip())


def _single_spaced(line: str) -> str:
    return one_line(stripped(line), LONGEST_PASSAGE)
