"""One open page: its language, sound and dialog, and the loop from a control's intent to a redraw."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from base64 import b64decode
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from nicegui import background_tasks, ui

from engine.core.problem import Problem, located
from engine.files.background import in_background
from engine.files.section import shown
from engine.files.text import check_size
from ui.i18n import LANGUAGES, Translator, translator
from ui.view.node import Node
from ui.view.tags import Child, Do, Tag, cached, tag

Result = TypeVar("Result")

_TOAST_SECONDS = 12
_LEAVING_SECONDS = 3  # after which the page is evidently still here
_MAX_FIELDS = 60
_MAX_FIELD_LENGTH = 500
_MAX_WAITING_INTENTS = 10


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
    """Its form shows things as they are now, apart from the fields that were edited, so it changes nothing else."""

    drafted: tuple[str, ...] = ()  # fields whose text is still there when it is opened again

    def __init__(self, page: "Page") -> None:
        self.page = page
        self.edits = {name: text for name, text in page.drafts.items() if name in self.drafted}

    @property
    def t(self) -> Translator:
        return self.page.t

    @abstractmethod
    def draw(self) -> Tag: ...

    def hear(self, fields: Mapping[str, str]) -> None:
        if len(self.edits) < _MAX_FIELDS:
            self.edits |= fields
        self.page.drafts |= {name: text for name, text in fields.items() if name in self.drafted}

    def drop_drafts(self) -> None:
        for name in self.drafted:
            self.page.drafts.pop(name, None)
            self.edits.pop(name, None)

    def on_close(self) -> None:
        self.page.dialog = None

    def on_edit(self) -> None:
        """A field changed: `edits` has it, and a redraw follows."""
        return


class Page(ABC):
    head: tuple[Tag, ...] = ()  # for the document's, beside what all pages have

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.client = ui.context.client
        self.sound = browser.sound
        self.dialog: Dialog | None = None
        self.drafts: dict[str, str] = {}
        self.sent: dict[str, Any] = {}  # what came with the intent that is being handled
        self.is_acting = False  # whether an intent is being handled
        self._language = browser.chosen_language
        self._error: tuple[str, Problem] | None = None  # with the name of the intent that it refused
        self._is_error_drawn = False
        self._news: str | None = None
        self._toast_timer: asyncio.TimerHandle | None = None
        self._waiting: deque[tuple[Do, Any]] | None = None  # intents that came while a file is being read
        self._leaves_until = 0.0
        self._root: Node | None = None

    @property
    def t(self) -> Translator:
        return translator(self._language or self.usual_language)

    @property
    def own_t(self) -> Translator:
        """In the language of whoever is looking, even where the page speaks its game's."""
        return translator(self._language or self.browser.language)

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
    def address(self) -> str | None:
        """The path for the address bar, if not the one that was asked for."""
        return None

    @property
    def belongs(self) -> bool:
        """Whether its browser has a place here that no crowd of strangers may take away."""
        return False

    @property
    def first_to_hear(self) -> Dialog | None:
        """Takes the intents that it has a method for; the page takes the rest."""
        return self.dialog

    @abstractmethod
    def draw(self) -> Tag: ...

    def draw_dialog(self) -> Tag | None:
        return self.dialog.draw() if self.dialog else None

    def banner(self) -> Child:
        """Stands above the page, or at the top of its open dialog."""
        return None

    def error_of(self, intent: str) -> Tag | None:
        """Why that intent was refused, to stand by its field. An error that no view asks for stands at the top."""
        if not self._error or self._error[0] != intent:
            return None
        self._is_error_drawn = True
        t = self.dialog.t if self.dialog else self.t
        return tag("p", "error", t.problem(self._error[1]), key=self._error[1], role="alert", data_testid="error")

    def refresh(self) -> None:
        if self.is_acting or self.client.is_deleted:  # an intent ends in one redraw, however much it changes
            return
        self._is_error_drawn = False
        content, dialog = self.draw(), self.draw_dialog()
        notices: Tag | None = tag("div", "notices", self.banner(), self._toast(), key="notices")
        if notices and not notices.children:
            notices = None
        if dialog and notices:  # a modal dialog hides everything outside it
            dialog, notices = replace(dialog, children=(notices, *dialog.children)), None
        root = tag(
            "div",
            f"page {self.theme}",
            *(content, dialog, notices, _offline_notice(self.t)),
            lang=self.t.language,
            data_sound="on" if self.is_audible else "off",
            data_address=self.address and self.browser.prefix + self.address,
        )
        if self._root:
            self._root.show(root)
        else:
            self._root = Node(root, self._handle)

    def refresh_part(self, part: Tag) -> None:
        """Redraw one tag alone. It needs a key or test id that is unique in the page."""
        if self._root and not self.client.is_deleted:
            self._root.find(part).show(part)

    @property
    def sent_fields(self) -> dict[str, str]:
        """Those of the control's form that have been edited."""
        fields = self.sent.get("form")
        pairs = islice(fields.items(), _MAX_FIELDS) if isinstance(fields, dict) else ()
        return {name[:_MAX_FIELD_LENGTH]: str(text)[:_MAX_FIELD_LENGTH] for name, text in pairs}

    def read_upload(self, intent: str, read: Callable[[bytes], Result], then: Callable[[Result], None]) -> None:
        """Read the file that came with this intent, off the event loop. Later intents of this page wait for it."""
        sent, waiting = self.sent, deque[tuple[Do, Any]](maxlen=_MAX_WAITING_INTENTS)

        async def run() -> None:
            reading = asyncio.ensure_future(in_background(lambda: _read_file(sent, read)))
            await asyncio.wait([reading])
            self._waiting = None
            self._act(intent, lambda: then(reading.result()))
            for later in waiting:
                self._handle(*later)

        self._waiting = waiting
        background_tasks.create(run(), name="read an upload")

    def go_to(self, path: str) -> None:
        self._leaves_until = time.monotonic() + _LEAVING_SECONDS
        self.client.open(path)

    def complain(self, problem: Problem, intent: str = "") -> None:
        self._error, self._news = (intent, problem), None
        self._restart_toast_timer()

    def tell(self, news: str) -> None:
        self._error, self._news = None, news
        self._restart_toast_timer()

    def on_dismiss(self) -> None:
        self._error = self._news = None

    def on_language(self, language: str) -> None:
        if language in LANGUAGES:
            self._language = language
            self._remember("language", language)

    def on_sound(self, wanted: bool) -> None:
        self.sound = wanted
        self._remember("sound", "on" if wanted else "off")

    def _remember(self, name: str, value: str) -> None:
        self.client.run_javascript(f"dicehall.remember({json.dumps(name)}, {json.dumps(value)})")

    def _toast(self) -> Tag | None:
        """It takes taps itself, so that none falls through to whatever it covers."""
        on = {"click": Do("dismiss")}
        if self._error and not self._is_error_drawn:
            text = (self.dialog.t if self.dialog else self.t).problem(self._error[1])
            return tag("p", "toast refusal", text, key=self._error[1], on=on, role="alert", data_testid="error")
        return (
            tag("p", "toast", self._news, key=self._news, on=on, role="alert", data_testid="news")
            if self._news
            else None
        )

    def _restart_toast_timer(self) -> None:
        def expire() -> None:
            if not self._is_error_drawn:  # one by its field stays until the next attempt
                self.on_dismiss()
                self.refresh()

        if self._toast_timer:
            self._toast_timer.cancel()
        self._toast_timer = asyncio.get_running_loop().call_later(_TOAST_SECONDS, expire)

    def _handle(self, intent: Do, sent: Any) -> None:
        if self._waiting is not None:
            self._waiting.append((intent, sent))
            return
        if time.monotonic() < self._leaves_until:  # the second half of a double tap
            return
        self.sent = sent if isinstance(sent, dict) else {}
        if intent.name != "edit":  # leaving a field must not shift the button that is being pressed
            self.on_dismiss()
        if self.dialog:
            self.dialog.hear(self.sent_fields)
        method = f"on_{intent.name}"
        hearer = self.first_to_hear if hasattr(self.first_to_hear, method) else self
        if hasattr(hearer, method):  # its dialog may have closed while it waited
            self._act(intent.name, partial(getattr(hearer, method), *intent.arguments))

    def _act(self, intent: str, action: Callable[[], None]) -> None:
        self.is_acting = True
        try:
            action()
        except Problem as problem:
            if problem.code != "stale":  # the second half of a double click deserves no scolding
                self.complain(problem, intent)
        finally:
            self.sent, self.is_acting = {}, False
            self.refresh()


def _read_file(sent: Mapping[str, Any], read: Callable[[bytes], Result]) -> Result:
    """An oversized file arrives as its size alone."""
    try:
        name, size, encoded = sent["file"]
        with located(file=shown(name)):
            check_size(int(size))
        content = b64decode(encoded)
    except (KeyError, TypeError, ValueError, OverflowError):
        raise Problem("not_text") from None
    with located(file=shown(name)):
        return read(content)


@cached
def _offline_notice(t: Translator) -> Tag:
    return tag("p", "offline", t("page.offline"), key="offline", role="alert", popover="manual", data_testid="offline")
