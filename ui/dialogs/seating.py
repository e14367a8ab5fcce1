"""Who sits where: the host's invitation, and a guest's choice of seat."""

from collections.abc import Mapping

from engine.core.game import SEAT_COUNTS
from engine.core.names import MAX_NAME, clean_name
from engine.tables.table import Table
from ui.dialogs.fields import bot_picker
from ui.dialogs.requests import request_outlook
from ui.i18n import Translator
from ui.table.look import Look
from ui.table.scene import shown_names
from ui.view import controls
from ui.view.page import Dialog, Page
from ui.view.qr import qr_code
from ui.view.shapes import swatch
from ui.view.tags import Child, Do, Tag, flat, tag


class SeatsDialog(Dialog):
    """What the dialogs that list seats share."""

    def __init__(self, page: Page, table: Table, looks: Mapping[str, Look]) -> None:
        super().__init__(page)
        self.table, self.looks, self.who = table, looks, page.browser.who

    @property
    def look(self) -> Look:
        return self.looks[self.table.match.game.id]  # a lobby can change its game

    @property
    def names(self) -> tuple[str, ...]:
        return shown_names(self.page.t, self.table.match.setup.players)  # as they stand on the board

    def row(self, seat: int, *actions: Child) -> Tag:
        status = tag("small", "", self.t(f"seat.{self.status(seat)}"))
        words = tag("span", "", tag("b", "", self.names[seat], translate="no"), status)
        name = flat("span", "seat-name", swatch(seat, self.look.colours[seat]), words, data_testid=f"seat-{seat}")
        return tag("div", "seat", name, tag("div", "seat-controls", actions), key=seat)

    def seat_button(self, seat: int, action: str, classes: str = "", *, label: str = "", **more: str) -> Tag:
        label = label or self.t(f"seat.{action}")
        described = f"{label}: {self.names[seat]}"
        testid = f"{action}-seat-{seat}"
        return controls.button(label, Do(action, seat), testid, classes, symbol=None, aria_label=described, **more)

    def status(self, seat: int) -> str:
        guest = self.table.state.guests[seat]
        if self.table.seating.has_bot(seat):
            return "bot"
        if guest == self.who:
            return "yours"
        if guest:
            return "connected" if guest in self.table.audience else "disconnected"
        if self.table.seating.is_host(self.who):
            return "kept" if seat in self.table.state.kept else "at_this_screen"
        return "at_the_hosts"

    def charge_of(self, seat: int) -> Child:
        """The controls of whoever is in charge."""
        table = self.table
        guest, bot = table.state.guests[seat], table.match.setup.bots[seat]
        may_free = table.seating.may_free(self.who, seat)
        needs_picker = bot or guest not in table.audience or not may_free
        picker = bot_picker(self.t, self.look, seat, self.names[seat], bot, Do("bot", seat)) if needs_picker else None
        return self.seat_button(seat, "free") if may_free else None, picker

    def on_bot(self, seat: int) -> None:
        self.table.seats.set_bot(self.who, seat, self.edits.pop(f"bot-{seat}", "") or None)

    def on_free(self, seat: int) -> None:
        self.table.seats.free(self.who, seat)


class InviteDialog(SeatsDialog):
    def __init__(self, page: Page, table: Table, looks: Mapping[str, Look], public_url: str | None) -> None:
        super().__init__(page, table, looks)
        self._public_url = public_url
        table.seats.invite(self.who)

    def draw(self) -> Tag:
        t, count = self.t, len(self.names)
        add = controls.button(t("invite.add_seat"), Do("add_seat", count), "add-seat", symbol="people", key=count)
        return controls.dialog(
            t,
            "invite",
            t("table.invite"),
            self._invitation(),
            tag("div", "seats", [self.row(seat, self._keep(seat), self.charge_of(seat)) for seat in range(count)]),
            add if count < max(SEAT_COUNTS) and not self.table.match.actions else None,
            controls.switch(t, "locked", t("invite.lock"), self.table.state.locked),
            on_edit=Do("edit"),
        )

    def on_edit(self) -> None:
        if locked := self.edits.pop("locked", None):
            self.table.seats.lock(self.who, locked == "true")

    def on_keep(self, seat: int) -> None:
        self.table.seats.keep(self.who, seat, seat not in self.table.state.kept)

    def on_add_seat(self, seat: int) -> None:
        self.table.seats.add(self.who, self.look.default_names[seat])

    def _keep(self, seat: int) -> Tag | None:
        if self.table.state.guests[seat] or self.table.seating.has_bot(seat):
            return None
        return self.seat_button(seat, "keep", aria_pressed=str(seat in self.table.state.kept).lower())

    def _invitation(self) -> Tag:
        t, code = self.t, self.table.code
        letters = tag("b", "table-code", code, translate="no", data_testid="table-code")
        shown_code = tag("p", "", tag("span", "caption", t("invite.code")), letters)
        if not self._public_url:
            how = tag("p", "", t("invite.lan_off")), tag("code", "", "dicehall --lan", translate="no")
            return flat("div", "invitation", tag("div", "stack", how, shown_code))
        link = f"{self._public_url}/t/{code}"
        address = tag("code", "", link, translate="no", data_testid="invite-link")
        words = tag("p", "", t("invite.scan")), shown_code, address
        return flat("div", "invitation", qr_code(link, t("invite.qr")), tag("div", "stack", words))


