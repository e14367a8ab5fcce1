"""What an owner can do that others cannot."""

from ui.page.browser import Browser
from ui.page.confirm import Confirm
from ui.page.languages import languages
from ui.page.notice import notice
from ui.page.page import Layout, Page
from ui.site import Site
from ui.view.intents import do
from ui.view.tags import tag
from ui.widgets.buttons import button, link
from ui.widgets.shapes import icon


class OwnerPage(Page):
    def __init__(self, browser: Browser, site: Site) -> None:
        super().__init__(browser)
        self._site = site

    def draw(self) -> Layout:
        t = self.t
        body = (
            tag("p", "text-muted", t("owner.about")),
            link(
                (icon("cards"), t("questions.all_decks")), f"{self.browser.prefix}/questions", "to-questions", "primary"
            ),
            button(t("owner.replace_key"), do(self.ask_to_replace_key), "replace-key"),
            languages(t, t.language),
        )
        return Layout(notice(self, t("owner.title"), body=body))

    def ask_to_replace_key(self) -> None:
        self.dialog = Confirm(self, "replace_key", do(self.replace_key))

    def replace_key(self) -> None:
        """This browser stays an owner, by following the new link."""
        self._site.require_owner(self.browser)
        self._site.folder.replace_owner_key()
        self.go_to(f"/owner?key={self._site.folder.owner_key}")
