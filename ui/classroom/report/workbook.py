"""The report as .xlsx, with the sheets teams, questions and answers."""

from collections.abc import Mapping

from engine.classroom.race import Race
from engine.classroom.report import Report, outcome, wrong_answers
from ui.i18n import Translator
from ui.page.workbook import Sheet, workbook

_WIDE, _NAME, _NARROW = 50, 28, 14
_SCORE = dict.fromkeys(("report.right", "report.wrong", "report.silent", "report.share"), _NARROW)
_QUESTION = {"report.number": 6, "report.question": _WIDE}


def to_xlsx(t: Translator, race: Race, names: Mapping[int, str]) -> bytes:
    report = Report(race)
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
    return workbook(
        t,
        Sheet("class.teams", {"report.team": _NAME, **_SCORE, "class.most_stars": _NARROW}, teams),
        Sheet(
            "report.questions",
            {**_QUESTION, **_SCORE, "report.right_answer": _NAME, "report.wrong_answers": _WIDE},
            questions,
        ),
        Sheet(
            "report.answers",
            {**_QUESTION, "report.team": _NAME, "report.answer": _NAME, "report.result": _NARROW},
            answers,
        ),
    )
