"""Saved games. Every method that writes has committed when it returns, or has changed nothing."""

import json
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple, Self

from engine.files.section import Section
from engine.games import GAMES
from engine.match import Match
from engine.play import MOVES, ROLLS, Action
from engine.problem import Problem
from engine.record import setup_from_data, setup_to_data
from engine.sitting import Comforts, Sitting
from engine.storage.database import copy_of, explaining, migrate, open_database

UNPLAYED_DAYS = 7
_PATIENCE_MS = 40  # with another program that writes; every table waits meanwhile

_ACTIONS: dict[str, Action] = dict(zip("123456abcd", ROLLS + MOVES, strict=True))
_LETTERS = {action: letter for letter, action in _ACTIONS.items()}
_SUMMARY = "SELECT code, round, game, host, setup, turn, winner, updated, stamp, actions != '' FROM games"
_ONE_GAME = "code = ?1 AND (round = ?2 OR (?2 IS NULL AND is_current))"

log = logging.getLogger("dicehall")


class Summary(NamedTuple):
    """A line in a list of games, read without replaying."""

    code: str
    round: int
    game: str
    host: str
    players: tuple[str, ...]
    turn: int
    winner: int | None
    updated: float
    stamp: float  # orders games, whatever was done to the clock
    has_begun: bool

    @property
    def winner_name(self) -> str | None:
        return self.players[self.winner] if self.winner is not None and self.winner < len(self.players) else None


class Store:
    def __init__(self, source: Path | sqlite3.Connection) -> None:
        self._database = open_database(source) if isinstance(source, Path) else source
        self._database.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
        self._is_failing = False
        (stamp,) = self._database.execute("SELECT max(stamp) FROM games WHERE is_current").fetchone()
        self._stamp = float(stamp or 0)

    @classmethod
    def snapshot(cls, path: Path) -> Self:
        """For reading beside a running server, which may be of an earlier release."""
        copy = copy_of(path)
        with explaining(path):
            migrate(copy)
        return cls(copy)

    def next_stamp(self) -> float:
        """The time, but later than every stamp before it."""
        self._stamp = max(time.time(), self._stamp + 0.001)
        return self._stamp

    def close(self) -> None:
        self._database.close()

    def save(self, sitting: Sitting, before: Sitting | None = None) -> None:
        """`before` is what was last saved of this table, so that only the difference is written."""
        match, key, now, stamp = sitting.match, (sitting.code, sitting.round), time.time(), self.next_stamp()
        with self._writing() as database:
            if before and _only_went_on(before, sitting):
                database.execute(
                    "UPDATE games SET actions = ?, turn = ?, updated = ?, stamp = ? WHERE code = ? AND round = ?",
                    (_letters(match), match.state.turn, now, stamp, *key),
                )
                return
            database.execute("DELETE FROM games WHERE code = ? AND (round = ? OR winner IS NULL)", key)
            database.execute("UPDATE games SET is_current = 0 WHERE code = ? AND is_current", key[:1])
            database.execute(
                "INSERT INTO games VALUES (?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(*key, match.setup.game, sitting.host),
                    *(json.dumps(setup_to_data(match.setup)), json.dumps(_seating(sitting)), _letters(match)),
                    *(match.state.turn, match.state.winner, now, stamp, sitting.is_new),
                ),
            )
            browsers = {sitting.host, *sitting.guests} - {None}
            rows = [(*key, browser, match.is_over, stamp) for browser in browsers]
            database.executemany("INSERT INTO attendance VALUES (?, ?, ?, ?, ?)", rows)

    def load(self, code: str, round: int | None = None) -> Sitting | None:
        """A table's current game, or an earlier one."""
        try:
            row = self._database.execute(
                f"SELECT round, host, setup, seating, actions, is_new FROM games WHERE {_ONE_GAME}", (code, round)
            ).fetchone()
            return _sitting(code, *row) if row else None
        except (Problem, sqlite3.Error, ValueError, LookupError, TypeError) as error:
            log.warning("The game at table %s cannot be read: %r", code, error)
            raise Problem("game_unreadable", table=code) from None

    def summary(self, code: str, round: int | None = None) -> Summary | None:
        row = self._database.execute(f"{_SUMMARY} WHERE {_ONE_GAME}", (code, round)).fetchone()
        return _summary(*row) if row else None

    def has_table(self, code: str) -> bool:
        return self._database.execute("SELECT 1 FROM games WHERE code = ?", (code,)).fetchone() is not None

    def latest(self, host: str, game: str) -> Summary | None:
        """Where this browser last played this game as the host."""
        query = f"{_SUMMARY} WHERE host = ? AND game = ? AND is_current ORDER BY stamp DESC LIMIT 1"
        row = self._database.execute(query, (host, game)).fetchone()
        return _summary(*row) if row else None

    def attended(self, browser: str, *, finished: bool, limit: int) -> list[Summary]:
        query = (
            f"{_SUMMARY} JOIN attendance USING (code, round)"
            " WHERE browser = ? AND finished = ? AND actions != '' ORDER BY since DESC LIMIT ?"
        )
        return [_summary(*row) for row in self._database.execute(query, (browser, finished, limit))]

    def tables(self) -> list[Summary]:
        query = f"{_SUMMARY} WHERE is_current AND NOT is_new ORDER BY stamp DESC"
        return [_summary(*row) for row in self._database.execute(query)]

    def delete(self, code: str, round: int | None = None) -> None:
        """One game, or all of a table."""
        with self._writing() as database:
            database.execute("DELETE FROM games WHERE code = ?1 AND (round = ?2 OR ?2 IS NULL)", (code, round))

    def unlist(self, browser: str, code: str, round: int) -> None:
        with self._writing() as database:
            query = "DELETE FROM attendance WHERE code = ? AND round = ? AND browser = ?"
            database.execute(query, (code, round, browser))

    def drop_unplayed(self) -> None:
        with self._writing() as database:
            cutoff = time.time() - UNPLAYED_DAYS * 24 * 3600
            database.execute("DELETE FROM games WHERE actions = '' AND updated < ?", (cutoff,))

    def can_save(self) -> bool:
        """Try a real write that changes nothing."""
        try:
            with self._writing() as database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                database.execute(f"PRAGMA user_version = {version}")
        except Problem:
            return False
        return True

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._database:
                yield self._database
        except sqlite3.Error as error:
            log.error("Cannot save: %s", error)
            self._note_failing(True)
            raise Problem("cannot_save", reason=error) from None
        self._note_failing(False)

    def _note_failing(self, is_failing: bool) -> None:
        """Once a lock has outlasted one wait, further saves fail at once, until one succeeds."""
        if is_failing != self._is_failing:
            self._is_failing = is_failing
            self._database.execute(f"PRAGMA busy_timeout = {0 if is_failing else _PATIENCE_MS}")


