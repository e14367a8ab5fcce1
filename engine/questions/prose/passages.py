"""Deciding which questions a passage stands with."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from engine.core.face import Passage
from engine.problem import Problem
from engine.questions.paper import Block
from engine.questions.prose import references
from engine.questions.prose.labels import parse
from engine.questions.prose.lines import letters_of
from engine.questions.prose.long_questions import set_story_apart
from engine.questions.prose.loose_pictures import place_loose_pictures
from engine.questions.prose.passage_doubts import doubt_items, doubt_passages
from engine.questions.prose.passage_reach import (
    further_readers,
    is_order_of_exercise,
    is_short,
    offered_by,
    possible_readers,
    readers_of,
    readers_of_only_text,
    story_in,
    text_to_read_in,
)
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.texts import pictures_of, text_of, without_whole_bold
from engine.questions.prose.words import HEADING, ORDER, PART, asks, sets_exercise
from engine.questions.question import LONGEST_TEXT

_MOST_QUESTIONS = 25
_FEWEST_FOR_A_HABIT = 3
_TASK = re.compile(rf"(?:{ORDER.pattern}|correct|rewrite|korrigiere|perbaiki)(?:lah|n sie)? ", re.I)


def give_passages(sketches: Sequence[Sketch]) -> None:
    """Give each question its passage. A question that is too long becomes a passage and a question about it."""
    for sketch in sketches:
        set_story_apart(sketch)
    place_loose_pictures(sketches)
    for above, sketch in pairwise(sketches):
        if _is_rest_of(above, sketch):
            sketch.doubt = sketch.doubt or Problem("passage_in_other_question")
    sources: dict[Sketch, list[Block]] = {}
    known: set[str] = set()  # A word that questions used before a passage does not tie a later question to it.
    last_story: list[Block] = []  # A later task may say "as used in the passage", and mean this one.
    for place, sketch in enumerate(sketches):
        below = sketches[place + 1 : place + _MOST_QUESTIONS]
        if sketch.above:
            is_about_earlier = is_short(sketch.above) and _is_about(last_story, sketch)
            source = [*last_story, *sketch.above] if is_about_earlier else sketch.above
            last_story = last_story if is_short(sketch.above) else sketch.above
            reach = _items_below(sketches, place) if is_order_of_exercise(sketch.above) else below
            for reader in readers_of(sketch, reach, known):
                sources[reader] = source
        story = sketch.within or story_in(sketch)
        for reader in further_readers(story, below, known, is_choice=bool(sketch.options)) if story else ():
            sources.setdefault(reader, story)
        if sketch not in sources and not story:
            known |= references.telling_words_in(sketch.asked) | references.long_words_in(offered_by(sketch))
    for reader in (each for each in readers_of_only_text(sketches) if not _order_in(each.heading)):
        story, own = sketches[0].above, sources.get(reader, [])
        sources[reader] = story if not own or own is story else [*story, *(each for each in own if each not in story)]
    doubt_passages(sketches, sources)
    doubt_items(sketches, sources)
    _note_possible_readers(sketches, sources)
    made: dict[tuple[int, int], Passage] = {}
    for sketch in sketches:
        shared = sources.get(sketch, ())
        name = (id(shared), id(sketch.within) if sketch.within else 0)
        if _fits_on_card(shared, sketch):
            first, *others = sketch.text
            lines = (replace(block, label="") for block in [*shared, first])
            sketch.text = [Block("", first.row, first.label), *lines, *others]
        elif shared or sketch.within:
            blocks = [*shared, *sketch.within]
            if name not in made:
                made[name] = _passage(blocks)
            sketch.passage = made[name]
            sketch.doubt = next((block.trouble for block in blocks if block.trouble), sketch.doubt)
        elif "?" not in sketch.asked and (order := _order_in(sketch.heading)):
            sketch.passage = Passage(order)


def _items_below(sketches: Sequence[Sketch], first: int) -> list[Sketch]:
    """Return the further items of an exercise that begins here. It may have many more than a story has questions."""
    return list(takewhile(lambda each: _is_like(sketches[first], each), sketches[first + 1 :]))


def _is_like(first: Sketch, item: Sketch) -> bool:
    is_same_kind = (bool(item.options), item.is_named) == (bool(first.options), first.is_named)
    return is_same_kind and not item.above and not item.follows_heading


def _is_about(story: Sequence[Block], first: Sketch) -> bool:
    """Return whether an order names the story above it, or its first item takes up that story's words."""
    order = letters_of(first.above[0])
    if references.refers_to_earlier_text(order):
        return True
    words = references.short_words_in(first.asked)
    return sets_exercise(order) and len(words & references.telling_words_in(text_of(story[:80]))) > 1


