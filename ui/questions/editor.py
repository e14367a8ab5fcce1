"""A saved deck's questions, one of them open. Each change is saved at once."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from nicegui import ui

from engine.core.problem import Problem
from engine.questions.draft import Entry
from engine.questions.question import Question
from engine.questions.store import Packed, Visitor, pack
from ui.page.page import Page
from ui.questions.listing import TO_MEND, Pages, draw_question
from ui.questions.question_form import QuestionForm
from ui.site import Site
from ui.widgets.forms import ROW, action, box, hooked, icon_action, take_focus

_BLANK = Entry(0, Question(""))
_OPEN = "flex scroll-m-3 flex-col gap-2.5 rounded-2xl border-2 border-highlight bg-sheet p-3"
_GAP = "flex items-center gap-2 rounded-2xl border border-dashed border-highlight p-2 pl-4"
_STATUS = "grow basis-32 text-sm text-muted"


class Editor:
    def __init__(self, page: Page, site: Site, deck: str, on_change: Callable[[], None]) -> None:
        self._page, self._site, self._store, self._deck = page, site, site.library.store, deck
        self._on_change = on_change
        self._ids: list[int] = []
        self._open: int | None = None
        self._focus: str | int | None = None  # a button's name, or the question that was closed
        self._deleted: list[tuple[Entry, int]] = []
        self._pages = Pages(page.t, lambda: len(self._ids), self._draw_item)
        action(page.t("questions.add"), page.handler(self.add), "add-question", symbol="add")
        self.show()

    def show(self, id: int | None = None) -> None:
        """With the page of this question."""
        self._ids = list(self._store.places(self._visitor, self._deck))
        self._pages.show(self._ids.index(id) if id in self._ids else None)
        self._offer_undo()
        self._focus = None
        self._on_change()

    def open(self, id: int, focus: str = "text") -> None:
        if id != self._open:
            self._drop_if_blank()
        self._open, self._focus = id, focus
        self.show(id)

    def close(self) -> None:
        self._drop_if_blank()
        self._open, self._focus = None, self._open
        self.show()

    def mend_next(self) -> None:
        to_mend = [id for id, is_usable in self._store.places(self._visitor, self._deck).items() if not is_usable]
        if to_mend:
            self.open(to_mend[(to_mend.index(self._open) + 1) % len(to_mend) if self._open in to_mend else 0])

    def add(self) -> None:
        self.open(self._store.add(self._visitor, self._deck, [pack(_BLANK)]))

    def add_all(self, entries: list[Packed]) -> None:
        self.show(self._store.add(self._visitor, self._deck, entries) - len(entries) + 1)

    def duplicate(self, id: int, place: int) -> None:
        entry = self._store.entry(self._visitor, self._deck, id)
        self.open(self._store.add(self._visitor, self._deck, [pack(entry)], place + 1))

    def move(self, id: int, place: int, tool: str) -> None:
        self._store.move(self._visitor, self._deck, id, place)
        self.open(id, tool)

    def delete(self, id: int) -> None:
        self._deleted.append(self._store.remove(self._visitor, self._deck, id))
        self._focus = "undo"
        self.show()

    def undo(self) -> None:
        entry, place = self._deleted[-1]
        id = self._store.add(self._visitor, self._deck, [pack(entry)], place)
        self._deleted.pop()
        self._open, self._focus = None, id
        self.show(id)

    @property
    def _visitor(self) -> Visitor:
        return self._site.visitor(self._page.browser)

    def _drop_if_blank(self) -> None:
        """One that was added and never filled in is not worth mending."""
        with suppress(Problem):
            if self._open and self._store.entry(self._visitor, self._deck, self._open) == _BLANK:
                self._store.remove(self._visitor, self._deck, self._open)

    def _offer_undo(self) -> None:
        """In the gap that the last deleted question left, where it covers nothing."""
        if not self._deleted:
            return
        t, (_, place) = self._page.t, self._deleted[-1]
        with self._pages.insert(place, _GAP):
            ui.label(t("questions.deleted", count=len(self._deleted))).classes("grow").props("role=status")
            undo = action(t("questions.undo"), self._page.handler(self.undo), "undo", "primary", "undo")
        if self._focus == "undo":
            take_focus(undo)

    def _draw_item(self, place: int) -> None:
        t, id = self._page.t, self._ids[place]
        entry = self._store.entry(self._visitor, self._deck, id)
        if id == self._open:
            self._draw_form(id, place, entry)
            return
        with draw_question(t, place, entry):
            label = t("questions.edit", number=place + 1)
            edit = icon_action("edit", label, self._page.handler(partial(self.open, id)), f"edit-{place}")
        if self._focus == id:
            take_focus(edit)

    def _draw_form(self, id: int, place: int, entry: Entry) -> None:
        t, handler = self._page.t, self._page.handler
        tools = {
            "up": (t("questions.up"), partial(self.move, id, place - 1, "up")),
            "down": (t("questions.down"), partial(self.move, id, place + 1, "down")),
            "copy": (t("questions.duplicate"), partial(self.duplicate, id, place)),
            "delete": (t("chooser.delete"), partial(self.delete, id)),
        }
        with box(_OPEN, "li").props("data-keep-in-view").on("keydown.esc", handler(self.close), args=[]):
            with box("flex items-center gap-1.5"):
                ui.label(f"{place + 1}.").classes("grow text-lg font-extrabold")
                buttons = {
                    name: icon_action(name, label, handler(use), f"{name}-question")
                    for name, (label, use) in tools.items()
                }
            form = QuestionForm(t, entry, lambda changed: self._save(id, changed, status))
            with box(ROW):
                status = hooked(ui.label(t("questions.saves_itself")).classes(_STATUS), "saving", role="status")
                action(t("page.done"), handler(self.close), "done", "primary").classes("min-w-28")
        if isinstance(self._focus, str):
            take_focus(buttons.get(self._focus, form.first_field))

    def _save(self, id: int, entry: Entry, status: ui.label) -> None:
        """After a refusal the fields keep their text, and the next keystroke tries again."""
        t = self._page.t
        try:
            self._store.change(self._visitor, self._deck, id, entry)
        except Problem as problem:
            self._page.messages.show(problem)
            status.set_text(t("questions.not_saved"))
            status.classes(replace=f"grow basis-32 {TO_MEND}")
        else:
            self._page.messages.dismiss()
            status.set_text(t("questions.saved"))
            status.classes(replace=_STATUS)
            self._on_change()
        self._page.refresh()
