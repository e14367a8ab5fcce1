"""How many of the questions below a passage are about it. Those questions are called its readers."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from engine.questions.paper import Block
from engine.questions.prose import references
from engine.questions.prose.figures import draws_on, is_table
from engine.questions.prose.lines import letters_of
from engine.questions.prose.lost_texts import needs_unnamed_text
from engine.questions.prose.material import lacks_text
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.sub_numbers import is_part_of
from engine.questions.prose.texts import pictures_of, text_of
from engine.questions.prose.words import CASE, EXAMPLE, GIVEN, LEAD_IN, ORDER, asks, sets_exercise

_MOST_UNRELATED = 3  # A passage ends where this many questions in a row have nothing to do with it.
_SHORTEST_STORY = 120
_LETTERS_PER_CHANCE = 100  # For this many of its letters, a question may share one word with any text by chance.
_SHORTEST_MESSAGE = 60
_MOST_IN_EXERCISE = 10
_MOST_POSSIBLE = 2  # This many questions after a passage's last sure reader are marked, since they may need it too.
_LONGEST_BARE_QUESTION = 120
_PASSAGE_WORDS = r"(?:reading )?passage|story|bacaan|wacana|lesetext"
_CALLED_PASSAGE = re.compile(rf"(?:{_PASSAGE_WORDS})(?: \w)? ?(?::|$)", re.I)
_NAMES_TEXT = re.compile(rf"\W*(?:{_PASSAGE_WORDS}|stimulus)\b", re.I)
# A line that ends as a sentence does, or holds figures or a list, says more than a title.
_STATES = re.compile(r"[.!:?][\"“”]?$|[=$]| \d|: .+, ")


def readers_of(first: Sketch, below: Sequence[Sketch], known: set[str]) -> list[Sketch]:
    """Return the questions for which the passage above `first` is meant."""
    if numbers := _numbers(first.above):
        return [first, *_numbered(first, below, numbers)]
    if parts := list(takewhile(lambda each: _is_within_task(each, first.above[0]), [first, *below])):
        return parts
    text = " ".join(map(letters_of, first.above[:80]))
    is_order = is_order_of_exercise(first.above) or _is_short_notice(first.above, text)
    words = references.telling_words_in(text) - known
    has_picture = any(block.pictures or block.trouble for block in first.above)
    opening = letters_of(first.above[0])
    is_for_all = references.is_for_all_below(opening) or _opens_exercise(first, below) or _is_case(opening, below)
    # What one task is given shares terms with any question on its subject.
    is_given = bool(GIVEN.match(text))
    data = text_of(first.above[:80], keeps_first_label=True)
    count = 0
    for place, sketch in enumerate(below):
        if sketch.above or sketch.within or sketch.follows_heading or place - count >= _MOST_UNRELATED:
            break
        asked = sketch.asked
        if LEAD_IN.match(asked) and (references.refers_to_picture(asked) or len(sketch.text) > 2):
            break
        has_own = bool(pictures_of(sketch.text)) or bool(story_in(sketch))
        points = _needs_text(asked) or (has_picture and references.refers_to_picture(asked) and place == count)
        shared = words & (references.long_words_in(offered_by(sketch)) | references.telling_words_in(asked))
        is_related = len(shared) > len(asked) // _LETTERS_PER_CHANCE + 2 * is_given
        is_related = is_related or (place == count and draws_on(data, f"{asked} {_answers_of(sketch)}"))
        is_gap = f"({sketch.number})" in text and not asked
        is_hinted = is_gap or (place == count and len(text) >= _SHORTEST_MESSAGE and references.points_back(asked))
        if not has_own and (points or is_related or is_hinted or is_order or is_for_all):
            count = place + 1
    return [first, *below[:count]]


def is_order_of_exercise(passage: Sequence[Block]) -> bool:
    """Return whether a passage is only an order, with at most its examples below it."""
    order, *others = map(letters_of, passage[:4])
    is_plain = not any(block.pictures or block.trouble or block.cell for block in passage[:4])
    is_bare = is_plain and len(others) < 3 and all(map(EXAMPLE.match, others))
    return is_bare and sets_exercise(order) and not references.numbers_in(order) and not LEAD_IN.match(order)


def _is_short_notice(passage: Sequence[Block], text: str) -> bool:
    is_one_line = len(passage) == 1 and len(text) < _SHORTEST_STORY and not passage[0].pictures
    return is_one_line and bool(ORDER.match(text) or GIVEN.match(text) or LEAD_IN.match(text) or _STATES.search(text))


def _is_within_task(sketch: Sketch, task: Block) -> bool:
    return bool(sketch.text) and is_part_of(task.label, sketch.text[0].label)


def further_readers(
    story: Sequence[Block], below: Sequence[Sketch], known: set[str], is_choice: bool
) -> Sequence[Sketch]:
    """Return the questions that are about a text within the question above them."""
    if numbers := _numbers(story):
        return [sketch for sketch in below[: len(numbers)] if sketch.number in numbers]
    text = " ".join(map(letters_of, story[:80]))
    words = references.long_words_in(text) - known
    names = references.names_in(text) - known
    # A text that opens with a question belongs to that question, unless a later one says that it stands above.
    is_own_question = letters_of(next(filter(letters_of, story), story[0])).endswith("?")
    is_introduced = bool(LEAD_IN.match(text)) or (is_choice and len(text) > 2 * _SHORTEST_STORY)
    count = 0
    for place, sketch in enumerate(below):
        if sketch.above or sketch.within or sketch.follows_heading or place - count >= _MOST_UNRELATED:
            break
        asked = sketch.asked
        if story_in(sketch) or pictures_of(sketch.text) or LEAD_IN.match(asked):
            break
        chance = len(asked) // _LETTERS_PER_CHANCE
        is_named = is_introduced and place == count and len(names & references.names_in(asked[1:])) > chance
        shared = words & references.long_words_in(f"{asked} {offered_by(sketch)}")
        is_related = count and place == count and len(shared) > chance
        is_wanted = _needs_text(asked) and (references.refers_to_text_above(asked) or not is_own_question)
        if is_wanted or is_named or is_related:
            count = place + 1
    return below[:count]


def readers_of_only_text(sketches: Sequence[Sketch]) -> Sequence[Sketch]:
    """Return the questions of a short reading test, whose parts are all about the one text at its top."""
    if not 1 < len(sketches) <= 2 * _MOST_IN_EXERCISE or any(each.within for each in sketches):
        return ()
    if not all(is_short(each.above) for each in sketches[1:] if each.above):
        return ()
    text = " ".join(map(letters_of, sketches[0].above[:80]))
    if len(text) < _SHORTEST_STORY or _numbers(sketches[0].above):
        return ()
    words = references.short_words_in(text)
    related = [place for place, each in enumerate(sketches) if words & references.short_words_in(each.asked)]
    is_named = any(_NAMES_TEXT.match(letters_of(block)) for block in sketches[0].above[:2])
    is_about_it = (is_named or _NAMES_TEXT.match(sketches[0].heading)) and 3 * len(related) >= 2 * len(sketches)
    readers = sketches[: related[-1] + 1] if is_about_it else ()
    return [sketch for sketch in readers if len(sketch.asked.split()) > 2]


def possible_readers(passage: Sequence[Block], below: Sequence[Sketch]) -> list[Sketch]:
    """Return those of the questions after a passage's last sure reader that may be about it too."""
    if not passage or not below:
        return []
    rows = text_of(passage[:80]).split("\n")
    is_data = len(rows) > 2 and (is_table(rows[-3:]) or references.refers_to_table(rows[0])) and not _numbers(passage)
    return list(takewhile(_is_bare, below[:_MOST_POSSIBLE])) if is_data or _is_to_read(passage) else []


