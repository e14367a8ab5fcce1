"""Every page and dialog, at every size and in every language."""

import pytest

from tests.support.browser import DESKTOP, SMALL_PHONE
from tests.support.games import CHALLENGE, ULAR
from tests.support.screens import SIZES, axe_violations, game_tour, hall_tour, layout_faults
from ui.i18n import LANGUAGES

ZOOMED_DESKTOP = (683, 384)  # 1366 by 768 at 200 %


def tour(server, person, part):
    return hall_tour(server, person) if part == "hall" else game_tour(server, person, part)


@pytest.mark.parametrize("part", [ULAR, CHALLENGE, "hall"])
def test_every_screen_fits_every_size_and_passes_axe(server, player, part):
    person, faults = player(), {}
    for name in tour(server, person, part):
        for size in (*SIZES, ZOOMED_DESKTOP, DESKTOP):
            person.resize(size)
            faults[name, size] = layout_faults(person)
        for size in (SMALL_PHONE, DESKTOP):
            person.resize(size)
            faults[name, size] += axe_violations(person)
    assert {where: found for where, found in faults.items() if found} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_in_any_language(server, player, language):
    person, faults = player(SMALL_PHONE, touch=True), {}
    person.context.add_cookies([{"name": "dicehall-language", "value": language, "url": server.url}])
    for part in (ULAR, CHALLENGE, "hall"):
        faults |= {(part, name): layout_faults(person) for name in tour(server, person, part)}
    assert {where: found for where, found in faults.items() if found} == {}


def test_a_long_brand_fits_and_its_logo_is_only_an_image(serve, player, tmp_path):
    (tmp_path / "logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"><script>alert(1)</script></svg>'
    )
    (tmp_path / "brand.toml").write_text(
        'brand = "STADTWERKE UNTERSCHLEISSHEIM <b> & CO. KG"\n'
        'title = "DIE GROSSE ENERGIEWENDE-RALLYE 2027"\n'
        'subtitle = "Sonne, Wind und Wasser für alle Haushalte der Region: spielen Sie mit"\n'
        'logo = "logo.svg"\n[teams.north]\ncolour = "#000"\n[roles.1]\nname = "Aufsichtsratsvorsitzende"'
    )
    server = serve("--branding", tmp_path / "brand.toml")
    person = player().open(f"{server.url}/board-challenge").press("start-game")
    person.page.wait_for_selector("dialog", state="detached")
    for size in SIZES:
        person.resize(size)
        assert layout_faults(person) == [], size
    assert axe_violations(person) == []
    assert person.find("logo").locator("img").evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0
    assert "sandbox" in person.context.request.get(f"{server.url}/logo").headers["content-security-policy"]
