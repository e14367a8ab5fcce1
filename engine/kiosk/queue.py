"""Who waits for the next game."""

from collections.abc import Container

from engine.tables.clock import Clock

HOLD_SECONDS = 600.0  # for a phone that is not connected: most lock themselves during the wait


class Queue:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._joined: dict[str, float] = {}

    def __len__(self) -> int:
        return len(self._joined)

    def place_of(self, who: str) -> int | None:
        """Counted from 1."""
        return list(self._joined).index(who) + 1 if who in self._joined else None

    def first(self, count: int) -> list[str]:
        return list(self._joined)[:count]

    def add(self, who: str) -> None:
        self._joined.setdefault(who, self._clock.now())

    def remove(self, *people: str) -> None:
        for who in people:
            self._joined.pop(who, None)

    def forget_old(self, present: Container[str]) -> None:
        cutoff = self._clock.now() - HOLD_SECONDS
        self.remove(*(who for who, joined in self._joined.items() if joined < cutoff and who not in present))
