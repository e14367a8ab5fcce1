"""The question before something is discarded."""

from collections.abc import Callable

from ui.view.controls import button, dialog
from ui.view.page import Dialog, Page
from ui.view.tags import Child, Do, Tag, tag


class Confirm(Dialog):
    """The focus starts on the safe answer, and cancelling returns to the dialog behind it."""

    def __init__(self, page: Page, question: str, action: Callable[[], None], about: Child = None) -> None:
        super().__init__(page)
        self._about = about
        self._question, self._action, self._behind = question, action, page.dialog

    def draw(self) -> Tag:
        t = self.t
        answers = (
            button(t(f"confirm.{self._question}_yes"), Do("confirm"), "confirm", "danger"),
            button(t("confirm.keep"), Do("close"), "cancel", "primary", data_first_focus="true"),
        )
        text = tag("p", "", t(f"confirm.{self._question}_text"))
        return dialog(t, "confirm", t(f"confirm.{self._question}"), self._about, text, footer=answers)

    def on_confirm(self) -> None:
        self._action()
        self.page.dialog = None

    def on_close(self) -> None:
        self.page.dialog = self._behind
