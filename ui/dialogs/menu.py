"""Everything that a game's own screen has no room for."""

from engine.tables.table import Table
from ui.dialogs.fields import comfort_fields, comfort_values, read_comforts
from ui.table.look import Look
from ui.view import controls
from ui.view.page import Dialog, Page
from ui.view.tags import Do, Tag, tag

_READINGS = {"rules": "rules", "statistics": "chart", "position": "list", "keys": "keys"}


class MenuDialog(Dialog):
    def __init__(self, page: Page, look: Look, table: Table | None) -> None:
        super().__init__(page)
        self._look, self._table = look, table

    def draw(self) -> Tag:
        t, prefix, table = self.t, self.page.browser.prefix, self._table
        is_host = table and table.seating.is_host(self.page.browser.who)
        entries = [
            controls.button(t(f"table.{name}"), Do("open", name), f"menu-{name}", symbol=symbol)
            for name, symbol in _READINGS.items()
        ]
        if table and table.match.actions:
            record = f"{prefix}/t/{table.code}/record.json"
            entries.append(controls.button(t("table.replay"), Do("replay"), "menu-replay", symbol="play"))
            entries.append(controls.download_link(t("table.download"), record, "download"))
        return controls.dialog(
            t,
            "menu",
            t("table.menu"),
            tag("div", "menu-entries", entries),
            controls.languages(t),
            comfort_fields(t, self._look, comfort_values(table.state.preferences)) if table and is_host else None,
            footer=controls.link(t("page.all_games"), f"{prefix}/", "all-games", symbol="home"),
            on_edit=Do("edit"),
        )

    def on_edit(self) -> None:
        if self._table:
            form, self.edits = comfort_values(self._table.state.preferences) | self.edits, {}
            self._table.set_preferences(self.page.browser.who, read_comforts(form))
