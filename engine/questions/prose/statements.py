"""A question whose key answers each of its rows, as "true, false, true" does, becomes one question for each row."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.questions.paper import Block
from engine.questions.prose.labels import parse
from engine.questions.prose.lettered_keys import answers_in
from engine.questions.prose.lines import letters_of
from engine.questions.prose.passage_doubts import about_later_part
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.words import TRUE_WORDS, asks, truth_pair
from engine.questions.prose.written_keys import key_text, truths_in
from engine.questions.rich_text import sliced, stripped, unstyled

_MOST_ROWS = 20
_ASKS_WHICH = re.compile(r"\b(?:which|who|what is an?|welche[mnrs]?|wer|was ist eine?|mana(?:kah)?|siapa)\b", re.I)
_ROW = re.compile(r"\s*(?:\(?[A-Z]?\d{1,2}[.):\t]|[-•])\s*")


def split_rows(sketch: Sketch, blocks: Sequence[Block]) -> list[Sketch]:
    """Return a question for each row, with the stem above it, or else the question itself."""
    rows = sketch.options or [[block] for block in sketch.text[1:] if block.label or _ROW.match(letters_of(block))]
    key = key_text(sketch.keys[0]) if len(sketch.keys) == 1 and len(rows) <= _MOST_ROWS else ""
    items = [letters_of(row[0]) for row in rows[:_MOST_ROWS]]
    verdicts = _verdicts_in(key, sketch)
    answers = verdicts or ([] if _picks_one(sketch, items) else answers_in(key, items))
    if not rows or len(rows) != len(answers):
        return [sketch]
    places = [next((place for place in sketch.places if blocks[place] is row[0]), None) for row in rows]
    stem = [block for block in sketch.text if all(block is not row[0] for row in rows)]
    questions: list[Sketch] = []
    for place, row, answer in zip(places, rows, answers, strict=True):
        if place is None:
            return [sketch]
        own = [place] if questions else [each for each in sketch.places if each not in places[1:]]
        text = [*stem, _bare(row[0]), *row[1:]]
        is_later = questions and not verdicts
        doubt = sketch.doubt or (about_later_part(letters_of(row[0]), items[len(questions) - 1]) if is_later else None)
        keys = [[Block(answer, row[0].row)]]
        questions.append(replace(sketch, places=own, text=text, options=[], keys=keys, doubt=doubt))
    return questions


def _picks_one(sketch: Sketch, items: Sequence[str]) -> bool:
    """Return whether a question asks for one of its rows, so that a key to each of them only works that out."""
    return bool(sketch.options and _ASKS_WHICH.search(sketch.asked)) and not any(map(asks, items))


def _verdicts_in(key: str, sketch: Sketch) -> list[str]:
    truths = truths_in(key)
    pair = truth_pair(word[0] for word in truths)
    may_name_options = sketch.options and len(set(truths)) == len(truths) and set(truths) <= set("abcdef")
    return [pair[truth not in TRUE_WORDS] for truth in truths] if pair and not may_name_options else []


def _bare(row: Block) -> Block:
    typed = _ROW.match(unstyled(row.text)) if parse(row.label).kind == "none" else None
    return replace(row, label="", text=stripped(sliced(row.text, typed.end() if typed else 0)))