def text_to_read_in(sketch: Sketch) -> list[Block]:
    """Return the text above a question's last line, if the question calls it a text, a story or a poem."""
    if not sketch.text or not asks(letters_of(sketch.text[-1])):
        return []
    own = sketch.within or sketch.text[:-1]
    is_named = any(references.refers_to_reading(letters_of(block)[:200]) for block in [*own[:1], sketch.text[-1]])
    return own if is_named and _is_to_read(own) else []


def _is_to_read(passage: Sequence[Block]) -> bool:
    """Return whether a passage is a story, a poem or a dialogue that does not name its questions."""
    length = sum(len(block.text) for block in passage[:80])
    is_long = length >= _SHORTEST_STORY or (len(passage) > 2 and length >= _SHORTEST_MESSAGE)
    is_program = any(letters_of(block).endswith((";", "{", "}")) for block in passage[:80])
    return is_long and not is_program and not _numbers(passage)


def _is_bare(sketch: Sketch) -> bool:
    """Return whether a question brings no material of its own, and nothing sets it apart from the one above."""
    has_material = sketch.above or sketch.within or len(sketch.text) > 1 or pictures_of(sketch.text)
    return not has_material and not sketch.follows_heading and len(sketch.asked) <= _LONGEST_BARE_QUESTION


