"""The stand's figures as .xlsx, with the sheets days, hours, games, questions and draws."""

from collections.abc import Mapping
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from engine.kiosk import figures
from engine.storage.database import Database
from ui.i18n import Translator
from ui.page.workbook import Sheet, workbook

_COUNTS = dict.fromkeys(("console.games", "console.finished", "console.players"), 12)
_OF_A_GAME = dict.fromkeys(
    ("console.seconds", "report.result", "console.by_phone", "console.by_touch", "console.winners_rolls"), 16
)
_OF_A_DRAW = dict.fromkeys(("console.day", "console.draw_number", "console.code", "console.codes"), 16)


def to_xlsx(t: Translator, path: Path, day: str | None, titles: Mapping[str, str], *, has_names: bool) -> bytes:
    """Of one day or of all, from a copy of the database at `path`, so that it can be made off the event loop."""
    with closing(Database.snapshot(path)) as database:
        days = ((date.fromisoformat(each.day), *each[1:]) for each in figures.days(database, day))
        hours = ((date.fromisoformat(each.day), *each[1:]) for each in figures.hours(database, day))
        games = (
            (
                *(datetime.fromtimestamp(int(row.ended)), titles.get(row.game, row.game), row.seconds),
                t("console.finished" if row.is_finished else "console.abandoned"),
                *(row.by_phone, row.by_touch, row.rolls, row.name if has_names else None),
            )
            for row in figures.rows(database, day)
        )
        answers = (
            (text, right, wrong, right / (right + wrong)) for text, right, wrong in figures.answers(database, day)
        )
        draws = ((date.fromisoformat(each[0]), *each[1:]) for each in figures.draws(database, day))
        return workbook(
            t,
            Sheet("console.days", {"console.day": 12, **_COUNTS}, days),
            Sheet("console.hours", {"console.day": 12, "console.hour": 10, **_COUNTS}, hours),
            Sheet(
                "console.games", {"console.ended": 18, "console.game": 24, **_OF_A_GAME, "console.winner": 26}, games
            ),
            Sheet(
                "report.questions",
                {"report.question": 60, "report.right": 10, "report.wrong": 10, "report.share": 10},
                answers,
            ),
            Sheet("console.draws", _OF_A_DRAW, draws),
        )
