"""A visitor's phone at the kiosk's table, and what it shares with the kiosk's own screen."""

from engine.problem import Problem
from engine.tables.stand import Stand
from ui.dialogs.lobby import LobbyDialog, countdown_line
from ui.pages.notice import notice
from ui.pages.table import TablePage
from ui.site import Site
from ui.table.scene import Scene
from ui.view.controls import link
from ui.view.page import Dialog, Visitor
from ui.view.tags import Child, Tag, tag


class AtTheStand(TablePage):
    def __init__(self, visitor: Visitor, site: Site, stand: Stand) -> None:
        self.stand = stand
        super().__init__(visitor, site, stand.table)

    @property
    def usual_language(self) -> str:
        return self.stand.options.language or super().usual_language

    def connected(self) -> None:
        self.stand.listeners.add(self.stand_changed)
        super().connected()

    def left(self) -> None:
        self.stand.listeners.discard(self.stand_changed)
        super().left()

    def stand_changed(self) -> None:
        self.refresh()

    def scene(self) -> Scene:
        return super().scene()._replace(may_rematch=False)

    def on_rematch(self) -> None:
        raise Problem("host_only")  # the next game begins in a new lobby


class VisitorPage(AtTheStand):
    def __init__(self, visitor: Visitor, site: Site, stand: Stand) -> None:
        self._was_waiting = stand.mode == "lobby"
        super().__init__(visitor, site, stand)

    def greet(self) -> None:
        if self._was_waiting or (self.seat is None and not self.match.is_over):
            self.on_open("join")

    def table_changed(self) -> None:
        if self._was_waiting and not self.table.sitting.waiting and self.seat is not None:
            self.dialog = None
        self._was_waiting = self.table.sitting.waiting
        if self.table.is_closed and self.seat is None and not self._was_waiting:
            self.go_to("/play")  # a latecomer who has waited for the next lobby
        super().table_changed()

    def make_dialog(self, name: str) -> Dialog:
        return LobbyDialog(self, self.stand, self.site.looks) if name == "join" else super().make_dialog(name)

    def draw_closed(self) -> Tag:
        again = link(self.t("stand.play_again"), f"{self.visitor.prefix}/play", "play-again", "primary")
        return notice(self.t, self.visitor.prefix, self.t("stand.thanks"), again)

    def banner(self) -> Child:
        take_back = self.way_back_to_seat()
        countdown = None if self.dialog else countdown_line(self.t, self.stand)
        return tag("div", "banner", countdown, take_back) if countdown or take_back else super().banner()

    def on_return(self) -> None:
        if self.seat is not None:
            self.stand.take_seat(self.who, self.seat)
