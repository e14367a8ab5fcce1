"""All that is stored about a table: its game, and who sits where."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from engine.core.match import Match
from engine.core.setup import Setup
from engine.questions.deck import Deck
from engine.questions.pile import Pile

KIOSK = "stand"  # the identity of every browser that showed the kiosk key; no other identity is this short
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5}  # each multiplies animations and pauses


@dataclass(frozen=True)
class Preferences:
    """Settings that change how a game feels, and never its result."""

    speed: str = "normal"
    auto_move: bool = False
    hints: bool = False


@dataclass(frozen=True)
class TableState:
    code: str
    host: str  # a browser's identity
    match: Match
    guests: tuple[str | None, ...] = (None,) * 4  # by seat
    round: int = 1  # counts the games played at this table
    preferences: Preferences = Preferences()
    locked: bool = False  # closed to newcomers
    waiting: bool = False  # a lobby: seats can be taken, but nobody rolls yet
    kept: frozenset[int] = frozenset()  # the host's seats that a guest must ask for
    earlier_wins: tuple[int, ...] = (0,) * 4  # by seat, in the rounds before this one
    is_new: bool = False  # opened, but nobody has set it up, invited or played
    pile: Pile | None = None  # a game with cards and no pile is played with paper ones
    # For the stand's ledger.
    began: float = 0.0
    people: frozenset[str] = frozenset()  # all who have played: each phone's identity, or the number of a touched seat
    named: frozenset[int] = frozenset()  # the seats whose name a visitor typed
    peoples_answers: frozenset[int] = frozenset()  # their places among the actions

    @property
    def awaits_judgement(self) -> bool:
        """Whether a paper card is being asked."""
        return self.match.state.awaits == "answer" and not self.pile

    @property
    def deck(self) -> Deck | None:
        return self.pile.deck if self.pile else None

    @property
    def wins(self) -> tuple[int, ...]:
        return tally(self.earlier_wins, self.match.state.winner)

    def seat_of(self, who: str) -> int | None:
        return self.guests.index(who) if who in self.guests else None

    def seated(self, seat: int, who: str | None) -> Self:
        """A guest has one seat, so this frees any other."""
        guests = tuple(
            who if index == seat else None if guest == who else guest for index, guest in enumerate(self.guests)
        )
        return replace(self, guests=guests, kept=self.kept - {seat})

    def begun_anew(self, setup: Setup, deck: Deck | None = None) -> Self:
        """Seats carry over, as far as the new game has them. With the same deck, so does what has been asked."""
        seats = range(len(setup.players))
        guests = tuple(guest if seat in seats else None for seat, guest in enumerate(self.guests))
        round = self.round + bool(self.match.actions)
        wins = tuple(count if seat in seats else 0 for seat, count in enumerate(self.wins))
        kept = self.kept.intersection(seats)
        asked = self.pile.asked if self.pile and self.pile.deck == deck else ()
        state = replace(self, match=Match.replay(setup), pile=Pile(deck, asked) if deck and setup.has_cards else None)
        return replace(state, guests=guests, kept=kept, round=round, earlier_wins=wins)

    def with_people_counted(self) -> Self:
        seated = (self.guests[seat] or str(seat) for seat, bot in enumerate(self.match.setup.bots) if not bot)
        return self if self.waiting else replace(self, people=self.people.union(seated))

    def with_bot(self, seat: int, bot: str | None) -> Self:
        return replace(self, match=replace(self.match, setup=self.match.setup.with_bot(seat, bot)))

    def renamed(self, seat: int, name: str) -> Self:
        return replace(self, match=replace(self.match, setup=self.match.setup.renamed(seat, name)))

    def with_character(self, seat: int, character: str) -> Self:
        return replace(self, match=replace(self.match, setup=self.match.setup.with_character(seat, character)))


def tally(earlier_wins: Iterable[int], winner: int | None) -> tuple[int, ...]:
    return tuple(count + (seat == winner) for seat, count in enumerate(earlier_wins))
