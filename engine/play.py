"""What all games share: actions, the state, and the protocol that a game's rules fulfil."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol

from engine.events import Event
from engine.problem import Problem

FACES = range(1, 7)


@dataclass(frozen=True, slots=True)
class Roll:
    value: int


@dataclass(frozen=True, slots=True)
class Move:
    pawn: int


Action = Roll | Move
Positions = tuple[tuple[int, ...], ...]

# Actions are values, so long games and simulations share these.
ROLLS = tuple(Roll(value) for value in FACES)
MOVES = tuple(Move(pawn) for pawn in range(4))


class State(NamedTuple):
    positions: Positions  # by seat, then by pawn
    current: int = 0
    turn: int = 1
    die: int | None = None  # the roll that awaits a move
    legal: tuple[int, ...] = ()  # the pawns that may make it
    misses: int = 0  # tries used up in this turn
    winner: int | None = None


Step = tuple[State, tuple[Event, ...]]


class Rules(Protocol):
    """A game under one choice of house rules. Pure: the die's value is an argument."""

    def start(self) -> State: ...

    def roll(self, state: State, value: int) -> Step: ...

    def move(self, state: State, pawn: int) -> Step: ...

    def progress(self, pawns: tuple[int, ...]) -> float:
        """How far a seat has come, from 0 to 1."""


Bot = Callable[[Any, State, Random], int]
"""Given its game's rules, picks one of `state.legal`."""


def apply(rules: Rules, state: State, action: Action) -> Step:
    """The state after `action` and what happened on the way, or the reason why it is illegal."""
    if state.winner is not None:
        raise Problem("game_over")
    if isinstance(action, Roll):
        if state.die is not None:
            raise Problem("move_owed", die=state.die)
        if action.value not in FACES:
            raise Problem("no_such_face", value=action.value)
        return rules.roll(state, action.value)
    if state.die is None:
        raise Problem("roll_first")
    if action.pawn not in state.legal:
        raise Problem("illegal_pawn", pawn=action.pawn, die=state.die, legal=", ".join(map(str, state.legal)))
    return rules.move(state, action.pawn)


def placed(positions: Positions, seat: int, pawn: int, position: int) -> Positions:
    team = list(positions[seat])
    team[pawn] = position
    teams = list(positions)
    teams[seat] = tuple(team)
    return tuple(teams)


def next_turn(state: State, positions: Positions) -> State:
    return State(positions, (state.current + 1) % len(positions), state.turn + 1)


def any_pawn(_rules: Rules, state: State, chance: Random) -> int:
    return state.legal[int(chance.random() * len(state.legal))]
