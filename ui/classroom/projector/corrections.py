"""After the reveal: what the teacher entered for the teams without a phone. It is a dialog, since it names them."""

from string import ascii_uppercase

from engine.classroom.classroom import Classroom
from engine.classroom.race import Round
from ui.classroom.teams import badge
from ui.page.dialog import Dialog
from ui.page.page import Page
from ui.view.intents import do
from ui.view.tags import Tag, tag
from ui.widgets.buttons import button
from ui.widgets.fields import choice
from ui.widgets.text import USERS_TEXT

_VERDICTS = {"right": True, "wrong": False, "silent": None}


def _key(round: Round) -> str:
    lettered = zip(ascii_uppercase, round.order, strict=False)
    letters = ", ".join(letter for letter, stored in lettered if round.question.is_right(stored))
    return f"{letters} ({round.right_answer})" if letters else round.right_answer


class CorrectionsDialog(Dialog):
    def __init__(self, page: Page, room: Classroom) -> None:
        super().__init__(page)
        self._room, self._steps = room, room.race.steps

    def draw(self) -> Tag:
        t, race, round = self.t, self._room.race, self._room.race.round
        key = tag("p", f"{USERS_TEXT} font-bold", f"{t('card.right_answer')} {_key(round)}") if round else None
        rows = [self._row(round, team) for team in race.movers if round and not race.teams[team].phone]
        done = button(t("page.done"), do(self.close), "done", "primary")
        return self.frame("corrections", t("class.correct"), key, rows, footer=done, on_edit=do(self.edit))

    def edit(self) -> None:
        edits, self.edits, room = self.edits, {}, self._room
        for team in room.race.movers:
            if (entry := edits.get(f"entry-{team}", "")) in _VERDICTS:
                room.judge(self.page.who, self._steps, team, _VERDICTS[entry])
            elif entry in list(ascii_uppercase):
                room.enter(self.page.who, self._steps, team, ascii_uppercase.index(entry))

    def _row(self, round: Round, team: int) -> Tag:
        letters = dict(zip(round.order, ascii_uppercase, strict=False))
        verdict = next(name for name, is_right in _VERDICTS.items() if is_right is round.judged.get(team))
        chosen = next((letter for stored, letter in letters.items() if stored == round.given.get(team)), verdict)
        options = {each: each for each in letters.values()} | {name: self.t(f"report.{name}") for name in _VERDICTS}
        return choice(f"entry-{team}", badge(self._room, team).name, options, chosen, is_wide=True)
