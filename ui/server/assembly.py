"""Building the site from the options, and mounting it on NiceGUI's app."""

from functools import partial
from random import Random, SystemRandom

from nicegui import app

from engine.board_challenge.branding import default_branding, read_branding
from engine.problem import located
from engine.storage.folder import DataFolder
from engine.storage.store import Store
from engine.tables.clock import Clock
from engine.tables.hall import Hall
from engine.tables.limits import Limits
from engine.tables.stand import Stand
from engine.tables.table import Surroundings
from engine.ular_tangga.board import default_board, read_board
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
    hall = Hall(Store(folder.database), Surroundings(Clock(), dice, options.pace), Limits(screens=options.max_screens))
    site = Site(folder, hall, branding, looks, partial(network.public_url, options))
    if kiosk := options.kiosk:
        offers = [looks[game].default_setup(4, looks[game].game.presets.get(kiosk.preset)) for game in kiosk.games]
        site.stand, site.wifi = Stand(hall, offers, kiosk.stand), kiosk.wifi
    return site


def install(site: Site, options: Options) -> None:
    replace_outbox()
    app.storage.max_tab_storage_age = 0  # no page uses it, and NiceGUI would keep each visitor's for 30 days
    add_pages(site, PendingPages().add)
    add_resources(site)
    app.add_middleware(Turnstile)
    app.add_middleware(StaticFiles)
    app.add_middleware(Gate, folder=site.folder, public_url=options.public_url)
    app.on_startup(site.hall.start)
    if site.stand:
        app.on_startup(site.stand.start)
    app.on_shutdown(partial(close_site, site))


def close_site(site: Site) -> None:
    if site.stand:
        site.stand.stop()
    site.hall.stop()
    site.hall.store.close()
    site.folder.release()
