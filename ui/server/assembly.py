"""Building the site from the options, and mounting it on NiceGUI's app."""

from functools import partial
from random import Random, SystemRandom

from nicegui import app

from engine.kiosk.kiosk import Kiosk
from engine.storage.database import Database
from engine.storage.folder import DataFolder
from engine.tables.clock import Clock
from engine.tables.limits import Limits
from engine.tables.registry import TableRegistry
from engine.tables.store import TableStore
from engine.tables.table import TableContext
from ui.games.catalog import VIEWS
from ui.home.chooser import ChooserPage
from ui.kiosk.routes import KioskRoutes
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
from ui.table.routes import TableRoutes


def make_site(options: Options) -> Site:
    views = {view.game.id: view(options.files) for view in VIEWS}
    folder = DataFolder(options.data_dir)
    if options.kiosk:
        _ = folder.kiosk_key  # a damaged one is refused now, and not at the stand
    folder.claim()
    dice = SystemRandom() if options.seed is None else Random(options.seed)
    context, limits = TableContext(Clock(), dice, options.pace), Limits(screens=options.max_screens)
    registry = TableRegistry(TableStore(Database(folder.database)), context, limits)
    site = Site(folder, registry, views, partial(network.public_url, options))
    if kiosk := options.kiosk:
        offers = [views[game].default_setup(4, views[game].game.presets.get(kiosk.preset)) for game in kiosk.games]
        site.kiosk, site.wifi = Kiosk(registry, offers, kiosk.options), kiosk.wifi
    return site


def install(site: Site, options: Options) -> None:
    patch_resending()
    patch_sending()
    patch_template()
    app.storage.max_tab_storage_age = 0  # no page uses it, and NiceGUI would keep each visitor's for 30 days
    tables = TableRoutes(site)
    pages: dict[str, Opener] = {"/": lambda browser, _: ChooserPage(browser, site), **tables.pages}
    if site.kiosk:
        kiosk = KioskRoutes(site, site.kiosk, tables)
        add_pages({**pages, **kiosk.pages}, kiosk.refuse)
    else:
        add_pages(pages)
    app.get("/t/{code}/record.json")(tables.record)
    add_resources(site.registry.store.database)
    for view in site.views.values():
        view.add_routes()
    app.add_middleware(PageQueue)
    app.add_middleware(StaticFiles)
    app.add_middleware(IdentityMiddleware, folder=site.folder, public_url=options.public_url)
    app.on_startup(site.registry.start)
    if site.kiosk:
        app.on_startup(site.kiosk.start)
    app.on_shutdown(partial(close_site, site))


def close_site(site: Site) -> None:
    if site.kiosk:
        site.kiosk.stop()
    site.registry.stop()
    site.registry.store.database.close()
    site.folder.release()
