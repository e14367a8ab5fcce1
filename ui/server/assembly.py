"""Building the site from the options, and mounting it on NiceGUI's app."""

import logging
from functools import partial
from pathlib import Path
from random import Random, SystemRandom

from nicegui import app
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from engine.boards.store import BoardStore
from engine.classroom.registry import ClassRegistry
from engine.core.problem import Problem
from engine.core.setup import Setup
from engine.kiosk.kiosk import Kiosk
from engine.questions.draft import Draft
from engine.questions.library import FILE_DECK, SERVER, Library
from engine.questions.reader import MAX_DECK_BYTES, read_draft_file
from engine.questions.store import DeckStore
from engine.storage.database import Database
from engine.storage.folder import DataFolder
from engine.tables.clock import Clock
from engine.tables.limits import Limits
from engine.tables.registry import TableRegistry
from engine.tables.store import TableStore
from engine.tables.table import TableContext
from ui.classroom.routes import ClassRoutes
from ui.editor.routes import EditorRoutes
from ui.games.catalog import VIEWS
from ui.home.chooser import ChooserPage
from ui.i18n import FALLBACK, translator
from ui.kiosk.routes import KioskRoutes
from ui.owner.routes import OwnerRoutes
from ui.page.notice import NoticePage
from ui.questions.routes import QuestionRoutes
from ui.server import network
from ui.server.identity import IdentityMiddleware
from ui.server.options import Options
from ui.server.page_queue import PageQueue
from ui.server.pages import Opener, add_pages
from ui.server.patches.resending import patch_resending
from ui.server.patches.sending import patch_sending
from ui.server.patches.template import patch_template
from ui.server.resources import add_resources
from ui.server.static_files import StaticFiles
from ui.site import Site
from ui.table.game_view import GameView
from ui.table.routes import TableRoutes

_FORM_BYTES = 10_000  # around an uploaded file

log = logging.getLogger("dicehall")


def make_site(options: Options) -> Site:
    views = {view.game.id: view(options.files) for view in VIEWS}
    questions = _read_questions(options.questions) if options.questions else None
    folder = DataFolder(options.data_dir)
    _ = folder.owner_key, options.kiosk and folder.kiosk_key  # a damaged one is refused now, and not at the stand
    folder.claim()
    dice = SystemRandom() if options.seed is None else Random(options.seed)
    database = Database(folder.database)
    library = Library(DeckStore(database), questions)
    context, limits = TableContext(Clock(), dice, options.pace, library.newest), Limits(screens=options.max_screens)
    registry = TableRegistry(TableStore(database), context, limits)
    site = Site(
        folder,
        registry,
        ClassRegistry(registry),
        library,
        BoardStore(database),
        views,
        partial(network.public_url, options),
    )
    if kiosk := options.kiosk:
        deck = library.take(SERVER, FILE_DECK) if questions else None
        offers = [_offer(views[game], kiosk.preset, has_cards=bool(deck)) for game in kiosk.games]
        site.kiosk, site.wifi = Kiosk(registry, offers, kiosk.options, deck), kiosk.wifi
    return site


def _read_questions(path: Path) -> Draft:
    draft, t = read_draft_file(path), translator(FALLBACK)
    for remark in draft.remarks:
        log.warning("%s: %s", path, t.problem(remark.located))
    if not draft.questions:
        raise Problem("no_usable_question").at(file=path)
    return draft


def _offer(view: GameView, preset: str, *, has_cards: bool) -> Setup:
    cards = {"cards": True} if has_cards and "cards" in view.game.options else {}
    return view.default_setup(4, {**view.game.presets.get(preset, {}), **cards})


def install(site: Site, options: Options) -> None:
    patch_resending()
    patch_sending()
    patch_template()
    app.storage.max_tab_storage_age = 0  # no page uses it, and NiceGUI would keep each visitor's for 30 days
    tables, questions = TableRoutes(site), QuestionRoutes(site)
    app.get("/questions/template.xlsx")(questions.template)  # before the pages, of which one would fit too
    app.get("/questions/{deck}/export.{kind}")(questions.export)
    pages: dict[str, Opener] = {"/": lambda browser, _: ChooserPage(browser, site), **tables.pages}
    editor = EditorRoutes(site)
    app.get("/editor/{board}/board.toml")(editor.export)
    pages |= editor.pages | questions.pages | OwnerRoutes(site).pages
    kiosk = KioskRoutes(site, site.kiosk, tables) if site.kiosk else None
    pages |= kiosk.pages if kiosk else {}
    classes = ClassRoutes(site, pages["/t/{code}"])
    add_pages(pages | classes.pages, kiosk.refuse if kiosk else NoticePage)
    app.get("/t/{code}/report.xlsx")(classes.workbook)
    app.get("/t/{code}/record.json")(tables.record)
    add_resources(site.registry.store.database)
    for view in site.views.values():
        view.add_routes()
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_DECK_BYTES + _FORM_BYTES)
    app.add_middleware(PageQueue)
    app.add_middleware(StaticFiles)
    app.add_middleware(IdentityMiddleware, folder=site.folder, public_url=options.public_url)
    app.on_startup(site.registry.start)
    app.on_startup(site.classes.start)
    if site.kiosk:
        app.on_startup(site.kiosk.start)
    app.on_shutdown(partial(close_site, site))


def close_site(site: Site) -> None:
    if site.kiosk:
        site.kiosk.stop()
    site.classes.stop()
    site.registry.stop()
    site.registry.store.database.close()
    site.folder.release()
