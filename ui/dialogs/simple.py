"""Dialogs that only tell or ask."""

from collections.abc import Callable

from engine.play import Positions
from engine.setup import Setup
from ui.i18n import Translator
from ui.table.look import Look
from ui.table.scene import shown_names
from ui.view.controls import button, dialog
from ui.view.page import Dialog, Page
from ui.view.shapes import swatch
from ui.view.tags import Do, Tag, flat, tag


class Reading(Dialog):
    def __init__(self, page: Page, name: str, content: Callable[[], Tag]) -> None:
        super().__init__(page)
        self._name, self._content = name, content

    def draw(self) -> Tag:
        return dialog(self.t, self._name, self.t(f"table.{self._name}"), self._content())


class Confirm(Dialog):
    """Asks before something is discarded, with the focus on the safe answer."""

    def __init__(self, page: Page, question: str, action: Callable[[], None]) -> None:
        super().__init__(page)
        self._question, self._action, self._behind = question, action, page.dialog

    def draw(self) -> Tag:
        t = self.t
        answers = (
            button(t(f"confirm.{self._question}_yes"), Do("confirm"), "confirm", "danger"),
            button(t("confirm.keep"), Do("close"), "cancel", "primary", data_first_focus="true"),
        )
        text = tag("p", "", t(f"confirm.{self._question}_text"))
        return dialog(t, "confirm", t(f"confirm.{self._question}"), text, footer=answers)

    def on_confirm(self) -> None:
        self._action()
        self.page.dialog = None

    def on_close(self) -> None:
        self.page.dialog = self._behind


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
