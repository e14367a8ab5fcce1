"""Buttons, and links that look like them. `classes` add to a button's, and take the place of its size."""

from typing import Any, Literal

from ui.view.intents import Intent
from ui.view.tags import Child, Tag, flat, tag
from ui.widgets.shapes import icon

Kind = Literal["plain", "primary", "danger", "quiet", "own"]

SIZE = "min-h-11 min-w-11 px-3.5 py-1 text-md"
_SHAPE = (
    "button relative inline-flex cursor-pointer items-center justify-center gap-x-2 rounded-control leading-[1.15] "
    "font-bold select-none not-disabled:hover:brightness-110 disabled:opacity-55 data-pressed:scale-96 "
    "aria-busy:animate-pulse"
)
_KINDS: dict[Kind, str] = {
    "plain": "border border-line bg-control hover:border-highlight aria-pressed:bg-chosen aria-pressed:chosen-ring",
    "primary": "bg-action text-on-action",
    "danger": "border border-danger bg-control text-danger",
    "quiet": "hover:bg-control",
    "own": "",
}


def button_classes(kind: Kind = "plain", classes: str = SIZE) -> str:
    return f"{_SHAPE} {_KINDS[kind]} {classes}"


def button(
    face: Child, intent: Intent | None, testid: str, kind: Kind = "plain", classes: str = SIZE, /, **more: Any
) -> Tag:
    more = {"type": "button", "on": intent and {"click": intent}, "data_testid": testid} | more
    return flat("button", button_classes(kind, classes), face, **more)


def icon_button(symbol: str | Tag, label: str, intent: Intent, testid: str, kind: Kind = "plain", **more: Any) -> Tag:
    face = icon(symbol) if isinstance(symbol, str) else symbol
    return button(face, intent, testid, kind, "h-11 min-w-11 shrink-0", aria_label=label, data_tip=label, **more)


def link(face: Child, href: str, testid: str, kind: Kind = "plain", classes: str = SIZE, /, **more: Any) -> Tag:
    return flat("a", button_classes(kind, classes), face, href=href, data_testid=testid, **more)


def download_link(label: str, href: str, testid: str, name: str = "") -> Tag:
    return link((icon("download"), label), href, testid, download=name)


def file_button(label: str, intent: Intent, testid: str) -> Tag:
    field = tag("input", "sr-only", type="file", on={"change": intent}, data_testid=testid)
    return tag("label", button_classes(), icon("upload"), tag("span", "", label), field)


def button_grid(*buttons: Child) -> Tag:
    columns = "grid-cols-[repeat(auto-fit,minmax(min(100%,max(8.5rem,40%)),1fr))]"
    return tag("div", f"grid {columns} gap-2 *:min-h-13 *:justify-start *:px-2.5 *:text-left max-sm:*:text-sm", buttons)
