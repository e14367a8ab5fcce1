"""Who has answered, and the teacher's entry of answers: one key a team, for those without a phone or any she picks."""

from engine.classroom.classroom import Classroom
from ui.classroom.teams import Badge, badge
from ui.i18n import Translator
from ui.page.page import Page
from ui.view.intents import ask
from ui.view.tags import Tag, cached, flat, shared, tag
from ui.widgets.animals import portrait
from ui.widgets.buttons import button, icon_button
from ui.widgets.shapes import icon
from ui.widgets.text import name_tag

_MOST_WITH_NAMES = 10


class Entry:
    def __init__(self, page: Page, room: Classroom) -> None:
        self._page, self._room = page, room
        self._chosen: tuple[int, int | None] = -1, None  # at which step of the race, and which team
        page.controllers.append(self)

    @property
    def team(self) -> int | None:
        """Whose answer the next key is."""
        steps, team = self._chosen
        if steps != self._room.race.steps:
            return self._waiting_after(-1)
        return team if team in self._room.race.teams else None

    def roster(self) -> Tag:
        t, room, round, chosen = self._page.t, self._room, self._room.race.round, self.team
        assert round
        is_named = len(room.race.teams) <= _MOST_WITH_NAMES
        chips = [
            _chip(t, badge(room, team), round.has_answered(team), team == chosen, is_named) for team in room.race.teams
        ]
        count = _answered(t, len(round.given) + len(round.judged), len(chips))
        crowd = tag("div", "flex max-h-[20svh] grow flex-wrap gap-0.5 overflow-y-auto p-0.75", chips)
        return tag("div", "-my-0.75 flex items-center gap-1", count, crowd, key="roster")

    def draw(self) -> Tag | None:
        team, round = self.team, self._room.race.round
        if not round or (team is None and not self._without_phone):
            return None
        return _entry_bar(self._page.t, None if team is None else badge(self._room, team), bool(round.order))

    def choose(self, team: int | None) -> None:
        self._chosen = self._room.race.steps, team

    def enter(self, place: int) -> None:
        if (team := self.team) is not None:
            self._room.enter(self._page.who, self._seen_steps, team, place)
            self.choose(self._waiting_after(team))

    def judge(self, is_right: bool | None) -> None:
        if (team := self.team) is not None:
            self._room.judge(self._page.who, self._seen_steps, team, is_right)
            self.choose(self._waiting_after(team))

    def go_back(self) -> None:
        team = self.team
        self.choose(max((each for each in self._without_phone if team is None or each < team), default=team))

    @property
    def _seen_steps(self) -> int:
        return self._page.sent.number("revision", self._room.race.steps)

    @property
    def _without_phone(self) -> list[int]:
        return [number for number, team in self._room.race.teams.items() if not team.phone]

    def _waiting_after(self, team: int) -> int | None:
        round = self._room.race.round
        return next(
            (each for each in self._without_phone if each > team and round and not round.has_answered(each)), None
        )


@cached
def _chip(t: Translator, team: Badge, has_answered: bool, is_chosen: bool, is_named: bool) -> Tag:
    size, corner = ("size-9", "left-5.5") if is_named else ("size-8", "right-0")
    tick = icon("right", f"absolute bottom-0 {corner} size-3.5 rounded-full bg-ink stroke-4 p-0.5 text-white")
    face = (
        portrait(team.look, size if has_answered or is_chosen else f"{size} opacity-30 grayscale"),
        tick if has_answered else None,
        name_tag(team.name, "max-w-44 truncate pr-2 font-extrabold") if is_named else None,
    )
    label = t("class.has_answered" if has_answered else "class.is_thinking", name=team.name)
    look = "!gap-1 !rounded-full" + " bg-control" * has_answered + " ring-3 ring-focus" * is_chosen
    return button(
        face, ask(Entry.choose, team.team), f"team-{team.team}", "own", look, aria_label=label, title=team.name
    )


@cached
def _answered(t: Translator, count: int, total: int) -> Tag:
    numbers = tag("b", "text-2xl/none font-extrabold" + " text-good" * (count == total), f"{count}/{total}")
    return flat(
        "p", "grid w-20 shrink-0 text-center text-sm", numbers, " ", t("class.answered"), data_testid="answered"
    )


@cached
def _entry_bar(t: Translator, team: Badge | None, has_options: bool) -> Tag:
    """It does not echo what was entered, since the class is watching."""
    hint = tag("span", "text-sm/tight text-muted", t("class.enter_letter" if has_options else "class.enter_verdict"))
    words = (portrait(team.look, "size-9"), name_tag(team.name, "text-xl font-extrabold"), " ", hint) if team else None
    keys = (
        (t("card.right"), "+", "Plus", ask(Entry.judge, True), "judge-right"),
        (t("card.wrong"), "−", "-", ask(Entry.judge, False), "judge-wrong"),
        (t("report.silent"), ".", ".", ask(Entry.judge, None), "entry-pass"),
    )
    buttons = [
        button(
            (label, tag("kbd", "rounded bg-well px-1.5", sign)),
            intent,
            testid,
            aria_keyshortcuts=key,
            disabled=not team,
        )
        for label, sign, key, intent, testid in keys
    ]
    back = icon_button("undo", t("class.entry_back"), ask(Entry.go_back), "entry-back", aria_keyshortcuts="Backspace")
    classes = "flex min-w-0 grow basis-60 items-center gap-2 pl-1 leading-none"
    whose = flat("p", classes, words or t("class.all_entered"), role="status", data_testid="entry")
    return shared(
        "div", "flex flex-wrap items-center gap-1.5 rounded-2xl bg-chosen p-1", whose, buttons, back, key="entry"
    )
