"""Setting up a game: who plays, by which rules, on which board."""

from functools import partial

from engine.core.game import SEAT_COUNTS, spelled
from engine.core.names import MAX_NAME, clean_name
from engine.core.problem import Problem
from engine.core.setup import Setup
from engine.games.ular_tangga.board import Board, board_of, parse_board
from engine.tables.table import Table
from ui.dialogs.confirm import Confirm
from ui.dialogs.fields import bot_picker, comfort_fields, comfort_values, read_comforts
from ui.dialogs.house_rules import preset_buttons, preset_values, rule_field
from ui.table.look import Look
from ui.view import controls
from ui.view.page import Dialog, Page
from ui.view.shapes import swatch
from ui.view.tags import Child, Do, Tag, flat, tag


class SetupDialog(Dialog):
    drafted = tuple(f"name-{seat}" for seat in range(max(SEAT_COUNTS)))

    def __init__(self, page: Page, table: Table, look: Look) -> None:
        super().__init__(page)
        self._table, self._look, self._game = table, look, look.game
        self._chosen_board: Board | None = None

    @property
    def form(self) -> dict[str, str]:
        setup = self._table.match.setup
        names = (*setup.players, *self._look.default_names[len(setup.players) :])
        return {
            "seats": str(len(setup.players)),
            "sound": spelled(self.page.sound),
            **{f"name-{seat}": self.t.seeded(name) for seat, name in enumerate(names)},
            **{f"bot-{seat}": bot or "" for seat, bot in enumerate(setup.bots)},
            **{key: spelled(value) for key, value in setup.rules},
            **comfort_values(self._table.state.preferences),
            **self.edits,
        }

    def draw(self) -> Tag:
        t, form, game = self.t, self.form, self._game.id
        counts = {str(count): str(count) for count in SEAT_COUNTS}
        rules = {key: rule_field(t, self._game, key, chosen) for key, chosen in self._rules.items()}
        folded_rules = [field for key, field in rules.items() if key not in self._look.plain_rules]
        presets = preset_buttons(t, self._look, len(self._seats), self._rules)
        return controls.dialog(
            t,
            "setup",
            t(f"{game}.setup"),
            tag(
                "div",
                "pair",
                controls.choice("seats", t("setup.seats"), counts, form["seats"]),
                controls.switch(t, "sound", t("setup.sound"), form["sound"] == "true"),
            ),
            [rules[key] for key in self._look.plain_rules],
            tag("div", "pair names", [self._name(seat) for seat in self._seats]),
            tag(
                "div",
                "folds",
                controls.fold(t("setup.bots"), "fold-bots", [self._bot(seat) for seat in self._seats]),
                controls.fold(t("setup.house_rules"), "fold-rules", presets, folded_rules),
                controls.fold(t("setup.board"), "fold-board", self._board_choice()) if self._board else None,
                controls.fold(t("setup.comforts"), "fold-comforts", comfort_fields(t, self._look, form)),
            ),
            footer=self._footer(),
            on_edit=Do("edit"),
        )

    def on_preset(self, name: str) -> None:
        self.edits |= preset_values(self._look, name)

    def on_board(self) -> None:
        rules = self._rules

        def read(content: bytes) -> Board | None:
            return board_of(self._game.setup(self._look.default_names, rules, board=parse_board(content)))

        self.page.read_upload("board", read, self._choose_board)

    def on_usual_board(self) -> None:
        self._choose_board(board_of(self._look.default_setup()))

    def on_edit(self) -> None:
        if sound := self.edits.pop("sound", None):
            self.page.on_sound(sound == "true")

    def on_apply(self) -> None:
        self._table.adjust(self.page.browser.who, self._setup(), read_comforts(self.form))
        self._finish()

    def on_start(self) -> None:
        self._setup()  # so that a bad one is refused before the question
        if self._table.match.is_running:
            self.page.dialog = Confirm(self.page, "discard", self._start)
        else:
            self._start()

    def _start(self) -> None:
        self._table.restart(self.page.browser.who, self._setup(), read_comforts(self.form))
        self._finish()

    def _finish(self) -> None:
        self.drop_drafts()
        self.on_close()

    def _choose_board(self, board: Board | None) -> None:
        self._chosen_board = board

    @property
    def _board(self) -> Board | None:
        return self._chosen_board or board_of(self._table.match.setup)

    def _setup(self) -> Setup:
        form, seats = self.form, self._seats
        bots = [form.get(f"bot-{seat}") or None for seat in seats]
        setup = self._game.setup([self._typed_name(seat) for seat in seats], self._rules, bots, board=self._board)
        for seat in reversed(seats):  # of two alike, the later gets the number
            if f"name-{seat}" in self.edits:
                setup = setup.renamed(seat, setup.players[seat])
        return setup

    def _footer(self) -> Child:
        """Enter goes on with a running game, where it can."""
        start = partial(controls.button, self.t(f"{self._game.id}.start_game"), Do("start"), "start-game")
        if self._can_go_on():
            return start(), controls.button(
                self.t("setup.apply"), Do("apply"), "keep-playing", "primary", type="submit"
            )
        return self.page.error_of("start"), start("primary", type="submit")

    def _can_go_on(self) -> bool:
        match = self._table.match
        try:
            return match.is_running and match.setup.plays_like(self._setup())
        except Problem:  # told when they press start
            return False

    @property
    def _seats(self) -> range:
        return range(next((count for count in SEAT_COUNTS if str(count) == self.form["seats"]), SEAT_COUNTS[0]))

    @property
    def _rules(self) -> dict[str, str]:
        form = self.form
        return {key: form[key] for key in self._game.options}

    def _typed_name(self, seat: int) -> str:
        """A default name is kept in its own language, so that every screen can translate it."""
        players = self._table.match.setup.players
        if seat < len(players) and f"name-{seat}" not in self.edits:
            return players[seat]
        name, default = clean_name(self.form[f"name-{seat}"]), self._look.default_names[seat]
        return default if name in ("", self.t.seeded(default)) else name

    def _name(self, seat: int) -> Tag:
        label, default = self.t("setup.name", number=seat + 1), self.t.seeded(self._look.default_names[seat])
        field = controls.text_field(
            f"name-{seat}", label, self.form[f"name-{seat}"], maxlength=MAX_NAME, placeholder=default
        )
        return tag("label", "name-field", flat("span", "", swatch(seat, self._look.colours[seat])), field)

    def _bot(self, seat: int) -> Tag:
        name = self.t.seeded(self._typed_name(seat))
        picker = bot_picker(self.t, self._look, seat, name, self.form.get(f"bot-{seat}"), Do("edit"))
        return tag(
            "div",
            "seat",
            flat("span", "seat-name", swatch(seat, self._look.colours[seat]), tag("b", "", name, translate="no")),
            picker,
        )

    def _board_choice(self) -> Child:
        t, board = self.t, self._board
        assert board
        is_own = board != board_of(self._look.default_setup())
        title = board.title or t("setup.own_board" if is_own else "setup.usual_board")
        summary = t("setup.board_summary", title=title, ladders=len(board.ladders), snakes=len(board.snakes))
        starter = f"{self.page.browser.prefix}/board.toml"
        usual = controls.button(t("setup.usual_board"), Do("usual_board"), "usual-board", symbol="undo")
        return (
            tag("p", "", summary, role="status", data_testid="board-summary"),
            controls.file_button(t("setup.load_board"), Do("board"), "board-file"),
            self.page.error_of("board"),
            controls.download_link(t("setup.starter_board"), starter, "starter"),
            usual if is_own else None,
        )
