"""Finding the lists, tables and grids of keys in a paper. One may stand at the end, or after each part."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from engine.questions.prose import key_rows
from engine.questions.prose.key_rows import ASKED_COLUMN, cells_of, is_letter_key, pairs_in, text_of
from engine.questions.prose.labels import COUNTED_LABEL, with_label
from engine.questions.prose.lines import Line, check_blocks, cut, note_gaps, rows_of
from engine.questions.prose.tables import KEY_COLUMN, NUMBER_COLUMN, OPTIONS_COLUMN
from engine.questions.prose.words import EXERCISE_NAME, HEADING, MOST_WORDS_OF_KEY, PART, asks, ends_open, is_rule
from engine.questions.question import MAX_OPTIONS

Row = Sequence[Line]

_HEADING = re.compile(
    r"\W{0,6}(?:[A-HIV]{1,3}[.)] )?(?:(?P<sure>kunci(?: jawaban)?|answer ?(?:keys?|list|sheet|section)|(?:correct "
    r"|quiz |the )?answers|"
    r"solutions|(?:muster|auf)lösung(?:en)?|lösungen|lösungs(?:schlüssel|blatt|bogen|teil)|(?:richtige )?antworten|"
    r"(?:jawaban (?:dan|&) )?pembahasan(?= soal| dan|$)|marking scheme)\b[^:?]{0,80}?|jawaban|keys?|lösung"
    r"|richtig|answer)"
    r"\s*(?:[:=]\s*|$|(?=1[.)]))",
    re.I,
)
_SCORING = re.compile(
    r"\W*(?:\w{1,3}\. )?(?:pedoman|rubrik|penskoran|kriteria|norma|scoring|rubric|grading|bewertung)", re.I
)
_KEY_IN_FORM = re.compile(r"[^\t]+\t[a-fA-F]")
_FIRST = re.compile(r"(?:\D{0,10}?)0?1(?:[.):\t]|$)")
_SECOND_OPTION = re.compile(r"\s\(?[bB][.)]")
_NUMBER_IN_LINE = re.compile(r"(?<!\S)(\d{1,3})[.)] ")
_LOOK_AHEAD = 12
_TITLES_BACK = 300
_FEWEST_BARE_ANSWERS = 5


def read_key_lists(lines: Sequence[Line]) -> list[Line]:
    """Return the lines with those of each list of keys cut and given their roles. A key's label is its number."""
    lines = [piece for line in lines for piece in _without_part(line)]
    note_gaps(lines)
    rows = rows_of(lines)
    result: list[Line] = []
    place = 0
    has_own_keys = False
    while place < len(rows):
        # Among questions with a key each, "Answer: 1-c, 2-a" is the key of one question.
        first = rows[place][0]
        is_own_key = has_own_keys and first.label.kind == "key" and first.text and not first.label.value
        heading = _HEADING.match(first.whole) if place and len(rows[place]) == 1 else None
        if heading and _has_all_keys(heading, rows[place - 1][-1]):
            result += _read_heading(first, heading)
            place += 1
            continue
        if count := _count_of_answers(rows, place):
            result += [Line(row[0].block, "key") for row in rows[place : place + count]]
            place += count
            continue
        if place and not is_own_key and _begins_list(rows, place):
            listed, end = _read_list(rows, place)
            if end > place:
                _take_repeated_titles(listed, result[-_TITLES_BACK:])
                result += listed
                place = end
                check_blocks(len(result))
                continue
        has_own_keys = has_own_keys or (first.label.kind == "key" and bool(first.text.strip("._… ")))
        result += rows[place]
        place += 1
    return result


def _take_repeated_titles(listed: Sequence[Line], above: Sequence[Line]) -> None:
    """Make a heading of a line that would be a further answer, if it stands above a question of the paper too."""
    titles = {line.text for line, below in pairwise(above) if line.is_free and below.label.kind == "number"}
    for before, line, below in zip(listed, listed[1:], listed[2:], strict=False):
        if before.text and line.role == "key" and not line.block.label and below.block.label and line.text in titles:
            line.role = "heading"


