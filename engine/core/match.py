"""One game as it is played: a setup and its list of actions. Everything else derives from the two."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from engine.core.actions import Action
from engine.core.events import Event
from engine.core.game import Game, rules_of
from engine.core.problem import Problem
from engine.core.setup import Setup
from engine.core.state import Rules, State, Step, apply

_LOG_LENGTH = 30


@dataclass(frozen=True)
class Match:
    setup: Setup
    rules: Rules
    state: State
    actions: tuple[Action, ...] = ()
    before: State | None = None  # the state before the last action
    events: tuple[Event, ...] = ()  # of the last action
    log: tuple[Event, ...] = ()  # the latest events, ending with those

    @classmethod
    def replay(cls, setup: Setup, actions: Iterable[Action] = ()) -> Self:
        rules, actions = rules_of(setup), tuple(actions)
        return cls(setup, rules, rules.start()).continued(actions)

    def continued(self, actions: tuple[Action, ...]) -> Self:
        state, before, events, log = self.state, self.before, self.events, deque(self.log, _LOG_LENGTH)
        for after, events in _steps(self.rules, state, actions):
            before, state = state, after
            log += events
        return type(self)(self.setup, self.rules, state, self.actions + actions, before, events, tuple(log))

    @property
    def game(self) -> Game:
        return self.setup.game

    @property
    def is_over(self) -> bool:
        return self.state.awaits == "nothing"

    @property
    def is_running(self) -> bool:
        """Whether starting anew would discard something."""
        return bool(self.actions) and not self.is_over

    @property
    def undo_seat(self) -> int | None:
        """The seat that may take back the last action: a real choice of pawn that neither finished nor drew a card."""
        if self.before is None or len(self.before.legal) < 2 or self.state.awaits == "answer":
            return None
        return None if self.before.current in self.state.places else self.before.current

    def play(self, action: Action) -> Self:
        state, events = apply(self.rules, self.state, action)
        log = (self.log + events)[-_LOG_LENGTH:]
        return type(self)(self.setup, self.rules, state, (*self.actions, action), self.state, events, log)

    def taken_back(self) -> Self:
        if self.undo_seat is None:
            raise Problem("final")
        return self.replay(self.setup, self.actions[:-1])

    def steps(self) -> Iterator[Step]:
        return _steps(self.rules, self.rules.start(), self.actions)


def _steps(rules: Rules, state: State, actions: Iterable[Action]) -> Iterator[Step]:
    for number, action in enumerate(actions, 1):
        try:
            state, events = apply(rules, state, action)
        except Problem as problem:
            raise problem.at(action=number) from None
        yield state, events
