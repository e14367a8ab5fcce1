"""What the kiosk's own screen and its visitors' phones share."""

from engine.problem import Problem
from engine.tables.stand import Stand
from ui.pages.table import TablePage
from ui.site import Site
from ui.table.scene import Scene
from ui.view.page import Browser


class AtTheStand(TablePage):
    def __init__(self, browser: Browser, site: Site, stand: Stand) -> None:
        self.stand = stand
        super().__init__(browser, site, stand.table)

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
