"""One open page: its language, sound and dialog, and the loop from a control's intent to a redraw."""

import json
import time
from abc import ABC, abstractmethod
from base64 import b64decode
from dataclasses import dataclass, replace
from typing import Any

from nicegui import ui

from engine.files.section import shown
from engine.files.text import check_size
from engine.problem import Problem
from ui.i18n import LANGUAGES, Translator, translator
from ui.view.node import Node
from ui.view.tags import Do, Tag, cached, tag

_TOAST_SECONDS = 12  # as in static/css/overlays.css
_MAX_FIELDS = 60
_MAX_FIELD_LENGTH = 500


@dataclass(frozen=True)
class Browser:
    """Who asks for a page, and what their cookies and headers say."""

    who: str
    address: str
    prefix: str  # the sub-path under which a proxy serves us
    language: str  # the best match for its own
    chosen_language: str | None
    sound: bool


class Dialog(ABC):
    def __init__(self, page: "Page") -> None:
        self.page = page
        self.form: dict[str, str] = {}  # its fields, as the browser last sent them

    @property
    def t(self) -> Translator:
        return self.page.t

    @abstractmethod
    def draw(self) -> Tag: ...

    def on_close(self) -> None:
        self.page.dialog = None

    def on_edit(self) -> None:
        """A field changed: `form` has it, and a redraw follows."""
        return


class Page(ABC):
    head: tuple[Tag, ...] = ()  # for the document's, beside what all pages have

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.client = ui.context.client
        self.sound = browser.sound
        self.dialog: Dialog | None = None
        self.sent: dict[str, Any] = {}  # what came with the intent that is being handled
        self.is_acting = False  # whether an intent is being handled
        self._language = browser.chosen_language
        self._problem: Problem | None = None
        self._complained_at = 0.0
        self._root: Node | None = None

    @property
    def t(self) -> Translator:
        return translator(self._language or self.usual_language)

    @property
    def usual_language(self) -> str:
        return self.browser.language

    @property
    def theme(self) -> str:
        return "theme-hall"

    @property
    def is_audible(self) -> bool:
        return self.sound

    @property
    def title(self) -> str:
        return "Dicehall"

    @property
    def first_to_hear(self) -> Dialog | None:
        """Takes the intents that it has a method for; the page takes the rest."""
        return self.dialog

    @abstractmethod
    def draw(self) -> Tag: ...

    def draw_dialog(self) -> Tag | None:
        return self.dialog.draw() if self.dialog else None

    def refresh(self) -> None:
        if self.is_acting or self.client.is_deleted:  # an intent ends in one redraw, however much it changes
            return
        dialog = self.draw_dialog()
        toast = None
        if self._problem and time.monotonic() < self._complained_at + _TOAST_SECONDS:
            toast = tag("p", "toast", self.t.problem(self._problem), key=self._complained_at, role="alert")
        if dialog and toast:  # a modal dialog hides everything outside it
            dialog, toast = replace(dialog, children=(*dialog.children, toast)), None
        root = tag(
            "div",
            f"page {self.theme}",
            *(self.draw(), dialog, toast, _offline_notice(self.t)),
            lang=self.t.language,
            data_sound="on" if self.is_audible else "off",
        )
        if self._root:
            self._root.show(root)
        else:
            self._root = Node(root, self._handle)

    def refresh_part(self, part: Tag) -> None:
        """Redraw one tag alone. It needs a key or test id that is unique in the page."""
        if self._root and not self.client.is_deleted:
            self._root.find(part).show(part)

    def uploaded(self) -> tuple[str, bytes]:
        """The name and content of the file that came with this intent. An oversized one arrives as its size alone."""
        try:
            name, size, content = self.sent["file"]
            name = shown(name)
            check_size(int(size))
            return name, b64decode(content)
        except Problem as problem:
            raise problem.at(file=name) from None
        except (KeyError, TypeError, ValueError):
            raise Problem("not_text") from None

    def go_to(self, path: str) -> None:
        self.client.open(path)

    def complain(self, problem: Problem) -> None:
        self._problem, self._complained_at = problem, time.monotonic()

    def on_language(self, language: str) -> None:
        if language in LANGUAGES:
            self._language = language
            self._remember("language", language)

    def on_sound(self, wanted: bool) -> None:
        self.sound = wanted
        self._remember("sound", "on" if wanted else "off")

    def _remember(self, name: str, value: str) -> None:
        self.client.run_javascript(f"dicehall.remember({json.dumps(name)}, {json.dumps(value)})")

    def _handle(self, intent: Do, sent: Any) -> None:
        self.sent, self.is_acting = sent if isinstance(sent, dict) else {}, True
        self._problem = None
        if self.dialog and isinstance(fields := self.sent.get("form"), dict) and len(self.dialog.form) < _MAX_FIELDS:
            self.dialog.form |= {name: str(text)[:_MAX_FIELD_LENGTH] for name, text in fields.items()}
        method = f"on_{intent.name}"
        try:
            getattr(self.first_to_hear if hasattr(self.first_to_hear, method) else self, method)(*intent.arguments)
        except Problem as problem:
            if problem.code != "stale":  # the second half of a double click deserves no scolding
                self.complain(problem)
        finally:
            self.sent, self.is_acting = {}, False
            self.refresh()


@cached
def _offline_notice(t: Translator) -> Tag:
    return tag("p", "offline", t("page.offline"), key="offline", role="alert", popover="manual", data_testid="offline")