def _needs_text(asked: str) -> bool:
    return lacks_text(asked) or (len(asked) <= _LONGEST_BARE_QUESTION and needs_unnamed_text(asked.rstrip(" ?!.:…")))


def story_in(sketch: Sketch) -> list[Block]:
    """Return the part of a question's own text that later questions may be about too."""
    if not sketch.text:
        return []
    blocks = [replace(sketch.text[0], label=""), *sketch.text[1:]]
    story = blocks if blocks[-1].pictures else blocks[:-1]
    is_long = sum(len(block.text) for block in story) >= _SHORTEST_STORY
    return story if is_long else []


def is_short(passage: Sequence[Block]) -> bool:
    return len(passage) == 1 and len(passage[0].text) < 2 * _SHORTEST_STORY and not passage[0].pictures


def _opens_exercise(first: Sketch, below: Sequence[Sketch]) -> bool:
    """Return whether a text called "Passage" begins a few questions that have a heading and numbers of their own."""
    if first.number != 1 or not first.follows_heading or not _CALLED_PASSAGE.match(letters_of(first.above[0])):
        return False
    following = next((each for each in below[:_MOST_IN_EXERCISE] if each.follows_heading or each.above), None)
    return following.number == 1 if following else len(below) < _MOST_IN_EXERCISE


def _is_case(opening: str, below: Sequence[Sketch]) -> bool:
    """Return whether a text is called a case or a scenario, and few questions follow it before another begins."""
    are_few = len(below) < _MOST_IN_EXERCISE or any(each.above for each in below[:_MOST_IN_EXERCISE])
    return bool(CASE.match(opening)) and are_few


def _numbers(passage: Sequence[Block]) -> range:
    return next(
        filter(None, (references.numbers_in(letters_of(block)) for block in [*passage[:3], passage[-1]])), range(0)
    )


def _numbered(first: Sketch, below: Sequence[Sketch], numbers: range) -> list[Sketch]:
    """Return the questions after `first` that a range names. A wrong range still tells how many there are."""
    end = next((place for place, sketch in enumerate(below) if _begins_anew(first, sketch, numbers)), len(below))
    count = numbers.stop - first.number - 1 if first.number in numbers else len(numbers) - 1
    while count < end and _needs_text(below[count].asked):
        count += 1
    return list(below[: min(count, end)])


def _begins_anew(first: Sketch, sketch: Sketch, numbers: range) -> bool:
    """Return whether another passage stands above a question. Within a range, the same one may be printed again."""
    if not sketch.above:
        return False
    is_repeat = letters_of(sketch.above[0]) == letters_of(first.above[0]) != ""
    return not (is_repeat and sketch.number in numbers and not _numbers(sketch.above))


def _answers_of(sketch: Sketch) -> str:
    return offered_by(sketch) or " ".join(letters_of(key[0]) for key in sketch.keys[:1])


def offered_by(sketch: Sketch) -> str:
    return " ".join(letters_of(option[0]) for option in sketch.options[:8])
