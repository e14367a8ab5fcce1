"""How long a game takes, from a short simulation."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from engine.core.actions import MOVES, ROLLS, Action, Answer
from engine.core.cards import BOT_KNOWS
from engine.core.game import rules_of
from engine.core.match import Match
from engine.core.setup import Setup
from engine.core.state import Rules, State, any_pawn, apply
from engine.tables.frames import animation, resting
from engine.tables.state import SPEEDS, Preferences
from engine.tables.table import BOT_SECONDS

PERSON_SECONDS = 2.0  # to notice the turn and tap
CARD_SECONDS = 20.0  # to read one, think, and read its explanation
_ACTIONS = 20_000  # simulated in all, so an endless board costs no more than a short one
_TIMED_ACTIONS = 400


@dataclass(frozen=True)
class Length:
    """Of a mean game."""

    actions: float
    only_moves: float  # those among them that leave no choice
    cards: float
    animation_seconds: float

    def minutes(self, setup: Setup, preferences: Preferences) -> int:
        people = setup.bots.count(None) / len(setup.bots)
        by_hand = people * (self.actions - self.only_moves * preferences.auto_move)
        automatic = self.animation_seconds + (self.actions - by_hand) * BOT_SECONDS
        thinking = by_hand * PERSON_SECONDS + self.cards * CARD_SECONDS
        return max(1, round((thinking + automatic * SPEEDS[preferences.speed]) / 60))


@lru_cache(maxsize=256)
def measure(setup: Setup) -> Length:
    """Names and bots play no part: every seat chooses at random."""
    rules, chance, counts = rules_of(setup), Random(1), Counter[str]()
    state, first_game = rules.start(), list[Action]()
    for _ in range(_ACTIONS):
        action = _any_action(rules, state, chance)
        counts["cards"] += state.awaits == "answer"
        counts["only moves"] += len(state.legal) == 1
        if not counts["games"] and len(first_game) < _TIMED_ACTIONS:
            first_game.append(action)
        state, _ = apply(rules, state, action)
        if state.awaits == "nothing":
            state, counts["games"] = rules.start(), counts["games"] + 1
    games = max(1, counts["games"])
    seconds = _ACTIONS * _mean_seconds(setup, first_game)
    return Length(*(total / games for total in (_ACTIONS, counts["only moves"], counts["cards"], seconds)))


def _any_action(rules: Rules, state: State, chance: Random) -> Action:
    if state.awaits == "answer":
        return Answer(chance.random() < BOT_KNOWS)
    return chance.choice(ROLLS) if state.awaits == "roll" else MOVES[any_pawn(rules, state, chance)]


def _mean_seconds(setup: Setup, actions: list[Action]) -> float:
    match, total = Match.replay(setup), 0.0
    for action in actions:
        shown, match = resting(match), match.play(action)
        total += sum(seconds for _, seconds in animation(shown, match))
    return total / len(actions)
