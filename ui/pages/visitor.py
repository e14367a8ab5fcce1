"""A visitor's phone at the kiosk's table."""

from engine.tables.stand import Stand
from ui.dialogs.lobby import LobbyDialog, countdown_line
from ui.pages.at_the_stand import AtTheStand
from ui.pages.notice import notice
from ui.site import Site
from ui.view.controls import link
from ui.view.page import Browser, Dialog
from ui.view.tags import Child, Tag, tag


class VisitorPage(AtTheStand):
    def __init__(self, browser: Browser, site: Site, stand: Stand) -> None:
        self._was_waiting = stand.mode == "lobby"
        self._was_warned = self._was_sent_on = False
        super().__init__(browser, site, stand)

    def greet(self) -> None:
        if self._was_waiting or (self.seat is None and not self.match.is_over):
            self.on_open("join")

    def table_changed(self) -> None:
        if self._was_waiting and not self.table.sitting.waiting and self.seat is not None:
            self.dialog = None
        self._was_waiting = self.table.sitting.waiting
        if self.table.is_closed and self.seat is None and not self._was_waiting and not self._was_sent_on:
            self._was_sent_on = True
            self.go_to("/play")  # a latecomer who has waited for the next lobby
        super().table_changed()

    def stand_changed(self) -> None:
        countdown = self.stand.countdown
        is_warned = countdown is not None and countdown.reason == "bot" and self.seat == self.match.state.current
        if is_warned and not self._was_warned:
            self.dialog = None  # it would hide the countdown and the die
        self._was_warned = is_warned
        super().stand_changed()

    def make_dialog(self, name: str) -> Dialog:
        return LobbyDialog(self, self.stand, self.site.looks) if name == "join" else super().make_dialog(name)

    def draw_closed(self) -> Tag:
        again = link(self.t("stand.play_again"), f"{self.browser.prefix}/play", "play-again", "primary")
        return notice(self.t, self.browser.prefix, self.t("stand.thanks"), again)

    def banner(self) -> Child:
        take_back = self.way_back_to_seat()
        countdown = None if self.dialog else countdown_line(self.t, self.stand)
        return tag("div", "banner", countdown, take_back) if countdown or take_back else super().banner()

    def on_return(self) -> None:
        if self.seat is not None:
            self.stand.take_seat(self.who, self.seat)