def _without_part(line: Line) -> list[Line]:
    """Cut a line such as "Part A: 1. b, 2. a" between the part's name and its keys."""
    name = None if line.role or line.block.label else HEADING.match(line.text)
    start = line.text.find(": ", 0, 40) + 2
    if not name or start < 2 or len(pairs_in(line.text[start:])) < 2:
        return [line]
    title, keys = cut(replace(line.block, text=line.text), [start])
    return [Line(title), Line(with_label(keys))]


def _begins_list(rows: Sequence[Row], place: int) -> bool:
    text = text_of(rows[place])
    below = [text_of(row) for row in rows[place + 1 : place + 2]]
    above = rows[place - 1][-1]
    if "\t" in text and below and _begins_table(rows[place], rows[place + 1]):
        return True
    if above.shows_something and _spell_alphabet(rows[place : place + 4]):
        return False  # These options name the parts of the picture above them.
    if _are_first_keys(rows[place : place + 3]) and not ends_open(above.text) and above.label.kind != "number":
        # Options such as "1. a, b" name the statements above them, and have a key of their own below them.
        after = next((row[0] for row in rows[place : place + MAX_OPTIONS + 1] if row[0].label.kind != "number"), None)
        return not (after and after.label.kind == "key" and after.text.isdigit())
    if (heading := _HEADING.match(text)) and not _KEY_IN_FORM.fullmatch(text):
        return _is_heading_of_list(heading, rows[place + 1 : place + 5])
    pairs = pairs_in(text)
    if not pairs or not re.fullmatch(r"\D*0?1\D*", pairs[0]["number"]):
        return False
    could_be_options = above.label.kind != "letter" and (ends_open(above.text) or above.label.kind == "number")
    in_next_row_of_grid = len(pairs_in(below[0])) if below and len(pairs) > 2 else 0
    if could_be_options and len(pairs) + in_next_row_of_grid < 7:
        return False
    return len(pairs) > 1 or any(map(pairs_in, below))


def _count_of_answers(rows: Sequence[Row], place: int) -> int:
    """Return how many answers begin here, if a list of questions is followed by a list of as many short answers."""
    count = rows[place - 1][0].label.value if place and rows[place][0].label[:2] == ("number", 1) else 0
    if not _FEWEST_BARE_ANSWERS <= count <= min(place, len(rows) - place):
        return 0
    lines = [row[0] for row in rows[place - count : place + count] if len(row) == 1]
    if [line.label[:2] for line in lines] != [("number", number) for number in range(1, count + 1)] * 2:
        return 0
    are_questions = sum(asks(line.text) for line in lines[:count]) >= 0.8 * count
    are_answers = all(not asks(line.text) and len(line.text.split()) <= 2 * MOST_WORDS_OF_KEY for line in lines[count:])
    return count if are_questions and are_answers else 0


def _has_all_keys(heading: re.Match[str], above: Line) -> bool:
    """Return whether a line such as "Answers: 1. saw 2. went" counts up to the question directly above it."""
    count = len(_starts_of_keys(heading.string[heading.end() :]))
    return bool(heading["sure"]) and count > 1 and above.label[:2] == ("number", count) and asks(above.text)


def _starts_of_keys(text: str) -> list[int]:
    """Return where each of the numbers stands that count from 1 through a line, or nothing if they do not."""
    numbers = list(_NUMBER_IN_LINE.finditer(text))
    is_counted = [int(number[1]) for number in numbers] == list(range(1, len(numbers) + 1))
    return [number.start() for number in numbers] if is_counted and numbers and not numbers[0].start() else []


def _are_first_keys(rows: Sequence[Row]) -> bool:
    """Return whether these rows count from 1 to 3, and each begins with a letter, as in "1. B. Bandung"."""
    firsts = [row[0] for row in rows]
    is_counted = [line.label[:2] for line in firsts] == [("number", 1), ("number", 2), ("number", 3)]
    return is_counted and all(
        is_letter_key(line.text) and not asks(line.text) and not _SECOND_OPTION.search(line.text) for line in firsts
    )


def _spell_alphabet(rows: Sequence[Row]) -> bool:
    """Return whether these rows are "1. A", "2. B", "3. C" and "4. D"."""
    return [(row[0].label.value, row[0].text) for row in rows] == list(enumerate("ABCD", 1))


