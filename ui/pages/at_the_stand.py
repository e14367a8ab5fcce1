"""What the kiosk's own screen and its visitors' phones share."""

from engine.kiosk.kiosk import Kiosk
from engine.tables.table import Table
from ui.i18n import Translator
from ui.pages.table import TablePage
from ui.site import Site
from ui.table.scene import Scene
from ui.view.page import Browser


class AtTheStand(TablePage):
    def __init__(self, browser: Browser, site: Site, kiosk: Kiosk, table: Table) -> None:
        self.kiosk = kiosk
        super().__init__(browser, site, table)

    @property
    def usual_language(self) -> str:
        return self.kiosk.options.language or super().usual_language

    @property
    def own_t(self) -> Translator:
        return self.t if self.kiosk.options.language else super().own_t

    def connected(self) -> None:
        self.kiosk.listeners.add(self.stand_changed)
        super().connected()

    def left(self) -> None:
        self.kiosk.listeners.discard(self.stand_changed)
        super().left()

    def stand_changed(self) -> None:
        self.refresh()

    def scene(self) -> Scene:
        has_queued = self.kiosk.queue.place_of(self.who)
        return super().scene()._replace(may_rematch=self.kiosk.mode == "playing" and not has_queued)

    def on_rematch(self) -> None:
        self.kiosk.play_again(self.who)
