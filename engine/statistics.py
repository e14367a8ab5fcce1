"""What a match's actions add up to."""

from collections import Counter
from dataclasses import dataclass, field

from engine.events import Captured, Jumped, Rolled
from engine.match import Match


@dataclass
class Tally:
    faces: Counter[int] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)  # captures, captured, ladders, snakes
    progress: list[float] = field(default_factory=list)  # at the start, and after each action


def tallies(match: Match) -> list[Tally]:
    """One for each seat."""
    seats = [Tally(progress=[match.rules.progress(pawns)]) for pawns in match.rules.start().positions]
    for state, events in match.steps():
        for event in events:
            match event:
                case Rolled(seat, value):
                    seats[seat].faces[value] += 1
                case Jumped(seat, start, end):
                    seats[seat].counts["ladders" if end > start else "snakes"] += 1
                case Captured(seat, victim):
                    seats[seat].counts["captures"] += 1
                    seats[victim].counts["captured"] += 1
        for tally, pawns in zip(seats, state.positions, strict=True):
            tally.progress.append(match.rules.progress(pawns))
    return seats