def _begins_table(row: Row, below: Row) -> bool:
    """Return whether a table of letters for keys begins here, though no heading may say so."""
    cells = cells_of(row)
    columns = key_rows.headings_in(cells)
    if columns and len(cells) > len(columns) and any(len(line.text) > 25 or asks(line.text) for line in below):
        return False  # The table holds the questions too.
    lines = key_rows.read_row(cells_of(below), columns) if columns else key_rows.read_grid(cells, cells_of(below))
    keys = [line for line in lines if line.role == "key"]
    is_named = bool(columns) or any(line.role == "heading" and _HEADING.match(line.text) for line in lines)
    heads = [line.text for line in lines if line.role == "heading"]
    names_keys = any(column.fullmatch(head) for head in heads for column in (KEY_COLUMN, NUMBER_COLUMN, ASKED_COLUMN))
    # A grid whose rows have other names, such as "Day" and "Grade", is data for a question.
    is_long_grid = len(keys) > 4 and (names_keys or len(heads) < 2)
    return bool(keys) and (is_named or is_long_grid) and all(is_letter_key(line.text) for line in keys)


def _is_heading_of_list(heading: re.Match[str], below: Sequence[Row]) -> bool:
    rest = heading.string[heading.end() :]
    texts = [text_of(row) for row in below]
    if rest:
        pairs = pairs_in(rest)
        goes_on = bool(texts and pairs_in(texts[0]))
        is_spelled = heading["sure"] and re.match(r"1[.)]\s", rest) and texts and re.match(r"2[.)]\s", texts[0])
        return len(pairs) > 1 or bool(pairs and goes_on) or bool(is_spelled)
    is_sure = heading["sure"] or (heading.string.isupper() and ":" not in heading.string) or heading.string[0] == "#"
    if not is_sure:
        return bool(texts and pairs_in(texts[0])) or _are_first_keys(below[:3])
    if len(texts) > 1 and all(re.fullmatch(r"(?:\W )?[a-fA-F]\.?", text) for text in texts):
        return True
    for row, text in zip(below, texts, strict=True):
        if any(OPTIONS_COLUMN.fullmatch(line.text) for line in row[1:20]):
            return False  # The table holds the questions too.
        if pairs_in(text) or _FIRST.match(text) or key_rows.headings_in(cells_of(row)) or re.search(r"\t1\t2\t", text):
            return True
        if row[0].label.kind == "number":
            return is_letter_key(row[0].text)
    return False


def _read_list(rows: Sequence[Row], start: int) -> tuple[list[Line], int]:
    """Return the lines of the list that begins in this row, and the place of the first row after it."""
    lines: list[Line] = []
    whole = (0, start)  # How many lines and rows the list has, up to the last one that surely belongs to it.
    columns: key_rows.Columns = {}
    last_key: Line | None = None
    is_scoring = False
    place = start
    while place < len(rows):
        row = rows[place]
        if place > start and _begins_question(rows, place):
            return lines[: whole[0]], whole[1]
        cells = cells_of(row)
        is_scoring = not _HEADING.match(text_of(row)) and (is_scoring or bool(_SCORING.match(text_of(row))))
        if is_scoring:
            read = [Line(line.block, "heading") for line in row]
        elif _names_exercise(rows[place : place + 2]):
            read = [Line(row[0].block, "heading")]
        elif headings := key_rows.headings_in(cells):
            columns = headings
            read = [Line(cell, "heading") for cell in cells.values()]
        elif (
            len(cells) > 1 and place + 1 < len(rows) and (read := key_rows.read_grid(cells, cells_of(rows[place + 1])))
        ):
            place += 1
        else:
            columns = columns if len(cells) > 1 else {}
            read = _read_row(row, columns, lines[-1] if lines else None, last_key)
        place += 1
        lines += read
        check_blocks(len(lines))
        last_key = next((line for line in reversed(read) if line.role == "key" and line.label.value), last_key)
        if any(line.role == "key" or line.label.kind == "explanation" for line in read):
            whole = (len(lines), place)
    return (lines, place) if last_key else ([], start)


def _names_exercise(rows: Sequence[Row]) -> bool:
    """Return whether a row only names the exercise to which the numbered keys below it belong."""
    name, below = text_of(rows[0]).rstrip(".:"), rows[-1][0].label
    is_letter = re.fullmatch("[A-H]", name) and below.value == 1 and text_of(rows[0]).endswith(".")
    return bool(re.fullmatch(EXERCISE_NAME, name) or is_letter) and below.kind == "number" and not below.is_named