class JoinDialog(SeatsDialog):
    drafted = ("own-name",)

    @property
    def t(self) -> Translator:
        return self.page.own_t

    def draw(self) -> Tag:
        t = self.t
        if self.own_seat is None:
            done = controls.button(t("seat.watch"), Do("close"), "watch")
        else:
            done = controls.button(t("page.done"), Do("close"), "watch", "primary", type="submit")
        return controls.dialog(
            t, "join", t("seat.choose"), self.name_field(), self.seat_list(), controls.languages(t), footer=done
        )

    @property
    def own_seat(self) -> int | None:
        return self.table.state.seat_of(self.who)

    @property
    def typed_name(self) -> str:
        return clean_name(self.edits.get("own-name", ""))

    @property
    def suggested_seat(self) -> int | None:
        """Where Enter sits down: never on the last seat that the host plays."""
        state, seats = self.table.state, range(len(self.names))
        free = [seat for seat in seats if self.table.seating.may_take(self.who, seat)]
        return next(iter(free if state.kept else free[1:]), None) if self.own_seat is None else None

    def name_field(self) -> Tag:
        label, name = self.t("seat.your_name"), None if self.own_seat is None else self.names[self.own_seat]
        typed = self.edits.get("own-name", "")
        # Sent as it is typed, since someone else's start can end the wait at any moment.
        field = controls.text_field(
            "own-name", label, typed, maxlength=MAX_NAME, placeholder=name, on={"input": Do("edit")}
        )
        return tag("label", "labelled", tag("span", "caption", label), field)

    def seat_list(self) -> Tag:
        asks = self.who in self.table.seats.requests
        outlook = request_outlook(self.t, self.table, self.who) if asks else None
        return tag(
            "div",
            "seats",
            [self.row(seat, self.action(seat)) for seat in range(len(self.names))],
            tag("p", "outlook", outlook, role="timer", data_testid="request-outlook") if outlook else None,
        )

    def take_button(self, seat: int) -> Tag:
        suggested = self.suggested_seat
        stands_out = seat == self.own_seat or (self.own_seat is None and suggested in (None, seat))
        return self.seat_button(seat, "take", "primary" * stands_out, type="submit" if seat == suggested else "button")

    def action(self, seat: int) -> Child:
        seating = self.table.seating
        if seat == self.own_seat:
            return self.take_button(seat) if seating.has_bot(seat) else self.seat_button(seat, "leave")
        if self.table.seats.requests.get(self.who) == seat:
            return self.seat_button(seat, "withdraw")
        if seating.may_ask_for(self.who, seat):
            is_a_guests = self.table.state.guests[seat]
            return self.seat_button(seat, "ask", label=self.t("seat.thats_me" if is_a_guests else "seat.ask"))
        take = self.take_button(seat) if seating.may_take(self.who, seat) else None
        return take, self.charge_of(seat) if seating.stands_in(self.who) else None

    def on_take(self, seat: int) -> None:
        self.table.seats.take(self.who, seat, self.typed_name)
        self.drop_drafts()
        self.on_close()

    def on_leave(self, seat: int) -> None:
        self.table.seats.free(self.who, seat)

    def on_ask(self, seat: int) -> None:
        self.table.seats.ask(self.who, seat)

    def on_withdraw(self, _seat: int) -> None:
        self.table.seats.withdraw(self.who)

    def on_close(self) -> None:
        super().on_close()
        self.take_name()

    def take_name(self) -> None:
        if self.own_seat is not None and (name := self.typed_name):
            self.drop_drafts()
            self.rename(self.own_seat, name)

    def rename(self, seat: int, name: str) -> None:
        self.table.seats.rename(self.who, seat, name)
