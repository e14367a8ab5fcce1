"""Cutting a line that holds several things: a question and its options, several options, or a key and its reason."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest

from engine.problem import Problem
from engine.questions.paper import Block
from engine.questions.prose.labels import TICKS, Label, parse, with_box, with_label
from engine.questions.prose.lines import LONGEST_LINE, Line, check_blocks, cut
from engine.questions.prose.words import EXPLANATION_WORDS, KEY_WORDS, PART, QUESTION_WORDS
from engine.questions.rich_text import unstyled

_MOST_MARKS = 30
_LONGEST_SEARCHED = 1000
_INVISIBLE = str.maketrans({"\xa0": " ", "\u2003": "  ", "\u202f": " ", "\u200b": None, "\ufeff": None, "\xad": None})
_MARK = re.compile(r"(?<![^\s;])\*?(?P<open>\(?)(?P<letter>[a-hA-H])(?P<close>[.)]|:(?= ))(?![a-zA-Z]\.)")
_BOX = re.compile(r"(?<=\s)[☐☑☒□◯○]")
_BOX_AT_END = re.compile(r"(?<=\s)(?:[☐☑☒]|\[[ xX]\]) ?$")
_TICK_BETWEEN = re.compile(r"(?<=\s)[✓✔✅]\ufe0f? ?$")
_TICK_AFTER_GAP = re.compile(rf"(?:(?<=\t)|(?<=\s\s)){_TICK_BETWEEN.pattern}")
_KEY_AT_END = re.compile(
    rf"(?<=\s)(?<!your )(?<!deine )(?<!ihre )[(\[]?(?:{KEY_WORDS}) ?: ?\(?[a-f][.)\]]*$"
    rf"|(?:(?<=[?.!…_”\"] )|(?<=\s\s)|(?<=\t))[(\[]?(?:{KEY_WORDS}) ?:(?=\s*\S)"
    rf"|(?<=\? )(?:{KEY_WORDS}) ?:$",
    re.I,
)
_SHORT_KEY = re.compile(r"(?<=\s)A:(?!:)")
_CALL = re.compile(r"\s*[a-h]\.[a-z]\w*\(.*\);?\s*")
_ASSIGNMENT = re.compile(r"[a-z]+ ?= (?:.{3,};|[\w.]+\(.*\))")
_EXPLANATION = re.compile(rf"(?<=\s)\(?(?:{EXPLANATION_WORDS}) ?:", re.I)
_STARTS_WITH_KEY = re.compile(rf"[{TICKS}]?\s*(?:{KEY_WORDS}) ?:", re.I)
# Only "3. 3." shows that a paper numbers its questions twice. "1. 1. Weltkrieg" and "2. 2. Weltkrieg" hold ordinals.
_THREE_TWICE = re.compile(r"\s*3[.)]\s+3[.)]\s")
_NEXT_NUMBER = re.compile(rf"(?<=\S)\s+(?i:{QUESTION_WORDS}) ?\d{{1,4}}(?: ?[:.)](?=\s*$|\s+[A-Z])|\s*$)")


def labelled_lines(blocks: Iterable[Block]) -> list[Line]:
    """Return one line for each line of the blocks, with its typed label apart from its text."""
    typed: list[Block] = []
    for block in blocks:
        check_blocks(len(typed) + block.text.count("\n"))
        first, *others = block.text.translate(_INVISIBLE).split("\n")
        pieces = [replace(block, text=first)]
        pieces += [replace(block, text=text, label="", pictures=(), trouble=None) for text in others]
        for piece in pieces:
            if piece.label or piece.pictures or piece.trouble or unstyled(piece.text).strip():
                typed.append(piece)
    numbers_twice = any(_THREE_TWICE.match(f"{block.label} {unstyled(block.text[:40])}") for block in typed)
    lines = [Line(with_label(block, numbers_twice)) for block in typed]
    for place, line in enumerate(lines):
        if line.label.kind == "letter" and _is_alone_among_boxes(lines, place):
            line.hold(with_box(typed[place]) or line.block)
        elif _is_code(line, typed[place], lines[max(0, place - 2) : place + 3]):
            line.hold(typed[place])
    return _cut_next_numbers(lines)


def _is_alone_among_boxes(lines: Sequence[Line], place: int) -> bool:
    """Return whether the lines around a letter have only boxes. The "a." of "a.upper()" is then no label."""
    kinds = {line.label.kind for line in (*lines[max(0, place - 1) : place], *lines[place + 1 : place + 2])}
    return "box" in kinds and "letter" not in kinds


def _is_code(line: Line, typed: Block, near: Sequence[Line]) -> bool:
    """Return whether a line only seems to have a label, as "answer = input()" and a lone "g.draw(x);" do."""
    if line.label.kind != "letter":
        return line.label.kind == "key" and bool(_ASSIGNMENT.fullmatch(line.whole[:200]))
    letters = {each.label.value for each in near if each.label.kind == "letter"}
    return not typed.label and len(letters) == 1 and bool(_CALL.fullmatch(unstyled(typed.text[:200])))


def _cut_next_numbers(lines: Sequence[Line]) -> list[Line]:
    """Cut an option or a key before "Question 2", if that is the next number and begins no line of its own."""
    result: list[Line] = []
    last = Label("none")
    own = {line.label for line in lines}
    for line, below in zip_longest(lines, lines[1:]):
        pieces = [line]
        begins_below = below and (below.label.kind == "none" or below.label[:2] == ("letter", 1))
        is_end = line.label.kind in ("letter", "key") and begins_below
        found = _NEXT_NUMBER.search(unstyled(line.block.text[:_LONGEST_SEARCHED])) if is_end else None
        expected = last._replace(value=last.value + 1)
        if found and parse(found[0].strip()) == expected and expected not in own:
            end, beginning = cut(line.block, [found.start()])
            pieces = [Line(end), Line(with_label(beginning))]
        last = pieces[-1].label if pieces[-1].label.is_named else last
        result += pieces
    return result


def cut_lines(lines: Sequence[Line]) -> list[Line]:
    """Return the lines cut wherever another option, a key or an explanation begins. A line with a role stays whole."""
    # "A:" stands for "Answer:" in a paper that often has it, and never has "B:".
    has_short_keys = sum(" A:" in line.text for line in lines) > 2 and not any(
        " B:" in f" {line.whole}" for line in lines
    )
    pieces = [piece for line in lines for piece in _without_key(line, has_short_keys)]
    leading_tick = _leading_tick_in(lines)
    result: list[Line] = []
    place = 0
    while place < len(pieces):
        *question, pieces[place] = _without_question(pieces[place], pieces[place + 1 : place + 2])
        options = _lettered_from(pieces, place)
        result += [*question, *(_cut_options(options, leading_tick) if options else _cut_boxes(pieces[place]))]
        place += len(options) or 1
        check_blocks(len(result))
    return result


def without_explanation(block: Block) -> list[Block]:
    """Return a key's block, and that of the explanation which follows it on the same line, if any does."""
    found = _EXPLANATION.search(unstyled(block.text), 0, LONGEST_LINE)
    if not found:
        return [block]
    *key, explanation = cut(block, [found.start()])
    return [*key, with_label(explanation)]


