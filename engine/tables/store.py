"""Saved tables and their games."""

import json
import logging
import sqlite3
import time
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, NamedTuple, TypeVar

from engine.core.actions import Answer, from_letters, to_letters
from engine.core.cards import card_from_data
from engine.core.match import Match
from engine.core.problem import Problem
from engine.core.record import setup_from_data, setup_to_data
from engine.files.section import Section
from engine.games.catalog import GAMES
from engine.questions.copies import drop_unused_copies, keep_copy, read_copy
from engine.questions.deck import Deck
from engine.questions.pile import Pile
from engine.storage.database import Database
from engine.tables.state import Preferences, TableState, tally

Stored = TypeVar("Stored", TableState, Preferences)

UNPLAYED_DAYS = 7

_COLUMNS = {"code", "host", "match", "round", "is_new", "pile"}  # a table's other fields are kept together, as JSON
_SUMMARY = "SELECT code, round, game, host, setup, seating, turn, winner, updated, stamp, actions != '' FROM games"
_ONE_GAME = "code = ?1 AND (round = ?2 OR (?2 IS NULL AND is_current))"

log = logging.getLogger("dicehall")


class Summary(NamedTuple):
    """A line in a list of games, read without replaying."""

    code: str
    round: int
    game: str
    host: str
    players: tuple[str, ...]
    wins: tuple[int, ...]  # at its table, up to and with this game
    turn: int
    winner: int | None
    updated: float
    stamp: float  # orders games, whatever was done to the clock
    has_begun: bool

    @property
    def winner_name(self) -> str | None:
        return self.players[self.winner] if self.winner is not None and self.winner < len(self.players) else None


class TableStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.on_end: Callable[[sqlite3.Connection, TableState], None] = lambda *_: None  # in the same transaction
        (stamp,) = database.execute("SELECT max(stamp) FROM games WHERE is_current").fetchone()
        self._stamp = float(stamp or 0)

    def next_stamp(self) -> float:
        """The time, but later than every stamp before it."""
        self._stamp = max(time.time(), self._stamp + 0.001)
        return self._stamp

    def save(self, state: TableState, before: TableState | None = None) -> None:
        """`before` is what was last saved of this table, so that only the difference is written."""
        match, key, now, stamp = state.match, (state.code, state.round), time.time(), self.next_stamp()
        with self.database.writing() as database:
            if before and _only_went_on(before, state):
                database.execute(
                    "UPDATE games SET actions = ?, cards = ?, turn = ?, updated = ?, stamp = ?"
                    " WHERE code = ? AND round = ?",
                    (to_letters(match.actions), _cards(state), match.state.turn, now, stamp, *key),
                )
                return
            database.execute("DELETE FROM games WHERE code = ? AND (round = ? OR winner IS NULL)", key)
            database.execute("UPDATE games SET is_current = 0 WHERE code = ? AND is_current", key[:1])
            database.execute(
                "INSERT INTO games VALUES (?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(*key, match.game.id, state.host),
                    *(json.dumps(setup_to_data(match.setup)), _seating(state), to_letters(match.actions)),
                    *(match.state.turn, match.state.winner if match.is_over else None, now, stamp, state.is_new),
                    *(state.deck and state.deck.version, _cards(state)),
                ),
            )
            if before and before.deck != state.deck:
                drop_unused_copies(database)
            if state.deck:
                keep_copy(database, state.deck)
            browsers = {state.host, *state.guests} - {None}
            rows = [(*key, browser, match.is_over, stamp) for browser in browsers]
            database.executemany("INSERT INTO attendance VALUES (?, ?, ?, ?, ?)", rows)
            if match.is_over and before and not before.match.is_over:
                self.on_end(database, state)

    def load(self, code: str, round: int | None = None) -> TableState | None:
        """A table's current game, or an earlier one."""
        try:
            row = self.database.execute(
                f"SELECT deck_copy, round, host, setup, seating, actions, is_new, cards FROM games WHERE {_ONE_GAME}",
                (code, round),
            ).fetchone()
            return _table_state(code, row[0] and read_copy(self.database, row[0]), *row[1:]) if row else None
        except (Problem, sqlite3.Error, ValueError, LookupError, TypeError) as error:
            log.warning("The game at table %s cannot be read: %r", code, error)
            raise Problem("game_unreadable", table=code) from None

    def summary(self, code: str, round: int | None = None) -> Summary | None:
        row = self.database.execute(f"{_SUMMARY} WHERE {_ONE_GAME}", (code, round)).fetchone()
        return _summary(*row) if row else None

    def has_code(self, code: str) -> bool:
        query = "SELECT 1 FROM games WHERE code = ?1 UNION ALL SELECT 1 FROM classes WHERE code = ?1"
        return self.database.execute(query, (code,)).fetchone() is not None

    def latest(self, host: str, game: str) -> Summary | None:
        """Where this browser last played this game as the host."""
        query = f"{_SUMMARY} WHERE host = ? AND game = ? AND is_current ORDER BY stamp DESC LIMIT 1"
        row = self.database.execute(query, (host, game)).fetchone()
        return _summary(*row) if row else None

    def attended(self, browser: str, *, finished: bool, limit: int) -> list[Summary]:
        query = (
            f"{_SUMMARY} JOIN attendance USING (code, round)"
            " WHERE browser = ? AND finished = ? AND actions != '' ORDER BY since DESC LIMIT ?"
        )
        return [_summary(*row) for row in self.database.execute(query, (browser, finished, limit))]

    def tables(self, host: str | None = None) -> list[Summary]:
        """The latest first."""
        query = f"{_SUMMARY} WHERE is_current AND NOT is_new {'AND host = ?' if host else ''} ORDER BY stamp DESC"
        return [_summary(*row) for row in self.database.execute(query, [host] if host else [])]

    def delete(self, code: str, round: int | None = None) -> None:
        """One game, or all of a table."""
        with self.database.writing() as database:
            database.execute("DELETE FROM games WHERE code = ?1 AND (round = ?2 OR ?2 IS NULL)", (code, round))
            drop_unused_copies(database)

    def abandon(self, state: TableState) -> None:
        """Delete a table. A game that was under way ends with that."""
        with self.database.writing() as database:
            was_stored = database.execute("DELETE FROM games WHERE code = ?", (state.code,)).rowcount
            drop_unused_copies(database)
            if was_stored and not state.waiting and not state.match.is_over:
                self.on_end(database, state)

    def unlist(self, browser: str, code: str, round: int) -> None:
        with self.database.writing() as database:
            query = "DELETE FROM attendance WHERE code = ? AND round = ? AND browser = ?"
            database.execute(query, (code, round, browser))

    def drop_unplayed(self) -> None:
        with self.database.writing() as database:
            cutoff = time.time() - UNPLAYED_DAYS * 24 * 3600
            database.execute("DELETE FROM games WHERE actions = '' AND updated < ?", (cutoff,))
            drop_unused_copies(database)


