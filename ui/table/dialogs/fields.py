"""Fields that stand in more than one dialog."""

from collections.abc import Mapping

from engine.core.game import spelled
from engine.tables.state import SPEEDS, Preferences
from ui.i18n import Translator
from ui.table.game_view import GameView
from ui.view.intents import Intent
from ui.view.tags import Tag
from ui.widgets.fields import choice, select, switch


def bot_picker(t: Translator, view: GameView, seat: int, name: str, chosen: str | None, intent: Intent) -> Tag:
    levels = {bot: t(f"bot.{bot}") if view.has_choices else t("bot.any") for bot in view.game.bots}
    return select(f"bot-{seat}", t("setup.who_plays", name=name), {"": t("bot.none"), **levels}, chosen or "", intent)


def preference_values(preferences: Preferences) -> dict[str, str]:
    return {name: spelled(value) for name, value in vars(preferences).items()}


def read_preferences(form: Mapping[str, str]) -> Preferences:
    speed = form["speed"] if form["speed"] in SPEEDS else "normal"
    return Preferences(speed, auto_move=form["auto_move"] == "true", hints=form["hints"] == "true")


def preference_fields(t: Translator, view: GameView, form: Mapping[str, str]) -> dict[str, Tag]:
    speeds = {speed: t(f"speed.{speed}") for speed in SPEEDS}
    helps = {"auto_move": "setup.auto_move", "hints": "setup.hints"} if view.has_choices else {}
    switches = {name: switch(t, name, t(label), form[name] == "true") for name, label in helps.items()}
    return {"speed": choice("speed", t("setup.speed"), speeds, form["speed"], is_wide=True), **switches}
