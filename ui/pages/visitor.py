"""A visitor's phone at the kiosk's table."""

from contextlib import suppress

from engine.core.problem import Problem
from engine.kiosk.kiosk import Kiosk
from engine.tables.table import Table
from ui.dialogs.lobby import LobbyDialog, countdown_line
from ui.pages.at_the_stand import AtTheStand
from ui.pages.notice import notice
from ui.site import Site
from ui.view.controls import button, link
from ui.view.page import Browser, Dialog
from ui.view.tags import Child, Do, Tag, tag


class VisitorPage(AtTheStand):
    def __init__(self, browser: Browser, site: Site, kiosk: Kiosk, table: Table) -> None:
        self._was_waiting = table.state.waiting
        self._has_arrived = self._was_warned = self._was_sent_on = False
        super().__init__(browser, site, kiosk, table)

    def greet(self) -> None:
        has_queued = self.kiosk.queue.place_of(self.who)
        if self._was_waiting or (self.seat is None and not has_queued):
            self.on_open("join")

    def connected(self) -> None:
        try:
            self.kiosk.arrive(self.who, self.table)
        except Problem as problem:
            self.complain(problem)
        super().connected()
        self._has_arrived = True

    def table_changed(self) -> None:
        has_begun, self._was_waiting = self._was_waiting and not self.table.state.waiting, self.table.state.waiting
        if has_begun and self.seat is not None:
            self._leave_lobby()
        if self.table.is_closed and self._awaits_next_game and not self._was_sent_on:
            self._was_sent_on = True
            self.go_to("/play")
        super().table_changed()

    def stand_changed(self) -> None:
        countdown = self.kiosk.countdown
        is_warned = countdown is not None and countdown.reason == "bot" and self.seat == self.match.state.current
        is_new, self._was_warned = is_warned and not self._was_warned, is_warned
        if is_new and self.dialog:
            with suppress(Problem):
                self.dialog.on_close()  # it would hide the die
        super().stand_changed()

    def make_dialog(self, name: str) -> Dialog:
        return (
            LobbyDialog(self, self.kiosk, self.table, self.site.looks) if name == "join" else super().make_dialog(name)
        )

    def draw_closed(self) -> Tag:
        t, has_played = self.t, self.seat is not None and not self.table.state.waiting
        text = t("stand.next_lobby" if self._was_sent_on else "stand.thanks" if has_played else "stand.lobby_closed")
        again = link(t("stand.play_again"), f"{self.browser.prefix}/play", "play-again", "primary")
        return notice(t, self.browser.prefix, text, again)

    def seating_banner(self) -> Child:
        t, place = self.seating_t, self.kiosk.queue.place_of(self.who)
        if self.dialog:
            return None
        lines = [countdown_line(t, self.kiosk, self.names), self.way_back_to_seat()]
        if place:
            lines.append(tag("p", "", t("stand.in_queue", place=place), role="status", data_testid="queue-place"))
            lines.append(button(t("stand.leave_queue"), Do("leave_queue"), "leave-queue"))
        return tag("div", "banner", lines, lang=t.language) if any(lines) else None

    def on_return(self) -> None:
        if self.seat is not None:
            self.kiosk.seats.take(self.who, self.seat)

    def on_leave_queue(self) -> None:
        self.kiosk.leave_queue(self.who)

    @property
    def _awaits_next_game(self) -> bool:
        is_called = self.who in self.kiosk.table.state.guests or self.kiosk.queue.place_of(self.who)
        return bool(is_called) or (self.seat is None and not (self._was_waiting and self._has_arrived))

    def _leave_lobby(self) -> None:
        """Someone who is still typing a name may finish it."""
        lobby = self.dialog
        if isinstance(lobby, LobbyDialog) and self.seat is not None and lobby.typed_name not in ("", *self.names):
            with suppress(Problem):
                lobby.rename(self.seat, lobby.typed_name)
        else:
            self.dialog = None
