"""Dialogs that are only read: the rules, the statistics, the position and the keys."""

from collections.abc import Callable

from engine.play import Positions
from engine.setup import Setup
from ui.i18n import Translator
from ui.table.look import Look
from ui.table.scene import shown_names
from ui.view.controls import dialog
from ui.view.page import Dialog, Page
from ui.view.shapes import swatch
from ui.view.tags import Tag, flat, tag


class Reading(Dialog):
    def __init__(self, page: Page, name: str, content: Callable[[], Tag]) -> None:
        super().__init__(page)
        self._name, self._content = name, content

    def draw(self) -> Tag:
        return dialog(self.t, self._name, self.t(f"table.{self._name}"), self._content())


def position_in_words(t: Translator, look: Look, setup: Setup, positions: Positions, current: int) -> Tag:
    names = shown_names(t, setup.players)
    seats = (
        tag(
            "li",
            "",
            swatch(seat, look.colours[seat]),
            tag("span", "", tag("b", "", name), look.whereabouts(t, setup, positions, seat)),
        )
        for seat, name in enumerate(names)
    )
    return flat("div", "stack", tag("p", "", t("table.whose_turn", name=names[current])), tag("ul", "roles", seats))


def key_list(t: Translator) -> Tag:
    keys = {t("keys.space"): "roll", "1 – 4": "move", "U": "take_back", "P": "position", "?": "list", "Esc": "close"}
    rows = [(tag("dt", "", tag("kbd", "", key)), tag("dd", "", t(f"keys.{use}"))) for key, use in keys.items()]
    return flat("dl", "keys", rows)
