"""The setup's fold for an own board."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from engine.core.setup import Item
from engine.games.ular_tangga.board import Board, board_of, parse_board
from engine.games.ular_tangga.definition import ULAR_TANGGA
from ui.page.page import Page
from ui.view.intents import do
from ui.view.tags import Tag, tag
from ui.widgets.buttons import button, download_link, file_button
from ui.widgets.fields import fold
from ui.widgets.shapes import icon


@dataclass
class BoardForm:
    page: Page
    items: dict[str, Item]
    rules: Mapping[str, str]
    usual: Board

    @property
    def board(self) -> Board:
        return cast(Board, self.items["board"])

    def draw(self) -> Tag:
        t, board = self.page.t, self.board
        title = board.title or t("ular-tangga.usual_board" if board == self.usual else "ular-tangga.own_board")
        summary = t("ular-tangga.board_summary", title=title, ladders=len(board.ladders), snakes=len(board.snakes))
        undo = button((icon("undo"), t("ular-tangga.usual_board")), do(self.choose, self.usual), "usual-board")
        return fold(
            t("ular-tangga.board"),
            "fold-board",
            tag("p", "wrap-anywhere", summary, role="status", data_testid="board-summary"),
            file_button(t("ular-tangga.load_board"), do(self.load), "board-file"),
            self.page.messages.error_of(t, BoardForm.load),
            download_link(t("ular-tangga.starter_board"), f"{self.page.browser.prefix}/board.toml", "starter"),
            None if board == self.usual else undo,
        )

    def load(self) -> None:
        self.page.read_upload(BoardForm.load, self._read, self.choose)

    def choose(self, board: Board) -> None:
        self.items["board"] = board

    def _read(self, content: bytes) -> Board:
        """Through a setup, since the rules may refuse it."""
        return board_of(ULAR_TANGGA.setup(["", ""], self.rules, board=parse_board(content)))
