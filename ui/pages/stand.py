"""The kiosk's own screen."""

from dataclasses import replace

from engine.kiosk.kiosk import Kiosk
from engine.kiosk.seats import KIOSK
from engine.tables.seats import News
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

    def __init__(self, browser: Browser, site: Site, kiosk: Kiosk) -> None:
        # The stand has no control that could undo what this browser's cookies remember.
        super().__init__(replace(browser, who=KIOSK, chosen_language=None, sound=True), site, kiosk, kiosk.table)
        self._lobby = LobbyDialog(self, kiosk, kiosk.table, site.looks)

    @property
    def role(self) -> Role:
        return "stand"

    @property
    def theme(self) -> str:
        return f"{super().theme} stand stand-{self.kiosk.mode}"

    @property
    def is_audible(self) -> bool:
        return self.kiosk.mode != "idle"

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
        if self.table is not self.kiosk.table:
            self._lobby = LobbyDialog(self, self.kiosk, self.kiosk.table, self.site.looks)
            self.move_to(self.kiosk.table)
        super().connected()

    def stand_changed(self) -> None:
        if self.table is self.kiosk.table:
            self.refresh()
        else:
            self.connected()

    def hear(self, news: News) -> None:
        """The card shows who sits where."""

    def scene(self) -> Scene:
        return super().scene()._replace(aside=self._card(), is_own_turn=False)

    def draw_dialog(self) -> Tag | None:
        return None if self.kiosk.mode == "idle" else super().draw_dialog()

    def draw(self) -> Tag:
        label, intent = self.t("stand.touch"), {"click": Do("lobby")}
        touch = tag("button", "touch-anywhere", on=intent, aria_label=label, data_testid="touch-to-play")
        return tag("div", "", super().draw(), touch if self.kiosk.mode == "idle" else None)

    def seating_banner(self) -> Child:
        is_in_play = self.kiosk.mode == "playing" and self.frame.phase != "won"  # otherwise the card counts down
        countdown = countdown_line(self.t, self.kiosk, self.names) if is_in_play else None
        return tag("div", "banner", countdown) if countdown else None

    def on_open(self, name: str) -> None:
        """The stand has no dialogs: nobody might be there to close one."""

    def on_lobby(self) -> None:
        self.kiosk.open_lobby()

    def _card(self) -> Tag:
        t, kiosk = self.t, self.kiosk
        seats = range(len(self.names))
        is_full = kiosk.mode == "playing" and not any(kiosk.seats.may_take(KIOSK, seat) for seat in seats)
        codes = _codes(t, self.site.wifi, self.site.public_url(), is_full)
        countdown = countdown_line(t, kiosk, self.names)
        content: Child
        if kiosk.mode == "idle":
            content = tag("h2", "", t("stand.invitation")), codes, tag("p", "touch", t("stand.touch"))
        elif kiosk.mode == "lobby":
            content = codes, self._lobby.choices(), countdown, self._lobby.start_button()
        else:
            content = codes, countdown if self.frame.phase == "won" else self._lobby.colour_buttons()
        return tag("div", "stand-card", content, data_testid="stand", data_mode=kiosk.mode)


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
