"""Taking a seat at the kiosk, from a phone or at its own screen."""

from collections.abc import Mapping

from engine.kiosk.kiosk import Kiosk
from engine.kiosk.seats import KIOSK
from engine.tables.table import Table
from ui.dialogs.seating import JoinDialog
from ui.i18n import Translator
from ui.table.look import Look
from ui.view import controls
from ui.view.page import Page
from ui.view.shapes import swatch
from ui.view.tags import Child, Do, Tag, flat, tag


class LobbyDialog(JoinDialog):
    def __init__(self, page: Page, kiosk: Kiosk, table: Table, looks: Mapping[str, Look]) -> None:
        super().__init__(page, table, looks)
        self._kiosk = kiosk

    def draw(self) -> Tag:
        t, is_lobby = self.t, self.table.state.waiting
        note = countdown_line(t, self._kiosk, self.names) if is_lobby else None
        if self.own_seat is None and not (is_lobby and self._free_seats):
            note = note or tag("p", "", t("stand.under_way" if self._free_seats else "stand.all_taken"))
            button = controls.button(t("stand.wait"), Do("queue"), "watch", "primary" * (not self._free_seats))
        elif is_lobby:
            button = self.start_button()
        else:
            button = controls.button(t("page.done"), Do("close"), "watch", "primary", type="submit")
        return controls.dialog(
            t,
            "lobby",
            t("seat.choose"),
            self._name_form() if self._kiosk.options.typed_names else None,
            self.choices(),
            note,
            controls.languages(t),
            footer=button,
        )

    @property
    def suggested_seat(self) -> int | None:
        return next(iter(self._free_seats), None) if self.own_seat is None and self.who != KIOSK else None

    def choices(self) -> Child:
        kiosk, game = self._kiosk, self.table.match.game.id
        games = [
            controls.button(
                self.looks[offer].title(self.t),
                Do("game", offer),
                f"game-{offer}",
                aria_pressed=str(offer == game).lower(),
            )
            for offer in kiosk.offers
        ]
        return (
            self.seat_list(),
            tag("div", "button-row", games, key="games") if len(games) > 1 and kiosk.leads(self.who) else None,
        )

    def start_button(self) -> Tag:
        is_ready = self._kiosk.leads(self.who) and bool(self._kiosk.seats.people)
        return controls.button(self.t("stand.start"), Do("start"), "start-game", "primary", disabled=not is_ready)

    def colour_buttons(self) -> Tag | None:
        """For those at the stand's own screen, in mid-game."""
        buttons = [
            flat(
                "button",
                f"button {action}",
                swatch(seat, self.look.colours[seat]),
                tag("span", "", label := self.t(f"seat.{action}")),
                on={"click": Do(action, seat)},
                type="button",
                aria_label=f"{label}: {name}",
                data_testid=f"{action}-seat-{seat}",
            )
            for seat, name in enumerate(self.names)
            if (action := self._choice_at(seat))
        ]
        return tag("div", "colours", buttons, role="group", aria_label=self.t("stand.join_here")) if buttons else None

    def status(self, seat: int) -> str:
        status = super().status(seat)
        return "at_the_stand" if status == "at_the_hosts" else status

    def action(self, seat: int) -> Tag | None:
        choice = self._choice_at(seat)
        return self.take_button(seat) if choice == "take" else self.seat_button(seat, choice) if choice else None

    def on_take(self, seat: int) -> None:
        self._kiosk.seats.take(self.who, seat)
        self.take_name()
        if self._kiosk.mode != "lobby":
            self.on_close()

    def on_leave(self, seat: int) -> None:
        self._kiosk.seats.leave(self.who, seat)

    def on_game(self, game: str) -> None:
        self._kiosk.choose_game(self.who, game)

    def on_name(self) -> None:
        self.take_name()

    def on_queue(self) -> None:
        self._kiosk.join_queue(self.who)
        self.on_close()

    def on_start(self) -> None:
        self.take_name()
        self._kiosk.begin(self.who)

    def rename(self, seat: int, name: str) -> None:
        self._kiosk.seats.rename(self.who, seat, name)

    @property
    def _free_seats(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if self._choice_at(seat) == "take"]

    def _choice_at(self, seat: int) -> str | None:
        is_opening = self.table is not self._kiosk.table  # it does once this page has connected
        if is_opening or self._kiosk.seats.may_take(self.who, seat):
            return "take"
        return "leave" if self._kiosk.seats.may_leave(self.who, seat) else None

    def _name_form(self) -> Tag:
        """Enter, like leaving the field, applies the name. It never starts the game."""
        return tag("div", "", self.name_field(), on={"change": Do("name")})


def countdown_line(t: Translator, kiosk: Kiosk, names: tuple[str, ...]) -> Tag | None:
    if not kiosk.countdown or kiosk.countdown.reason == "demo":
        return None
    reason = "next" if kiosk.countdown.reason == "finished" and kiosk.queue else kiosk.countdown.reason
    text = t(f"countdown.{reason}", seconds=kiosk.countdown.seconds, name=names[kiosk.table.match.state.current])
    return flat("p", "countdown", controls.sentence(text, names), role="timer", data_testid="countdown")
