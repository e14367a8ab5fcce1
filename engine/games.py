"""The catalog of games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from engine.board_challenge import bots as challenge_bots
from engine.board_challenge import rules as challenge
from engine.files.section import fold, shown, unknown
from engine.names import clean_name
from engine.play import Bot, Rules, any_pawn
from engine.problem import Problem, located
from engine.setup import RuleValue, Setup
from engine.ular_tangga import rules as ular
from engine.ular_tangga.board import Board, default_board

SEAT_COUNTS = (2, 3, 4)


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    make_rules: Callable[..., Rules]
    options: Mapping[str, tuple[RuleValue, ...]]  # the values of each house rule, default first
    bots: Mapping[str, Bot]  # weakest first
    default_seats: int
    die_tumbles: bool  # before it shows its face
    presets: Mapping[str, Mapping[str, RuleValue]] = field(default_factory=dict)
    default_board: Callable[[], Board] | None = None

    def setup(
        self,
        players: Sequence[str],
        rules: Mapping[str, object] | None = None,
        bots: Sequence[str | None] | None = None,
        board: Board | None = None,
    ) -> Setup:
        if len(players) not in SEAT_COUNTS:
            raise Problem("player_count", count=len(players))
        if bots is not None and len(bots) != len(players):
            raise Problem("bot_count", bots=len(bots), players=len(players))
        if board and not self.default_board:
            raise Problem("no_own_board", game=self.id)
        setup = Setup(
            game=self.id,
            players=tuple(map(clean_name, players)),
            bots=tuple(map(self.checked_bot, bots or [None] * len(players))),
            rules=self._complete(rules or {}),
            board=board or (self.default_board() if self.default_board else None),
        )
        rules_of(setup)  # some boards cannot be finished under some rules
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


ULAR_TANGGA = Game(
    "ular-tangga",
    ular.UlarTangga,
    ular.OPTIONS,
    bots={"random": any_pawn},
    default_seats=2,
    die_tumbles=False,
    default_board=default_board,
)
BOARD_CHALLENGE = Game(
    "board-challenge",
    challenge.BoardChallenge,
    challenge.OPTIONS,
    bots=challenge_bots.BOTS,
    default_seats=4,
    die_tumbles=True,
    presets=challenge.PRESETS,
)
GAMES = {game.id: game for game in (ULAR_TANGGA, BOARD_CHALLENGE)}


def find_game(name: str) -> Game:
    if name.lower() not in GAMES:
        raise unknown(name, GAMES).at(entry="game")
    return GAMES[name.lower()]


def rules_of(setup: Setup) -> Rules:
    return _rules(setup.game, len(setup.players), setup.rules, setup.board)


def spelled(value: object) -> str:
    """A rule's value as it is typed on a command line or sent by a form."""
    return str(value).strip().lower()


@lru_cache(maxsize=256)
def _rules(game: str, seats: int, rules: tuple[tuple[str, RuleValue], ...], board: Board | None) -> Rules:
    arguments: dict[str, Any] = {"board": board} if board else {}
    return GAMES[game].make_rules(seats, **arguments, **dict(rules))
