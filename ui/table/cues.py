"""What a frame asks the browser to sound and to draw by itself. cues.js reads it from the board.

A cue is a name, and after colons the cells or pawns that it concerns.
"""

from engine.core.events import Answered, Blocked, Bounced, Captured, DrewCard, Jumped, Placed, Rolled, Walked, Won
from engine.tables.frames import Frame


def cues(frame: Frame, die_tumbles: bool) -> str | None:
    if frame.phase == "won":
        return "win"
    match frame.event:
        case Rolled(_, value):
            if die_tumbles and frame.rolling:
                return "roll"
            return "roll" + " face" * die_tumbles + " six" * (value == 6)
        case Captured(seat, victim, pawn):
            taker = next(event.pawn for event in reversed(frame.log) if isinstance(event, Walked))
            return f"hit:{seat}-{taker}:{victim}-{pawn}"
        case Jumped(seat, start, end):
            return f"{'climb' if end > start else 'slide'}:{seat}-0:{start}-{end}"
        case Bounced() | Blocked():
            return "miss"
        case DrewCard():
            return "card"
        case Answered(_, is_right):
            return "right" if is_right else "wrong"
        case Won() | Placed():
            return "place"
    return None
