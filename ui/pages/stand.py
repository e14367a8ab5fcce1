"""The kiosk's own screen, and a visitor's phone at its table."""

from dataclasses import replace

from segno.helpers import make_wifi_data

from engine.problem import Problem
from engine.tables.stand import STAND, Stand
from ui.dialogs.lobby import LobbyDialog, countdown_line
from ui.pages.notice import notice
from ui.pages.table import TablePage
from ui.site import Site
from ui.table.scene import Role, Scene
from ui.view.controls import button, link
from ui.view.page import Dialog, Visitor
from ui.view.qr import qr_code
from ui.view.tags import Child, Do, Tag, flat, tag


class _AtTheStand(TablePage):
    def __init__(self, visitor: Visitor, site: Site, stand: Stand) -> None:
        self.stand = stand
        super().__init__(visitor, site, stand.table)

    @property
    def usual_language(self) -> str:
        return self.stand.options.language or super().usual_language

    def connected(self) -> None:
        self.stand.audience.add(self.who, self.stand_changed)
        super().connected()

    def left(self) -> None:
        self.stand.audience.remove(self.stand_changed)
        super().left()

    def stand_changed(self) -> None:
        self.refresh()

    def scene(self) -> Scene:
        return super().scene()._replace(may_rematch=False)

    def on_rematch(self) -> None:
        raise Problem("host_only")  # the next game begins in a new lobby


class VisitorPage(_AtTheStand):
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


class StandPage(_AtTheStand):
    """It follows the stand from table to table without ever reloading."""

    def __init__(self, visitor: Visitor, site: Site, stand: Stand) -> None:
        super().__init__(replace(visitor, who=STAND), site, stand)
        self._lobby = LobbyDialog(self, stand, site.looks)
        self._wants_sound = visitor.sound
        self.sound = self._wants_sound and stand.mode != "idle"

    @property
    def role(self) -> Role:
        return "stand"

    @property
    def theme(self) -> str:
        return f"{super().theme} stand stand-{self.stand.mode}"

    def connected(self) -> None:
        self._follow()
        super().connected()

    def stand_changed(self) -> None:
        if self.table is not self.stand.table:
            self._follow()
            self.table.watch(self.who, self.table_changed)
        self.refresh()

    def scene(self) -> Scene:
        return super().scene()._replace(aside=self._card(), is_own_turn=False)

    def draw_dialog(self) -> Tag | None:
        return None if self.stand.mode == "idle" else super().draw_dialog()

    def banner(self) -> Child:
        if self.stand.mode == "idle":
            label = self.t("stand.touch")
            return tag(
                "button", "touch-anywhere", on={"click": Do("lobby")}, aria_label=label, data_testid="touch-to-play"
            )
        countdown = (
            countdown_line(self.t, self.stand) if self.stand.mode == "playing" and self.frame.phase != "won" else None
        )
        return tag("div", "banner", countdown) if countdown else super().banner()

    def on_open(self, name: str) -> None:
        """The stand has no dialogs: nobody might be there to close one."""

    def on_lobby(self) -> None:
        self.stand.open_lobby()

    def on_take(self, seat: int) -> None:
        self._lobby.on_take(seat)

    def on_leave(self, seat: int) -> None:
        self._lobby.on_leave(seat)

    def on_game(self, game: str) -> None:
        self._lobby.on_game(game)

    def on_start(self) -> None:
        self._lobby.on_start()

    def _follow(self) -> None:
        if self.table is not self.stand.table:
            previous, self.table = self.table, self.stand.table
            self._lobby = LobbyDialog(self, self.stand, self.site.looks)
            self.sound = self._wants_sound and self.stand.mode != "idle"
            self._warning, self._winner_dismissed = (-1, ""), -1
            previous.leave(self.table_changed)

    def _card(self) -> Tag:
        t, stand = self.t, self.stand
        content: Child
        if stand.mode == "idle":
            content = tag("h2", "", t("stand.invitation")), self._codes(), tag("p", "touch", t("stand.touch"))
        elif stand.mode == "lobby":
            content = self._codes(), self._lobby.choices(), countdown_line(t, stand), self._lobby.start_button()
        elif self.frame.phase == "won":
            content = countdown_line(t, stand)
        else:
            content = self._late_invitation()
        return tag("div", "stand-card", content, data_testid="stand", data_mode=stand.mode)

    def _late_invitation(self) -> Child:
        """Offers the seat that a bot took over last, or else any."""
        free = [seat for seat in range(len(self.match.setup.players)) if self.stand.may_take(STAND, seat)]
        if not free:
            return None
        seat = self.stand.last_replaced if self.stand.last_replaced in free else free[0]
        return self._codes(), button(self.t("stand.join_here"), Do("take", seat), "join-here")

    def _codes(self) -> Tag:
        t, wifi, url = self.t, self.site.wifi, self.site.public_url()
        codes = []
        if wifi:
            network = make_wifi_data(wifi.name, wifi.password, "WPA" if wifi.password else None)
            codes.append((network, t("stand.wifi"), wifi.name))
        if url:
            codes.append((f"{url}/play", t("stand.scan"), f"{url.partition('://')[2]}/play"))
        figures = (
            tag(
                "figure",
                "",
                qr_code(content, caption),
                tag(
                    "figcaption",
                    "",
                    tag("b", "", f"{number}. {caption}" if len(codes) > 1 else caption),
                    tag("small", "", detail),
                ),
            )
            for number, (content, caption, detail) in enumerate(codes, 1)
        )
        return flat("div", "codes", figures)
