"""One page's work on a board: what a tap or a drag means, and undo. A change is saved before it is shown."""

from collections import deque
from collections.abc import Callable

from engine.boards import editing
from engine.boards.store import BoardStore
from engine.core.problem import Problem
from engine.games.ular_tangga.board import Board
from engine.questions.store import Visitor

BLANK, USUAL = "new", "usual"  # boards to start from; the first change saves a copy
_UNDO_STEPS = 200


class Desk:
    def __init__(self, store: BoardStore, visitor: Callable[[], Visitor], id: str, board: Board) -> None:
        self._store, self._visitor = store, visitor
        self.edition = 0  # counts the changes of texts that were not typed
        self.open(id, board)

    def open(self, id: str, board: Board) -> None:
        self.id, self.board, self.edition = id, board, self.edition + 1
        self.selected: int | None = None  # a jump's first cell
        self.held: int | None = None  # the first of two taps
        self.undone: list[Board] = []
        self.done: deque[Board] = deque(maxlen=_UNDO_STEPS)
        self._typing: object = None  # keystrokes in one field are one step

    @property
    def is_saved(self) -> bool:
        return self.id not in (BLANK, USUAL)

    def tap(self, cell: int) -> None:
        """A tap on an end selects its jump, and a further one picks that end up."""
        held, self.held = self.held, None
        there = editing.jumps_at(self.board, cell)
        if held is None and there and self.selected not in there:
            self.selected = there[0]
        elif held is None:
            self.held, self.selected = cell, self.selected if there else None
        elif held != cell:
            self.drag(held, cell)

    def drag(self, first: int, last: int) -> None:
        self.held, board = None, self._newest()
        there = editing.jumps_at(board, first)
        moved = self.selected if self.selected in there else next(iter(there), None)
        start, end = (first, last) if moved is None else (last, board.jumps[moved]) if moved == first else (moved, last)
        self._change(editing.with_jump(board, start, end, instead_of=moved))
        self.selected = start

    def select(self, start: int | None) -> None:
        self.selected, self.held = start if start in self.board.jumps else None, None

    def delete(self, start: int) -> None:
        self._change(editing.without_jump(self._newest(), start))

    def write_note(self, start: int, typed: str) -> None:
        self._change(editing.with_note(self._newest(), start, typed), typing=start)

    def write_title(self, typed: str) -> None:
        self._change(editing.with_title(self._newest(), typed), typing="title")

    def set_start(self, start: int) -> None:
        self._change(editing.with_start(self._newest(), start))

    def replace(self, board: Board) -> None:
        self._change(board)
        self.select(None)
        self.edition += 1

    def start_anew(self, board: Board) -> None:
        """The earlier one stays saved."""
        board = editing.with_own_title(board, {each.title for each in self._store.summaries(self._visitor())})
        self.open(self._store.create(self._visitor(), editing.playable(board)), board)

    def undo(self) -> None:
        self._step(self.done, self.undone)

    def redo(self) -> None:
        self._step(self.undone, self.done)

    def _step(self, source: deque[Board] | list[Board], other: deque[Board] | list[Board]) -> None:
        if source:
            before = self._newest()
            self._save(source[-1])
            source.pop()
            other.append(before)
            self._typing, self.edition = None, self.edition + 1

    def _change(self, board: Board, typing: object = None) -> None:
        if (before := self.board) != board:
            self._save(board)
            if typing is None or typing != self._typing:
                self.done.append(before)
            self._typing, self.undone = typing, []

    def _save(self, board: Board) -> None:
        if self.is_saved:
            self._store.change(self._visitor(), self.id, board)
        else:
            self.id = self._store.create(self._visitor(), board)
        self.board = board
        self.select(self.selected)

    def _newest(self) -> Board:
        """Another tab may have changed it. If one has deleted it, it is saved anew."""
        try:
            self.board = self._store.board(self._visitor(), self.id) if self.is_saved else self.board
        except Problem:
            self.id = BLANK
        self.selected = self.selected if self.selected in self.board.jumps else None
        return self.board
