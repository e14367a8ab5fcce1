"""The day's leaderboard and its draw."""

import time
from secrets import choice
from typing import NamedTuple

from engine.core.problem import require
from engine.kiosk.ledger import Ledger, day_of, today

LEADERS = 5

_WINS = "FROM ledger WHERE day = ? AND game = ? AND rolls AND is_listed"


class Leader(NamedTuple):
    row: int
    rolls: int
    name: str | None
    alias: int


class Entry(NamedTuple):
    """How a phone's latest finished game went."""

    code: str
    game: str
    place: int
    is_drawn: bool
    win: Leader | None
    rank: int | None  # of that win, among its day's


class Prizes:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._database = ledger, ledger.database

    def leaders(self, game: str) -> tuple[Leader, ...]:
        """Today's wins by people in the fewest rolls. Of equals, the earlier is first."""
        query = f"SELECT id, rolls, name, alias {_WINS} ORDER BY rolls, id LIMIT {LEADERS}"
        return tuple(Leader(*row) for row in self._database.execute(query, (today(), game)))

    def entry(self, who: str) -> Entry | None:
        """Today's, or just after midnight yesterday's."""
        for day in (today(), day_of(time.time() - 3600)):
            code = self._ledger.draw_code(who, day)
            query = (
                "SELECT ledger.game, place, drawn, is_listed, id, rolls, name, alias"
                " FROM entries JOIN ledger ON id = entries.game WHERE entries.day = ? AND entries.code = ?"
            )
            if row := self._database.execute(query, (day, code)).fetchone():
                game, place, drawn, is_listed, *rest = row
                win = Leader(*rest) if place == 1 and rest[1] else None
                return Entry(
                    code, game, place, bool(drawn), win, self._rank(day, game, win) if win and is_listed else None
                )
        return None

    def codes(self, *, drawn: bool) -> list[str]:
        """Today's, in the order in which they were drawn."""
        query = "SELECT code FROM entries WHERE day = ? AND (drawn > 0) = ? ORDER BY drawn"
        return [code for (code,) in self._database.execute(query, (today(), drawn))]

    def draw(self) -> str:
        left, number = self.codes(drawn=False), len(self.codes(drawn=True)) + 1
        require(left, "nothing_to_draw")
        with self._database.writing() as database:
            code = choice(left)
            database.execute("UPDATE entries SET drawn = ? WHERE day = ? AND code = ?", (number, today(), code))
        return code

    def _rank(self, day: str, game: str, win: Leader) -> int:
        query = f"SELECT count(*) {_WINS} AND (rolls, id) <= (?, ?)"
        return int(self._database.execute(query, (day, game, win.rolls, win.row)).fetchone()[0])
