"""Everything that is fixed before a game's first roll."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Protocol, Self

from engine.core.names import clean_name, distinct_name

if TYPE_CHECKING:
    from engine.core.game import Game

RuleValue = bool | int | str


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

    def plays_like(self, other: "Setup") -> bool:
        """Whether they differ only in who sits there."""
        return len(self.players) == len(other.players) and self == replace(other, players=self.players, bots=self.bots)

    def renamed(self, seat: int, name: str) -> Self:
        """A blank name changes nothing, and one that another seat has gets a number."""
        if not (name := clean_name(name)):
            return self
        before, after = self.players[:seat], self.players[seat + 1 :]
        return replace(self, players=(*before, distinct_name(name, before + after), *after))

    def with_bot(self, seat: int, bot: str | None) -> Self:
        return replace(self, bots=(*self.bots[:seat], bot, *self.bots[seat + 1 :]))
