"""How much one server takes. The defaults are above what a school class behind one address needs."""

from collections import deque
from dataclasses import dataclass

from engine.tables.clock import Clock

WINDOW_SECONDS = 600.0


@dataclass(frozen=True)
class Limits:
    wrong_codes: int = 200  # an address, in one window
    new_tables: int = 300  # an address, in one window
    screens_a_table: int = 60
    screens: int = 500  # beyond this, no new table opens


class Allowance:
    """Counts what each address did in the last window."""

    def __init__(self, limit: int, clock: Clock) -> None:
        self._limit, self._clock = limit, clock
        self._uses: dict[str, deque[float]] = {}

    def is_spent(self, address: str) -> bool:
        uses = self._uses.get(address, deque())
        return len(uses) >= self._limit and uses[0] > self._clock.now() - WINDOW_SECONDS

    def use(self, address: str) -> None:
        self._uses.setdefault(address, deque(maxlen=self._limit)).append(self._clock.now())

    def forget_old(self) -> None:
        cutoff = self._clock.now() - WINDOW_SECONDS
        self._uses = {address: uses for address, uses in self._uses.items() if uses[-1] > cutoff}
