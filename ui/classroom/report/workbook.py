"""The report as .xlsx, with the sheets teams, questions and answers."""

from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from engine.classroom.race import Race
from engine.classroom.report import Report, outcome, wrong_answers
from ui.i18n import Translator

Value = str | int | float | None

_WIDE, _NAME, _NARROW = 50, 28, 14
_SCORE = dict.fromkeys(("report.right", "report.wrong", "report.silent", "report.share"), _NARROW)
_QUESTION = {"report.number": 6, "report.question": _WIDE}
_WRAPPED = Alignment(wrap_text=True, vertical="top")


def to_xlsx(t: Translator, race: Race, names: Mapping[int, str]) -> bytes:
    report, workbook = Report(race), Workbook(write_only=True)
    teams = ((names[team], *score, score.share, race.teams[team].stars) for team, score in report.teams)
    questions = (
        (
            *(round.number, round.question.text, *score, score.share, "\n".join(round.as_judged.right_answers)),
            "\n".join(f"{text} ({count})" for text, count in wrong_answers(round)),
        )
        for round, score in report.questions
    )
    answers = (
        (round.number, round.question.text, names[team], round.text_of(team), t(f"report.{outcome(round, team)}"))
        for round in report.rounds
        for team in race.teams
    )
    for title, columns, rows in (
        ("class.teams", {"report.team": _NAME, **_SCORE, "class.most_stars": _NARROW}, teams),
        (
            "report.questions",
            {**_QUESTION, **_SCORE, "report.right_answer": _NAME, "report.wrong_answers": _WIDE},
            questions,
        ),
        (
            "report.answers",
            {**_QUESTION, "report.team": _NAME, "report.answer": _NAME, "report.result": _NARROW},
            answers,
        ),
    ):
        _add_sheet(workbook, t(title), {t(key): width for key, width in columns.items()}, rows)
    workbook.save(content := BytesIO())
    return content.getvalue()


def _add_sheet(workbook: Workbook, title: str, columns: Mapping[str, int], rows: Iterable[Sequence[Value]]) -> None:
    def cell(value: Value, *, is_heading: bool = False) -> Cell:
        made = WriteOnlyCell(sheet, None if value == "" else value)
        made.alignment = _WRAPPED
        if isinstance(value, str) and value:  # or =1+1 would be a formula
            made.data_type, made.number_format = "s", "@"
        elif isinstance(value, float):
            made.number_format = "0%"
        if is_heading:
            made.font = Font(bold=True)
        return made

    sheet = workbook.create_sheet(title)
    sheet.freeze_panes = "A2"
    for column, width in enumerate(columns.values(), 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.append([cell(heading, is_heading=True) for heading in columns])
    for row in rows:
        sheet.append([cell(value) for value in row])
