"""Setting up a game: who plays, by which rules, on which board."""

from engine.games import SEAT_COUNTS, spelled
from engine.names import MAX_NAME, clean_name
from engine.problem import Problem, located
from engine.setup import Setup
from engine.tables.table import Table
from engine.ular_tangga.board import parse_board
from ui.dialogs.confirm import Confirm
from ui.dialogs.fields import bot_picker, comfort_fields, comfort_values, read_comforts
from ui.dialogs.house_rules import preset_buttons, preset_values, rule_field
from ui.table.look import Look
from ui.view import controls
from ui.view.page import Dialog, Page
from ui.view.shapes import swatch
from ui.view.tags import Child, Do, Tag, flat, tag


class SetupDialog(Dialog):
    def __init__(self, page: Page, table: Table, look: Look) -> None:
        super().__init__(page)
        self._table, self._look, self._game = table, look, look.game
        setup = table.match.setup
        self._board = setup.board
        names = (*setup.players, *look.default_names[len(setup.players) :])
        self.form = {
            "seats": str(len(setup.players)),
            "sound": spelled(page.sound),
            **{f"name-{seat}": self.t.seeded(name) for seat, name in enumerate(names)},
            **{f"bot-{seat}": bot or "" for seat, bot in enumerate(setup.bots)},
            **{key: spelled(value) for key, value in setup.rules},
            **comfort_values(table.sitting.comforts),
        }
        self._untouched = dict(self.form)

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
        self.form |= preset_values(self._game, name)

    def on_board(self) -> None:
        name, content = self.page.uploaded()
        with located(file=name):
            board = parse_board(content)
            self._game.setup(self._look.default_names, self._rules, board=board)
        self._board = board

    def on_usual_board(self) -> None:
        self._board = self._look.default_setup().board

    def on_edit(self) -> None:
        self.page.on_sound(self.form["sound"] == "true")

    def on_apply(self) -> None:
        self._table.adjust(self.page.browser.who, self._setup(), read_comforts(self.form))
        self.on_close()

    def on_start(self) -> None:
        self._setup()  # so that a bad one is refused before the question
        if self._table.match.is_running:
            self.page.dialog = Confirm(self.page, "discard", self._start)
        else:
            self._start()

    def _start(self) -> None:
        self._table.restart(self.page.browser.who, self._setup(), read_comforts(self.form))
        self.on_close()

    def _setup(self) -> Setup:
        names = [self._typed_name(seat) for seat in self._seats]
        bots = [self.form.get(f"bot-{seat}") or None for seat in self._seats]
        return self._game.setup(names, self._rules, bots, self._board)

    def _footer(self) -> Child:
        go_on = controls.button(self.t("setup.apply"), Do("apply"), "keep-playing") if self._can_go_on() else None
        label = self.t(f"{self._game.id}.start_game")
        return go_on, controls.button(label, Do("start"), "start-game", "primary", type="submit")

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
        return {key: self.form[key] for key in self._game.options}

    def _typed_name(self, seat: int) -> str:
        """A default name is kept in its own language, so that every screen can translate it."""
        players = self._table.match.setup.players
        if seat < len(players) and self.form[f"name-{seat}"] == self._untouched[f"name-{seat}"]:
            return players[seat]  # a guest may have renamed it since the dialog opened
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
            "div", "seat", flat("span", "seat-name", swatch(seat, self._look.colours[seat]), tag("b", "", name)), picker
        )

    def _board_choice(self) -> Child:
        t, board = self.t, self._board
        assert board
        is_own = board != self._look.default_setup().board
        title = board.title or t("setup.own_board" if is_own else "setup.usual_board")
        summary = t("setup.board_summary", title=title, ladders=len(board.ladders), snakes=len(board.snakes))
        starter = f"{self.page.browser.prefix}/board.toml"
        usual = controls.button(t("setup.usual_board"), Do("usual_board"), "usual-board", symbol="undo")
        return (
            tag("p", "", summary, role="status", data_testid="board-summary"),
            controls.file_button(t("setup.load_board"), Do("board"), "board-file"),
            controls.download_link(t("setup.starter_board"), starter, "starter"),
            usual if is_own else None,
        )
