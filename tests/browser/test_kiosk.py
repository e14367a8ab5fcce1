"""The dice are seeded and the server's time moves only when told, so every run plays the same games."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.film import STEPPED
from tests.support.games import CHALLENGE, ULAR, from_record
from tests.support.screens import axe_violations, layout_faults, scan
from tests.support.server import fetch


def reaches(kiosk, mode):
    kiosk.page.wait_for_selector(f"[data-testid=kiosk][data-mode={mode}]", state="attached")


def advance(server, seconds):
    fetch(f"{server.url}/advance?seconds={seconds}")


def test_the_whole_cycle_from_idle_to_idle_with_a_visitor_who_walks_away(serve, player):
    server = serve("--kiosk", "--seed", 1, "--kiosk-games", CHALLENGE, command=STEPPED)
    kiosk = player((1280, 720)).open(server.kiosk_url)
    advance(server, 10)
    kiosk.page.wait_for_function("document.querySelector('.board').dataset.actions > 2")
    assert kiosk.page.locator(".page").get_attribute("data-sound") == "off"
    (link,) = scan(kiosk)

    stays, leaves = player(PHONE, touch=True), player(PHONE, touch=True)
    stays.open(link).press("take-seat-1").find("leave-seat-1").wait_for()
    leaves.open(link).press("take-seat-0").find("leave-seat-0").wait_for()
    code = stays.board()["table"]
    reaches(kiosk, "lobby")
    stays.press("start-game")
    reaches(kiosk, "playing")

    advance(server, 35)
    expect(kiosk.page.locator(".banner [data-testid=countdown]")).to_contain_text("Team Türkis")
    while not (match := from_record(server.record(code))).is_over:
        advance(server, 3)  # to the end of an animation, or on to a bot's next action
        if match.state.current == 1:
            board = stays.settled(len(match.actions))
            stays.press(f"move-{board['movable'][0][-1]}" if board["movable"] else "roll")
            expect(stays.find("board")).to_have_attribute("data-actions", str(board["actions"] + 1))
    assert [bool(bot) for bot in match.setup.bots] == [True, False, True, True]
    advance(server, 3)
    kiosk.find("winner-dialog").wait_for()
    advance(server, 25)
    reaches(kiosk, "idle")
    stays.press("play-again").find("take-seat-1").wait_for()
    assert stays.board()["table"] != code


@pytest.mark.parametrize("game", [CHALLENGE, ULAR])
def test_the_stand_fits_every_screen_leads_nowhere_and_survives_a_restart(serve, player, game):
    wifi = "--wifi-name", "Gäste, 2; B", "--wifi-password", "geheim123"
    server = serve("--kiosk", "--seed", 1, "--kiosk-games", game, *wifi, command=STEPPED)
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
    server = serve("--kiosk", "--kiosk-names", command=STEPPED)
    phone = player((360, 640), touch=True).open(f"{server.url}/play")
    phone.find("own-name").fill("Ana")
    phone.press("take-seat-0").find("leave-seat-0").wait_for()
    assert (layout_faults(phone), axe_violations(phone)) == ([], [])
    assert server.record(phone.board()["table"])["players"][0] == "Ana"
