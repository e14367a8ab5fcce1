"""A friendly page for whoever cannot be shown what they asked for."""

from engine.core.problem import Problem
from ui.i18n import Translator
from ui.pages.hall_look import EMBLEM, GLASS
from ui.view.controls import link
from ui.view.page import Browser, Page
from ui.view.tags import Child, Tag, flat, tag

_STATUS = {
    "unknown_table": 404,
    "table_gone": 404,
    "unknown_page": 404,
    "upload_gone": 404,
    "too_many_codes": 429,
    "too_many_tables": 429,
    "server_full": 503,
    "table_full": 503,
    "cannot_save": 503,
    "game_unreadable": 500,
}


def status_of(problem: Problem) -> int:
    return _STATUS.get(problem.code, 403)


class NoticePage(Page):
    def __init__(self, browser: Browser, problem: Problem, way_on: str | None = None) -> None:
        super().__init__(browser)
        self._cause, self._way_on = problem, way_on
        self.client.status_code = status_of(problem)

    def draw(self) -> Tag:
        t, prefix = self.t, self.browser.prefix
        way_on = link(t("stand.play_again"), prefix + self._way_on, "play-again", "primary") if self._way_on else None
        return notice(t, prefix, t.problem(self._cause), way_on)


def notice(t: Translator, prefix: str, text: str, way_on: Tag | None = None, body: Child = None) -> Tag:
    card = tag(
        "div",
        f"notice {GLASS}",
        flat("div", "notice-head", EMBLEM, tag("h1", "", text)),
        body,
        way_on or link(t("page.all_games"), f"{prefix}/", "all-games", "primary" * (not body), symbol="home"),
        data_testid="notice",
    )
    return tag("main", "hall centred", card, key="notice")
