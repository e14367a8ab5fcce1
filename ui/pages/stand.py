"""The kiosk's own screen."""

from dataclasses import replace

from segno.helpers import make_wifi_data

from engine.tables.stand import STAND, Stand
from ui.dialogs.lobby import LobbyDialog, countdown_line
from ui.i18n import Translator
from ui.pages.at_the_stand import AtTheStand
from ui.site import Site, Wifi
from ui.table.scene import Role, Scene
from ui.view.controls import button
from ui.view.page import Browser, Dialog
from ui.view.qr import qr_code
from ui.view.tags import Child, Do, Tag, cached, flat, tag


class StandPage(AtTheStand):
    """It follows the stand from table to table without ever reloading."""

    head = (tag("meta", name="google", content="notranslate"),)  # Chromium's offer to translate would stay all day

    def __init__(self, browser: Browser, site: Site, stand: Stand) -> None:
        # The stand has no control that could undo what this browser's cookies remember.
        super().__init__(replace(browser, who=STAND, chosen_language=None, sound=True), site, stand)
        self._lobby = LobbyDialog(self, stand, site.looks)

    @property
    def role(self) -> Role:
        return "stand"

    @property
    def theme(self) -> str:
        return f"{super().theme} stand stand-{self.stand.mode}"

    @property
    def is_audible(self) -> bool:
        return self.stand.mode != "idle"

    @property
    def first_to_hear(self) -> Dialog:
        return self._lobby  # its controls stand on the card

    def connected(self) -> None:
        if self.table is not self.stand.table:
            self._lobby = LobbyDialog(self, self.stand, self.site.looks)
            self.move_to(self.stand.table)
        super().connected()

    def stand_changed(self) -> None:
        if self.table is self.stand.table:
            self.refresh()
        else:
            self.connected()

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
        is_in_play = self.stand.mode == "playing" and self.frame.phase != "won"  # otherwise the card counts down
        countdown = countdown_line(self.t, self.stand) if is_in_play else None
        return tag("div", "banner", countdown) if countdown else super().banner()

    def on_open(self, name: str) -> None:
        """The stand has no dialogs: nobody might be there to close one."""

    def on_lobby(self) -> None:
        self.stand.open_lobby()

    def _card(self) -> Tag:
        t, stand = self.t, self.stand
        codes = _codes(t, self.site.wifi, self.site.public_url())
        content: Child
        if stand.mode == "idle":
            content = tag("h2", "", t("stand.invitation")), codes, tag("p", "touch", t("stand.touch"))
        elif stand.mode == "lobby":
            content = codes, self._lobby.choices(), countdown_line(t, stand), self._lobby.start_button()
        elif self.frame.phase == "won":
            content = countdown_line(t, stand)
        else:
            content = self._late_invitation(codes)
        return tag("div", "stand-card", content, data_testid="stand", data_mode=stand.mode)

    def _late_invitation(self, codes: Tag) -> Child:
        """Offers the seat that a bot took over last, or else any."""
        free = [seat for seat in range(len(self.match.setup.players)) if self.stand.may_take(STAND, seat)]
        if not free:
            return None
        seat = self.stand.last_replaced if self.stand.last_replaced in free else free[0]
        return codes, button(self.t("stand.join_here"), Do("take", seat), "join-here")


@cached
def _codes(t: Translator, wifi: Wifi | None, url: str | None) -> Tag:
    steps = []
    if wifi:
        network = make_wifi_data(wifi.name, wifi.password, "WPA" if wifi.password else None)
        steps.append((network, t("stand.wifi"), wifi.name))
    if url:
        steps.append((f"{url}/play", t("stand.scan"), f"{url.partition('://')[2]}/play"))
    figures = []
    for number, (content, caption, detail) in enumerate(steps, 1):
        words = tag("b", "", f"{number}. {caption}" if len(steps) > 1 else caption), tag("small", "", detail)
        figures.append(tag("figure", "", qr_code(content, caption), tag("figcaption", "", words)))
    return flat("div", "codes", figures)
