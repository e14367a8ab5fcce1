"""A visitor's phone at the kiosk's table."""

from contextlib import suppress
from dataclasses import replace

from engine.core.problem import Problem
from engine.kiosk.kiosk import Kiosk
from engine.tables.table import Table
from ui.kiosk.last_page import farewell
from ui.kiosk.link import KioskLink, countdown_line
from ui.kiosk.lobby import Lobby, LobbyDialog
from ui.kiosk.posters import held, last_page
from ui.page.browser import Browser
from ui.page.page import Layout, Page
from ui.site import Site
from ui.table.banners import seat_lent_to_bot, take_back_seat_button
from ui.table.dialogs.seat_rows import typed_name
from ui.table.play import Play
from ui.view.intents import ask, do
from ui.view.tags import Tag, tag
from ui.widgets.buttons import button
from ui.widgets.panels import banner


class VisitorPage(Page):
    def __init__(self, browser: Browser, site: Site, kiosk: Kiosk, table: Table) -> None:
        super().__init__(replace(browser, language=kiosk.options.language or browser.language))
        self._site, self._kiosk, self._table = site, kiosk, table
        self._was_held = kiosk.is_held
        self._was_waiting = table.state.waiting
        self._has_arrived = self._was_warned = self._was_sent_on = False
        self._link = KioskLink(self, kiosk, self._kiosk_changed)
        self.client.on_connect(self._arrive)
        self._play = Play(self, site, table, self._table_changed)
        self._play.screen.is_at_stand = True
        self._has_played = self._is_playing
        self._lobby = Lobby(self._play, kiosk, site.views)
        self._offer_seats()

    @property
    def usual_language(self) -> str:
        own = self.browser.language if self._table.is_closed else self._play.screen.view.language
        return self._kiosk.options.language or own

    @property
    def belongs(self) -> bool:
        return self._table.permissions.is_member(self.who)

    @property
    def _is_playing(self) -> bool:
        return self._play.seat is not None and not self._table.state.waiting

    def draw(self) -> Layout:
        play = self._play
        if not self._table.is_closed and not self._kiosk.is_held:
            scene = play.scene(ask(VisitorPage.choose_seat), self._link.rematch)
            return play.draw(scene, None if self.dialog else self._banner())
        play.screen.hide()
        self.dialog = None
        if not self._table.is_closed:
            return held(self, self._site, play.screen.view, is_stand=False)
        text = "kiosk.next_lobby" if self._was_sent_on else "kiosk.thanks" if self._has_played else "kiosk.lobby_closed"
        if self._is_playing and self._table.match.is_over:
            return farewell(self, self._site, self.t(text))._replace(address="/play/result")
        return last_page(self, play.screen.view, self.t(text), None, "")

    def choose_seat(self) -> None:
        self.dialog = LobbyDialog(self._lobby)

    def _offer_seats(self) -> None:
        if self._table.state.waiting or (self._play.seat is None and not self._kiosk.queue.place_of(self.who)):
            self.choose_seat()

    def _banner(self) -> Tag | None:
        t, kiosk, seat = self.own_t, self._kiosk, seat_lent_to_bot(self._play)
        lines = [countdown_line(t, kiosk, self._play.screen.names)]
        if seat is not None:
            lines.append(take_back_seat_button(t, do(kiosk.seats.take, self.who, seat)))
        if self._play.screen.frame.phase == "won" and (entry := kiosk.prizes.entry(self.who)):
            lines.append(tag("p", "", f"{t('kiosk.your_code')} {entry.code}", data_testid="own-code"))
        if place := kiosk.queue.place_of(self.who):
            lines.append(tag("p", "", t("kiosk.in_queue", place=place), role="status", data_testid="queue-place"))
            lines.append(button(t("kiosk.leave_queue"), do(kiosk.leave_queue, self.who), "leave-queue"))
        return banner(t, lines, key=seat) if any(lines) else None

    def _arrive(self) -> None:
        try:
            self._kiosk.arrive(self.who, self._table)
        except Problem as problem:
            self.messages.show(problem)
        self._has_arrived = not self._table.is_closed

    def _table_changed(self) -> None:
        table, seat = self._table, self._play.seat
        has_begun, self._was_waiting = self._was_waiting and not table.state.waiting, table.state.waiting
        if has_begun and seat is not None:
            self._leave_lobby(seat)
        self._has_played |= self._is_playing
        had_its_chance = self._has_played or (self._was_waiting and self._has_arrived)
        awaits_next_game = self._kiosk.expects(self.who) or (seat is None and not had_its_chance)
        if table.is_closed and awaits_next_game and self._kiosk.options.is_on and not self._was_sent_on:
            self._was_sent_on = True
            self.go_to("/play")

    def _kiosk_changed(self) -> None:
        goes_on, self._was_held = self._was_held and not self._kiosk.is_held, self._kiosk.is_held
        if goes_on and not self._table.is_closed and self.client.has_socket_connection:
            self._offer_seats()
            self._arrive()
        countdown, is_in_turn = self._kiosk.countdown, self._play.seat == self._table.match.state.current
        is_warned = countdown is not None and countdown.reason == "bot" and is_in_turn
        is_new, self._was_warned = is_warned and not self._was_warned, is_warned
        if is_new and self.dialog:
            with suppress(Problem):
                self.dialog.close()  # it would hide the die
        self.refresh()

    def _leave_lobby(self, seat: int) -> None:
        """Someone who is still typing a name may finish it."""
        if isinstance(self.dialog, LobbyDialog) and typed_name(self) not in ("", *self._play.screen.names):
            with suppress(Problem):
                self._kiosk.seats.rename(self.who, seat, typed_name(self))
        else:
            self.dialog = None