def _fits_on_card(passage: Sequence[Block], sketch: Sketch) -> bool:
    """Return whether a passage is only an order, which reads better above its short item than beside it."""
    if not passage or not sketch.text or sketch.within or not is_order_of_exercise(passage):
        return False
    return len(text_of([*passage, *sketch.text[:40]])) <= LONGEST_TEXT / 2


def _note_possible_readers(sketches: Sequence[Sketch], sources: Mapping[Sketch, Sequence[Block]]) -> None:
    """Note the first questions after a text whose paper does not say for how many it is meant."""
    own_texts = {sketch: text for sketch in sketches if (text := text_to_read_in(sketch))}
    if len(own_texts) >= _FEWEST_FOR_A_HABIT:
        own_texts = {}  # This author gives each question its own text.
    for place, sketch in enumerate(sketches):
        below = list(takewhile(lambda each: each not in sources, sketches[place + 1 : place + _MOST_QUESTIONS]))
        readers = possible_readers(own_texts.get(sketch) or sources.get(sketch, ()), below)
        for reader in readers:
            reader.may_need_passage = True
        if readers and sketch in own_texts and not sketch.within:
            _make_passage_of(own_texts[sketch], sketch)


def _make_passage_of(text: Sequence[Block], sketch: Sketch) -> None:
    """Set the first lines of a question apart as its passage, which one tap can then give to the next question."""
    sketch.within = [replace(text[0], label=""), *text[1:]]
    sketch.text = sketch.text[len(text) :]


def _order_in(heading: str) -> str:
    """Return the task that a heading such as "Part 3: Correct the mistake" sets, unless it fits any question."""
    name, _, task = heading.partition(": ")
    is_task = HEADING.match(name) and _TASK.match(task) and len(task.split()) > 2
    return task if is_task and not PART.match(task) else ""


def _is_rest_of(above: Sketch, below: Sketch) -> bool:
    """Return whether a choice may be only the end of the question above it, which has no answers."""
    if not below.options or below.follows_heading or not above.number or above.keys:
        return False
    if not above.options and len(above.text) > 2 and letters_of(above.text[-1]).startswith(f"{below.number - 1}. "):
        return True  # The number goes on counting the lines of a program.
    if below.keys and (_is_stem(above) or not below.number):
        return True
    # A numbered statement or line of a program is out of step with the numbers of the questions.
    is_in_step = below.number - above.number in (1, 2) or (below.number == 1 and not _is_stem(above))
    return bool(below.number) and not above.options and not is_in_step and not below.above


def _is_stem(sketch: Sketch) -> bool:
    """Return whether a numbered text asks nothing and has no answer, so that the next question may need it."""
    lines = [letters_of(block).rstrip(":") for block in sketch.text[:40]]
    return bool(sketch.number) and not sketch.options and not sketch.keys and not any(map(asks, lines))


def _passage(blocks: Sequence[Block]) -> Passage:
    """Return a passage without the line that names its questions, since a game does not ask them by number."""
    shown = [block for block in blocks if not references.only_names_questions(letters_of(block))]
    is_task = bool(shown) and parse(shown[0].label).kind == "number"
    return Passage(without_whole_bold(text_of(shown, keeps_first_label=not is_task)), pictures_of(blocks))
