"""The fields of settings. A refusal stands beside its field, and the last good value stays in force."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from nicegui import ui

from engine.core.problem import Problem
from ui.page.page import Page
from ui.settings.catalog import Setting
from ui.settings.settings import Settings
from ui.view.intents import do
from ui.view.tags import Child, Tag, tag, widget
from ui.widgets.fields import select, switch
from ui.widgets.forms import field
from ui.widgets.panels import HEADING, SECTION
from ui.widgets.text import FINE_PRINT


def section(title: str, *children: Child, **hooks: Any) -> Tag:
    return tag("section", SECTION, tag("h2", HEADING, title), children, key=title, **hooks)


def typed(page: Page, label: str, value: str, save: Callable[[str], object], testid: str) -> ui.input:
    """It saves a moment after the last keystroke."""

    def attempt(text: str) -> None:
        try:
            save(text)
            made.error = None
        except Problem as problem:
            made.error = page.t.problem(problem)

    made = field(label, value, lambda text: page.handler(partial(attempt, text))(), testid, grows=False)
    return made.props("debounce=400 hide-bottom-space no-error-icon").without_auto_validation()


class SettingFields:
    def __init__(self, page: Page, settings: Settings) -> None:
        self._page, self._settings = page, settings

    def text(self, setting: Setting[Any]) -> Tag:
        def build() -> None:
            value, save = self._settings[setting], partial(self._settings.change, setting)
            made = typed(
                self._page, self._label(setting), value if isinstance(value, str) else f"{value:g}", save, setting.name
            )
            made.props["readonly"] = bool(self._settings.fixed_by(setting))

        return tag(
            "div",
            "grid gap-1",
            widget(self._page.t.language, build, "flex"),
            self._why_fixed(setting),
            key=setting.name,
        )

    def switch(self, setting: Setting[bool]) -> Tag:
        return self._form(setting, switch(self._page.t, setting.name, self._label(setting), self._settings[setting]))

    def select(self, setting: Setting[Any], options: Mapping[str, str]) -> Tag:
        label, value = self._label(setting), self._settings[setting]
        menu = select(setting.name, label, options, value if isinstance(value, str) else ",".join(value), None)
        return self._form(
            setting,
            tag(
                "div", "flex flex-wrap items-center gap-x-3 gap-y-1 text-md", tag("span", "grow basis-40", label), menu
            ),
        )

    def change(self, setting: Setting[Any]) -> None:
        if (text := self._page.sent.fields.get(setting.name)) is not None:
            self._settings.change(setting, text)

    def _form(self, setting: Setting[Any], control: Tag) -> Tag:
        """A refused choice is drawn anew, so that it jumps back."""
        is_fixed, page = bool(self._settings.fixed_by(setting)), self._page
        fields = tag("fieldset", "min-w-0 disabled:opacity-60", control, disabled=is_fixed, key=page.messages.refusals)
        return tag(
            "form",
            "grid gap-1",
            fields,
            self._why_fixed(setting),
            on={"change": do(self.change, setting)},
            data_testid=f"setting-{setting.name}",
        )

    def _why_fixed(self, setting: Setting[Any]) -> Tag | None:
        source = self._settings.fixed_by(setting)
        return tag("p", FINE_PRINT, self._page.t("problem.setting_is_fixed", source=source)) if source else None

    def _label(self, setting: Setting[Any]) -> str:
        return self._page.t(f"setting.{setting.name}")
