"""Plays frames in time."""

import logging
from collections.abc import Callable, Iterator
from functools import partial

from engine.core.match import Match
from engine.tables.clock import Clock, Timer
from engine.tables.frames import Frame, animation, resting

# The roll button and the move buttons share a place, so neither may appear under the second half of a double click.
DOUBLE_CLICK_SECONDS = 0.45

log = logging.getLogger("dicehall")


class Animator:
    def __init__(self, match: Match, clock: Clock, on_frame: Callable[[], None]) -> None:
        self.frame = resting(match)
        self.tempo = 0.0  # multiplies the seconds of what browsers draw by themselves; 0 after a cut
        self._clock, self._on_frame = clock, on_frame
        self._timer = Timer(clock)
        self._go_on: Callable[[], None] = self._timer.cancel
        self._until = self._skipped = 0.0  # when the frame on show ends, and the seconds cut from those before it

    @property
    def is_playing(self) -> bool:
        return self._timer.is_set

    def show(self, match: Match) -> None:
        """Cut to how `match` stands, dropping whatever was playing."""
        self.tempo = 0.0
        self._rest(match)

    def play(self, match: Match, pace: float, speed: float = 1.0) -> None:
        """Animate the last action of `match`. `speed` shortens neither reading nor the guard after a win."""
        if not pace:
            self.show(match)
            return
        self.tempo, self._skipped = pace * speed, 0.0
        self._advance(match, _scheduled(animation(self.frame, match), self._clock.now(), pace, speed))

    def skip(self) -> None:
        """End the frame on show now."""
        self._skipped = self._until - self._clock.now()
        self._go_on()

    def stop(self) -> None:
        self._timer.cancel()

    def _rest(self, match: Match) -> None:
        self._timer.cancel()
        self.frame = resting(match)
        self._on_frame()

    def _advance(self, match: Match, frames: Iterator[tuple[Frame, float]]) -> None:
        try:
            upcoming = next(frames, None)
        except Exception:
            log.exception("An animation failed")
            upcoming = None
        if upcoming is None:
            self._rest(match)
            return
        shown, (self.frame, self._until) = self.frame, upcoming
        self._go_on = partial(self._advance, match, frames)
        self._timer.set(self._until - self._skipped - self._clock.now(), self._go_on)
        if self.frame is not shown:
            self._on_frame()


def _scheduled(
    frames: Iterator[tuple[Frame, float]], start: float, pace: float, speed: float
) -> Iterator[tuple[Frame, float]]:
    """Each frame with the time at which it ends. These are deadlines, so delays never add up."""
    until, frame = start, None
    for frame, seconds in frames:
        until += seconds * pace * (1 if frame.just_won or frame.verdict else speed)
        yield frame, until
    if frame and until < start + DOUBLE_CLICK_SECONDS * pace:
        yield frame, start + DOUBLE_CLICK_SECONDS * pace
