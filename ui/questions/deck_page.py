"""/questions/DECK: one deck, to play, export and edit."""

from functools import partial

from nicegui import ui

from engine.core.problem import Problem
from engine.questions.question import LONGEST_TITLE
from engine.questions.store import DeckSummary, Packed, Visitor, pack
from ui.page.browser import Browser
from ui.page.confirm import Confirm
from ui.page.form_layout import form_layout
from ui.page.page import Layout, Page
from ui.questions.editor import Editor
from ui.questions.importer import Importer
from ui.questions.listing import TO_MEND, Pages, draw_question
from ui.site import Site
from ui.table.game_view import GameView
from ui.view.intents import do
from ui.view.tags import tag
from ui.widgets.buttons import download_link, link
from ui.widgets.forms import BUTTONS, ROW, action, box, drawn, field, hooked
from ui.widgets.panels import HEADING, SECTION
from ui.widgets.shapes import icon
from ui.widgets.text import FINE_PRINT, USERS_TEXT


class DeckPage(Page):
    has_widgets = True

    def __init__(self, browser: Browser, site: Site, deck: str) -> None:
        site.library.summary(site.visitor(browser), deck)  # refuses before there is a page
        super().__init__(browser)
        self._site, self._library, self._deck = site, site.library, deck

    def draw(self) -> Layout:
        return form_layout(self, self.t("card.deck"), (self.t("questions.all_decks"), "/questions"), self._build)

    def play(self, view: GameView) -> None:
        setup = view.default_setup(rules={"cards": True}).with_characters(self.browser.characters)
        deck = self._library.take(self._visitor, self._deck)
        self.go_to(f"/t/{self._site.registry.open(self.who, setup, self.browser.address, deck).code}")

    def copy(self) -> None:
        entries = list(map(pack, self._library.entries(self._visitor, self._deck)))
        self.go_to(f"/questions/{self._library.store.create(self._visitor, self._summary.title, entries)}")

    def ask_to_delete(self) -> None:
        about = tag("p", f"{USERS_TEXT} font-extrabold", self._summary.title or self.t("questions.untitled"))
        self.dialog = Confirm(self, "delete_deck", do(self.delete), about)

    def delete(self) -> None:
        self._library.store.delete(self._visitor, self._deck)
        self.go_to("/questions")

    @property
    def _visitor(self) -> Visitor:
        return self._site.visitor(self.browser)

    @property
    def _summary(self) -> DeckSummary:
        return self._library.summary(self._visitor, self._deck)

    def _build(self) -> None:
        try:
            t, deck = self.t, self._summary
        except Problem as problem:  # it went while this page was open
            ui.label(self.t.problem(problem))
            return
        with box(SECTION, "section"):
            if deck.maker:
                title = field(t("questions.deck_title"), deck.title, self._title_typed, "deck-title", grows=False)
                title.props["maxlength"] = LONGEST_TITLE
            else:
                drawn(tag("h2", f"{HEADING} {USERS_TEXT}", deck.title))
            self._counts = box(ROW)
            with box(f"{BUTTONS} *:basis-60"):
                for game, view in self._site.views.items():
                    if "cards" in view.game.options:
                        label = t("questions.play", game=view.title(t))
                        action(label, self.handler(partial(self.play, view)), f"start-{game}", "primary", "play")
                race = f"/class?deck={deck.id}"
                action(t("chooser.to_class"), self.handler(partial(self.go_to, race)), "to-class", "primary", "people")
            if not self.has_chosen_language:
                self._offer_language()
        self._shown_counts: tuple[int, int] | None = None
        with box(SECTION, "section"):
            self._build_editor() if deck.maker else self._build_list()
        self._show_counts()
        if deck.maker:
            with box(SECTION, "section"):
                drawn(tag("h2", HEADING, t("questions.more")))
                self._importer = Importer(self, self._add_all)
        with box(BUTTONS):
            for kind in ("xlsx", "csv"):
                address = f"{self.browser.prefix}/questions/{deck.id}/export.{kind}?language={t.language}"
                drawn(download_link(t("questions.export", kind=kind), address, f"export-{kind}"))
            drawn(
                link((icon("print"), t("print.cards")), f"{self.browser.prefix}/questions/{deck.id}/print", "to-print")
            )
            action(t("questions.copy"), self.handler(self.copy), "copy-deck", symbol="copy")
            if deck.maker:
                action(t("questions.delete_deck"), self.handler(self.ask_to_delete), "delete-deck", "danger", "delete")

    def _offer_language(self) -> None:
        def choose() -> None:
            self.choose_language(t.language)
            offer.delete()

        t = self.t
        with box(ROW) as offer:
            ui.label(t("questions.games_language")).classes(FINE_PRINT)
            action(t("questions.switch_games_language"), self.handler(choose), "my-language")

    def _title_typed(self, title: str) -> None:
        self.handler(lambda: self._library.store.rename(self._visitor, self._deck, title))()

    def _build_editor(self) -> None:
        self._editor = Editor(self, self._site, self._deck, self._show_counts)

    def _build_list(self) -> None:
        t, entries = self.t, self._library.entries(self._visitor, self._deck)
        Pages(t, lambda: len(entries), lambda place: draw_question(t, place, entries[place])).show()

    def _add_all(self, _title: str, entries: list[Packed]) -> None:
        self._editor.add_all(entries)
        self._importer.close()

    def _show_counts(self) -> None:
        t, deck = self.t, self._summary
        if self._shown_counts == (deck.total, deck.usable):
            return
        self._shown_counts = deck.total, deck.usable
        with self._counts.clear():
            hooked(ui.label(t("questions.ready", count=deck.usable)).classes("text-muted"), "ready")
            if to_mend := deck.total - deck.usable:
                hooked(ui.label(t("questions.waiting", count=to_mend)).classes(f"{TO_MEND} grow"), "to-mend")
                if deck.maker:
                    mend = self.handler(lambda: self._editor.mend_next())
                    action(t("questions.mend"), mend, "mend", "danger", "edit")
