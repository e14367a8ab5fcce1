"""What a game tells the rest about itself, and the checking of its setups."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from engine.core.events import Event
from engine.core.names import clean_name
from engine.core.problem import Problem, located
from engine.core.setup import Item, RuleValue, Setup
from engine.core.state import Bot, Rules
from engine.files.section import Section, fold, shown, unknown

SEAT_COUNTS = (2, 3, 4)


class Equipment(NamedTuple):
    """A kind of item that a game is played with, and that players may replace, such as a board."""

    default: Callable[[], Item]
    read: Callable[[Section], Item]  # from a record


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    make_rules: Callable[..., Rules]  # from the number of seats, and each house rule and item by name
    options: Mapping[str, tuple[RuleValue, ...]]  # the values of each house rule, default first
    bots: Mapping[str, Bot]  # weakest first
    default_seats: int = 2
    die_tumbles: bool = False  # before it shows its face
    presets: Mapping[str, Mapping[str, RuleValue]] = field(default_factory=dict)
    equipment: Mapping[str, Equipment] = field(default_factory=dict)  # by its key in a record
    counters: Mapping[str, Callable[[Event], int | None]] = field(default_factory=dict)  # the seat that it counts for

    def setup(
        self,
        players: Sequence[str],
        rules: Mapping[str, object] | None = None,
        bots: Sequence[str | None] | None = None,
        **items: Item | None,
    ) -> Setup:
        if len(players) not in SEAT_COUNTS:
            raise Problem("player_count", count=len(players))
        if bots is not None and len(bots) != len(players):
            raise Problem("bot_count", count=len(bots), players=len(players))
        setup = Setup(
            game=self,
            players=tuple(map(clean_name, players)),
            bots=tuple(map(self.checked_bot, bots or [None] * len(players))),
            rules=self._complete(rules or {}),
            items=tuple((key, items.get(key) or kind.default()) for key, kind in self.equipment.items()),
        )
        rules_of(setup)  # the rules may refuse an item
        return setup

    def checked_bot(self, name: str | None) -> str | None:
        if name is not None and name not in self.bots:
            raise unknown(name, self.bots).at(entry="bots")
        return name

    @property
    def best_bot(self) -> str:
        return list(self.bots)[-1]

    def _complete(self, chosen: Mapping[str, object]) -> tuple[tuple[str, RuleValue], ...]:
        rules = {key: values[0] for key, values in self.options.items()}
        for key, value in chosen.items():
            with located(rule=shown(key)):
                if fold(key) not in self.options:
                    raise unknown(key, self.options)
                spellings = {spelled(allowed): allowed for allowed in self.options[fold(key)]}
                if spelled(value) not in spellings:
                    raise Problem("not_one_of", value=shown(value), allowed=", ".join(spellings))
                rules[fold(key)] = spellings[spelled(value)]
        return tuple(rules.items())


def find_game(name: str, games: Mapping[str, Game]) -> Game:
    if name.lower() not in games:
        raise unknown(name, games).at(entry="game")
    return games[name.lower()]


def rules_of(setup: Setup) -> Rules:
    return _rules(setup.game, len(setup.players), setup.rules + setup.items)


def spelled(value: object) -> str:
    """A rule's value as it is typed on a command line or sent by a form."""
    return str(value).strip().lower()


@lru_cache(maxsize=256)
def _rules(game: Game, seats: int, choices: tuple[tuple[str, object], ...]) -> Rules:
    return game.make_rules(seats, **dict(choices))
