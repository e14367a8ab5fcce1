"""/play/result: a visitor's last page, which a reload or a later look finds again."""

from ui.kiosk.posters import last_page, leader_name
from ui.page.browser import Browser
from ui.page.page import Layout, Page
from ui.site import Site


class LastPage(Page):
    def __init__(self, browser: Browser, site: Site) -> None:
        super().__init__(browser)
        self._site, listeners = site, site.kiosk.listeners
        self._shown = self._news
        self.while_connected(lambda: listeners.add(self._follow), lambda: listeners.discard(self._follow))

    @property
    def usual_language(self) -> str:
        return self._site.kiosk.options.language or self.browser.language

    @property
    def _news(self) -> object:
        """Little changes it, and a day's visitors may all have it open."""
        kiosk = self._site.kiosk
        return kiosk.drawn, kiosk.ledger.edition, kiosk.options.typed_names

    def draw(self) -> Layout:
        return farewell(self, self._site, self.t("kiosk.thanks"))

    def _follow(self) -> None:
        if self._shown != self._news:
            self._shown = self._news
            self.refresh()


def farewell(page: Page, site: Site, headline: str) -> Layout:
    entry = site.kiosk.prizes.entry(page.who)
    view = site.views.get(entry.game if entry else "") or site.views[next(iter(site.kiosk.offers))]
    name = leader_name(page.t, site, entry.win) if entry and entry.win else ""
    return last_page(page, view, headline, entry, name)
