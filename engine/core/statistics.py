"""What a match's actions add up to."""

from collections import Counter
from dataclasses import dataclass, field

from engine.core.events import Answered, Rolled
from engine.core.match import Match

_MAX_POINTS = 200


@dataclass
class SeatFigures:
    faces: Counter[int] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)  # by the game's counters
    answers: Counter[bool] = field(default_factory=Counter)  # by whether they were right
    progress: list[tuple[float, float]] = field(default_factory=list)  # how far into the game, and along the way
    place: int | None = None  # from 1, once it has finished


def seat_figures(match: Match) -> list[SeatFigures]:
    """One for each seat."""
    seats = [SeatFigures(progress=[(0, match.rules.progress(pawns))]) for pawns in match.rules.start().positions]
    last = len(match.actions)
    for number, (state, events) in enumerate(match.steps(), 1):
        for event in events:
            if isinstance(event, Rolled):
                seats[event.seat].faces[event.value] += 1
            elif isinstance(event, Answered):
                seats[event.seat].answers[event.is_right] += 1
            for key, counter in match.game.counters.items():
                if (seat := counter(event)) is not None:
                    seats[seat].counts[key] += 1
        if number % (last // _MAX_POINTS + 1) == 0 or number == last:
            for figures, pawns in zip(seats, state.positions, strict=True):
                figures.progress.append((number / last, match.rules.progress(pawns)))
    for place, seat in enumerate(match.state.places, 1):
        seats[seat].place = place
    return seats
