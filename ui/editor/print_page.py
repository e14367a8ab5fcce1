"""/editor/BOARD/print: the board with its title and notes, on one sheet or on four."""

from engine.games.ular_tangga.board import Board
from ui.editor.canvas import jump_name
from ui.games.ular_tangga.scenery import scenery
from ui.i18n import Translator
from ui.page.browser import Browser
from ui.page.form_layout import page_layout
from ui.page.page import Layout, Page
from ui.page.paper import paper, print_button
from ui.view.intents import do
from ui.view.tags import Child, Tag, tag
from ui.widgets.fields import PAIRS, choice
from ui.widgets.panels import SECTION
from ui.widgets.text import FINE_PRINT, USERS_TEXT

_WIDTH, _HEIGHT, _SMALLEST = 46, 63, 34  # of a sheet, and of a board on it, in ems
_LETTERS_A_LINE = 48  # in one of two columns


class BoardPrintPage(Page):
    def __init__(self, browser: Browser, id: str, board: Board) -> None:
        super().__init__(browser)
        self._id, self._board, self._chosen = id, board, {"sheets": "1", "ink": "colour"}

    def draw(self) -> Layout:
        t, chosen = self.t, self._chosen
        is_poster = chosen["sheets"] == "4"
        sheets = choice(
            "sheets",
            t("print.size"),
            {"1": t("print.one_sheet"), "4": t("print.poster")},
            chosen["sheets"],
            is_wide=True,
        )
        inks = choice(
            "ink",
            t("print.ink"),
            {"colour": t("print.colour"), "outline": t("print.outline")},
            chosen["ink"],
            is_wide=True,
        )
        options = tag(
            "form",
            f"{SECTION} print:hidden",
            tag("div", f"{PAIRS} gap-2.5", sheets, inks),
            tag("p", FINE_PRINT, t("print.how_to_join" if is_poster else "print.fits")),
            print_button(t),
            on={"change": do(self.choose)},
        )
        shown = paper(*(_poster if is_poster else _one_sheet)(t, self._board))
        content = options, tag("div", "in-outline" if chosen["ink"] == "outline" else "", shown)
        layout = page_layout(
            self, t("print.board"), (t("editor.title"), f"/editor/{self._id}"), content, is_for_paper=True
        )
        return layout._replace(theme="theme-ular-tangga")

    def choose(self) -> None:
        self._chosen = {name: self.sent.fields.get(name, value) for name, value in self._chosen.items()}


def _one_sheet(t: Translator, board: Board) -> list[Child]:
    """The board gives way to the notes, down to a size that still takes counters."""
    cells = [cell for cell, _ in board.notes]
    lines = sum(1 + (len(note) + 20) // _LETTERS_A_LINE for _, note in board.notes)
    left = _HEIGHT - (7 if len(board.title) > 35 else 4.5) - 3.5 - 0.62 * lines
    size = max(_SMALLEST, min(_WIDTH, left / (1 if board.start else 1.1)))
    drawing = tag("div", "mx-auto", _drawing(t, board), style={"width": f"{size:.1f}em"})
    return [
        (
            _title(t, board, "mb-[0.4em] text-[2em]/tight"),
            drawing,
            _rules(t, "my-[0.7em] text-[0.85em]/tight"),
            _notes(t, board, cells, "columns-2 text-[0.85em]/tight"),
        )
    ]


def _poster(t: Translator, board: Board) -> list[Child]:
    """It is cut along the lines between cells, so that no number or word lies across two sheets."""

    def quarter(column: int, row: int) -> Tag:
        place = {"margin-left": f"{-_WIDTH * column}em", "margin-top": f"{-_WIDTH * row}em", "width": f"{2 * _WIDTH}em"}
        strip = 0.2 * _WIDTH if row and not column and not board.start else 0
        size = {"width": f"{_WIDTH}em", "height": f"{_WIDTH + strip:g}em"}
        return tag(
            "div", "overflow-hidden [contain:strict]", tag("div", "", _drawing(t, board), style=place), style=size
        )

    def above(content: Tag) -> Tag:
        return tag("div", "grid h-[16em] content-end px-[1em] pb-[1.5em]", content)

    ladders, snakes = ([start for start, _ in jumps if board.note(start)] for jumps in (board.ladders, board.snakes))
    return [
        (above(_title(t, board, "text-[3.4em]/tight")), quarter(0, 0)),
        (above(_rules(t, "text-[1.6em]/tight")), quarter(1, 0)),
        (quarter(0, 1), _notes(t, board, ladders, "mt-[0.8em] text-[0.9em]/tight")),
        (quarter(1, 1), _notes(t, board, snakes, "mt-[0.8em] text-[0.9em]/tight")),
    ]


def _drawing(t: Translator, board: Board) -> Tag:
    return tag("div", "board relative aspect-square" + " mb-[10%]" * (not board.start), scenery(t, board.without_words))


def _title(t: Translator, board: Board, classes: str) -> Tag:
    classes = f"{USERS_TEXT} text-center font-extrabold text-urgent in-[.in-outline]:text-black {classes}"
    return tag("h2", classes, board.title or t("ular-tangga.title"), dir="auto")


def _rules(t: Translator, classes: str) -> Tag:
    return tag(
        "p", f"text-center text-balance {classes}", f"{t('ular-tangga.rule_walk')} {t('ular-tangga.rule_jumps')}"
    )


def _notes(t: Translator, board: Board, starts: list[int], classes: str) -> Tag:
    notes = [
        tag(
            "li",
            f"{USERS_TEXT} break-inside-avoid pb-[0.15em]",
            tag("b", "font-extrabold", f"{jump_name(t, board, start)}: "),
            tag("bdi", "", board.note(start)),
        )
        for start in starts
    ]
    return tag("ul", classes, notes)
