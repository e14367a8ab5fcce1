"""The front page: the games, a place to type a code, and this browser's games."""

from datetime import datetime
from functools import partial

from engine.core.problem import Problem
from engine.core.record import parse_record
from engine.games.catalog import GAMES
from engine.tables.codes import tidy_code
from engine.tables.replay import Recording
from engine.tables.store import Summary
from ui.dialogs.confirm import Confirm
from ui.dialogs.past_game import PastGameDialog
from ui.i18n import Translator
from ui.pages.hall_look import EMBLEM, GLASS
from ui.site import Site
from ui.table.look import Look
from ui.table.scene import shown_names
from ui.view import controls
from ui.view.page import Browser, Page
from ui.view.shapes import icon
from ui.view.tags import Do, Tag, cached, flat, tag

_FIRST_ROWS = 2
_MORE_ROWS = 20


class ChooserPage(Page):
    def __init__(self, browser: Browser, site: Site) -> None:
        super().__init__(browser)
        self._site, self._registry = site, site.registry
        self._rows = {"unfinished": _FIRST_ROWS, "past": _FIRST_ROWS}

    def draw(self) -> Tag:
        t = self.t
        brand = EMBLEM, tag("div", "", tag("h1", "", "Dicehall", translate="no"), tag("p", "", t("chooser.tagline")))
        return tag(
            "main",
            "hall",
            tag("header", "hall-head", flat("div", "hall-brand", brand), controls.languages(t)),
            self._way_to_stand(),
            tag("div", "cards", [self._card(look) for look in self._site.looks.values()]),
            tag("div", "cards lists", self._join(), self._list("unfinished"), self._list("past"), self._upload()),
        )

    def on_new_table(self, game: str) -> None:
        table = self._registry.open(self.browser.who, self._site.looks[game].default_setup(), self.browser.address)
        self.go_to(f"/t/{table.code}")

    def on_join(self) -> None:
        typed = self.sent_fields.get("code", "")
        if not tidy_code(typed):
            raise Problem("no_code")
        self.go_to(f"/t/{self._registry.find(typed, self.browser.address, self.browser.who).code}")

    def on_more(self, kind: str) -> None:
        self._rows[kind] += _MORE_ROWS

    def on_past_game(self, game: Summary) -> None:
        try:
            self.dialog = PastGameDialog(self, self._site, game, self._about(game), self.on_delete)
        except Problem as problem:
            if problem.code == "game_unreadable":
                self.on_delete(game)  # all that can still be done with it
            raise

    def on_delete(self, game: Summary) -> None:
        who, about = self.browser.who, self._about(game)
        if self._registry.may_delete(who, game):
            self.dialog = Confirm(self, "delete", partial(self._registry.delete_game, who, game), about)
        else:
            self.dialog = Confirm(self, "leave", partial(self._leave, game), about)

    def on_upload(self) -> None:
        self.read_upload("upload", lambda content: Recording(parse_record(content, GAMES)), self._watch)

    def _watch(self, recording: Recording) -> None:
        self.go_to(f"/replay/{self._site.keep_upload(recording)}")

    def _leave(self, game: Summary) -> None:
        who, kiosk = self.browser.who, self._site.kiosk
        seat = kiosk.table.state.seat_of(who) if kiosk and kiosk.table.code == game.code else None
        if kiosk and seat is not None and game.winner is None:
            kiosk.seats.leave(who, seat)  # so that a bot gets it
        self._registry.leave_game(who, game)

    def _about(self, game: Summary) -> Tag:
        return flat("p", "about-game", _described(self.t, self._site.looks.get(game.game), game), data_testid="about")

    def _way_to_stand(self) -> Tag | None:
        if not self._site.kiosk:
            return None
        return controls.link(self.t("chooser.to_stand"), f"{self.browser.prefix}/play", "to-stand", "primary to-stand")

    def _card(self, look: Look) -> Tag:
        t, game = self.t, look.game.id
        latest = self._registry.store.latest(self.browser.who, game)
        unfinished = latest if latest and latest.winner is None and latest.has_begun else None
        path = f"/t/{unfinished.code}" if unfinished else f"/{game}?again" if latest else f"/{game}"
        poster = flat(
            "a",
            "poster",
            _picture(t, look),
            _words(t, look, t("chooser.continue" if unfinished else "chooser.play")),
            href=self.browser.prefix + path,
            data_testid=f"play-{game}",
        )
        new_table = controls.button(t("chooser.new_table"), Do("new_table", game), f"new-{game}", "new-table")
        return tag("section", f"card {GLASS}", poster, new_table if latest else None)

    def _join(self) -> Tag:
        t = self.t
        field = controls.text_field(
            "code", t("invite.code"), "", placeholder=t("invite.code"), autocapitalize="characters"
        )
        form = tag(
            "form", "join", field, controls.button(t("chooser.join"), Do("join"), "join", "primary", type="submit")
        )
        return tag(
            "section", f"box {GLASS}", tag("h2", "", t("chooser.have_code")), form, self.error_of("join"), key="join"
        )

    def _upload(self) -> Tag:
        upload = controls.file_button(self.t("chooser.upload"), Do("upload"), "record-file")
        heading = tag("h2", "", self.t("chooser.have_record"))
        return tag("section", f"box {GLASS}", heading, upload, self.error_of("upload"), key="upload")

    def _list(self, kind: str) -> Tag | None:
        limit = self._rows[kind]
        games = self._registry.store.attended(self.browser.who, finished=kind == "past", limit=limit + 1)
        if not games:
            return None
        more = controls.button(self.t("chooser.more"), Do("more", kind), f"more-{kind}") if len(games) > limit else None
        rows = [_row(self.t, self._site.looks.get(game.game), game, self.browser.prefix) for game in games[:limit]]
        return tag(
            "section", f"box game-rows {GLASS}", tag("h2", "", self.t(f"chooser.{kind}")), rows, more, data_testid=kind
        )