def _without_key(line: Line, has_short_keys: bool) -> list[Line]:
    if line.role or ":" not in line.text or len(line.block.text) > LONGEST_LINE:
        return [line]
    if line.label.kind == "key":
        return [Line(block) for block in without_explanation(line.block)]
    if line.label.kind == "letter" and _STARTS_WITH_KEY.match(line.text):
        # Word went on lettering the line below the options.
        letter = replace(line.block, text="", pictures=(), trouble=None)
        return [Line(letter, "left_out"), Line(with_label(replace(line.block, label="")))]
    text = unstyled(line.block.text)
    found = _KEY_AT_END.search(text) or (_SHORT_KEY.search(text) if has_short_keys else None)
    if not found or line.label.kind == "explanation":
        return [line]
    *before, key = cut(line.block, [found.start()])
    return [Line(block) for block in (*before, *without_explanation(with_label(key)))]


def _without_question(line: Line, below: Sequence[Line]) -> list[Line]:
    """Cut a line before its first option, if options follow other text on it."""
    if line.role or line.label.kind in ("letter", "key", "explanation") or len(line.block.text) > LONGEST_LINE:
        return [line]
    text = unstyled(line.block.text)
    first = next((mark for mark in _MARK.finditer(text) if mark["letter"] in "aA" and mark["close"] != ":"), None)
    if not first:
        return [line]
    *question, rest = cut(line.block, [first.start()])
    options = Line(with_label(rest))
    if options.label.kind != "letter":
        return [line]
    next_label = below[0].label if below else None
    goes_on_below = next_label and next_label.value == 2 and next_label.style == options.label.style
    begins_below = next_label and next_label.kind == "letter" and next_label.value == 1
    if goes_on_below or (not begins_below and _places(options, {1}, 1, may_share=True)):
        return [*map(Line, question), options]
    return [line]


