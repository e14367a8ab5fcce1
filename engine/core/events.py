"""What happened in a game, as facts with no language. `seat` is whose doing it was."""

from dataclasses import dataclass

from engine.core.cards import AnsweredCard


@dataclass(frozen=True, slots=True)
class Event:
    seat: int


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    value: int


@dataclass(frozen=True, slots=True)
class Walked(Event):
    pawn: int
    start: int
    path: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Bounced(Event):
    """The walk turned round at the finish."""

    excess: int
    end: int


@dataclass(frozen=True, slots=True)
class Jumped(Event):
    """Up a ladder or down a snake."""

    start: int
    end: int
    note: str = ""


@dataclass(frozen=True, slots=True)
class Captured(Event):
    victim: int
    pawn: int
    sent_to: int


@dataclass(frozen=True, slots=True)
class Blocked(Event):
    """The roll moves nothing."""

    value: int


@dataclass(frozen=True, slots=True)
class TriesAgain(Event):
    attempt: int


@dataclass(frozen=True, slots=True)
class RollsAgain(Event):
    pass


@dataclass(frozen=True, slots=True)
class DrewCard(Event):
    pass


@dataclass(frozen=True, slots=True)
class Answered(Event):
    is_right: bool
    card: AnsweredCard | None


@dataclass(frozen=True, slots=True)
class Stayed(Event):
    """On a ladder's foot after a wrong answer, or on a snake's head after a right one."""

    is_safe: bool


@dataclass(frozen=True, slots=True)
class Won(Event):
    pass


@dataclass(frozen=True, slots=True)
class Placed(Event):
    """Finished after the winner."""

    place: int