@cached
def _row(t: Translator, look: Look | None, game: Summary, prefix: str) -> tuple[Tag, ...]:
    key, words = f"{game.code}-{game.round}", _described(t, look, game)
    if game.winner_name is not None:
        opens = {"click": Do("past_game", game)}
        return (flat("button", "game-row whole", words, icon("forward"), on=opens, data_testid=f"past-{key}"),)
    label = f"{t('chooser.delete')}: {_title(t, look, game)}, {game.code}"
    return (
        flat("a", "game-row", words, href=f"{prefix}/t/{game.code}", data_testid=f"continue-{game.code}"),
        controls.icon_button("delete", label, Do("delete", game), f"delete-{key}"),
    )


def _described(t: Translator, look: Look | None, game: Summary) -> Tag:
    names = shown_names(t, game.players)
    when = datetime.fromtimestamp(game.updated).strftime(t("page.date_format"))
    if game.winner is not None and game.winner < len(names):
        details = t("chooser.won", name=names[game.winner], round=game.round, when=when)
    else:
        details = t("chooser.stands", players=", ".join(names), turn=game.turn, when=when)
    return tag("span", "", tag("b", "", _title(t, look, game)), tag("small", "", controls.sentence(details, names)))


def _title(t: Translator, look: Look | None, game: Summary) -> str:
    return look.title(t) if look and game.players else t("chooser.unreadable")


@cached
def _picture(t: Translator, look: Look) -> Tag:
    return flat("div", f"poster-picture theme-{look.game.id}", look.picture(t), aria_hidden="true")


@cached
def _words(t: Translator, look: Look, invitation: str) -> Tag:
    title, tagline = tag("h2", "", look.title(t)), tag("p", "", t(f"{look.game.id}.tagline"))
    return flat("div", "poster-words", title, tagline, tag("span", "button primary", invitation))
