"""Snakes and ladders on 100 cells.

A roll walks the token, then the ladder or snake on its cell applies. Tokens never affect each other.
Reaching or passing 100 wins, unless `finish` says to stay put (`exact`) or to walk back the excess (`bounce`).
With `six_again`, a six gives another roll. With `play_on`, the others go on for places.
"""

from dataclasses import dataclass

from engine.core.actions import FACES
from engine.core.events import Blocked, Bounced, Event, Jumped, Rolled, RollsAgain, Walked
from engine.core.problem import Problem
from engine.core.state import Rules, State, Step, finish, next_turn, placed, roll_again
from engine.games.ular_tangga.board import FINISH, Board


@dataclass(frozen=True)
class UlarTangga(Rules):
    seats: int
    board: Board
    finish: str = "reach"
    six_again: bool = False
    play_on: bool = False

    def __post_init__(self) -> None:
        if traps := self._traps():
            raise Problem("board_trap", cell=max(traps), finish=self.finish)

    def start(self) -> State:
        return State(((self.board.start,),) * self.seats)

    def roll(self, state: State, value: int) -> Step:
        seat = state.current
        (cell,) = state.positions[seat]
        path, end = self.path(cell, value), self.landing(cell, value)
        events: list[Event] = [Rolled(seat, value), Walked(seat, 0, cell, path) if path else Blocked(seat, value)]
        if FINISH in path[:-1]:
            events.append(Bounced(seat, FINISH - path[-1], path[-1]))
        if path and end != path[-1]:
            events.append(Jumped(seat, path[-1], end))

        positions = placed(state.positions, seat, 0, end)
        if end == FINISH:
            return finish(state, positions, tuple(events), self.play_on)
        if value == 6 and self.six_again:
            return roll_again(state, positions), (*events, RollsAgain(seat))
        return next_turn(state, positions), tuple(events)

    def progress(self, pawns: tuple[int, ...]) -> float:
        return pawns[0] / FINISH

    def path(self, cell: int, value: int) -> tuple[int, ...]:
        """The cells that a token visits with this roll, before any snake or ladder."""
        excess = max(0, cell + value - FINISH)
        if excess and self.finish == "exact":
            return ()
        forward = range(cell + 1, cell + value - excess + 1)
        back = range(FINISH - 1, FINISH - 1 - excess, -1) if self.finish == "bounce" else ()
        return (*forward, *back)

    def landing(self, cell: int, value: int) -> int:
        path = self.path(cell, value)
        return self.board.jumps.get(path[-1], path[-1]) if path else cell

    def _traps(self) -> set[int]:
        """The cells that a token can reach but never finish from."""
        exits: dict[int, set[int]] = {}
        frontier = {self.board.start}
        while frontier:
            cell = frontier.pop()
            exits[cell] = {self.landing(cell, value) for value in FACES}
            frontier |= exits[cell] - exits.keys() - {FINISH}

        safe = {FINISH}
        for cell in sorted(exits, reverse=True):  # one sweep settles most boards
            if exits[cell] & safe:
                safe.add(cell)
        while more := {cell for cell in exits.keys() - safe if exits[cell] & safe}:
            safe |= more
        return exits.keys() - safe
