"""From a paste or a file to a preview, which becomes questions only once it is kept."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from nicegui import ui
from nicegui.events import UploadEventArguments

from engine.core.problem import Problem
from engine.files.background import in_background
from engine.files.section import shown
from engine.questions.draft import Draft
from engine.questions.reader import MAX_DECK_BYTES, read_draft
from engine.questions.store import Packed, pack
from ui.page.page import Page
from ui.questions.listing import TO_MEND
from ui.questions.preview import draw_preview
from ui.widgets.buttons import download_link
from ui.widgets.forms import BUTTONS, action, box, drawn, hooked, take_focus

_PASTE = (
    "h-40 w-full rounded-control border border-line bg-well p-3 text-[max(16px,1rem)] text-ink "
    "placeholder:text-muted/80 placeholder:italic"
)


class Importer:
    """A paste travels as a file too, since the socket takes only a fifth of what a file may hold."""

    def __init__(self, page: Page, keep: Callable[[str, list[Packed]], None]) -> None:
        self._page, self._keep, t = page, keep, page.t
        too_large = t("problem.file_too_large", size=f"{MAX_DECK_BYTES >> 20} MB")
        upload = ui.upload(max_file_size=MAX_DECK_BYTES, auto_upload=True, on_upload=self._read).classes("hidden")
        upload.on_begin_upload(lambda: self._say(t("questions.reading"), "text-muted"))
        upload.on_rejected(lambda: self._say(too_large))
        hooked(upload, "questions-file").on("failed", lambda: self._say(t("questions.not_sent")), args=[])

        with box("flex flex-col gap-2.5") as self.form:
            self.form.on("dragover.prevent", js_handler="() => {}")
            self.form.on("drop", js_handler=f"(event) => dicehall.sendDropped({upload.id}, event)")
            ui.label(t("questions.how")).classes("text-md text-muted")
            words = {"aria_label": t("questions.paste"), "placeholder": t("questions.paste_example")}
            hooked(box(_PASTE, "textarea"), "paste", dir="auto", **words)
            with box(BUTTONS):
                self._read_paste = action(t("questions.read_paste"), None, "read-paste", "primary")
                self._read_paste.on("click", js_handler=f"() => dicehall.sendPaste({upload.id})")
                choose = action(t("questions.choose_file"), None, "choose-file", symbol="upload")
                choose.on("click", js_handler=f"() => dicehall.chooseFile({upload.id})")
                template = f"{page.browser.prefix}/questions/template.xlsx?language={t.language}"
                drawn(download_link(t("questions.template"), template, "template"))
            self._status = hooked(ui.label(), "import-status", role="status")
        self._preview = hooked(box("flex flex-col gap-3 empty:!hidden"), "preview")

    def close(self) -> None:
        """What was pasted is still there."""
        self._preview.clear()
        self.form.set_visibility(True)

    async def _read(self, event: UploadEventArguments) -> None:
        t, content, name = self._page.t, await event.file.read(), event.file.name.strip()
        try:
            draft, packed = await in_background(partial(_read_and_pack, content, PurePath(name).stem))
        except Problem as problem:
            is_blank = problem.code == "empty_file" and not name
            self._say(t("questions.paste_first") if is_blank else t.problem(problem.at(file=shown(name) or None)))
            return
        if not self._preview.is_deleted:
            self._say("")
            self.form.set_visibility(False)
            keep = self._page.handler(partial(self._keep, draft.title, packed))
            with self._preview.clear():
                draw_preview(t, draft, [each.is_usable for each in packed], keep, self._discard)

    def _discard(self) -> None:
        self.close()
        take_focus(self._read_paste)

    def _say(self, text: str, classes: str = TO_MEND) -> None:
        self._status.set_text(text)
        self._status.classes(replace=classes)


def _read_and_pack(content: bytes, name: str) -> tuple[Draft, list[Packed]]:
    draft = read_draft(content, name)
    return draft, list(map(pack, draft.entries))
