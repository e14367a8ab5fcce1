"""A deck as a game takes it: the usable questions of one moment."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Self
from weakref import WeakValueDictionary

from engine.questions.question import Question

_IN_MEMORY: WeakValueDictionary[tuple[str, bool], "Deck"] = WeakValueDictionary()


@dataclass(frozen=True)
class Deck:
    id: str  # of the deck that it was taken from
    title: str
    questions: tuple[Question, ...]
    is_limited: bool = field(default=True, compare=False)  # by the room that there is for guests

    @cached_property
    def stored(self) -> str:
        return json.dumps([self.id, self.title, [each.to_data() for each in self.questions]], ensure_ascii=False)

    @cached_property
    def version(self) -> str:
        return sha256(self.stored.encode()).hexdigest()[:32]

    def shared(self) -> "Deck":
        """Thirty tables with one deck hold it once."""
        return _IN_MEMORY.setdefault((self.version, self.is_limited), self)

    @classmethod
    def from_stored(cls, stored: str) -> Self:
        id, title, questions = json.loads(stored)
        return cls(id, title, tuple(map(Question.from_data, questions)))
