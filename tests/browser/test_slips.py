"""Fingers that tap twice, mice that miss, and browsers as people have set them."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, SMALL_PHONE
from tests.support.games import CHALLENGE, ULAR, played, whole_game
from tests.support.screens import scan

# The CEO stands on cell 20 and the CFO on 25, and the die shows 4.
NEIGHBOURS = "6a6a6a6a1a 111 6b6b6b6b6b 4"
# The page's clock stands still, so that both taps count as one double tap however slow the machine is.
STOP_TIME = (
    "Date.now = () => 1e12; const later = setTimeout; setTimeout = (work, ms) => later(work, ms === 450 ? 1e6 : ms); 0"
)
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.querySelector(".page"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => !text.parentElement.closest("[translate=no]"))) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: "¿" }));
    }
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def caught_up(person):
    """The answer to this comes after those to all earlier taps."""
    person.page.keyboard.press("p")
    person.find("position-dialog").wait_for()
    return person.board()


@pytest.mark.parametrize(("size", "touch"), [(DESKTOP, False), (PHONE, True)], ids=["mouse", "touch"])
def test_a_destination_moves_its_own_pawn(server, player, size, touch):
    person = player(size, touch=touch).open(server.stage(match := played(CHALLENGE, NEIGHBOURS)))
    assert match.state.positions[0][:2] == (19, 24)
    (person.page.touchscreen.tap if touch else person.page.mouse.click)(
        *centre(person.page.locator('[data-cell="24"]'))
    )
    assert person.settled(len(match.actions) + 1)["pawns"]["0-0"] == 23


def test_with_a_mouse_an_empty_cell_does_nothing_and_hover_shows_what_a_click_does(server, player):
    person = player().open(server.stage(match := played(CHALLENGE, NEIGHBOURS)))
    selected = """[...document.querySelectorAll("[data-movable]")]
        .filter((pawn) => getComputedStyle(pawn).getPropertyValue("--pulse")).map((pawn) => pawn.dataset.pawn)"""
    for cell, pawns in ((24, ["0-0"]), (29, ["0-1"]), (25, ["0-1"]), (26, [])):
        person.page.mouse.move(*(spot := centre(person.page.locator(f'[data-cell="{cell}"]'))))
        assert person.page.evaluate(selected) == pawns
    person.page.mouse.click(*spot)
    assert caught_up(person)["actions"] == len(match.actions)


def test_a_click_on_the_opponent_on_a_destination_captures_it(server, player):
    person = player().open(server.stage(played(CHALLENGE, "6a 1a 6a 1a 6a 4")))
    person.page.mouse.click(*centre(person.page.locator('[data-pawn="1-0"]')))
    assert person.settled(12)["pawns"]["1-0"] == -1


def test_the_second_tap_on_keep_playing_does_not_roll(server, player):
    person = player(SMALL_PHONE, touch=True).open(server.stage(played(ULAR, "1")))
    roll = person.find("roll").bounding_box()
    button = person.press("options").find("keep-playing").bounding_box()
    top, bottom = max(roll["y"], button["y"]), min(roll["y"] + roll["height"], button["y"] + button["height"])
    assert top < bottom, "the two buttons share no place"
    spot = button["x"] + button["width"] / 2, (top + bottom) / 2
    person.page.evaluate(STOP_TIME)
    person.page.touchscreen.tap(*spot)
    person.page.wait_for_selector("dialog", state="detached")
    person.page.touchscreen.tap(*spot)
    assert caught_up(person)["actions"] == 1


def test_a_board_that_appeared_under_the_mouse_listens_once_something_else_was_pressed(serve, player):
    person = player().open(f"{serve('--pace', 0, '--seed', 37).url}/{CHALLENGE}")
    person.page.evaluate(STOP_TIME)
    person.press("start-game").page.wait_for_selector("[data-testid=board][data-under-finger]")
    pawn = person.act()["movable"][0]
    person.page.mouse.click(*centre(person.page.locator(f'[data-pawn="{pawn}"]')))
    assert caught_up(person)["actions"] == 2


@pytest.mark.parametrize(("below_centre", "next_under_finger"), [(-18, "leave-seat-1"), (18, "take-seat-2")])
def test_the_second_tap_on_a_seat_neither_leaves_it_nor_takes_another(serve, player, below_centre, next_under_finger):
    """The rows move up when a seat is taken."""
    phone = player(PHONE, touch=True).open(f"{serve('--kiosk', '--kiosk-lobby-seconds', 600).url}/play")
    phone.find("countdown").wait_for()
    phone.page.evaluate(STOP_TIME)
    x, y = centre(phone.find("take-seat-1"))
    phone.page.touchscreen.tap(*(spot := (x, y + below_centre)))
    phone.find("leave-seat-1").wait_for()
    assert centre(phone.find(next_under_finger)) == pytest.approx(spot, abs=20)
    phone.page.touchscreen.tap(*spot)
    phone.find("language-de").press("Enter")
    expect(phone.find("seat-1")).to_contain_text("Dein Platz")


def test_enter_applies_a_name_and_escape_keeps_what_was_typed(server, player):
    person = player().open(server.stage(played(ULAR, "12"))).press("options")
    person.find("name-1").fill("Siti")
    person.page.keyboard.press("Escape")
    person.page.wait_for_selector("dialog", state="detached")
    expect(person.press("options").find("name-1")).to_have_value("Siti")
    person.find("name-0").fill("Budi")
    person.find("name-0").press("Enter")
    expect(person.find("turn")).to_have_text("Giliran: Budi")
    record = server.record(person.board()["table"])
    assert (record["players"], len(record["actions"])) == (["Budi", "Siti"], 2)


def test_an_open_setup_follows_what_a_guest_does(server, player):
    host = player().open(server.stage(played(ULAR, "12"))).press("options", "fold-preferences", "speed-fast")
    guest = player(PHONE, touch=True).open(host.page.url)
    guest.find("own-name").fill("Ana")
    guest.find("own-name").press("Enter")
    expect(host.find("name-1")).to_have_value("Ana")
    host.press("keep-playing").page.wait_for_selector("dialog", state="detached")
    assert server.record(host.board()["table"])["players"] == ["Pemain Biru", "Ana"]


def test_a_reload_stays_at_the_tabs_own_table_even_after_a_restart(serve, player):
    server = serve()
    person = player().open(f"{server.url}/{ULAR}")
    code = person.board()["table"]
    other = person.context.new_page()
    other.goto(server.url)
    other.get_by_test_id(f"new-{ULAR}").click()
    other.wait_for_url(re.compile("/t/"))
    assert person.page.url == f"{server.url}/t/{code}" != other.url
    person.page.evaluate("window.isFromBeforeTheKill = true")
    person.may_lose_connection = True
    server.kill()
    server.start()
    person.page.wait_for_function("!window.isFromBeforeTheKill && window.socket?.connected")
    assert person.board()["table"] == code


def test_blocked_cookies_are_named(server, player):
    person = player()
    person.context.add_init_script(
        'Object.defineProperty(window, "sessionStorage", { get() { throw new DOMException("", "SecurityError"); } })'
    )
    person.page.goto(f"{server.url}/{ULAR}")
    expect(person.page.locator("#no-cookies")).to_contain_text("blocks cookies")
    expect(person.page.locator("#no-cookies")).to_be_visible()
    expect(person.page.locator("#app")).to_be_hidden()
    person.errors.clear()


def picture_at_rest(page):
    """Return a screenshot once two in a row are alike, so that nothing in it is half painted."""
    shots = [page.screenshot(), page.screenshot()]
    while shots[-1] != shots[-2] and len(shots) < 20:
        shots.append(page.screenshot())
    return Image.open(BytesIO(shots[-1])).convert("RGB")


@pytest.mark.parametrize("game", [ULAR, CHALLENGE])
def test_forced_dark_mode_changes_no_colour(server, player, game):
    person = player(color_scheme="dark").open(server.stage(played(game))).press("invite")
    person.find("table-code").wait_for()
    person.page.evaluate("document.fonts.ready")
    before = picture_at_rest(person.page)
    person.context.new_cdp_session(person.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    change = ImageChops.difference(before, picture_at_rest(person.page))
    # A blurred panel that is painted anew may differ by a shade, while forced dark mode turns white to black.
    assert max(most for _, most in change.getextrema()) <= 8, change.getbbox()
    assert scan(person) == [person.page.url]


def test_in_a_translated_page_live_text_stays_live_and_names_stay_names(server, player):
    person = player().open(server.stage(whole_game(CHALLENGE))).press("rematch")
    person.settled(0)
    person.press("invite").find("table-code").wait_for()
    person.page.evaluate(TRANSLATE)
    assert person.find("table-code").text_content() == person.board()["table"]
    assert person.find("message").text_content() == "Team Türkis¿"
    person.close_dialog()
    person.act()
    expect(person.find("message")).not_to_contain_text("¿")
    person.press("menu").find("menu-dialog").wait_for()
    person.page.evaluate(TRANSLATE)
    expect(person.press("language-en").page.locator("#dialog-title")).to_have_text("Menu")
