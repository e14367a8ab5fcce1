"""Dialogs that are only read: the rules, the statistics, the position and the keys."""

from collections.abc import Callable

from engine.core.setup import Setup
from engine.tables.frames import Frame
from ui.i18n import Translator
from ui.table.look import Look
from ui.table.scene import shown_names
from ui.view.controls import dialog, sentence
from ui.view.page import Dialog, Page
from ui.view.shapes import swatch
from ui.view.tags import Tag, flat, tag


class Reading(Dialog):
    def __init__(self, page: Page, name: str, content: Callable[[], Tag]) -> None:
        super().__init__(page)
        self._name, self._content = name, content

    def draw(self) -> Tag:
        return dialog(self.t, self._name, self.t(f"table.{self._name}"), self._content())


def position_in_words(t: Translator, look: Look, setup: Setup, frame: Frame) -> Tag:
    names = shown_names(t, setup.players)
    seats = (
        tag(
            "li",
            "",
            swatch(seat, look.colours[seat]),
            tag("span", "", tag("b", "", name, translate="no"), look.whereabouts(t, setup, frame.settled, seat)),
        )
        for seat, name in enumerate(names)
    )
    standing = t("table.has_won" if frame.phase == "won" else "table.whose_turn", name=names[frame.current])
    return flat("div", "stack", tag("p", "", sentence(standing, names)), tag("ul", "roles", seats))


def key_list(t: Translator, look: Look, is_replay: bool) -> Tag:
    keys = {t("keys.space"): "play" if is_replay else "roll"}
    if look.has_choices and not is_replay:
        keys |= {"1 – 4": "move", "U": "take_back"}
    keys |= {"P": "position", "?": "list", "Esc": "close"}
    rows = [
        (tag("dt", "", tag("kbd", "", key, translate="no")), tag("dd", "", t(f"keys.{use}")))
        for key, use in keys.items()
    ]
    return flat("dl", "keys", rows)
