"""Setting up a game: who plays, by which rules, on which board."""

from engine.games import SEAT_COUNTS, spelled
from engine.names import MAX_NAME, clean_name
from engine.problem import located
from engine.setup import Setup
from engine.tables.table import Table
from engine.ular_tangga.board import parse_board
from ui.dialogs.fields import bot_picker, comfort_fields, comfort_values, read_comforts
from ui.dialogs.simple import Confirm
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
            [self._rule(key) for key in self._look.plain_rules],
            tag("div", "pair names", [self._name(seat) for seat in self._seats]),
            tag(
                "div",
                "folds",
                controls.fold(t("setup.bots"), "fold-bots", [self._bot(seat) for seat in self._seats]),
                controls.fold(t("setup.house_rules"), "fold-rules", self._presets(), self._house_rules()),
                controls.fold(t("setup.board"), "fold-board", self._board_choice()) if self._board else None,
                controls.fold(t("setup.comforts"), "fold-comforts", comfort_fields(t, self._look, form)),
            ),
            footer=self._footer(),
            on_edit=Do("edit"),
        )

    def on_preset(self, name: str) -> None:
        self.form |= self._preset_values(name)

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
        self._table.adjust(self.page.visitor.who, self._setup(), read_comforts(self.form))
        self.on_close()

    def on_start(self) -> None:
        self._setup()  # so that a bad one is refused before the question
        if self._table.match.is_running:
            self.page.dialog = Confirm(self.page, "discard", self._start)
        else:
            self._start()

    def _start(self) -> None:
        self._table.restart(self.page.visitor.who, self._setup(), read_comforts(self.form))
        self.on_close()

    def _setup(self) -> Setup:
        names = [self._typed_name(seat) for seat in self._seats]
        bots = [self.form.get(f"bot-{seat}") or None for seat in self._seats]
        return self._game.setup(names, self._rules, bots, self._board)

    def _footer(self) -> Child:
        t, match = self.t, self._table.match
        same_rules = self._rules == {key: spelled(value) for key, value in match.setup.rules}
        can_go_on = (
            match.is_running
            and same_rules
            and (len(self._seats), self._board) == (len(match.setup.players), match.setup.board)
        )
        return (
            controls.button(t("setup.apply"), Do("apply"), "keep-playing") if can_go_on else None,
            controls.button(t(f"{self._game.id}.start_game"), Do("start"), "start-game", "primary", type="submit"),
        )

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

    def _rule(self, key: str) -> Tag:
        values, label = self._game.options[key], self.t(f"rule.{key}")
        if isinstance(values[0], bool):
            return controls.switch(self.t, key, label, self.form[key] == "true")
        texts = {
            spelled(value): self.t(f"rule.{key}_{value}") if isinstance(value, str) else str(value) for value in values
        }
        return controls.choice(key, label, texts, self.form[key], "wide" if isinstance(values[0], str) else "")

    def _house_rules(self) -> Child:
        return [self._rule(key) for key in self._game.options if key not in self._look.plain_rules]

    def _preset_values(self, name: str) -> dict[str, str]:
        return {
            key: spelled(self._game.presets[name].get(key, values[0])) for key, values in self._game.options.items()
        }

    def _presets(self) -> Tag | None:
        buttons = [
            flat(
                "button",
                "button preset",
                tag("b", "", self.t(f"preset.{name}")),
                tag("small", "", self.t("setup.minutes", minutes=minutes[SEAT_COUNTS.index(len(self._seats))])),
                on={"click": Do("preset", name)},
                type="button",
                aria_pressed=spelled(self._preset_values(name) == self._rules),
                data_testid=f"preset-{name}",
            )
            for name, minutes in self._look.preset_minutes.items()
        ]
        return tag("div", "presets", buttons) if buttons else None

    def _board_choice(self) -> Child:
        t, board = self.t, self._board
        assert board
        is_own = board != self._look.default_setup().board
        title = board.title or t("setup.own_board" if is_own else "setup.usual_board")
        summary = t("setup.board_summary", title=title, ladders=len(board.ladders), snakes=len(board.snakes))
        return (
            tag("p", "", summary, role="status", data_testid="board-summary"),
            controls.file_button(t("setup.load_board"), Do("board"), "board-file"),
            controls.link(
                t("setup.starter_board"),
                f"{self.page.visitor.prefix}/board.toml",
                "starter",
                "",
                "download",
                download="board.toml",
            ),
            controls.button(t("setup.usual_board"), Do("usual_board"), "usual-board", symbol="undo")
            if is_own
            else None,
        )
