"""The question before something is discarded."""

from typing import Literal

from ui.page.dialog import Dialog
from ui.page.page import Page
from ui.view.intents import Intent, do
from ui.view.tags import Child, Tag, tag
from ui.widgets.buttons import button

Question = Literal[
    "discard",
    "delete",
    "leave",
    "delete_deck",
    "replace_key",
    "remove_team",
    "end_class",
    "delete_class",
    "delete_board",
    "quit",
    "reset_brand",
    "end_game",
    "unlist",
    "erase_day",
    "erase_names",
]


class Confirm(Dialog):
    """The focus starts on the safe answer, and cancelling returns to the dialog behind it."""

    def __init__(self, page: Page, question: Question, action: Intent, about: Child = None) -> None:
        super().__init__(page)
        self._question, self._action, self._about, self._behind = question, action, about, page.dialog

    def draw(self) -> Tag:
        t, key = self.t, f"confirm.{self._question}"
        refusal = "confirm.not_yet" if self._question in ("end_class", "end_game", "quit") else "confirm.keep"
        answers = (
            button(t(f"{key}_yes"), do(self.confirm), "confirm", "danger"),
            button(t(refusal), do(self.close), "cancel", "primary", data_first_focus="true"),
        )
        return self.frame("confirm", t(key), self._about, tag("p", "", t(f"{key}_text")), footer=answers)

    def confirm(self) -> None:
        self._action.run(self.page.controllers)
        self.page.dialog = None

    def close(self) -> None:
        self.page.dialog = self._behind
