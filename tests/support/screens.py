"""A tour of every screen that the product has, and the checks to run on each."""

from io import BytesIO
from pathlib import Path

import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from engine.tables.state import Preferences
from tests.support.games import CHALLENGE, ULAR, busy_choice, cut, whole_game

SIZES = ((360, 640), (390, 844), (844, 390), (768, 1024), (1366, 768), (1920, 1080))
LONG_NAMES = (
    "Wolfgang-Maximilian Müll",
    "Die unschlagbaren Turbos",
    "<img src=x onerror=a(1)>",
    "Tim Mawar Merah Merekah!",
)

_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
_WCAG = {
    "preload": False,
    "runOnly": {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]},
}


def layout_faults(player):
    player.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return player.page.evaluate(_LAYOUT_FAULTS, {"fingers": min(player.page.viewport_size.values()) < 500})


def axe_violations(player):
    violations = Axe().run(player.page, options=_WCAG).response["violations"]
    return [f"{violation['id']}: {node['html'][:120]}" for violation in violations for node in violation["nodes"]]


def scan(player):
    """The QR codes in a screenshot, from left to right."""
    player.page.wait_for_selector(".qr")
    found = zxingcpp.read_barcodes(Image.open(BytesIO(player.page.screenshot())), zxingcpp.BarcodeFormat.QRCode)
    return [code.text for code in sorted(found, key=lambda code: code.position.top_left.x)]


def _dialog(player, name, *presses):
    player.press(*presses).find(f"{name}-dialog").wait_for()
    return name


def game_tour(server, player, game):
    """Yields the name of each screen of a game while the player is looking at it."""
    is_challenge = game == CHALLENGE
    middle = busy_choice(names=LONG_NAMES) if is_challenge else cut(whole_game(ULAR, names=LONG_NAMES), 30)
    player.open(server.stage(middle, preferences=Preferences(hints=True)))
    yield "playing"
    for name in ("rules", "statistics", "position", "keys"):
        yield _dialog(player, name, "menu", f"menu-{name}")
        player.close_dialog()
    for name in ("menu", "invite"):
        yield _dialog(player, name, name)
        player.close_dialog()
    yield _dialog(player, "setup", "new-game" if is_challenge else "options")
    player.page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    yield "setup-unfolded"
    yield _dialog(player, "confirm", "start-game")

    player.open(server.stage(middle).partition("/host")[0])
    yield _dialog(player, "join")
    player.press(f"take-seat-{middle.state.current}").page.wait_for_selector("dialog", state="detached")
    yield "guest"

    player.page.wait_for_selector(".own-turn")
    player.open(server.stage(middle, locked=True, guests=("someone", None, None, None)).partition("/host")[0])
    player.errors.clear()  # the status 403
    player.press("ask-seat-0").find("request-outlook").wait_for()
    yield "door"

    player.open(server.stage(whole_game(game, 4)))
    yield "won"
    player.press("winner-replay").find("replay-slider").wait_for()
    player.ready()
    yield "replay"


def hall_tour(server, player):
    for match in (whole_game(ULAR), busy_choice(names=LONG_NAMES)):
        player.open(server.stage(match))
    player.open(server.url)
    yield "chooser"
    player.page.locator("button.game-row").first.click()
    yield _dialog(player, "past-game")
    player.open(f"{server.url}/t/NOSUCH")
    player.errors.clear()  # the status 404
    yield "notice"
