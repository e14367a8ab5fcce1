"""The kiosk: idle with bots playing, a lobby, a game, and idle again, with nobody in charge."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle
from math import ceil
from typing import Literal, NamedTuple

from engine.games import GAMES
from engine.kiosk.queue import Queue
from engine.match import Match
from engine.problem import Problem
from engine.setup import Setup
from engine.sitting import Sitting
from engine.tables.clock import Timer
from engine.tables.hall import Hall
from engine.tables.listeners import Listener, notify
from engine.tables.table import RETRY_SECONDS, Table

STAND = "stand"  # the identity of every browser that showed the kiosk key; no other identity is this short
WARNING_SECONDS = 15
_DEMO_WIN_SECONDS = 5
_TICK_SECONDS = 0.25

Mode = Literal["idle", "lobby", "playing"]
Reason = Literal["empty", "start", "bot", "abandoned", "finished", "demo"]

log = logging.getLogger("dicehall")


@dataclass(frozen=True)
class StandOptions:
    lobby_seconds: float = 30
    turn_seconds: float = 45
    return_seconds: float = 20
    typed_names: bool = False
    language: str | None = None  # of its screens; by default each game's own


class Countdown(NamedTuple):
    reason: Reason
    seconds: int


class Stand:
    def __init__(self, hall: Hall, offers: Sequence[Setup], options: StandOptions) -> None:
        self.options = options
        self.offers = {setup.game: _all_bots(setup) for setup in offers}
        self.listeners: set[Listener] = set()  # its own screens and the phones at its table
        self.countdown: Countdown | None = None
        self.queue = Queue(hall.surroundings.clock)
        self._hall, self._clock = hall, hall.surroundings.clock
        self._demos = cycle(self.offers.values())
        self._ticker = Timer(self._clock)
        self._waiting_for: tuple[object, ...] = ()
        self._deadline = 0.0
        self._next_lobby: Table | None = None
        self._called: list[str] = []  # from the queue into this lobby
        self._arrived: set[str] = set()  # in this lobby
        self.table = self._resumed() or self._demo()

    def start(self) -> None:
        self._tick()

    def stop(self) -> None:
        self._ticker.cancel()

    @property
    def mode(self) -> Mode:
        if self.table.code not in self._hall.tables:
            return "idle"
        return "lobby" if self.table.sitting.waiting else "playing"

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.table.match.setup.bots) if not bot]

    def table_for_visitors(self) -> Table:
        """The open lobby or running game. While idle, a lobby that opens once a page has connected to it."""
        if self.mode != "idle":
            return self.table
        if not self._next_lobby or self._next_lobby.is_closed:
            match = Match.replay(self.offers[self.table.match.setup.game])
            self._next_lobby = self._hall.add(Sitting(self._hall.unused_code(), STAND, match, waiting=True))
        return self._next_lobby

    def table_with(self, code: str) -> Table | None:
        tables = self._next_lobby, self.table if self.mode != "idle" else None
        return next((table for table in tables if table and table.code == code and not table.is_closed), None)

    def open_lobby(self) -> Table:
        """For the game on show, with those seated who have queued for it."""
        if self.mode == "idle":
            lobby, called = self.table_for_visitors(), self.queue.first(len(self.table.match.setup.players))
            sitting = lobby.sitting.begun_anew(self.offers[self.table.match.setup.game])
            for seat, who in enumerate(called):
                sitting = sitting.seated(seat, who).with_bot(seat, None)
            lobby.change(sitting)
            lobby.stage.show(lobby.match)
            self.queue.remove(*called)
            self._next_lobby, self._called, self._arrived = None, called, set()
            demo, self.table, self.countdown = self.table, lobby, None
            notify(self.listeners)
            demo.close()
        return self.table

    def arrive(self, who: str, table: Table) -> None:
        """A visitor's page has connected. Whoever is new to a lobby with a free seat gets its full time."""
        if table is self._next_lobby and not table.is_closed:
            self.open_lobby()
        if table is self.table and self.mode == "lobby" and who not in self._arrived:
            self._arrived.add(who)
            if any(table.match.setup.bots):
                self._deadline = self._clock.now() + self.options.lobby_seconds

    def join_queue(self, who: str) -> None:
        if self.mode != "idle" and (self.table.match.is_over or who not in self.table.sitting.guests):
            self.queue.add(who)
            notify(self.listeners)

    def leave_queue(self, who: str) -> None:
        self.queue.remove(who)
        notify(self.listeners)

    def play_again(self, who: str) -> None:
        """A phone queues, and leaves the win on show for the others. The stand's own screen opens the next lobby."""
        if self.mode == "idle" or not self.table.match.is_over or self.table.stage.is_playing:
            raise Problem("stale")
        if who == STAND:
            self._go_idle(then_lobby=True)
        else:
            self.join_queue(who)

    def occupant(self, seat: int) -> str:
        """A seat that no phone has is played at the stand's own screen."""
        return self.table.sitting.guests[seat] or STAND

    def may_take(self, who: str, seat: int) -> bool:
        sitting = self.table.sitting
        own = sitting.seat_of(who)
        if self.mode == "idle" or sitting.match.is_over or not sitting.match.setup.bots[seat]:
            return False
        if sitting.waiting or own == seat:
            return True
        guest = sitting.guests[seat]
        return own is None and guest not in self.table.audience  # someone who only paused keeps the seat

    def may_leave(self, who: str, seat: int) -> bool:
        return self.mode != "idle" and seat in self.people and self.occupant(seat) == who

    def take_seat(self, who: str, seat: int) -> None:
        if not self.may_take(who, seat):
            raise Problem("stale" if self.may_leave(who, seat) else "seat_taken")
        sitting = self.table.sitting
        if (own := sitting.seat_of(who)) is not None and own != seat:
            sitting = self._vacated(sitting, own)
        if sitting.guests[seat] != who:
            sitting = self._vacated(sitting, seat)
        self.table.change(sitting.seated(seat, None if who == STAND else who).with_bot(seat, None))
        self.leave_queue(who)

    def leave_seat(self, who: str, seat: int) -> None:
        self._require_own(who, seat)
        self.table.change(self._vacated(self.table.sitting, seat))

    def rename(self, who: str, seat: int, name: str) -> None:
        self._require_own(who, seat)
        if not self.options.typed_names:
            raise Problem("host_only")
        self.table.change(self.table.sitting.renamed(seat, name))

    def leads(self, who: str) -> bool:
        """Whether this is someone who may choose the game and start it."""
        return self.mode == "lobby" and (who == STAND or who in self.table.sitting.guests)

    def choose_game(self, who: str, game: str) -> None:
        if not self.leads(who):
            raise Problem("take_a_seat")
        setup = self.offers[game]
        for seat in self.people:
            typed = self.table.match.setup.players[seat]
            is_typed = typed != self._offer(self.table.sitting).players[seat]
            setup = setup.with_bot(seat, None).renamed(seat, typed if is_typed else "")
        self.table.restart(STAND, setup)

    def begin(self, who: str) -> None:
        if self.mode != "lobby":
            raise Problem("stale")
        if not self.leads(who) or not self.people:
            raise Problem("take_a_seat")
        sitting = replace(self.table.sitting, waiting=False)
        for seat, guest in enumerate(sitting.guests):
            if guest and guest in self._called and guest not in self._arrived:  # they can still take it back
                sitting = sitting.with_bot(seat, _stand_bot(sitting.match.setup))
        self.table.change(sitting)
        log.info("A game of %s begins at the stand, with %d playing", self.table.match.setup.game, len(self.people))

    def _require_own(self, who: str, seat: int) -> None:
        if self.mode == "idle" or self.occupant(seat) != who:
            raise Problem("host_only")

    def _offer(self, sitting: Sitting) -> Setup:
        """After a restart with other options, the running game may no longer be on offer."""
        return self.offers.get(sitting.match.setup.game) or _all_bots(sitting.match.setup)

    def _vacated(self, sitting: Sitting, seat: int) -> Sitting:
        offer = self._offer(sitting)
        return sitting.seated(seat, None).with_bot(seat, offer.bots[seat]).renamed(seat, offer.players[seat])

    def _tick(self) -> None:
        self._ticker.set(_TICK_SECONDS, self._tick)
        if self.table.is_closed:  # nobody watched it, so it left memory
            self._go_idle()
        reason, seconds = self._pending()
        waiting_for = (self.table.code, reason, self.table.revision if reason == "bot" else None)
        if waiting_for != self._waiting_for:
            self._waiting_for, self._deadline = waiting_for, self._clock.now() + seconds
        remaining = self._deadline - self._clock.now()

        hidden = reason == "bot" and remaining > WARNING_SECONDS
        countdown = Countdown(reason, ceil(remaining)) if reason and remaining > 0 and not hidden else None
        if countdown != self.countdown:
            self.countdown = countdown
            notify(self.listeners)
        if reason and remaining <= 0:
            try:
                self._time_is_up(reason)
            except Problem:  # the store has logged it
                self._deadline = self._clock.now() + RETRY_SECONDS

    def _pending(self) -> tuple[Reason | None, float]:
        """What happens next unless someone acts, and after how long."""
        table, options = self.table, self.options
        if table.stage.frame.phase == "won":
            if self.mode == "idle":
                return "demo", min(_DEMO_WIN_SECONDS, options.return_seconds)
            return "finished", options.return_seconds
        if self.mode == "lobby":
            return "start" if self.people else "empty", options.lobby_seconds
        if self.mode == "playing" and not self.people:
            return "abandoned", options.return_seconds
        if table.match.state.current in self.people and not table.stage.is_playing:
            return "bot", options.turn_seconds
        return None, 0

    def _time_is_up(self, reason: Reason) -> None:
        table = self.table
        if reason == "bot":
            table.change(table.sitting.with_bot(table.match.state.current, _stand_bot(table.match.setup)))
        elif reason == "start":
            self.begin(STAND)
        else:
            self._go_idle()

    def _go_idle(self, *, then_lobby: bool = False) -> None:
        """If someone waits, a lobby for the same game follows at once."""
        ended = self.table
        self.queue.forget_old(ended.audience)
        then_lobby = then_lobby or bool(self.queue)
        self.table = self._demo(self.offers.get(ended.match.setup.game) if then_lobby else None)
        with suppress(Problem):  # the store has logged it
            if then_lobby:
                self.open_lobby()
        self.countdown = None
        notify(self.listeners)
        ended.close()
        with suppress(Problem):
            if ended.sitting.host == STAND:
                self._hall.delete(ended.code)

    def _demo(self, setup: Setup | None = None) -> Table:
        sitting = Sitting(self._hall.unused_code(), "nobody", Match.replay(setup or next(self._demos)))
        return Table(sitting, self._hall.surroundings, save=lambda *_: None)

    def _resumed(self) -> Table | None:
        """The newest, since a failing disk may have kept an ended one too."""
        stored = filter(None, (self._hall.store.latest(STAND, game) for game in GAMES))
        newest = max(stored, key=lambda game: game.stamp, default=None)
        return self._hall.current(STAND, newest.game) if newest else None


def _stand_bot(setup: Setup) -> str:
    """Visitors should stand a chance."""
    return next(iter(GAMES[setup.game].bots))


def _all_bots(setup: Setup) -> Setup:
    return replace(setup, bots=(_stand_bot(setup),) * len(setup.players))
