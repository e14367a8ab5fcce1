"""What a table's page and a replay's page share: a game on screen, and the dialogs that read it."""

from abc import abstractmethod

from engine.core.match import Match
from engine.core.statistics import SeatFigures, seat_figures
from engine.tables.frames import Frame
from ui.dialogs.menu import MenuDialog
from ui.dialogs.reading import Reading, key_list, position_in_words
from ui.dialogs.statistics import statistics
from ui.i18n import Translator
from ui.site import Site
from ui.table.announcer import Announcer
from ui.table.look import Look
from ui.table.scene import Role, Scene, shown_names
from ui.view.controls import icon_button
from ui.view.page import Browser, Dialog, Page
from ui.view.shapes import swatch
from ui.view.tags import Do, Tag, cached, tag

# Stand-ins that static/js/keys.js clicks.
_SHORTCUTS = tag(
    "div",
    "",
    [tag("i", on={"click": Do("open", name)}, data_testid=f"key-{name}") for name in ("keys", "position")],
    hidden=True,
)


class GamePage(Page):
    def __init__(self, browser: Browser, site: Site) -> None:
        super().__init__(browser)
        self.site = site
        self._announcer = Announcer()
        self._drawn: Scene | None = None

    @property
    @abstractmethod
    def match(self) -> Match: ...

    @property
    @abstractmethod
    def frame(self) -> Frame: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    def seat_figures(self) -> list[SeatFigures]:
        return seat_figures(self.match)

    @property
    def look(self) -> Look:
        return self.site.looks[self.match.game.id]

    @property
    def usual_language(self) -> str:
        return self.look.language

    @property
    def theme(self) -> str:
        return f"theme-{self.look.game.id}"

    @property
    def title(self) -> str:
        return self.look.page_title(self.t)

    def plain_scene(self, role: Role, seat: int | None = None) -> Scene:
        t, match = self.t, self.match
        tools = _tools(t, self.look, role, self.sound, match.setup.players, seat)
        return Scene(t, match.setup, match.rules, self.frame, role, self.browser.prefix, self.sound, tools)

    def draw(self) -> Tag:
        look, scene = self.look, self.scene()
        self._drawn = scene
        return tag("div", "", look.draw(scene), self._announcer.draw(look, scene), _SHORTCUTS)

    def show_frame(self) -> None:
        if self._drawn and self.frame.is_step_after(self._drawn.frame):
            self._drawn = self._drawn._replace(frame=self.frame)
            self.refresh_part(self.look.pawns(self._drawn))
        else:
            self.refresh()

    def on_open(self, name: str) -> None:
        self.dialog = self.make_dialog(name)

    def make_dialog(self, name: str) -> Dialog:
        if name == "menu":
            return MenuDialog(self, self.look, None)
        if name == "statistics":
            figures = statistics(
                self.t, self.look, self.match.setup, self.seat_figures()
            )  # once: it replays the whole game
            return Reading(self, name, lambda: figures)
        contents = {
            "rules": lambda: self.look.rules(self.t, self.match.setup),
            "keys": lambda: key_list(self.t, self.look, self.scene().role == "replay"),
            "position": lambda: position_in_words(self.t, self.look, self.match.setup, self.frame),
        }
        return Reading(self, name, contents[name])


@cached
def _tools(t: Translator, look: Look, role: Role, sound: bool, players: tuple[str, ...], seat: int | None) -> Tag:
    buttons = []
    if not look.has_own_buttons:
        label = t("table.sound_on" if sound else "table.sound_off")
        buttons.append(icon_button("sound" if sound else "muted", label, Do("sound", not sound), "sound"))
        if role == "host":
            buttons.append(icon_button("options", t("table.options"), Do("open", "setup"), "options"))
    if role == "host":
        buttons.append(icon_button("people", t("table.invite"), Do("open", "invite"), "invite"))
    if seat is not None:
        label = t("seat.you_play", name=shown_names(t, players)[seat])
        buttons.append(icon_button(swatch(seat, look.colours[seat]), label, Do("open", "join"), "seats"))
    elif role == "guest":
        buttons.append(icon_button("people", t("seat.choose"), Do("open", "join"), "seats"))
    buttons.append(icon_button("menu", t("table.menu"), Do("open", "menu"), "menu"))
    return tag("div", "tools", None if role == "stand" else buttons)
