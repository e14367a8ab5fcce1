"""A deck in play. It holds the keys, so a page is given the top card's `face` alone."""

import re
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from engine.core.actions import Answer
from engine.core.cards import AnsweredCard
from engine.core.problem import require
from engine.questions.deck import Deck
from engine.questions.keys import are_true_and_false
from engine.questions.question import Question, typed_answer

_AND = r"(?:,|&|\+|and|or|nor|dan|atau|und|oder|noch|als auch)"
_ABOUT_THE_OTHERS = re.compile(
    r"\b(?:all|none|both|neither) (?:of )?(?:the )?(?:above|these|them|options|answers|are)\b"
    r"|^(?:all|none|both|neither|semua|semuanya|keduanya|alle|alles|beide|beides|keine|keins|nichts)\W*$"
    r"|\b(?:semua|semuanya|keduanya|tidak ada|bukan salah satu)\b.*\b(?:benar|betul|salah|tepat|di ?atas|jawaban)\b"
    r"|\b(?:alle|alles|beide|beides|keine|keiner|keines|keins|nichts)\b.*\b(?:richtig|falsch|oben|obig|genannt|davon|antwort)"
    rf"|\b[a-f]\)? ?{_AND} ?[a-f]\b"
)
_BY_LETTER = re.compile(
    r"\b(?i:option|answer|pilihan|opsi|jawaban(?:nya)?|antwort|lösung)(?: is| ist| adalah)? [A-F]\b"
)


class Face(NamedTuple):
    question: str
    options: tuple[str, ...]  # none if the answer is typed


@dataclass(frozen=True)
class Pile:
    deck: Deck
    asked: tuple[int, ...] = ()  # since the deck was last through; the last is on top
    order: tuple[int, ...] = ()  # of the top card's options

    def drawn(self, chance: Random, *, may_be_typed: bool = True) -> "Pile":
        """Without a keyboard a choice is drawn, if the deck has one."""
        questions = self.deck.questions
        fitting = {at for at, each in enumerate(questions) if each.options or may_be_typed} or set(
            range(len(questions))
        )
        asked, left = self.asked, fitting.difference(self.asked)
        if not left:
            asked, left = tuple(at for at in asked if at not in fitting), fitting.difference(asked[-1:]) or fitting
        top = chance.choice(sorted(left))
        return Pile(self.deck, (*asked, top), shuffled(questions[top], chance))

    @property
    def face(self) -> Face:
        return Face(self._top.text, tuple(self._top.options[place] for place in self.order))

    def answer(self, given: int | str) -> Answer:
        """`given` is a place in `face`, or a typed text."""
        top, options = self._top, self.face.options
        if isinstance(given, int):
            require(given in range(len(options)), "stale")
            text, is_right = options[given], top.is_right(self.order[given])
        else:
            require(not options, "stale")
            text = typed_answer(given)
            is_right = top.is_right(text)
        return Answer(is_right, AnsweredCard(top.text, options, top.right_answers, text, top.explanation))

    def guess(self, is_right: bool) -> int | str:
        """What a bot gives."""
        top = self._top
        if top.accept:
            return top.accept[0] if is_right else ""
        return next((shown for shown, place in enumerate(self.order) if (place in top.correct) == is_right), 0)

    @property
    def _top(self) -> Question:
        return self.deck.questions[self.asked[-1]]


def shuffled(question: Question, chance: Random) -> tuple[int, ...]:
    """True and false keep their order, as do options that name each other or are explained by letter."""
    options, places = [option.casefold().rstrip(".") for option in question.options], range(len(question.options))
    is_true_or_false = are_true_and_false(set(options))
    if is_true_or_false or any(map(_ABOUT_THE_OTHERS.search, options)) or _BY_LETTER.search(question.explanation):
        return tuple(places)
    return tuple(chance.sample(places, len(places)))
