"""A table owns one game. It takes commands one at a time, draws the die itself, saves, and only then shows."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from engine.core.actions import MOVES, ROLLS, Action, Move, Roll
from engine.core.match import Match
from engine.core.problem import Problem, require
from engine.core.setup import Setup
from engine.tables.animator import Animator
from engine.tables.audience import Audience
from engine.tables.clock import Clock, Timer
from engine.tables.listeners import Listener
from engine.tables.permissions import Permissions
from engine.tables.seats import Seats
from engine.tables.state import SPEEDS, Preferences, TableState

BOT_SECONDS = 0.7
TAKE_BACK_SECONDS = 2.0
RETRY_SECONDS = 5.0  # after a refused save

Save = Callable[[TableState, TableState | None], None]


@dataclass(frozen=True)
class TableContext:
    """What all tables of a server share."""

    clock: Clock
    dice: Random  # one generator, for people and bots alike
    pace: float = 1.0


class Table:
    def __init__(self, state: TableState, context: TableContext, save: Save, *, is_saved: bool = False) -> None:
        self.state = state
        self.is_saved = is_saved
        self.is_closed = False
        self.revision = 0  # changes with the game, so that a command meant for an earlier moment is refused
        self.trouble: Problem | None = None  # why a bot cannot go on
        self.audience = Audience(context.clock)
        self.seats = Seats(self, context.clock)
        self.animator = Animator(state.match, context.clock, self.publish)
        self._context, self._save = context, save
        self._unsaved_roll: Roll | None = None
        self._bot_chance = Random(0)  # for the `random` bot, which must not use up the dice
        self._automatic = Timer(context.clock)

    @property
    def code(self) -> str:
        return self.state.code

    @property
    def match(self) -> Match:
        return self.state.match

    @property
    def permissions(self) -> Permissions:
        return Permissions(self.state, self.audience)

    # Commands

    def roll(self, who: str, revision: int) -> None:
        self._require_turn(who, revision)
        self._roll()

    def move(self, who: str, revision: int, pawn: int) -> None:
        self._require_turn(who, revision)
        self._act(Move(pawn))

    def take_back(self, who: str, revision: int) -> None:
        self._require_current_and_idle(revision)
        earlier = self.match.taken_back()
        require(self.permissions.may_take_back(who), "not_your_turn")
        self._show_at_once(replace(self.state, match=earlier))

    def rematch(self, who: str, revision: int) -> None:
        self._require_current_and_idle(revision)
        require(self.permissions.may_rematch(who))
        self._begin(self.match.setup, self.state.preferences)

    def restart(self, who: str, setup: Setup | None = None, preferences: Preferences | None = None) -> None:
        require(self.permissions.is_host(who))
        self._begin(setup or self.match.setup, preferences or self.state.preferences)

    def adjust(self, who: str, setup: Setup, preferences: Preferences) -> None:
        """Take the names, bots and preferences of a setup into the game as it stands."""
        require(self.permissions.is_host(who))
        require(self.match.setup.plays_like(setup), "stale")
        self.change(replace(self.state, match=replace(self.match, setup=setup), preferences=preferences))

    def set_preferences(self, who: str, preferences: Preferences) -> None:
        require(self.permissions.is_host(who))
        self.change(replace(self.state, preferences=preferences))

    def change(self, state: TableState) -> None:
        """Save and show a change that leaves the pawns where they are."""
        self._commit(state)
        self.publish()

    # Screens

    def watch(self, who: str, listener: Listener) -> None:
        self.audience.add(who, listener)
        if not self.is_saved and not self.is_closed and self.permissions.is_host(who):
            with suppress(Problem):  # its address is on show now, and must outlast a restart
                self._save(self.state, None)
                self.is_saved = True
        self.publish()

    def leave(self, listener: Listener) -> None:
        if self.audience.remove(listener):
            self.seats.forget_absent()
            self.publish()

    def close(self) -> None:
        self.is_closed = True
        self.animator.stop()
        self.seats.stop()
        self.publish()

    def publish(self) -> None:
        if not self._goes_on_by_itself():
            self._automatic.cancel()
        elif not self._automatic.is_set:
            self._automatic.set(self._thinking_time(), self._play_automatically)
        self.audience.notify()
        self.seats.published()

    # Inside

    def _require_current_and_idle(self, revision: int) -> None:
        require(revision == self.revision and not self.animator.is_playing, "stale")

    def _require_turn(self, who: str, revision: int) -> None:
        self._require_current_and_idle(revision)
        require(self.permissions.plays(who, self.match.state.current), "not_your_turn")

    def _roll(self) -> None:
        require(self.match.state.awaits == "roll", "stale")
        if not self._unsaved_roll:  # a refused save buys no second roll
            self._unsaved_roll = self._context.dice.choice(ROLLS)
        self._act(self._unsaved_roll)
        self._unsaved_roll = None

    def _act(self, action: Action) -> None:
        self._commit(replace(self.state, match=self.match.play(action)))
        self._next_revision()
        self.animator.play(self.match, self._context.pace, self._speed)

    def _begin(self, setup: Setup, preferences: Preferences) -> None:
        self._show_at_once(replace(self.state.begun_anew(setup), preferences=preferences))

    def _show_at_once(self, state: TableState) -> None:
        self._commit(state)
        self._next_revision()
        self.animator.show(self.match)

    def _next_revision(self) -> None:
        self.revision += 1
        self._automatic.cancel()

    def _commit(self, state: TableState) -> None:
        require(not self.is_closed, "table_closed")
        before, state = self.state, replace(state, is_new=False) if state.is_new else state
        self._save(state, before if self.is_saved else None)
        self.state, self.is_saved, self.trouble = state, True, None
        self.seats.changed(before)

    @property
    def _speed(self) -> float:
        return SPEEDS[self.state.preferences.speed]

    def _goes_on_by_itself(self) -> bool:
        state = self.match.state
        if not self.audience or self.animator.is_playing or self.match.is_over or self.state.waiting or self.is_closed:
            return False
        return bool(self.match.setup.bots[state.current]) or (
            self.state.preferences.auto_move and len(state.legal) == 1
        )

    def _thinking_time(self) -> float:
        if self.trouble:
            return RETRY_SECONDS
        seat = self.match.undo_seat
        if seat is not None and not self.match.setup.bots[seat]:
            return TAKE_BACK_SECONDS * self._context.pace  # at any speed: a person's hand is no faster
        return BOT_SECONDS * self._context.pace * self._speed

    def _play_automatically(self) -> None:
        match = self.match
        try:
            if match.state.awaits == "move":
                bot = match.game.bots[match.setup.bots[match.state.current] or "random"]
                self._act(MOVES[bot(match.rules, match.state, self._bot_chance)])
            else:
                self._roll()
        except Problem as problem:
            self.trouble = problem
            self.publish()
