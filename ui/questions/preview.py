"""What a file was read as, before it is kept."""

from collections.abc import Callable

from nicegui import ui

from engine.questions.draft import Draft
from ui.i18n import Translator
from ui.questions.listing import Pages, draw_question
from ui.view.tags import tag
from ui.widgets.fields import fold
from ui.widgets.forms import BUTTONS, action, box, drawn, hooked, take_focus

_MOST_REMARKS = 200


def draw_preview(
    t: Translator, draft: Draft, usable: list[bool], keep: Callable[[], None], discard: Callable[[], None]
) -> None:
    """Those to mend come first."""
    order, to_mend = sorted(range(len(usable)), key=usable.__getitem__), usable.count(False)
    found = t("questions.found", count=len(usable)) + f" {t('questions.found_to_mend', count=to_mend)}" * bool(to_mend)
    take_focus(hooked(ui.label(found).classes("scroll-m-32"), "found", tabindex=-1))
    with box(BUTTONS):
        action(t("questions.keep"), keep, "keep", "primary")
        action(t("questions.discard"), discard, "discard")
    if left_out := draft.left_out:
        remarks = [tag("li", "wrap-anywhere", t.problem(remark.located)) for remark in left_out[:_MOST_REMARKS]]
        listed = tag("ul", "grid list-disc gap-1 pl-5 text-md", remarks)
        drawn(fold(t("questions.left_out", count=len(left_out)), "left-out", listed, is_open=len(remarks) < 6))
    Pages(t, lambda: len(order), lambda place: draw_question(t, order[place], draft.entries[order[place]])).show()
