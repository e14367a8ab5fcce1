"""Who sits where: the host's invitation, and a guest's choice of seat."""

from collections.abc import Mapping

from engine.names import MAX_NAME, clean_name
from engine.tables import seats
from engine.tables.table import Table
from ui.dialogs.fields import bot_picker
from ui.dialogs.requests import claim_request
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
        return self.looks[self.table.match.setup.game]  # a lobby can change its game

    @property
    def names(self) -> tuple[str, ...]:
        return shown_names(self.t, self.table.match.setup.players)

    def row(self, seat: int, *actions: Child) -> Tag:
        words = tag("span", "", tag("b", "", self.names[seat]), tag("small", "", self.t(f"seat.{self.status(seat)}")))
        name = flat("span", "seat-name", swatch(seat, self.look.colours[seat]), words, data_testid=f"seat-{seat}")
        return tag("div", "seat", name, actions, key=seat)

    def seat_button(self, seat: int, action: str, classes: str = "") -> Tag:
        label = self.t(f"seat.{action}")
        described = f"{label}: {self.names[seat]}"
        return controls.button(label, Do(action, seat), f"{action}-seat-{seat}", classes, aria_label=described)

    def status(self, seat: int) -> str:
        guest = self.table.sitting.guests[seat]
        if self.table.match.setup.bots[seat]:
            return "bot"
        if guest == self.who:
            return "yours"
        if guest:
            return "connected" if guest in self.table.audience else "disconnected"
        return "at_this_screen" if self.table.is_host(self.who) else "open"


class InviteDialog(SeatsDialog):
    def __init__(self, page: Page, table: Table, looks: Mapping[str, Look], public_url: str | None) -> None:
        super().__init__(page, table, looks)
        self._public_url = public_url
        seats.invite(table, self.who)

    def draw(self) -> Tag:
        t = self.t
        return controls.dialog(
            t,
            "invite",
            t("table.invite"),
            claim_request(t, self.table, "request"),
            self._invitation(),
            tag("div", "seats", [self._seat(seat) for seat in range(len(self.names))]),
            controls.switch(t, "locked", t("invite.lock"), self.table.sitting.locked),
            on_edit=Do("edit"),
        )

    def on_edit(self) -> None:
        locked = self.form.get("locked") == "true"
        if locked != self.table.sitting.locked:
            seats.lock(self.table, self.who, locked)

    def on_bot(self, seat: int) -> None:
        seats.set_bot(self.table, self.who, seat, self.form.get(f"bot-{seat}") or None)

    def on_free(self, seat: int) -> None:
        seats.free(self.table, self.who, seat)

    def _seat(self, seat: int) -> Tag:
        guest, bot = self.table.sitting.guests[seat], self.table.match.setup.bots[seat]
        is_here = guest in self.table.audience and not bot
        picker = None if is_here else bot_picker(self.t, self.look, seat, self.names[seat], bot, Do("bot", seat))
        return self.row(seat, self.seat_button(seat, "free") if guest else None, picker)

    def _invitation(self) -> Tag:
        t, code = self.t, self.table.code
        shown_code = tag(
            "p", "", tag("span", "caption", t("invite.code")), tag("b", "table-code", code, data_testid="table-code")
        )
        if not self._public_url:
            how = tag("p", "", t("invite.lan_off")), tag("code", "", "dicehall --lan")
            return flat("div", "invitation", tag("div", "stack", how, shown_code))
        link = f"{self._public_url}/t/{code}"
        words = tag("p", "", t("invite.scan")), shown_code, tag("code", "", link, data_testid="invite-link")
        return flat("div", "invitation", qr_code(link, t("invite.qr")), tag("div", "stack", words))


class JoinDialog(SeatsDialog):
    def draw(self) -> Tag:
        t = self.t
        if self.own_seat is None:
            done = controls.button(t("seat.watch"), Do("done"), "watch")
        else:
            done = controls.button(t("page.done"), Do("done"), "watch", "primary", type="submit")
        return controls.dialog(
            t, "join", t("seat.choose"), self.name_field(), self.seat_list(), controls.languages(t), footer=done
        )

    @property
    def own_seat(self) -> int | None:
        return self.table.sitting.seat_of(self.who)

    def name_field(self) -> Tag:
        label, name = self.t("seat.your_name"), None if self.own_seat is None else self.names[self.own_seat]
        field = controls.text_field("own-name", label, "", maxlength=MAX_NAME, placeholder=name)
        return tag("label", "labelled", tag("span", "caption", label), field)

    def seat_list(self) -> Tag:
        return tag("div", "seats", [self.row(seat, self.action(seat)) for seat in range(len(self.names))])

    def action(self, seat: int) -> Tag | None:
        table = self.table
        if seat == self.own_seat and not table.match.setup.bots[seat]:
            return self.seat_button(seat, "leave")
        if seat == self.own_seat or seats.is_free(table, seat):
            return self.seat_button(seat, "take", "primary")
        if table.claims.get(seat) == self.who:
            return tag("small", "", self.t("seat.asked"), role="status")
        return self.seat_button(seat, "claim") if seats.is_deserted(table, seat) else None

    def on_take(self, seat: int) -> None:
        seats.take(self.table, self.who, seat)
        self.on_done()

    def on_leave(self, seat: int) -> None:
        seats.free(self.table, self.who, seat)

    def on_claim(self, seat: int) -> None:
        seats.claim(self.table, self.who, seat)

    def on_done(self) -> None:
        self.take_name()
        self.on_close()

    def take_name(self) -> None:
        name = clean_name(self.form.get("own-name", ""))
        if self.own_seat is not None and name:
            self.rename(self.own_seat, name)

    def rename(self, seat: int, name: str) -> None:
        seats.rename(self.table, self.who, seat, name)
