"""The setup's fields for house rules, and the presets that fill them in. Values are as a form spells them."""

from collections.abc import Callable, Mapping

from engine.core.game import SEAT_COUNTS, Game, spelled
from ui.i18n import Translator
from ui.table.game_view import GameView
from ui.view.intents import do
from ui.view.tags import Tag, tag
from ui.widgets.buttons import button
from ui.widgets.fields import choice, switch
from ui.widgets.text import FINE_PRINT


def rule_field(t: Translator, game: Game, key: str, chosen: str) -> Tag:
    values, label = game.options[key], t(f"rule.{key}")
    if isinstance(values[0], bool):
        return switch(t, key, label, chosen == "true")
    if isinstance(values[0], int):
        return choice(key, label, {spelled(value): str(value) for value in values}, chosen)
    return choice(key, label, {spelled(value): t(f"rule.{key}_{value}") for value in values}, chosen, is_wide=True)


def preset_buttons(
    t: Translator, view: GameView, seats: int, chosen: Mapping[str, str], fill_in: Callable[[dict[str, str]], None]
) -> Tag | None:
    buttons = []
    for name, minutes in view.preset_minutes.items():
        values = _preset_values(view, name)
        length = tag("small", FINE_PRINT, t("setup.minutes", minutes=minutes[SEAT_COUNTS.index(seats)]))
        face, is_chosen = (t(f"preset.{name}"), length), spelled(values.items() <= chosen.items())
        intent, classes = do(fill_in, values), "flex-col p-2 text-md"
        buttons.append(button(face, intent, f"preset-{name}", "plain", classes, aria_pressed=is_chosen))
    return tag("div", "grid grid-cols-2 gap-2", buttons) if buttons else None


def _preset_values(view: GameView, name: str) -> dict[str, str]:
    """A preset leaves the rules alone that are chosen outside its fold."""
    preset, options = view.game.presets[name], view.game.options
    return {key: spelled(preset.get(key, values[0])) for key, values in options.items() if key not in view.plain_rules}
