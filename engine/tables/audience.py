"""The screens that are open on a table."""

from collections import Counter

from engine.tables.clock import Clock
from engine.tables.listeners import Listener, notify


class Audience:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._screens: dict[Listener, str] = {}
        self._browsers: Counter[str] = Counter()
        self._left: dict[str, float] = {}
        self._opened = self.last_change = clock.now()

    def __len__(self) -> int:
        return len(self._screens)

    def __contains__(self, who: str | None) -> bool:
        return who is not None and self._browsers[who] > 0

    def add(self, who: str, listener: Listener) -> None:
        if listener not in self._screens:
            self._screens[listener] = who
            self._browsers[who] += 1
            self.last_change = self._clock.now()

    def remove(self, listener: Listener) -> None:
        if who := self._screens.pop(listener, None):
            self._browsers[who] -= 1
            self._left[who] = self.last_change = self._clock.now()

    def has_seen(self, who: str) -> bool:
        return who in self or who in self._left

    def seconds_away(self, who: str) -> float:
        return 0.0 if who in self else self._clock.now() - self._left.get(who, self._opened)

    def notify(self) -> None:
        notify(self._screens)