def _lettered_from(lines: Sequence[Line], start: int) -> Sequence[Line]:
    end = start
    while end < len(lines) and lines[end].label.kind == "letter" and not lines[end].role:
        is_title = lines[end].label.style != lines[start].label.style and PART.match(lines[end].text)
        if end > start and (is_title or lines[end].label.value <= lines[end - 1].label.value):
            break
        end += 1
    return lines[start:end]


def _cut_options(lines: Sequence[Line], leading_tick: re.Pattern[str] | None) -> Iterator[Line]:
    taken = {line.label.value for line in lines}
    may_share = True
    for line in lines:
        places = _places(line, taken, len(lines), may_share)
        if line is lines[0]:
            may_share = bool(places)
        yield from _pieces(line, _before_ticks(line, places, leading_tick) if leading_tick else places)


def _leading_tick_in(lines: Sequence[Line]) -> re.Pattern[str] | None:
    """Return how a tick between two options looks if it belongs to the next letter, or None if ticks come behind."""
    options = [line for line in lines if line.label.kind == "letter"]
    if any(line.text.rstrip("\ufe0f").endswith(tuple(TICKS)) for line in options):
        return None
    return _TICK_BETWEEN if any(line.block.label[0] in TICKS for line in options) else _TICK_AFTER_GAP


def _before_ticks(line: Line, places: Sequence[int], leading_tick: re.Pattern[str]) -> list[int]:
    text = unstyled(line.block.text) if places else ""
    ticks = [leading_tick.search(text, max(0, place - 8), place) for place in places]
    return [tick.start() if tick else place for tick, place in zip(ticks, places, strict=True)]


def _places(line: Line, taken: set[int], lines: int, may_share: bool) -> list[int]:
    """Return where further options begin in an option's line, and add their letters to those that are `taken`.

    An initial, as in "Robert E. Lee", looks like a label. It counts only if it fits the style and order of the others.
    """
    text = unstyled(line.block.text)
    if len(text) > LONGEST_LINE:
        return []
    places: list[int] = []
    last = line.label.value
    last_end = 0
    for mark in islice(_MARK.finditer(text), _MOST_MARKS):
        label = parse(mark[0])
        is_same_case = ("a" in label.style) == ("a" in line.label.style)
        is_set_off = text.endswith(("\t", "\t ", "   "), 0, mark.start()) or (
            is_same_case and text.endswith("  ", 0, mark.start())
        )
        is_next = label.value - last in (1, lines) and label.value not in taken
        before = text[last_end : mark.start()].strip()
        has_text = before and text[mark.end() :].strip()
        is_alike = label.style == line.label.style and (may_share or label.style != "A.")
        is_far_enough = is_set_off and (0 <= label.value - last <= 3 or label.value not in taken)
        if mark["close"] == ":" and not is_alike:
            continue  # Such a letter is a speaker in a dialogue.
        if is_far_enough or (is_alike and is_next and (has_text or line.shows_something)):
            places.append(mark.start())
            taken.add(label.value)
            last = label.value
            last_end = mark.end()
    return places


def _cut_boxes(line: Line) -> list[Line]:
    if line.role or line.label.kind not in ("box", "number"):
        return [line]
    boxes = _BOX.finditer(unstyled(line.block.text), 0, LONGEST_LINE)
    places = [box.start() for box in islice(boxes, _MOST_MARKS)]
    # Empty boxes in a question's text may be the gaps of a sum.
    is_ticked = any(sign in line.text for sign in "☑☒")
    return _pieces(line, places) if line.label.kind == "box" or (is_ticked and len(places) > 1) else [line]


def _pieces(line: Line, places: Sequence[int]) -> list[Line]:
    """Return the options of a line. If it has as many pictures as options, each option gets one."""
    if not places:
        return [line]
    text = unstyled(line.block.text).rstrip()
    # The box of "☒ b)" belongs to the letter after it, unless the last option shows that boxes come behind.
    if line.label.kind == "letter" and not _BOX_AT_END.search(text):
        boxes = [_BOX_AT_END.search(text, max(0, place - 4), place) for place in places]
        places = [box.start() if box else place for box, place in zip(boxes, places, strict=True)]
    first, *others = cut(line.block, places)
    blocks = [first, *map(with_label, others)]
    pictures = line.block.pictures
    if len(pictures) == len(blocks):
        blocks = [replace(block, pictures=(picture,)) for block, picture in zip(blocks, pictures, strict=True)]
    elif pictures:
        blocks[0] = replace(first, trouble=first.trouble or Problem("picture_unplaced"))
    return [Line(block) for block in blocks]
