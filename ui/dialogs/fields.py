"""Fields that stand in more than one dialog."""

from collections.abc import Mapping

from engine.core.game import spelled
from engine.tables.state import SPEEDS, Preferences
from ui.i18n import Translator
from ui.table.look import Look
from ui.view import controls
from ui.view.tags import Child, Do, Tag


def bot_picker(t: Translator, look: Look, seat: int, name: str, chosen: str | None, intent: Do) -> Tag:
    levels = {bot: t(f"bot.{bot}") if look.has_choices else t("bot.any") for bot in look.game.bots}
    return controls.select(
        f"bot-{seat}", t("setup.who_plays", name=name), {"": t("bot.none"), **levels}, chosen or "", intent
    )


def comfort_values(preferences: Preferences) -> dict[str, str]:
    return {
        "speed": preferences.speed,
        "auto_move": spelled(preferences.auto_move),
        "hints": spelled(preferences.hints),
    }


def read_comforts(form: Mapping[str, str]) -> Preferences:
    speed = form["speed"] if form["speed"] in SPEEDS else "normal"
    return Preferences(speed, auto_move=form["auto_move"] == "true", hints=form["hints"] == "true")


def comfort_fields(t: Translator, look: Look, form: Mapping[str, str]) -> Child:
    speeds = {speed: t(f"speed.{speed}") for speed in SPEEDS}
    helps = ("auto_move", "hints") if look.has_choices else ()
    return (
        controls.choice("speed", t("setup.speed"), speeds, form["speed"], "wide"),
        [controls.switch(t, key, t(f"setup.{key}"), form[key] == "true") for key in helps],
    )
