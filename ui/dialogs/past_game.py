"""A finished game, opened from the chooser's list."""

from collections.abc import Callable

from engine.core.statistics import seat_figures
from engine.tables.store import Summary
from ui.dialogs.statistics import statistics
from ui.site import Site
from ui.view import controls
from ui.view.page import Dialog, Page
from ui.view.tags import Do, Tag, tag


class PastGameDialog(Dialog):
    def __init__(self, page: Page, site: Site, game: Summary, about: Tag, delete: Callable[[Summary], None]) -> None:
        super().__init__(page)
        self._registry, self._game, self._delete = site.registry, game, delete
        self._look, self._about = site.looks[game.game], about
        match = site.registry.find_match(game.code, game.round, page.browser.address, page.browser.who)
        self._figures = statistics(self.t, self._look, match.setup, seat_figures(match))

    def draw(self) -> Tag:
        t, game = self.t, self._game
        table = f"{self.page.browser.prefix}/t/{game.code}"
        actions = tag(
            "div",
            "menu-entries",
            controls.button(t("table.rematch"), Do("rematch"), "rematch", "primary", symbol="undo"),
            controls.link(t("table.replay"), f"{table}/replay?game={game.round}", "replay", symbol="play"),
            controls.download_link(t("table.download"), f"{table}/record.json?game={game.round}", "download"),
            controls.button(t("chooser.delete"), Do("delete_this"), "delete", symbol="delete"),
        )
        return controls.dialog(t, "past-game", self._look.title(t), self._about, actions, self._figures)

    def on_rematch(self) -> None:
        browser = self.page.browser
        self.page.go_to(f"/t/{self._registry.rematch(browser.who, self._game, browser.address).code}")

    def on_delete_this(self) -> None:
        self._delete(self._game)
