"""The setup's fields for house rules, and the presets that fill them in. Values are as a form spells them."""

from collections.abc import Mapping

from engine.core.game import SEAT_COUNTS, Game, spelled
from ui.i18n import Translator
from ui.table.look import Look
from ui.view import controls
from ui.view.tags import Do, Tag, flat, tag


def rule_field(t: Translator, game: Game, key: str, chosen: str) -> Tag:
    values, label = game.options[key], t(f"rule.{key}")
    if isinstance(values[0], bool):
        return controls.switch(t, key, label, chosen == "true")
    if isinstance(values[0], int):
        return controls.choice(key, label, {spelled(value): str(value) for value in values}, chosen)
    return controls.choice(key, label, {spelled(value): t(f"rule.{key}_{value}") for value in values}, chosen, "wide")


def preset_values(look: Look, name: str) -> dict[str, str]:
    """A preset leaves the rules alone that are chosen outside its fold."""
    preset, options = look.game.presets[name], look.game.options
    return {key: spelled(preset.get(key, values[0])) for key, values in options.items() if key not in look.plain_rules}


def preset_buttons(t: Translator, look: Look, seats: int, chosen: Mapping[str, str]) -> Tag | None:
    buttons = [
        flat(
            "button",
            "button preset",
            tag("b", "", t(f"preset.{name}")),
            tag("small", "", t("setup.minutes", minutes=minutes[SEAT_COUNTS.index(seats)])),
            on={"click": Do("preset", name)},
            type="button",
            aria_pressed=spelled(preset_values(look, name).items() <= chosen.items()),
            data_testid=f"preset-{name}",
        )
        for name, minutes in look.preset_minutes.items()
    ]
    return tag("div", "presets", buttons) if buttons else None
