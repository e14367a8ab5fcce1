"""The kiosk: idle with bots playing, a lobby, a game, and idle again, with nobody in charge."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle
from math import ceil
from typing import Literal, NamedTuple

from engine.core.match import Match
from engine.core.problem import Problem, require
from engine.core.setup import Setup
from engine.games.catalog import GAMES
from engine.kiosk.queue import Queue
from engine.kiosk.seats import KioskSeats, all_bots, kiosk_bot
from engine.questions.deck import Deck
from engine.tables.clock import Timer
from engine.tables.listeners import Listener, notify
from engine.tables.registry import TableRegistry
from engine.tables.state import KIOSK, TableState
from engine.tables.table import RETRY_SECONDS, Table

WARNING_SECONDS = 15
_DEMO_WIN_SECONDS = 5
_TICK_SECONDS = 0.25

Mode = Literal["idle", "lobby", "playing"]
Reason = Literal["empty", "start", "bot", "abandoned", "finished", "demo"]

log = logging.getLogger("dicehall")


@dataclass(frozen=True)
class KioskOptions:
    lobby_seconds: float = 30
    turn_seconds: float = 45
    return_seconds: float = 20
    typed_names: bool = False
    language: str | None = None  # of its screens; by default each game's own


class Countdown(NamedTuple):
    reason: Reason
    seconds: int


class Kiosk:
    def __init__(
        self, registry: TableRegistry, offers: Sequence[Setup], options: KioskOptions, deck: Deck | None = None
    ) -> None:
        self.options, self.deck = options, deck
        self.offers = {setup.game.id: all_bots(setup) for setup in offers}
        self.listeners: set[Listener] = set()  # its own screens and the phones at its table
        self.countdown: Countdown | None = None
        self.queue = Queue(registry.context.clock)
        self.seats = KioskSeats(self)
        self._registry, self._clock = registry, registry.context.clock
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
        if self.table.code not in self._registry.tables:
            return "idle"
        return "lobby" if self.table.state.waiting else "playing"

    def table_for_visitors(self) -> Table:
        """The open lobby or running game. While idle, a lobby that opens once a page has connected to it."""
        if self.mode != "idle":
            return self.table
        if not self._next_lobby or self._next_lobby.is_closed:
            match = Match.replay(self.offers[self.table.match.game.id])
            self._next_lobby = self._registry.add(TableState(self._registry.unused_code(), KIOSK, match, waiting=True))
        return self._next_lobby

    def table_with(self, code: str) -> Table | None:
        tables = self._next_lobby, self.table if self.mode != "idle" else None
        return next((table for table in tables if table and table.code == code and not table.is_closed), None)

    def open_lobby(self) -> Table:
        """For the game on show, with those seated who have queued for it."""
        if self.mode == "idle":
            lobby, called = self.table_for_visitors(), self.queue.first(len(self.table.match.setup.players))
            state = lobby.state.begun_anew(self.offers[self.table.match.game.id], self.deck)
            for seat, who in enumerate(called):
                state = state.seated(seat, who).with_bot(seat, None)
            lobby.change(state)
            lobby.animator.show(lobby.match)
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
        if self.mode != "idle" and (self.table.match.is_over or who not in self.table.state.guests):
            self.queue.add(who)
            notify(self.listeners)

    def expects(self, who: str) -> bool:
        """Whether a seat or a place in the queue is theirs."""
        return who in self.table.state.guests or bool(self.queue.place_of(who))

    def leave_queue(self, who: str) -> None:
        self.queue.remove(who)
        notify(self.listeners)

    def play_again(self, who: str) -> None:
        """A phone queues, and leaves the win on show for the others. The stand's own screen opens the next lobby."""
        require(self.mode != "idle" and self.table.match.is_over and not self.table.animator.is_playing, "stale")
        if who == KIOSK:
            self._go_idle(then_lobby=True)
        else:
            self.join_queue(who)

    def leads(self, who: str) -> bool:
        """Whether this is someone who may choose the game and start it."""
        return self.mode == "lobby" and (who == KIOSK or who in self.table.state.guests)

    def choose_game(self, who: str, game: str) -> None:
        require(self.leads(who), "take_a_seat")
        setup = self.offers[game]
        for seat in self.seats.people:
            typed = self.table.match.setup.players[seat]
            is_typed = typed != self.seats.offer.players[seat]
            setup = setup.with_bot(seat, None).renamed(seat, typed if is_typed else "")
        setup = setup.with_characters(self.table.match.setup.characters)
        self.table.restart_with(KIOSK, setup, self.table.state.preferences, self.deck)

    def begin(self, who: str) -> None:
        require(self.mode == "lobby", "stale")
        require(self.leads(who) and self.seats.people, "take_a_seat")
        state = replace(self.table.state, waiting=False)
        for seat, guest in enumerate(state.guests):
            if guest and guest in self._called and guest not in self._arrived:  # they can still take it back
                state = state.with_bot(seat, kiosk_bot(state.match.setup))
        self.table.change(state)
        log.info("A game of %s begins at the stand, with %d playing", self.table.match.game.id, len(self.seats.people))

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
        if table.animator.frame.phase == "won":
            if self.mode == "idle":
                return "demo", min(_DEMO_WIN_SECONDS, options.return_seconds)
            return "finished", options.return_seconds
        if self.mode == "lobby":
            return "start" if self.seats.people else "empty", options.lobby_seconds
        if self.mode == "playing" and not self.seats.people:
            return "abandoned", options.return_seconds
        if table.match.state.current in self.seats.people and not table.animator.is_playing:
            return "bot", options.turn_seconds
        return None, 0

    def _time_is_up(self, reason: Reason) -> None:
        table = self.table
        if reason == "bot":
            table.change(table.state.with_bot(table.match.state.current, kiosk_bot(table.match.setup)))
        elif reason == "start":
            self.begin(KIOSK)
        else:
            self._go_idle()

    def _go_idle(self, *, then_lobby: bool = False) -> None:
        """If someone waits, a lobby for the same game follows at once."""
        ended = self.table
        self.queue.forget_old(ended.audience)
        then_lobby = then_lobby or bool(self.queue)
        self.table = self._demo(self.offers.get(ended.match.game.id) if then_lobby else None)
        with suppress(Problem):  # the store has logged it
            if then_lobby:
                self.open_lobby()
        self.countdown = None
        notify(self.listeners)
        ended.close()
        with suppress(Problem):
            if ended.state.host == KIOSK:
                self._registry.delete(ended.code)

    def _demo(self, setup: Setup | None = None) -> Table:
        """Without cards, which would cover the invitation and give the answers away."""
        match = Match.replay((setup or next(self._demos)).without_cards())
        state = TableState(self._registry.unused_code(), "nobody", match)
        return Table(state, self._registry.context, save=lambda *_: None)

    def _resumed(self) -> Table | None:
        """The newest, since a failing disk may have kept an ended one too."""
        stored = filter(None, (self._registry.store.latest(KIOSK, game) for game in GAMES))
        newest = max(stored, key=lambda game: game.stamp, default=None)
        return self._registry.current(KIOSK, newest.game) if newest else None
