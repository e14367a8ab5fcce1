"""One row for each game at the stand. It holds no address or identity, and a name only while names are on."""

import json
import time
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from secrets import choice
from sqlite3 import Connection

from engine.core.actions import Answer
from engine.core.match import Match
from engine.core.statistics import seat_figures
from engine.storage.database import Database
from engine.tables.codes import ALPHABET
from engine.tables.state import TableState

ALIASES = 64  # made-up names
_CODE_LENGTH = 5


def day_of(moment: float) -> str:
    """By the server's own time zone. A game belongs to the day on which it ended."""
    return datetime.fromtimestamp(moment).date().isoformat()


def today() -> str:
    return day_of(time.time())


class Ledger:
    def __init__(self, database: Database, sign: Callable[[str, str], str]) -> None:
        self.database, self._sign = database, sign
        self.edition = 0  # changes with its rows

    def draw_code(self, who: str, day: str) -> str:
        """It is worked out anew for a phone that asks, so nothing stored leads back to one."""
        digest = bytes.fromhex(self._sign("draw", f"{day}:{who}"))
        return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:_CODE_LENGTH])

    def note(self, database: Connection, state: TableState, *, keeps_names: bool) -> None:
        """Inside the transaction that ends the game."""
        match, now, people = state.match, time.time(), state.with_people_counted().people
        winner = match.state.winner if match.is_over else None
        rolls = None if winner is None or match.setup.bots[winner] else seat_figures(match)[winner].faces.total()
        name = (
            match.setup.players[winner]
            if keeps_names and rolls and winner is not None and winner in state.named
            else None
        )
        by_touch = len(people & set("0123"))
        self.edition += 1
        row = database.execute(
            "INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1, ?)",
            (
                *(state.code, now, day_of(now), datetime.fromtimestamp(now).hour, match.game.id),
                *(max(0, round(now - (state.began or now))), match.is_over, len(people) - by_touch, by_touch),
                *(rolls, name, _free_alias(database, day_of(now), match.game.id), json.dumps(_answers(state))),
            ),
        ).lastrowid
        for seat, guest in enumerate(state.guests):
            if guest and match.is_over and not match.setup.bots[seat]:
                database.execute(
                    "INSERT INTO entries (day, code, game, place) VALUES (?1, ?2, ?3, ?4)"
                    " ON CONFLICT DO UPDATE SET game = ?3, place = ?4",
                    (day_of(now), self.draw_code(guest, day_of(now)), row, _place(match, seat)),
                )

    def unlist(self, row: int) -> None:
        self._erase("UPDATE ledger SET name = NULL, is_listed = 0 WHERE id = ?", row)

    def erase_names(self) -> None:
        self._erase("UPDATE ledger SET name = NULL WHERE name IS NOT NULL")

    def erase_day(self, day: str) -> None:
        self._erase("DELETE FROM ledger WHERE day = ?", day)

    def _erase(self, query: str, *values: object) -> None:
        with self.database.writing() as database:
            database.execute(query, values)
        self.edition += 1
        self.database.wipe_deleted()


def _free_alias(database: Connection, day: str, game: str) -> int:
    """One that none of the day's best wins has, so that no two leaders look like one person."""
    query = "SELECT alias FROM ledger WHERE day = ? AND game = ? AND rolls AND is_listed ORDER BY rolls, id LIMIT ?"
    taken = {alias for (alias,) in database.execute(query, (day, game, ALIASES - 1))}
    return choice([alias for alias in range(ALIASES) if alias not in taken])


def _place(match: Match, seat: int) -> int:
    ways = [match.rules.progress(pawns) for pawns in match.state.positions]
    return 1 + sum(way > ways[seat] for way in ways)


def _answers(state: TableState) -> dict[str, tuple[int, int]]:
    """By question: how often people were right, and wrong."""
    given = (state.match.actions[place] for place in sorted(state.peoples_answers))
    counts = Counter((each.card.question, each.is_right) for each in given if isinstance(each, Answer) and each.card)
    return {question: (counts[question, True], counts[question, False]) for question, _ in counts}
