"""/questions: the way in for new questions, and the decks that this browser may see."""

from engine.questions.store import DeckSummary, Packed
from ui.page.browser import Browser
from ui.page.form_layout import form_layout
from ui.page.page import Layout, Page
from ui.questions.importer import Importer
from ui.site import Site
from ui.view.tags import Tag, tag
from ui.widgets.forms import action, box, drawn
from ui.widgets.panels import HEADING, SECTION
from ui.widgets.shapes import icon
from ui.widgets.text import USERS_TEXT


class DecksPage(Page):
    has_widgets = True

    def __init__(self, browser: Browser, site: Site) -> None:
        super().__init__(browser)
        self._site = site

    def draw(self) -> Layout:
        return form_layout(self, self.t("questions.title"), (self.t("page.all_games"), "/"), self._build)

    def create(self, title: str = "", entries: list[Packed] | None = None) -> None:
        self.go_to(
            f"/questions/{self._site.library.store.create(self._site.visitor(self.browser), title, entries or ())}"
        )

    def _build(self) -> None:
        t, decks = self.t, self._site.library.summaries(self._site.visitor(self.browser))
        self._list(t("questions.yours"), [deck for deck in decks if deck.maker == self.who])
        with box(SECTION, "section"):
            drawn(tag("h2", HEADING, t("questions.new")))
            with Importer(self, self.create).form:
                action(t("questions.empty_deck"), self.handler(self.create), "empty-deck", "quiet", "add")
        self._list(t("questions.ready_made"), [deck for deck in decks if deck.maker is None])
        self._list(t("questions.others"), [deck for deck in decks if deck.maker not in (None, self.who)])

    def _list(self, heading: str, decks: list[DeckSummary]) -> None:
        if decks:
            listed = tag("ul", "grid gap-2", [tag("li", "", self._entry(deck)) for deck in decks])
            drawn(tag("section", SECTION, tag("h2", HEADING, heading), listed))

    def _entry(self, deck: DeckSummary) -> Tag:
        t, to_mend = self.t, deck.total - deck.usable
        counts = (
            t("questions.count", count=deck.total),
            tag("b", "text-danger", f" · {t('questions.to_mend', count=to_mend)}") if to_mend else None,
        )
        title = tag("bdi", f"{USERS_TEXT} text-left font-extrabold", deck.title or t("questions.untitled"))
        return tag(
            "a",
            "flex items-center gap-3 rounded-2xl border border-line bg-control px-3 py-2 hover:border-highlight",
            icon("cards", "size-7 text-highlight"),
            tag("span", "grid grow", title, tag("span", "text-sm text-muted", counts)),
            icon("forward"),
            href=f"{self.browser.prefix}/questions/{deck.id}",
            data_testid=f"deck-{deck.id}",
        )
