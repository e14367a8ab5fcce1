"""These read the stand's state afresh at every look, so that they hold however slow the machine is."""

import pytest

from tests.support.browser import PHONE
from tests.support.games import CHALLENGE, ULAR
from tests.support.screens import axe_violations, layout_faults, scan
from tests.support.server import wait_until

PLAY_PROMPTLY = """setInterval(() => {
    document.querySelector(".move, .roll:enabled, [data-testid=return-to-seat]")?.click();
}, 60)"""


def reaches(kiosk, mode):
    kiosk.page.wait_for_selector(f"[data-testid=kiosk][data-mode={mode}]", state="attached", timeout=240_000)


def test_the_whole_cycle_from_idle_to_idle_with_a_visitor_who_walks_away(serve, player):
    times = "--kiosk-lobby-seconds", 600, "--kiosk-turn-seconds", 5, "--kiosk-return-seconds", 12
    server = serve("--kiosk", "--pace", 0.15, "--kiosk-games", CHALLENGE, *times)
    kiosk = player((1280, 720)).open(server.kiosk_url)
    kiosk.page.wait_for_function("document.querySelector('.board').dataset.actions > 2")
    assert kiosk.page.locator(".page").get_attribute("data-sound") == "off"
    (link,) = scan(kiosk)

    stays, leaves = player(PHONE, touch=True), player(PHONE, touch=True)
    stays.context.add_init_script(PLAY_PROMPTLY)
    stays.open(link).press("take-seat-1")
    leaves.open(link).press("take-seat-0").find("leave-seat-0").wait_for()
    code = stays.board()["table"]
    leaves.page.close()
    stays.press("start-game")

    kiosk.page.wait_for_selector(".banner [data-testid=countdown]")
    wait_until(lambda: server.record(code)["bots"][0], "a bot in the seat of the one who left")
    kiosk.find("winner-dialog").wait_for(timeout=240_000)
    reaches(kiosk, "idle")
    stays.press("play-again").find("take-seat-1").wait_for()
    assert stays.board()["table"] != code


@pytest.mark.parametrize("game", [CHALLENGE, ULAR])
def test_the_stand_fits_every_screen_leads_nowhere_and_survives_a_restart(serve, player, game):
    wifi = "--wifi-name", "Gäste, 2; B", "--wifi-password", "geheim123"
    times = "--kiosk-lobby-seconds", 600, "--kiosk-turn-seconds", 600
    server = serve("--kiosk", "--pace", 50, "--kiosk-games", game, *wifi, *times)
    kiosk = player((1280, 720)).open(server.kiosk_url)
    assert kiosk.page.locator("meta[content=notranslate]").count() == 1
    assert scan(kiosk) == ["WIFI:T:WPA;S:Gäste\\, 2\\; B;P:geheim123;;", f"{server.lan_url}/play"]

    for mode, presses in (("idle", ()), ("lobby", ("touch-to-play",)), ("playing", ("take-seat-0", "start-game"))):
        reaches(kiosk.press(*presses), mode)
        assert (axe_violations(kiosk), kiosk.page.locator("a").count()) == ([], 0)
        for size in ((3840, 2160), (1080, 1920), (720, 1280), (1280, 720)):
            kiosk.resize(size)
            assert layout_faults(kiosk) == [], (mode, size)
    assert not kiosk.page.evaluate(
        "document.body.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    )

    code = kiosk.board()["table"]
    kiosk.may_lose_connection = True
    kiosk.page.evaluate("window.isFromBeforeTheKill = true")
    server.kill()
    server.start()
    kiosk.page.wait_for_function("!window.isFromBeforeTheKill && window.socket?.connected")
    assert (kiosk.board()["table"], kiosk.find("roll").is_enabled()) == (code, True)


def test_a_visitors_screens_fit_a_phone(serve, player):
    server = serve("--kiosk", "--kiosk-names", "--kiosk-lobby-seconds", 600)
    phone = player((360, 640), touch=True).open(f"{server.url}/play")
    phone.find("own-name").fill("Ana")
    phone.press("take-seat-0").find("leave-seat-0").wait_for()
    assert (layout_faults(phone), axe_violations(phone)) == ([], [])
    assert server.record(phone.board()["table"])["players"][0] == "Ana"
