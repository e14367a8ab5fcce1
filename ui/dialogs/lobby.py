"""Taking a seat at the kiosk, from a phone or at its own screen."""

from collections.abc import Mapping

from engine.tables.stand import Stand
from ui.dialogs.seating import JoinDialog
from ui.i18n import Translator
from ui.table.look import Look
from ui.view import controls
from ui.view.page import Page
from ui.view.tags import Child, Do, Tag, tag


class LobbyDialog(JoinDialog):
    def __init__(self, page: Page, stand: Stand, looks: Mapping[str, Look]) -> None:
        super().__init__(page, stand.table, looks)
        self._stand = stand

    def draw(self) -> Tag:
        t = self.t
        if self._stand.mode == "lobby":
            note, button = countdown_line(t, self._stand), self.start_button()
        elif self.own_seat is None:
            note, button = tag("p", "", t("stand.under_way")), controls.button(t("stand.wait"), Do("done"), "watch")
        else:
            note, button = None, controls.button(t("page.done"), Do("done"), "watch", "primary")
        return controls.dialog(
            t,
            "lobby",
            t("seat.choose"),
            self.name_field() if self._stand.options.typed_names else None,
            self.choices(),
            note,
            controls.languages(t),
            footer=button,
            on_edit=Do("edit"),
        )

    def choices(self) -> Child:
        stand, game = self._stand, self.table.match.setup.game
        games = [
            controls.button(
                self.looks[offer].title(self.t),
                Do("game", offer),
                f"game-{offer}",
                aria_pressed=str(offer == game).lower(),
            )
            for offer in stand.offers
        ]
        return (
            self.seat_list(),
            tag("div", "button-row", games, key="games") if len(games) > 1 and stand.leads(self.who) else None,
        )

    def start_button(self) -> Tag:
        is_ready = self._stand.leads(self.who) and bool(self._stand.people)
        return controls.button(self.t("stand.start"), Do("start"), "start-game", "primary", disabled=not is_ready)

    def status(self, seat: int) -> str:
        status = super().status(seat)
        return "at_the_stand" if status == "open" else status

    def action(self, seat: int) -> Tag | None:
        if self._stand.may_take(self.who, seat):
            return self.seat_button(seat, "take", "primary" if self.own_seat is None else "")
        is_own = seat in self._stand.people and self._stand.occupant(seat) == self.who
        return self.seat_button(seat, "leave") if is_own else None

    def on_take(self, seat: int) -> None:
        self._stand.take_seat(self.who, seat)
        self.take_name()
        if self._stand.mode != "lobby":
            self.on_close()

    def on_leave(self, seat: int) -> None:
        self._stand.leave_seat(self.who, seat)

    def on_game(self, game: str) -> None:
        self._stand.choose_game(self.who, game)

    def on_edit(self) -> None:
        self.take_name()

    def on_start(self) -> None:
        self.take_name()
        self._stand.begin(self.who)

    def rename(self, seat: int, name: str) -> None:
        self._stand.rename(self.who, seat, name)


def countdown_line(t: Translator, stand: Stand) -> Tag | None:
    if not stand.countdown or stand.countdown.reason == "demo":
        return None
    match = stand.table.match
    name = t.seeded(match.setup.players[match.state.current])
    text = t(f"countdown.{stand.countdown.reason}", seconds=stand.countdown.seconds, name=name)
    return tag("p", "countdown", text, role="timer", data_testid="countdown")
