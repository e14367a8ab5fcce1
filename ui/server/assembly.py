"""Building the site from the options, and mounting it on NiceGUI's app."""

from functools import partial
from random import Random, SystemRandom

from nicegui import app

from engine.core.problem import located
from engine.games.board_challenge.branding import default_branding, read_branding
from engine.games.ular_tangga.board import default_board, read_board
from engine.kiosk.kiosk import Kiosk
from engine.storage.database import Database
from engine.storage.folder import DataFolder
from engine.tables.clock import Clock
from engine.tables.limits import Limits
from engine.tables.registry import TableRegistry
from engine.tables.store import TableStore
from engine.tables.table import TableContext
from ui.pages.resources import add_resources
from ui.pages.routes import add_pages
from ui.server import network
from ui.server.gate import Gate
from ui.server.options import Options
from ui.server.outbox import replace_outbox
from ui.server.pending_pages import PendingPages
from ui.server.static_files import StaticFiles
from ui.server.turnstile import Turnstile
from ui.site import Site, make_looks


def make_site(options: Options) -> Site:
    branding = read_branding(options.branding) if options.branding else default_branding()
    looks = make_looks(read_board(options.board) if options.board else default_board(), branding)
    with located(file=options.board):
        for look in looks.values():
            look.default_setup()  # refuses a board that cannot be finished

    folder = DataFolder(options.data_dir)
    if options.kiosk:
        _ = folder.kiosk_key  # a damaged one is refused now, and not at the stand
    folder.claim()
    dice = SystemRandom() if options.seed is None else Random(options.seed)
    registry = TableRegistry(
        TableStore(Database(folder.database)),
        TableContext(Clock(), dice, options.pace),
        Limits(screens=options.max_screens),
    )
    site = Site(folder, registry, branding, looks, partial(network.public_url, options))
    if kiosk := options.kiosk:
        offers = [looks[game].default_setup(4, looks[game].game.presets.get(kiosk.preset)) for game in kiosk.games]
        site.kiosk, site.wifi = Kiosk(registry, offers, kiosk.stand), kiosk.wifi
    return site


def install(site: Site, options: Options) -> None:
    replace_outbox()
    app.storage.max_tab_storage_age = 0  # no page uses it, and NiceGUI would keep each visitor's for 30 days
    add_pages(site, PendingPages().add)
    add_resources(site)
    app.add_middleware(Turnstile)
    app.add_middleware(StaticFiles)
    app.add_middleware(Gate, folder=site.folder, public_url=options.public_url)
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
