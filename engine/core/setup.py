"""Everything that is fixed before a game's first roll."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Protocol, Self

from engine.core.names import clean_name, distinct_name

if TYPE_CHECKING:
    from engine.core.game import Game

RuleValue = bool | int | str

CHARACTERS = ("cat", "dog", "rabbit", "panda", "fox", "frog", "owl", "robot")


class Item(Protocol):
    """A piece of a game's equipment."""

    def __hash__(self) -> int: ...

    def to_data(self) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Setup:
    """Made and checked by `Game.setup`. It holds every rule and each item whole, so no later default alters it."""

    game: "Game"
    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    rules: tuple[tuple[str, RuleValue], ...]
    items: tuple[tuple[str, Item], ...]
    characters: tuple[str, ...] = ("",) * 4  # by seat; blank is the game's own figure

    @property
    def has_cards(self) -> bool:
        return ("cards", True) in self.rules

    def without_cards(self) -> Self:
        return replace(self, rules=tuple((key, False if key == "cards" else value) for key, value in self.rules))

    def plays_like(self, other: "Setup") -> bool:
        """Whether they differ only in who sits there."""
        return self.game is other.game and (len(self.players), self.rules, self.items) == (
            len(other.players),
            other.rules,
            other.items,
        )

    def renamed(self, seat: int, name: str) -> Self:
        """A blank name changes nothing, and one that another seat has gets a number."""
        if not (name := clean_name(name)):
            return self
        before, after = self.players[:seat], self.players[seat + 1 :]
        return replace(self, players=(*before, distinct_name(name, before + after), *after))

    def with_bot(self, seat: int, bot: str | None) -> Self:
        return replace(self, bots=(*self.bots[:seat], bot, *self.bots[seat + 1 :]))

    def with_character(self, seat: int, character: str) -> Self:
        return self.with_characters((*self.characters[:seat], character, *self.characters[seat + 1 :]))

    def with_characters(self, characters: Iterable[object]) -> Self:
        """They are only looks, so an unknown one is no error."""
        chosen = [str(each) if each in CHARACTERS else "" for each, _ in zip(characters, self.players, strict=False)]
        return replace(self, characters=(*chosen, *[""] * (4 - len(chosen))))
