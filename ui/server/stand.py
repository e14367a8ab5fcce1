"""The stand's options, from the settings."""

from contextlib import suppress

from engine.boards.store import BoardStore
from engine.core.problem import Problem
from engine.core.setup import Item, Setup
from engine.kiosk.options import KioskOptions
from engine.questions.library import FILE_DECK, SERVER, Library
from ui.settings import catalog
from ui.settings.settings import Settings
from ui.table.game_view import GameView


def stand_options(settings: Settings, views: dict[str, GameView], library: Library, boards: BoardStore) -> KioskOptions:
    """A deck or board that has been deleted is simply not used."""
    deck, items, offered = None, dict[str, Item](), [views[game] for game in settings[catalog.KIOSK_GAMES]]
    with suppress(Problem):
        deck = library.take(SERVER, FILE_DECK if settings[catalog.QUESTIONS] else settings[catalog.KIOSK_DECK])
    with suppress(Problem):
        items["board"] = boards.board(SERVER, settings[catalog.KIOSK_BOARD])
    return KioskOptions(
        offers=tuple(_offer(view, settings[catalog.KIOSK_PRESET], items, has_cards=bool(deck)) for view in offered),
        deck=deck,
        is_on=settings[catalog.KIOSK],
        is_paused=settings[catalog.PAUSED],
        lobby_seconds=settings[catalog.LOBBY_SECONDS],
        turn_seconds=settings[catalog.TURN_SECONDS],
        return_seconds=settings[catalog.RETURN_SECONDS],
        typed_names=settings[catalog.KIOSK_NAMES],
        language=settings[catalog.KIOSK_LANGUAGE] or (offered[0].language if offered[0].brand.is_own else None),
    )


def _offer(view: GameView, preset: str, items: dict[str, Item], *, has_cards: bool) -> Setup:
    cards = {"cards": True} if has_cards and "cards" in view.game.options else {}
    rules = {**view.game.presets.get(preset, {}), **cards}
    return view.game.setup(view.default_names, rules, None, **view.items | items)
