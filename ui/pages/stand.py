"""The kiosk's own screen."""

from dataclasses import replace

from engine.tables.seats import News
from engine.tables.stand import STAND, Stand
from ui.dialogs.lobby import LobbyDialog, countdown_line
from ui.i18n import Translator
from ui.pages.at_the_stand import AtTheStand
from ui.site import Site, Wifi
from ui.table.scene import Role, Scene
from ui.view.page import Browser, Dialog
from ui.view.qr import qr_code, wifi_content
from ui.view.tags import Child, Do, Tag, cached, flat, tag


class StandPage(AtTheStand):
    """It follows the stand from table to table without ever reloading."""

    head = (tag("meta", name="google", content="notranslate"),)  # Chromium's offer to translate would stay all day

    def __init__(self, browser: Browser, site: Site, stand: Stand) -> None:
        # The stand has no control that could undo what this browser's cookies remember.
        super().__init__(replace(browser, who=STAND, chosen_language=None, sound=True), site, stand, stand.table)
        self._lobby = LobbyDialog(self, stand, stand.table, site.looks)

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
    def own_t(self) -> Translator:
        return self.t

    @property
    def address(self) -> None:
        return None

    @property
    def belongs(self) -> bool:
        return True

    @property
    def first_to_hear(self) -> Dialog:
        return self._lobby  # its controls stand on the card

    def connected(self) -> None:
        if self.table is not self.stand.table:
            self._lobby = LobbyDialog(self, self.stand, self.stand.table, self.site.looks)
            self.move_to(self.stand.table)
        super().connected()

    def stand_changed(self) -> None:
        if self.table is self.stand.table:
            self.refresh()
        else:
            self.connected()

    def hear(self, news: News) -> None:
        """The card shows who sits where."""

    def scene(self) -> Scene:
        return super().scene()._replace(aside=self._card(), is_own_turn=False)

    def draw_dialog(self) -> Tag | None:
        return None if self.stand.mode == "idle" else super().draw_dialog()

    def draw(self) -> Tag:
        label, intent = self.t("stand.touch"), {"click": Do("lobby")}
        touch = tag("button", "touch-anywhere", on=intent, aria_label=label, data_testid="touch-to-play")
        return tag("div", "", super().draw(), touch if self.stand.mode == "idle" else None)

    def seating_banner(self) -> Child:
        is_in_play = self.stand.mode == "playing" and self.frame.phase != "won"  # otherwise the card counts down
        countdown = countdown_line(self.t, self.stand, self.names) if is_in_play else None
        return tag("div", "banner", countdown) if countdown else None

    def on_open(self, name: str) -> None:
        """The stand has no dialogs: nobody might be there to close one."""

    def on_lobby(self) -> None:
        self.stand.open_lobby()

    def _card(self) -> Tag:
        t, stand = self.t, self.stand
        seats = range(len(self.names))
        is_full = stand.mode == "playing" and not any(stand.may_take(STAND, seat) for seat in seats)
        codes = _codes(t, self.site.wifi, self.site.public_url(), is_full)
        countdown = countdown_line(t, stand, self.names)
        content: Child
        if stand.mode == "idle":
            content = tag("h2", "", t("stand.invitation")), codes, tag("p", "touch", t("stand.touch"))
        elif stand.mode == "lobby":
            content = codes, self._lobby.choices(), countdown, self._lobby.start_button()
        else:
            content = codes, countdown if self.frame.phase == "won" else self._lobby.colour_buttons()
        return tag("div", "stand-card", content, data_testid="stand", data_mode=stand.mode)


@cached
def _codes(t: Translator, wifi: Wifi | None, url: str | None, is_full: bool) -> Tag:
    steps = []
    if wifi:
        steps.append((wifi_content(*wifi), t("stand.wifi"), wifi.name))
    if url:
        caption = t("stand.scan_for_next" if is_full else "stand.scan")
        steps.append((f"{url}/play", caption, f"{url.partition('://')[2]}/play"))
    figures = []
    for number, (content, caption, detail) in enumerate(steps, 1):
        words = (
            tag("b", "", f"{number}. {caption}" if len(steps) > 1 else caption),
            tag("small", "", detail, translate="no"),
        )
        figures.append(tag("figure", "", qr_code(content, caption), tag("figcaption", "", words)))
    return flat("div", "codes", figures)
