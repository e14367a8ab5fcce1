"""What the browser draws and sounds between two positions, in slow motion."""

from math import dist, log10

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.film import STEPPED, Film
from tests.support.games import CHALLENGE, ULAR, played, standing_on, whole_game
from tests.support.server import Server

CAPTURE = "6a 1a 6a 1a 6a 4"
PLACE = """(pawn) => {
    const { e, f } = new DOMMatrix(getComputedStyle(document.querySelector(`[data-pawn="${pawn}"]`)).transform);
    return [e, f];
}"""
DOUBLES_PLACE = """() => {
    const layer = document.querySelector(".effects");
    const [its, boards] = [layer.firstChild.getBoundingClientRect(), layer.getBoundingClientRect()];
    const offsets = [its.x + its.width / 2 - boards.x, its.y + its.height / 2 - boards.y];
    return offsets.map((offset) => (1000 * offset) / boards.width);
}"""
IS_ON_SNAKE = """([x, y]) => document.querySelector('[data-snake="88-48"] .body').isPointInFill(new DOMPoint(x, y))"""
LOUDEST_TENTH_OF_A_SECOND = """async (name) => {
    const audio = new OfflineAudioContext(1, 88200, 44100);
    dicehall.synthesize(audio, dicehall.sounds[name], 0);
    const samples = (await audio.startRendering()).getChannelData(0);
    const power = (from) => samples.slice(from, from + 4410).reduce((sum, each) => sum + each ** 2, 0) / 4410;
    return Math.max(...Array.from({ length: 190 }, (_, step) => power(step * 441)));
}"""


@pytest.fixture(scope="module")
def stepped(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("stepped"), "--seed", 1, command=STEPPED) as server:
        yield server


@pytest.fixture
def film(stepped, player):
    def film(match, *, motion=True):
        person = player(PHONE, motion=motion).open(stepped.stage(match))
        return person, Film(stepped, person)

    return film


def course(person, film, pawn, milliseconds, place=PLACE):
    places = []
    for _ in range(milliseconds // 30):
        places.append(person.page.evaluate(place, pawn))
        film.advance(30)
    return places


def callouts(person):
    return person.page.locator("[data-callout]:visible").all_text_contents()


def test_a_sliding_token_is_on_the_snakes_body_all_the_way(film):
    person, film = film(standing_on(87))
    film.roll(1)
    film.advance(641)  # the die, and one step
    assert (person.board()["pawns"]["0-0"], callouts(person)) == (48, ["Aduh!"])
    film.advance(60)  # from the middle of its head
    places = course(person, film, "0-0", 690)
    assert [person.page.evaluate(IS_ON_SNAKE, place) for place in places] == [True] * 23
    assert places == sorted(places, key=lambda place: place[1])
    assert dist(places[0], places[-1]) > 280
    film.advance(150)
    assert person.page.evaluate(PLACE, "0-0") == [750, 548]


def test_a_climbing_token_stays_between_the_rails(film):
    person, film = film(standing_on(17))
    film.roll(1)
    film.advance(641)
    foot, top = 250 + 850j, 350 + 450j
    places = [(complex(*place) - foot) / (top - foot) for place in course(person, film, "0-0", 360)]
    assert max(abs(place.imag) for place in places) * abs(top - foot) < 15
    assert (places[0].real < 0.1, places[-1].real > 0.95, callouts(person)) == (True, True, ["Naik!"])


def test_a_captured_pawn_flies_home_in_an_arc_and_nothing_is_left_behind(film):
    person, film = film(played(CHALLENGE, CAPTURE))
    cell, count = person.page.evaluate(PLACE, "1-0"), person.page.locator(".effects *").count()
    film.press("move-0")
    film.advance(681)
    places = course(person, film, "1-0", 760, DOUBLES_PLACE)
    assert (dist(places[0], cell) < 5, callouts(person)) == (True, ["Geschlagen!"])
    assert min(y for _, y in places) < min(places[0][1], places[-1][1]) - 100
    assert dist(places[-1], person.page.evaluate(PLACE, "1-0")) < 80
    for _ in range(2):
        film.advance(1000)
    expect(person.page.locator(".effects *")).to_have_count(count)


@pytest.mark.parametrize("why", ["reduced motion", "a reload"])
def test_without_the_ride_the_token_stands_on_its_cell(film, why):
    person, film = film(standing_on(87), motion=why == "a reload")
    film.roll(1)
    film.advance(641)
    if why == "a reload":
        person.open(person.page.url)
    assert person.board()["phase"] == "busy"
    assert (person.page.evaluate(PLACE, "0-0"), callouts(person)) == ([750, 548], [])


def test_with_no_pace_a_moment_is_not_drawn(server, player):
    person = player(motion=True).open(server.stage(played(CHALLENGE, CAPTURE)))
    person.page.evaluate("addEventListener('dicehall:hit', () => (window.wasDrawn = true))")
    assert person.act()["cue"] == "hit:0-0:1-0"
    assert person.page.evaluate("window.wasDrawn") is None


@pytest.mark.parametrize("game", [ULAR, CHALLENGE])
def test_a_tap_on_the_die_rolls_it(server, player, game):
    assert player(PHONE, touch=True).open(server.stage(played(game))).press("die").settled(1)["actions"] == 1


def test_every_moment_is_as_loud_as_the_others_and_the_frequent_sounds_are_softer(server, player):
    page = player().open(server.url).page
    names = page.evaluate("Object.keys(dicehall.sounds)")
    levels = {name: round(10 * log10(page.evaluate(LOUDEST_TENTH_OF_A_SECOND, name)), 1) for name in names}
    frequent = [levels.pop(name) for name in ("click", "step", "roll", "face", "miss", "turn")]
    assert max(levels.values()) - min(levels.values()) <= 3, levels
    assert max(frequent) < min(levels.values())


@pytest.mark.parametrize(("game", "cover"), [(ULAR, "celebration"), (CHALLENGE, "winner-dialog")])
def test_escape_shows_the_board_under_a_win(server, player, game, cover):
    person = player().open(server.stage(whole_game(game)))
    person.find(cover).wait_for()
    person.page.keyboard.press("Escape")
    person.find(cover).wait_for(state="detached")
    assert person.board()["phase"] == "won"