def _read_row(row: Row, columns: key_rows.Columns, above: Line | None, last_key: Line | None) -> list[Line]:
    first = row[0]
    if len(row) == 1 and (heading := _HEADING.match(first.whole)) and (not above or heading.end() == len(first.whole)):
        return _read_heading(first, heading)
    if first.label.kind == "key" and first.label.value:
        return [Line(line.block, "key") for line in row]
    entries = key_rows.read_row(cells_of(row), columns)
    if entries and not _is_step(entries[0], above, last_key):
        return entries
    follows_its_number = above and above.role == "key" and not above.text
    if re.fullmatch(r"(?:\W )?[a-fA-F]\.?", first.whole) and not follows_its_number:
        number = last_key.label.value + 1 if last_key else 1
        letter = first.block.text or first.block.label
        bare = replace(first.block, label=f"{number}.", text=letter, colours=first.block.colours | {COUNTED_LABEL})
        return [Line(bare, "key"), *(Line(line.block, "left_out") for line in row[1:])]
    return [_other(line, above, last_key) for line in row]


def _read_heading(line: Line, heading: re.Match[str]) -> list[Line]:
    if heading.end() == len(line.whole):
        return [Line(line.block, "heading")]
    *title, rest = cut(replace(line.block, label="", text=line.whole), [heading.end()])
    pieces = cut(rest, _starts_of_keys(rest.text)[1:])
    cells = cells_of([Line(rest)]) if pairs_in(rest.text) or len(pieces) == 1 else dict(enumerate(pieces))
    keys = key_rows.read_row(cells, {}) or [Line(rest, "left_out")]
    return [*(Line(block, "heading") for block in title), *keys]


def _is_step(entry: Line, above: Line | None, last_key: Line | None) -> bool:
    """Return whether a numbered line is a step of an explanation, and not the next key."""
    if not above or not last_key or above.role != "explanation" or is_letter_key(entry.text):
        return False
    is_next = entry.label.value == last_key.label.value + 1 and entry.label.style == last_key.label.style
    return not is_next or (is_letter_key(last_key.text) and above.label.value == last_key.label.value)


def _other(line: Line, above: Line | None, last_key: Line | None) -> Line:
    """Return a line of the list that has no number, with its role."""
    if line.label.kind == "explanation":
        return Line(line.block, "explanation")
    is_part = (
        PART.match(line.text) or HEADING.match(line.text) or line.label.kind == "heading" or line.label.style == "I"
    )
    if is_part or not above or not last_key or is_rule(line.whole):
        return Line(line.block, "heading")
    if above.role == "key" and (not above.text or line.label.kind == "key"):
        return Line(line.block, "key")
    if above.role not in ("key", "explanation") or (line.follows_gap and above.role == "key"):
        return Line(line.block, "left_out")
    if above.role == "explanation" or is_letter_key(last_key.text):
        is_title = len(line.text) < 30 and line.text[-1:].isalpha() and line.text[0].isupper() and above.role == "key"
        return Line(line.block, "heading" if is_title else "explanation")
    return Line(line.block, "key")


def _begins_question(rows: Sequence[Row], place: int) -> bool:
    """Return whether the paper's questions go on in this row."""
    first = rows[place][0]
    text = text_of(rows[place])
    if first.label.kind == "letter":
        below = rows[place + 1][0] if place + 1 < len(rows) else None
        is_pair = below and first.label.value == 1 and below.label == first.label._replace(value=2)
        above = rows[place - 1][-1]
        return bool(is_pair and not above.block.label and ends_open(above.text) and not above.text.endswith(":"))
    if first.label.kind != "number" or pairs_in(text) or is_letter_key(first.text) or len(rows[place]) > 2:
        return False
    if text.endswith(("?", "....", "…")):
        return True
    letters = []
    for row in rows[place + 1 : place + _LOOK_AHEAD]:
        if row[0].label.kind in ("number", "key", "explanation"):
            break
        if row[0].label.kind == "letter" and not PART.match(row[0].text):
            letters.append(row[0].label.value)
    return letters[:2] == [1, 2] or (letters[:1] == [1] and asks(text))
