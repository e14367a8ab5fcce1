"""What a player can do, and how it is written in a record and in the database. A new kind is added here alone."""

import json
from collections.abc import Iterable
from dataclasses import asdict, astuple, dataclass
from typing import Any, ClassVar

from engine.core.cards import AnsweredCard, card_from_data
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


@dataclass(frozen=True, slots=True)
class Answer:
    is_right: bool
    card: AnsweredCard | None = None  # none for a paper card
    kind: ClassVar = "answer"


Action = Roll | Move | Answer

# Actions are values, so long games and simulations share these.
ROLLS = tuple(Roll(value) for value in FACES)
MOVES = tuple(Move(pawn) for pawn in range(4))

_BY_LETTER: dict[str, Action] = dict(zip("123456abcd", ROLLS + MOVES, strict=True))
_LETTERS = {action: letter for letter, action in _BY_LETTER.items()}
_NUMBERS = {action: astuple(action)[0] for action in _LETTERS}
_KINDS: dict[str, type[Roll | Move]] = {Roll.kind: Roll, Move.kind: Move}


def to_letters(actions: Iterable[Action]) -> str:
    """Without what was on the cards."""
    return "".join(["ny"[each.is_right] if isinstance(each, Answer) else _LETTERS[each] for each in actions])


def from_letters(letters: str, cards: Iterable[AnsweredCard] = ()) -> list[Action]:
    card = iter(cards)
    return [Answer(each == "y", next(card, None)) if each in "ny" else _BY_LETTER[each] for each in letters]


def action_to_data(action: Action) -> dict[str, Any]:
    if isinstance(action, Answer):
        return {action.kind: action.is_right} | (asdict(action.card) if action.card else {})
    return {action.kind: _NUMBERS[action]}


def action_from_data(data: Any) -> Action:
    """Whether it is legal is for the rules to say."""
    entry = Section(data if isinstance(data, dict) else {})
    actions = [make(entry.number(kind, 0)) for kind, make in _KINDS.items() if kind in entry]
    if not actions and Answer.kind in entry:
        return Answer(entry.flag(Answer.kind), card_from_data(entry))
    if len(actions) != 1:
        raise Problem("not_an_action", value=shown(json.dumps(data)))
    return _BY_LETTER.get(_LETTERS.get(actions[0], ""), actions[0])
