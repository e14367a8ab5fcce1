"""What a match's actions add up to."""

from collections import Counter
from dataclasses import dataclass, field

from engine.events import Captured, Jumped, Rolled
from engine.match import Match

_MAX_POINTS = 200


@dataclass
class Tally:
    faces: Counter[int] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)  # captures, captured, ladders, snakes
    progress: list[tuple[float, float]] = field(default_factory=list)  # how far into the game, and along the way


def tallies(match: Match) -> list[Tally]:
    """One for each seat."""
    seats = [Tally(progress=[(0, match.rules.progress(pawns))]) for pawns in match.rules.start().positions]
    last = len(match.actions)
    for number, (state, events) in enumerate(match.steps(), 1):
        for event in events:
            match event:
                case Rolled(seat, value):
                    seats[seat].faces[value] += 1
                case Jumped(seat, start, end):
                    seats[seat].counts["ladders" if end > start else "snakes"] += 1
                case Captured(seat, victim):
                    seats[seat].counts["captures"] += 1
                    seats[victim].counts["captured"] += 1
        if number % (last // _MAX_POINTS + 1) == 0 or number == last:
            for tally, pawns in zip(seats, state.positions, strict=True):
                tally.progress.append((number / last, match.rules.progress(pawns)))
    return seats
