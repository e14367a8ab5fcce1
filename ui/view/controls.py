"""Buttons, fields and the dialog frame. The theme's CSS variables give them their colours."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ui.i18n import LANGUAGES, Translator, translator
from ui.view.shapes import icon
from ui.view.tags import Child, Do, Tag, cached, flat, tag


def button(label: str, intent: Do, testid: str, classes: str = "", *, symbol: str | None = None, **more: Any) -> Tag:
    more.setdefault("type", "button")
    return flat("button", f"button {classes}", _face(label, symbol), on={"click": intent}, data_testid=testid, **more)


def icon_button(symbol: str | Tag, label: str, intent: Do, testid: str, **more: Any) -> Tag:
    return flat(
        "button",
        "button icon-only",
        icon(symbol) if isinstance(symbol, str) else symbol,
        on={"click": intent},
        type="button",
        aria_label=label,
        data_tip=label,
        data_testid=testid,
        **more,
    )


def link(label: str, href: str, testid: str, classes: str = "", *, symbol: str | None = None) -> Tag:
    return flat("a", f"button {classes}", _face(label, symbol), href=href, data_testid=testid)


def download_link(label: str, href: str, testid: str) -> Tag:
    return flat("a", "button", _face(label, "download"), href=href, download=True, data_testid=testid)


def file_button(label: str, intent: Do, testid: str) -> Tag:
    field = tag("input", "unseen", type="file", on={"change": intent}, data_testid=testid)
    return tag("label", "button", flat("span", "with-icon", icon("upload"), label), field)


def text_field(name: str, label: str, value: str, **more: Any) -> Tag:
    # `defaultValue`, because Vue would write `value` back over whatever is being typed, at every redraw.
    return tag(
        "input",
        "field",
        type="text",
        name=name,
        defaultValue=value,
        aria_label=label,
        autocomplete="off",
        spellcheck="false",
        dir="auto",
        data_testid=name,
        **more,
    )


def choice(name: str, label: str, options: Mapping[str, Child], chosen: str, classes: str = "") -> Tag:
    """A row of radio buttons that looks like one switch."""
    radios = (
        tag(
            "label",
            "",
            tag(
                "input",
                "",
                type="radio",
                name=name,
                value=value,
                checked=value == chosen,
                data_testid=f"{name}-{value}",
            ),
            flat("span", "", text),
        )
        for value, text in options.items()
    )
    caption = tag("span", "caption", label, id=f"caption-{name}")
    group = tag("div", "options", radios, role="radiogroup", aria_labelledby=f"caption-{name}")
    return tag("div", f"choice {classes}", caption, group, key=name)


def switch(t: Translator, name: str, label: str, is_on: bool) -> Tag:
    return choice(name, label, {"true": t("page.on"), "false": t("page.off")}, str(is_on).lower())


def select(name: str, label: str, options: Mapping[str, str], chosen: str, intent: Do) -> Tag:
    entries = (tag("option", "", text, value=value, selected=value == chosen) for value, text in options.items())
    return flat("select", "field", entries, name=name, aria_label=label, on={"change": intent}, data_testid=name)


def fold(title: str, testid: str, *children: Child) -> Tag:
    summary = tag("summary", "", title, data_testid=testid)
    return tag("details", "fold", summary, tag("div", "stack", children), key=testid)


@cached
def languages(t: Translator) -> Tag:
    buttons = (
        button(
            translator(language)("page.language_name"),
            Do("language", language),
            f"language-{language}",
            lang=language,
            translate="no",
            aria_pressed=str(language == t.language).lower(),
        )
        for language in LANGUAGES
    )
    return tag("div", "button-row", buttons, role="group", aria_label=t("page.language"))


def dialog(t: Translator, name: str, title: str, *body: Child, footer: Child = None, on_edit: Do | None = None) -> Tag:
    """A native modal dialog; static/js/focus.js opens it. The footer stays in sight while the body scrolls."""
    header = tag(
        "div",
        "dialog-head",
        tag("h2", "", title, id="dialog-title", tabindex=-1),
        icon_button("close", t("page.close"), Do("close"), "close-dialog"),
    )
    form = tag(
        "form",
        "dialog-form",
        header,
        tag("div", "dialog-body stack", body, tabindex=0, role="group", aria_labelledby="dialog-title"),
        tag("div", "dialog-foot", footer) if footer else None,
        on={"change": on_edit} if on_edit else None,
    )
    return tag(
        "dialog",
        f"dialog {name}-dialog",
        form,
        on={"cancel": Do("close")},
        lang=t.language,
        aria_labelledby="dialog-title",
        data_testid=f"{name}-dialog",
    )


def sentence(text: str, names: Iterable[str]) -> Tag:
    """For a `flat` tag. The names in it are not translated by the browser, and keep their own direction."""
    pattern = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    pieces = re.split(rf"(?<!\w)({pattern})(?!\w)", text) if pattern else [text]
    return tag("span", "", [tag("bdi", "", each, translate="no") if at % 2 else each for at, each in enumerate(pieces)])


def _face(label: str, symbol: str | None) -> Child:
    return icon(symbol) if symbol else None, tag("span", "", label)
