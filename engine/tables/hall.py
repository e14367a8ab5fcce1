"""All tables of a server: opening them, finding them, and letting idle ones leave memory."""

import time
from contextlib import suppress

from engine.match import Match
from engine.problem import Problem
from engine.setup import Setup
from engine.sitting import Sitting
from engine.storage.store import Store, Summary
from engine.tables import seats
from engine.tables.clock import Timer
from engine.tables.codes import new_code, tidy_code
from engine.tables.limits import Allowance, Limits
from engine.tables.table import Surroundings, Table

IDLE_SECONDS = 600.0
_SWEEP_SECONDS = 60.0


class Hall:
    def __init__(self, store: Store, surroundings: Surroundings, limits: Limits) -> None:
        self.store, self.surroundings, self.limits = store, surroundings, limits
        self.tables: dict[str, Table] = {}
        self._opened: dict[str, float] = {}  # when each table in memory was made or found
        self._wrong_codes = Allowance(limits.wrong_codes, surroundings.clock)
        self._new_tables = Allowance(limits.new_tables, surroundings.clock)
        self._sweeper = Timer(surroundings.clock)

    def start(self) -> None:
        self._sweep()

    def stop(self) -> None:
        self._sweeper.cancel()
        for table in self.tables.values():
            table.stage.stop()

    def open(self, host: str, setup: Setup, address: str) -> Table:
        """A new table. Nothing is stored until its first action or invitation."""
        if sum(len(table.audience) for table in self.tables.values()) >= self.limits.screens:
            raise Problem("server_full")
        if self._new_tables.is_spent(address):
            raise Problem("too_many_tables")
        self._new_tables.use(address)
        return self.add(Sitting(self.unused_code(), host, Match.replay(setup)))

    def add(self, sitting: Sitting, *, is_saved: bool = False) -> Table:
        table = self.tables[sitting.code] = Table(sitting, self.surroundings, self.store.save, is_saved=is_saved)
        self._opened[sitting.code] = time.time()
        return table

    def unused_code(self) -> str:
        while (code := new_code()) in self.tables or self.store.has_table(code):
            pass
        return code

    def current(self, host: str, game: str) -> Table | None:
        """The table of this game that this browser last opened or played at."""
        candidates = [
            (self._opened[code], code)
            for code, table in self.tables.items()
            if not table.is_saved and table.is_host(host) and table.match.setup.game == game
        ]
        if latest := self.store.latest(host, game):
            candidates.append((latest.updated, latest.code))
        return self._get_if_readable(max(candidates)[1]) if candidates else None

    def find(self, typed_code: str, address: str) -> Table:
        self._require_patience(address)
        if table := self._get(tidy_code(typed_code)):
            return table
        raise self._wrong_code(typed_code, address)

    def find_match(self, typed_code: str, round: int, address: str) -> Match:
        self._require_patience(address)
        if 0 < round < 2**31 and (sitting := self.store.load(tidy_code(typed_code), round)):
            return sitting.match
        raise self._wrong_code(typed_code, address)

    def admit(self, table: Table, who: str) -> None:
        if not seats.admits(table, who):
            raise Problem("table_locked")
        belongs = table.is_host(who) or who in table.sitting.guests
        if len(table.audience) >= self.limits.screens_a_table * (2 if belongs else 1):  # watchers crowd out no player
            raise Problem("table_full", limit=self.limits.screens_a_table)

    def rematch(self, who: str, game: Summary, address: str) -> Table:
        """At the same table, with its seats, if nothing has been played there since. A guest rejoins the host."""
        table = self._get(game.code)
        if table and table.sitting.round == game.round and table.may_rematch(who):
            table.rematch(who, table.revision)
        elif not table or who not in table.sitting.guests:
            table = self.open(who, self.find_match(game.code, game.round, address).setup, address)
            seats.invite(table, who)
        return table

    def forget(self, who: str, game: Summary) -> None:
        """The host deletes a game. A guest only gives up the seat, and the line in their list."""
        if game.host == who:
            self.delete(game.code, game.round)
            return
        table = self._get_if_readable(game.code) if game.winner is None else None
        if table and (seat := table.sitting.seat_of(who)) is not None:
            seats.free(table, who, seat)
        self.store.unlist(who, game.code, game.round)

    def delete(self, code: str, round: int | None = None) -> None:
        self.store.delete(code, round)
        table = self.tables.get(code)
        if table and round in (None, table.sitting.round):
            self._drop(table)

    def _get(self, code: str) -> Table | None:
        if table := self.tables.get(code):
            table.audience.last_change = self.surroundings.clock.now()  # a page is about to connect
            return table
        sitting = self.store.load(code)
        return self.add(sitting, is_saved=True) if sitting else None

    def _get_if_readable(self, code: str) -> Table | None:
        """An unreadable game must bar neither a new one nor its own removal."""
        try:
            return self._get(code)
        except Problem:
            return None

    def _require_patience(self, address: str) -> None:
        if self._wrong_codes.is_spent(address):
            raise Problem("too_many_codes")

    def _wrong_code(self, typed_code: str, address: str) -> Problem:
        self._wrong_codes.use(address)
        return Problem("unknown_table", table=tidy_code(typed_code))

    def _drop(self, table: Table) -> None:
        del self.tables[table.code], self._opened[table.code]
        table.close()

    def _sweep(self) -> None:
        self._sweeper.set(_SWEEP_SECONDS, self._sweep)
        cutoff = self.surroundings.clock.now() - IDLE_SECONDS
        for table in list(self.tables.values()):
            if not table.audience and table.audience.last_change < cutoff:
                self._drop(table)
        self._wrong_codes.forget_old()
        self._new_tables.forget_old()
        if not self.tables:  # never from under a table that is open
            with suppress(Problem):
                self.store.drop_unplayed()
