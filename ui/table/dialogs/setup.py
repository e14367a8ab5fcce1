"""Setting up a game: who plays, by which rules, and with what."""

from engine.core.game import SEAT_COUNTS, spelled
from engine.core.names import MAX_NAME, clean_name
from engine.core.problem import Problem
from engine.core.setup import Setup
from engine.tables.table import Table
from ui.page.confirm import Confirm
from ui.page.dialog import Dialog
from ui.page.page import Page
from ui.table.dialogs.fields import bot_picker, preference_fields, preference_values, read_preferences
from ui.table.dialogs.house_rules import preset_buttons, rule_field
from ui.table.dialogs.seat_rows import seat_row
from ui.table.game_view import GameView
from ui.view.intents import do
from ui.view.tags import Child, Tag, flat, tag
from ui.widgets.buttons import button
from ui.widgets.fields import PAIRS, choice, fold, switch, text_field
from ui.widgets.shapes import swatch


class SetupDialog(Dialog):
    drafted = tuple(f"name-{seat}" for seat in range(max(SEAT_COUNTS)))

    def __init__(self, page: Page, table: Table, view: GameView) -> None:
        super().__init__(page)
        self._table, self._view, self._game = table, view, view.game
        self._items = dict(table.match.setup.items)

    @property
    def form(self) -> dict[str, str]:
        setup = self._table.match.setup
        names = (*setup.players, *self._view.default_names[len(setup.players) :])
        return {
            "seats": str(len(setup.players)),
            "sound": spelled(self.page.sound),
            **{f"name-{seat}": self.t.built_in(name) for seat, name in enumerate(names)},
            **{f"bot-{seat}": bot or "" for seat, bot in enumerate(setup.bots)},
            **{key: spelled(value) for key, value in setup.rules},
            **preference_values(self._table.state.preferences),
            **self.edits,
        }

    def draw(self) -> Tag:
        t, form, view, chosen = self.t, self.form, self._view, self._rules
        seats = choice("seats", t("setup.seats"), {str(count): str(count) for count in SEAT_COUNTS}, form["seats"])
        rules = {key: rule_field(t, self._game, key, value) for key, value in chosen.items()}
        folded_rules = [field for key, field in rules.items() if key not in view.plain_rules]
        presets = preset_buttons(t, view, len(self._seats), chosen, self.hear)
        return self.frame(
            "setup",
            t(f"{self._game.id}.setup"),
            tag("div", f"{PAIRS} gap-x-5 gap-y-2.5", seats, switch(t, "sound", t("setup.sound"), self.page.sound)),
            [rules[key] for key in view.plain_rules],
            tag("div", f"{PAIRS} gap-2", [self._name(seat) for seat in self._seats]),
            tag(
                "div",
                "-mb-4",
                fold(t("setup.bots"), "fold-bots", [self._bot(seat) for seat in self._seats]),
                fold(t("setup.house_rules"), "fold-rules", presets, folded_rules) if folded_rules else None,
                view.equipment_form(self.page, self._items, chosen),
                fold(t("setup.preferences"), "fold-preferences", preference_fields(t, view, form)),
            ),
            footer=self._footer(),
            on_edit=do(self.edit),
        )

    def edit(self) -> None:
        if sound := self.edits.pop("sound", None):
            self.page.set_sound(sound == "true")

    def apply(self) -> None:
        self._table.adjust(self.page.who, self._setup(), read_preferences(self.form))
        self._finish()

    def start(self) -> None:
        self._setup()  # so that a bad one is refused before the question
        if self._table.match.is_running:
            self.page.dialog = Confirm(self.page, "discard", do(self._restart))
        else:
            self._restart()

    def _restart(self) -> None:
        self._table.restart(self.page.who, self._setup(), read_preferences(self.form))
        self._finish()

    def _finish(self) -> None:
        self.page.drafts = {name: text for name, text in self.page.drafts.items() if name not in self.drafted}
        self.close()

    def _setup(self) -> Setup:
        form, seats = self.form, self._seats
        bots = [form.get(f"bot-{seat}") or None for seat in seats]
        setup = self._game.setup([self._typed_name(seat) for seat in seats], self._rules, bots, **self._items)
        for seat in reversed(seats):  # of two alike, the later gets the number
            if f"name-{seat}" in self.edits:
                setup = setup.renamed(seat, setup.players[seat])
        return setup

    def _footer(self) -> Child:
        """Enter goes on with a running game, where it can."""
        t, start = self.t, (self.t(f"{self._game.id}.start_game"), do(self.start), "start-game")
        if self._can_go_on():
            return button(*start), button(t("setup.apply"), do(self.apply), "keep-playing", "primary", type="submit")
        return self.page.messages.error_of(t, self.start), button(*start, "primary", type="submit")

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
        name, default = clean_name(self.form[f"name-{seat}"]), self._view.default_names[seat]
        return default if name in ("", self.t.built_in(default)) else name

    def _name(self, seat: int) -> Tag:
        label, default = self.t("setup.name", number=seat + 1), self.t.built_in(self._view.default_names[seat])
        name = f"name-{seat}"
        field = text_field(name, label, self.form[name], "pr-3 pl-10", maxlength=MAX_NAME, placeholder=default)
        mark = flat("span", "absolute top-3 left-3", swatch(seat, self._view.colours[seat]))
        return tag("label", "relative", mark, field)

    def _bot(self, seat: int) -> Tag:
        name = self.t.built_in(self._typed_name(seat))
        picker = bot_picker(self.t, self._view, seat, name, self.form.get(f"bot-{seat}"), do(self.edit))
        return seat_row(seat, self._view.colours[seat], name, "", picker)
