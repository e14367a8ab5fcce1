"""What a player can do, and how it is written in a record and in the database. A new kind is added here alone."""

import json
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Any, ClassVar

from engine.core.problem import Problem
from engine.files.section import Section, shown

FACES = range(1, 7)


@dataclass(frozen=True, slots=True)
class Roll:
    value: int
    kind: ClassVar = "roll"


@dataclass(frozen=True, slots=True)
class Move:
    pawn: int
    kind: ClassVar = "move"


Action = Roll | Move

# Actions are values, so long games and simulations share these.
ROLLS = tuple(Roll(value) for value in FACES)
MOVES = tuple(Move(pawn) for pawn in range(4))

_BY_LETTER: dict[str, Action] = dict(zip("123456abcd", ROLLS + MOVES, strict=True))
_LETTERS = {action: letter for letter, action in _BY_LETTER.items()}
_NUMBERS = {action: astuple(action)[0] for action in _LETTERS}
_KINDS = {action.kind: type(action) for action in _LETTERS}


def to_letters(actions: Iterable[Action]) -> str:
    return "".join([_LETTERS[action] for action in actions])


def from_letters(letters: str) -> list[Action]:
    return [_BY_LETTER[letter] for letter in letters]


def action_to_data(action: Action) -> dict[str, Any]:
    return {action.kind: _NUMBERS[action]}


def action_from_data(data: Any) -> Action:
    """Whether it is legal is for the rules to say."""
    entry = Section(data if isinstance(data, dict) else {})
    actions = [make(entry.number(kind, 0)) for kind, make in _KINDS.items() if kind in entry]
    if len(actions) != 1:
        raise Problem("not_an_action", value=shown(json.dumps(data)))
    return _BY_LETTER.get(_LETTERS.get(actions[0], ""), actions[0])
