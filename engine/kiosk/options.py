"""How a stand is set up."""

from dataclasses import dataclass

from engine.core.setup import Setup
from engine.questions.deck import Deck


@dataclass(frozen=True)
class KioskOptions:
    offers: tuple[Setup, ...]  # a game each
    deck: Deck | None = None
    is_on: bool = True
    is_paused: bool = False
    lobby_seconds: float = 30
    turn_seconds: float = 45
    return_seconds: float = 20
    typed_names: bool = False
    language: str | None = None  # of its screens; by default each game's own