def _only_went_on(before: Sitting, after: Sitting) -> bool:
    is_same_game = before.match.setup is after.match.setup and not after.match.is_over
    return is_same_game and vars(before) | {"match": after.match} == vars(after)


def _letters(match: Match) -> str:
    return "".join([_LETTERS[action] for action in match.actions])


def _seating(sitting: Sitting) -> dict[str, Any]:
    seats = {"guests": sitting.guests, "kept": sorted(sitting.kept)}
    return {**seats, "locked": sitting.locked, "waiting": sitting.waiting, **asdict(sitting.comforts)}


def _sitting(code: str, round: int, host: str, setup: str, seating: str, actions: str, is_new: int) -> Sitting:
    match = Match.replay(setup_from_data(Section(json.loads(setup))), [_ACTIONS[letter] for letter in actions])
    seats = json.loads(seating)
    return Sitting(
        code,
        host,
        match,
        guests=tuple(seats["guests"]),
        round=round,
        comforts=Comforts(seats["speed"], seats["auto_move"], seats["hints"]),
        locked=seats["locked"],
        waiting=seats["waiting"],
        kept=frozenset(seats.get("kept", ())),
        is_new=bool(is_new),
    )


def _summary(code: str, round: int, game: str, host: str, setup: str, *standing: Any) -> Summary:
    try:
        players = tuple(map(str, json.loads(setup)["players"])) if game in GAMES else ()
    except (ValueError, LookupError, TypeError):
        players = ()  # a damaged game is still listed, so that it can be deleted
    return Summary(code, round, game, host, players, *standing)
