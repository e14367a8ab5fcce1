"""Building the site from the options, and running it."""

import gc
import logging
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom

import segno
from nicegui import app, ui
from starlette.middleware.gzip import GZipMiddleware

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
from ui.assets import STATIC
from ui.pages.resources import add_resources
from ui.pages.routes import add_pages
from ui.server import network
from ui.server.gate import Gate
from ui.server.options import Options
from ui.server.outbox import replace_outbox
from ui.server.static_files import StaticFiles
from ui.server.turnstile import Turnstile
from ui.site import Site, make_looks

# Long enough that a busy phone answers its ping in time; NiceGUI derives the ping times from it.
_RECONNECT_SECONDS = 20.0

log = logging.getLogger("dicehall")


def serve(options: Options) -> None:
    site = make_site(options)
    try:
        network.require_free_port(options.host, options.port)
    except Exception:
        _close(site)
        raise
    install(site, options)
    app.on_startup(partial(_announce, site, options))
    app.on_startup(_calm_the_collector)
    app.on_shutdown(lambda: log.info("Stopped. Every game is saved."))
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    log.setLevel(logging.INFO)
    with suppress(KeyboardInterrupt):
        ui.run(
            host=options.host,
            port=options.port,
            show=options.open_browser and (f"/kiosk?key={site.folder.kiosk_key}" if site.stand else True),
            reload=False,
            title="Dicehall",
            favicon=STATIC / "icons" / "icon-48.png",
            reconnect_timeout=_RECONNECT_SECONDS,
            binding_refresh_interval=None,
            gzip_middleware_factory=partial(GZipMiddleware, compresslevel=6),
            show_welcome_message=False,
            ws_per_message_deflate=False,  # updates are small, and a compressor costs each screen 300 KB
            timeout_graceful_shutdown=3,
        )


def make_site(options: Options) -> Site:
    branding = read_branding(options.branding) if options.branding else default_branding()
    looks = make_looks(read_board(options.board) if options.board else default_board(), branding)
    with located(file=options.board):
        for look in looks.values():
            look.default_setup()  # refuses a board that cannot be finished

    folder = DataFolder(options.data_dir)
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
    add_pages(site)
    add_resources(site)
    app.add_middleware(Turnstile)
    app.add_middleware(StaticFiles)
    app.add_middleware(Gate, folder=site.folder, public_url=options.public_url)
    app.on_startup(site.hall.start)
    if site.stand:
        app.on_startup(site.stand.start)
    app.on_shutdown(partial(_close, site))


def _close(site: Site) -> None:
    if site.stand:
        site.stand.stop()
    site.hall.stop()
    site.hall.store.close()
    site.folder.release()


def _calm_the_collector() -> None:
    """Every table waits for a collection. Many small ones cost more than a few large ones, so make them rare."""
    gc.freeze()
    gc.set_threshold(50_000, 2, 2)


def _announce(site: Site, options: Options) -> None:
    local, public = network.local_url(options), site.public_url()
    print(f"Dicehall is at {local}\nGames are saved in {options.data_dir}")
    if site.stand:
        print(f"The stand's screen: {local}/kiosk?key={site.folder.kiosk_key}")
    if public:
        print(f"Phones join at {public}")
        with suppress(UnicodeError):  # a console that cannot draw blocks still has the address
            segno.make_qr(f"{public}/play" if site.stand else public).terminal(compact=True, border=2)
    elif options.lan:
        print("No network address found yet. Connect to the Wi-Fi, or give --public-url.")
    print("Press Ctrl+C to stop.", flush=True)
