"""A table owns one game. It takes commands one at a time, draws the die itself, saves, and only then shows."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from engine.match import Match
from engine.play import MOVES, ROLLS, Action, Move, Roll
from engine.problem import Problem
from engine.setup import Setup
from engine.sitting import SPEEDS, Comforts, Sitting
from engine.tables.audience import Audience
from engine.tables.clock import Clock, Timer
from engine.tables.listeners import Listener
from engine.tables.seating import Seating
from engine.tables.seats import Seats
from engine.tables.stage import Stage

BOT_SECONDS = 0.7
TAKE_BACK_SECONDS = 2.0
RETRY_SECONDS = 5.0  # after a refused save

Save = Callable[[Sitting, Sitting | None], None]


@dataclass(frozen=True)
class Surroundings:
    """What all tables of a server share."""

    clock: Clock
    dice: Random  # one generator, for people and bots alike
    pace: float = 1.0


class Table:
    def __init__(self, sitting: Sitting, surroundings: Surroundings, save: Save, *, is_saved: bool = False) -> None:
        self.sitting = sitting
        self.is_saved = is_saved
        self.is_closed = False
        self.revision = 0  # changes with the game, so that a command meant for an earlier moment is refused
        self.trouble: Problem | None = None  # why a bot cannot go on
        self.audience = Audience(surroundings.clock)
        self.seats = Seats(self, surroundings.clock)
        self.stage = Stage(sitting.match, surroundings.clock, self.publish)
        self._surroundings, self._save = surroundings, save
        self._unsaved_roll: Roll | None = None
        self._whim = Random(0)  # for the `random` bot, which must not use up the dice
        self._automatic = Timer(surroundings.clock)

    @property
    def code(self) -> str:
        return self.sitting.code

    @property
    def match(self) -> Match:
        return self.sitting.match

    @property
    def seating(self) -> Seating:
        return Seating(self.sitting, self.audience)

    def may_take_back(self, who: str) -> bool:
        seat = self.match.regretter
        return seat is not None and self.seating.plays(who, seat)

    # Commands

    def roll(self, who: str, revision: int) -> None:
        self._require_turn(who, revision)
        self._roll()

    def move(self, who: str, revision: int, pawn: int) -> None:
        self._require_turn(who, revision)
        self._act(Move(pawn))

    def take_back(self, who: str, revision: int) -> None:
        self._require_calm(revision)
        earlier = self.match.taken_back()
        if not self.may_take_back(who):
            raise Problem("not_your_turn")
        self._cut_to(replace(self.sitting, match=earlier))

    def rematch(self, who: str, revision: int) -> None:
        self._require_calm(revision)
        if not (self.seating.is_in_charge(who) if self.match.is_over else self.seating.is_host(who)):
            raise Problem("host_only")
        self._begin(self.match.setup, self.sitting.comforts)

    def restart(self, who: str, setup: Setup | None = None, comforts: Comforts | None = None) -> None:
        self._require_host(who)
        self._begin(setup or self.match.setup, comforts or self.sitting.comforts)

    def adjust(self, who: str, setup: Setup, comforts: Comforts) -> None:
        """Take the names, bots and comforts of a setup into the game as it stands."""
        self._require_host(who)
        if not self.match.setup.plays_like(setup):
            raise Problem("stale")
        self.change(replace(self.sitting, match=replace(self.match, setup=setup), comforts=comforts))

    def set_comforts(self, who: str, comforts: Comforts) -> None:
        self._require_host(who)
        self.change(replace(self.sitting, comforts=comforts))

    def change(self, sitting: Sitting) -> None:
        """Save and show a change that leaves the pawns where they are."""
        self._commit(sitting)
        self.publish()

    # Screens

    def watch(self, who: str, listener: Listener) -> None:
        self.audience.add(who, listener)
        if not self.is_saved and not self.is_closed and self.seating.is_host(who):
            with suppress(Problem):  # its address is on show now, and must outlast a restart
                self._save(self.sitting, None)
                self.is_saved = True
        self.publish()

    def leave(self, listener: Listener) -> None:
        if self.audience.remove(listener):
            self.seats.forget_absent()
            self.publish()

    def close(self) -> None:
        self.is_closed = True
        self.stage.stop()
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

    def _require_host(self, who: str) -> None:
        if not self.seating.is_host(who):
            raise Problem("host_only")

    def _require_calm(self, revision: int) -> None:
        if revision != self.revision or self.stage.is_playing:
            raise Problem("stale")

    def _require_turn(self, who: str, revision: int) -> None:
        self._require_calm(revision)
        if not self.seating.plays(who, self.match.state.current):
            raise Problem("not_your_turn")

    def _roll(self) -> None:
        if self.match.state.die is not None or self.match.is_over:
            raise Problem("stale")
        if not self._unsaved_roll:  # a refused save buys no second roll
            self._unsaved_roll = self._surroundings.dice.choice(ROLLS)
        self._act(self._unsaved_roll)
        self._unsaved_roll = None

    def _act(self, action: Action) -> None:
        self._commit(replace(self.sitting, match=self.match.play(action)))
        self._next_revision()
        self.stage.play(self.match, self._surroundings.pace, self._speed)

    def _begin(self, setup: Setup, comforts: Comforts) -> None:
        self._cut_to(replace(self.sitting.begun_anew(setup), comforts=comforts))

    def _cut_to(self, sitting: Sitting) -> None:
        self._commit(sitting)
        self._next_revision()
        self.stage.show(self.match)

    def _next_revision(self) -> None:
        self.revision += 1
        self._automatic.cancel()

    def _commit(self, sitting: Sitting) -> None:
        if self.is_closed:
            raise Problem("table_closed")
        before, sitting = self.sitting, replace(sitting, is_new=False) if sitting.is_new else sitting
        self._save(sitting, before if self.is_saved else None)
        self.sitting, self.is_saved, self.trouble = sitting, True, None
        self.seats.changed(before)

    @property
    def _speed(self) -> float:
        return SPEEDS[self.sitting.comforts.speed]

    def _goes_on_by_itself(self) -> bool:
        state = self.match.state
        if not self.audience or self.stage.is_playing or self.match.is_over or self.sitting.waiting or self.is_closed:
            return False
        return bool(self.match.setup.bots[state.current]) or (self.sitting.comforts.auto_move and len(state.legal) == 1)

    def _thinking_time(self) -> float:
        if self.trouble:
            return RETRY_SECONDS
        seat = self.match.regretter
        if seat is not None and not self.match.setup.bots[seat]:
            return TAKE_BACK_SECONDS * self._surroundings.pace  # at any speed: a person's hand is no faster
        return BOT_SECONDS * self._surroundings.pace * self._speed

    def _play_automatically(self) -> None:
        match = self.match
        try:
            if match.state.legal:
                bot = match.game.bots[match.setup.bots[match.state.current] or "random"]
                self._act(MOVES[bot(match.rules, match.state, self._whim)])
            else:
                self._roll()
        except Problem as problem:
            self.trouble = problem
            self.publish()
