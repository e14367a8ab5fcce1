"""The setup's fields for house rules, and the presets that fill them in. Values are as a form spells them."""

from engine.core.game import Game, spelled
from ui.i18n import Translator
from ui.table.game_view import GameView
from ui.view.intents import Intent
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


def preset_button(t: Translator, name: str, minutes: int | None, is_chosen: bool, intent: Intent) -> Tag:
    length = tag("small", FINE_PRINT, t("setup.minutes", minutes=minutes or "…"))
    face, classes = (t(f"preset.{name}"), length), "min-h-11 flex-col p-1.5 text-md"
    return button(face, intent, f"preset-{name}", "plain", classes, aria_pressed=spelled(is_chosen))


def preset_values(view: GameView, name: str) -> dict[str, str]:
    """A preset leaves the rules alone that are chosen outside its fold, the cards, and whether the others play on."""
    preset, kept = view.game.presets[name], (*view.plain_rules, "play_on", "cards")
    return {key: spelled(preset.get(key, values[0])) for key, values in view.game.options.items() if key not in kept}
