"""Plays frames in time."""

import logging
from collections.abc import Callable, Iterator
from functools import partial

from engine.match import Match
from engine.tables.clock import Clock, Timer
from engine.tables.frames import Frame, animation, resting

# The roll button and the move buttons share a place, so neither may appear under the second half of a double click.
_DOUBLE_CLICK_SECONDS = 0.45

log = logging.getLogger("dicehall")


class Stage:
    def __init__(self, match: Match, clock: Clock, on_frame: Callable[[], None]) -> None:
        self.frame = resting(match)
        self._clock, self._on_frame = clock, on_frame
        self._timer = Timer(clock)

    @property
    def is_playing(self) -> bool:
        return self._timer.is_set

    def show(self, match: Match) -> None:
        """Cut to how `match` stands, dropping whatever was playing."""
        self._timer.cancel()
        self.frame = resting(match)
        self._on_frame()

    def play(self, match: Match, pace: float, speed: float = 1.0) -> None:
        """Animate the last action of `match`. The table's `speed` does not shorten the guard after a win."""
        frames: Iterator[tuple[Frame, float]] = animation(self.frame, match) if pace else iter(())
        due = self._clock.now()
        earliest_end = due + _DOUBLE_CLICK_SECONDS * pace

        def advance() -> None:
            nonlocal due
            try:
                upcoming = next(frames, None)
            except Exception:
                log.exception("An animation failed")
                self.show(match)
                return
            if upcoming is None:
                if due < earliest_end:
                    self._timer.set(earliest_end - self._clock.now(), partial(self.show, match))
                else:
                    self.show(match)
                return
            self.frame, seconds = upcoming
            due += seconds * pace * (1 if self.frame.just_won else speed)  # deadlines, so delays never add up
            self._timer.set(due - self._clock.now(), advance)
            self._on_frame()

        advance()

    def stop(self) -> None:
        self._timer.cancel()