def _only_went_on(before: TableState, after: TableState) -> bool:
    is_same_game = before.match.setup is after.match.setup and not after.match.is_over
    return (
        is_same_game
        and before.deck == after.deck
        and vars(before) | {"match": after.match, "pile": after.pile} == vars(after)
    )


def _seating(state: TableState) -> str:
    values = {name: value for name, value in vars(state).items() if name not in _COLUMNS}
    return json.dumps(vars(values.pop("preferences")) | values, default=sorted)


def _cards(state: TableState) -> str | None:
    if not state.pile:
        return None
    answered = [asdict(each.card) for each in state.match.actions if isinstance(each, Answer) and each.card]
    return json.dumps({"asked": state.pile.asked, "order": state.pile.order, "answered": answered})


def _table_state(
    code: str, deck: Deck | None, round: int, host: str, setup: str, seating: str, actions: str, is_new: int, cards: str
) -> TableState:
    drawn = json.loads(cards) if deck else {"answered": []}
    answered = filter(None, (card_from_data(Section(card)) for card in drawn["answered"]))
    match = Match.replay(setup_from_data(Section(json.loads(setup)), GAMES), from_letters(actions, answered))
    pile = Pile(deck, tuple(drawn["asked"]), tuple(drawn["order"])) if deck else None
    stored = dict(json.loads(seating))
    preferences = _filled(Preferences(), stored)
    state = TableState(code, host, match, round=round, preferences=preferences, is_new=bool(is_new), pile=pile)
    return _filled(state, stored)


def _filled(blank: Stored, stored: dict[str, Any]) -> Stored:
    """A field that an earlier release did not store keeps its default."""
    return replace(blank, **{name: type(value)(stored[name]) for name, value in vars(blank).items() if name in stored})


def _summary(
    code: str, round: int, game: str, host: str, setup: str, seating: str, turn: int, winner: int | None, *times: Any
) -> Summary:
    try:
        players = tuple(map(str, json.loads(setup)["players"])) if game in GAMES else ()
        wins = tally(dict(json.loads(seating)).get("earlier_wins", [0] * 4), winner)
    except (ValueError, LookupError, TypeError):
        players = wins = ()  # a damaged game is still listed, so that it can be deleted
    return Summary(code, round, game, host, players, wins, turn, winner, *times)
