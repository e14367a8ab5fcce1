"""What screens show, moment by moment: an action's events, spread out in time."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.core.cards import AnsweredCard
from engine.core.events import (
    Answered,
    Blocked,
    Bounced,
    Captured,
    DrewCard,
    Event,
    Jumped,
    Placed,
    Rolled,
    Walked,
    Won,
)
from engine.core.match import Match
from engine.core.state import Awaited, Positions, placed

TUMBLE_SECONDS = 0.5
FACE_SECONDS = 0.5
LIFT_SECONDS = 0.12
STEP_SECONDS = 0.14
CLIMB_SECONDS = 0.35
SLIDE_SECONDS = 0.9
JUMP_SECONDS = 0.5  # the pause after either
NOTE_SECONDS = 0.04  # a letter; the note then stays until the next roll
CAPTURE_SECONDS = 1.1
PLACE_SECONDS = 1.5
PASS_SECONDS = 1.1
DRAW_SECONDS = 0.6  # the pawn is seen on its cell before the card covers it
VERDICT_SECONDS = 2.5
LETTERS_A_SECOND = 10  # a child's reading
REMATCH_SECONDS = 1.5  # so that a child who keeps tapping does not wipe the win

Phase = Literal["roll", "choose", "answer", "busy", "won"]
_NOTABLE = (Won, Placed, Captured, Jumped, Rolled, Answered)
_PHASES: dict[Awaited, Phase] = {"roll": "roll", "move": "choose", "answer": "answer", "nothing": "won"}


class Frame(NamedTuple):
    """It never tells a result before the pawn arrives."""

    phase: Phase
    positions: Positions
    settled: Positions  # as they were before the walk that is under way
    current: int
    turn: int
    actions: int
    log: tuple[Event, ...]  # the latest events that have been shown
    last_events: tuple[Event, ...]  # those of the last action that has been shown to its end
    event: Event | None = None  # the one on show; at rest, the most notable of `last_events`
    die: int | None = None  # the face that counts now
    attempt: int = 1
    legal: tuple[int, ...] = ()
    rolling: bool = False
    moving: int | None = None  # the pawn of the current seat that is on its way
    target: int | None = None  # and where it walks to
    just_won: bool = False
    places: tuple[int, ...] = ()

    def __hash__(self) -> int:
        """Without its events, which are slow to hash: every screen looks up its views by the frame."""
        return hash((self.phase, self.positions, self.actions))

    @property
    def featured(self) -> int:
        """The seat in turn, or at the end the winner."""
        return self.places[0] if self.phase == "won" else self.current

    @property
    def verdict(self) -> Answered | None:
        """While a card shows its right answer."""
        return self.event if self.phase == "busy" and isinstance(self.event, Answered) else None

    def is_step_after(self, earlier: "Frame") -> bool:
        """Whether they differ only in the walking pawn. One that was chosen is `moving` before its first step."""
        has_walked = self.moving is not None and self.positions != earlier.positions
        return has_walked and self == earlier._replace(positions=self.positions, moving=self.moving, target=self.target)


def resting(match: Match) -> Frame:
    state = match.state
    rolled_this_turn = match.before is not None and match.before.turn == state.turn
    return Frame(
        phase=_PHASES[state.awaits],
        positions=state.positions,
        settled=state.positions,
        current=state.current,
        turn=state.turn,
        actions=len(match.actions),
        log=match.log,
        last_events=match.events,
        event=max(reversed(match.events), key=lambda event: isinstance(event, _NOTABLE), default=None),
        die=latest_roll(match.log) if rolled_this_turn else None,
        attempt=state.misses + 1,
        legal=state.legal,
        places=state.places,
    )


def animation(shown: Frame, match: Match) -> Iterator[tuple[Frame, float]]:
    """The frames from `shown` through the last action of `match`, each with its seconds. `resting` follows them."""
    frame = shown._replace(phase="busy", legal=(), actions=len(match.actions))
    untold = len(match.events)
    for event in match.events:
        untold -= 1
        log = match.log[: len(match.log) - untold]
        if not isinstance(event, Walked) or shown.legal:
            frame = frame._replace(event=event, rolling=False)
        match event:
            case Rolled(_, value) if match.game.die_tumbles:
                yield frame._replace(rolling=True, die=None), TUMBLE_SECONDS
                frame = frame._replace(die=value, log=log)
            case Rolled(_, value):
                frame = frame._replace(die=value, log=log, rolling=True)  # through the walk, which redraws pawns alone
                yield frame, FACE_SECONDS
            case Walked(seat, pawn, _, path):
                if shown.legal:  # the panel changes while the chosen pawn still stands, so its first step is smooth
                    yield frame._replace(moving=pawn, target=path[-1]), LIFT_SECONDS
                for position in path:
                    positions = placed(frame.positions, seat, pawn, position)
                    frame = frame._replace(positions=positions, moving=pawn, target=path[-1])
                    yield frame, STEP_SECONDS
                frame = frame._replace(moving=None, target=None)
            case Bounced():
                frame = frame._replace(log=log)
                yield frame, PASS_SECONDS
            case Jumped(seat, start, end, note):
                frame = frame._replace(positions=placed(frame.positions, seat, 0, end))
                yield frame, CLIMB_SECONDS if end > start else SLIDE_SECONDS
                frame = frame._replace(log=log)
                yield frame, JUMP_SECONDS + len(note) * NOTE_SECONDS
            case Captured(_, victim, pawn, sent_to):
                frame = frame._replace(positions=placed(frame.positions, victim, pawn, sent_to), log=log)
                yield frame, CAPTURE_SECONDS
            case DrewCard():
                frame = frame._replace(log=log, settled=frame.positions)
                yield frame, DRAW_SECONDS
            case Answered(_, _, card):
                frame = frame._replace(log=log)
                yield frame, _verdict_seconds(card)
                yield frame._replace(event=None), DRAW_SECONDS / 2
            case Blocked() if match.state.current != event.seat:
                yield frame._replace(log=log), PASS_SECONDS
            case Won() | Placed() if not match.is_over:
                yield frame._replace(log=log, settled=frame.positions, places=match.state.places), PLACE_SECONDS
    if match.is_over:
        yield resting(match)._replace(just_won=True), REMATCH_SECONDS


def _verdict_seconds(card: AnsweredCard | None) -> float:
    letters = len(card.explanation) + max(map(len, card.right), default=0) if card else 0
    return VERDICT_SECONDS * (1 if card else 0.5) + letters / LETTERS_A_SECOND


def latest_roll(log: tuple[Event, ...]) -> int | None:
    return next((event.value for event in reversed(log) if isinstance(event, Rolled)), None)
