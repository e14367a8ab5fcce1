"""Watching a match again, on one screen."""

from collections.abc import Callable
from dataclasses import replace

from engine.match import Match
from engine.statistics import tallies
from engine.tables.clock import Timer
from engine.tables.stage import Stage
from engine.tables.table import Surroundings

_PAUSE_SECONDS = 0.35
_STRIDE = 100  # actions from one bookmark to the next


class Recording:
    """A whole match, gone through once, so that any moment of it is cheap to reach."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.tallies = tallies(match)
        self._bookmarks = [Match.replay(match.setup)]
        for start in range(0, len(match.actions), _STRIDE):
            further = self._bookmarks[-1].continued(match.actions[start : start + _STRIDE])
            self._bookmarks.append(replace(further, actions=()))

    def after(self, count: int) -> Match:
        actions = self.match.actions[: max(0, count)]
        number = len(actions) // _STRIDE
        return replace(self._bookmarks[number].continued(actions[number * _STRIDE :]), actions=actions)


class Replay:
    def __init__(self, recording: Recording, surroundings: Surroundings, on_change: Callable[[], None]) -> None:
        self.recording, self.whole = recording, recording.match
        self.shown = recording.after(0)
        self.is_running = False
        self.stage = Stage(self.shown, surroundings.clock, self._frame_shown)
        self._pace, self._on_change = surroundings.pace, on_change
        self._pause = Timer(surroundings.clock)

    @property
    def index(self) -> int:
        return len(self.shown.actions)

    def seek(self, index: int) -> None:
        self.is_running = False
        self.shown = self.recording.after(index)
        self.stage.show(self.shown)

    def step(self) -> None:
        self.is_running = False
        self._advance()

    def toggle(self) -> None:
        if not self.is_running and self.index == len(self.whole.actions):
            self.seek(0)
        self.is_running = not self.is_running
        self._frame_shown()

    def stop(self) -> None:
        self.is_running = False
        self._pause.cancel()
        self.stage.stop()

    def _advance(self) -> None:
        if self.index < len(self.whole.actions):
            if self.stage.is_playing:
                self.stage.show(self.shown)
            self.shown = self.shown.play(self.whole.actions[self.index])
            self.stage.play(self.shown, self._pace)

    def _frame_shown(self) -> None:
        self.is_running = self.is_running and self.index < len(self.whole.actions)
        if self.is_running and not self.stage.is_playing:
            self._pause.set(_PAUSE_SECONDS * self._pace, self._advance)
        else:
            self._pause.cancel()
        self._on_change()
