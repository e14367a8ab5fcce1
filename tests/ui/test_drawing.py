import re
from itertools import combinations, pairwise

import pytest

from engine.games.board_challenge.branding import default_branding
from engine.games.catalog import GAMES
from engine.games.ular_tangga.board import FINISH, default_board
from engine.tables.frames import animation, resting
from tests.support.games import PUBLISHED_BOARD, cut, whole_game
from ui.board_challenge.figures import badge
from ui.colour import contrast, legible
from ui.i18n import translator
from ui.site import make_looks
from ui.table.scene import Scene
from ui.ular_tangga.geometry import centre, token_spot
from ui.ular_tangga.scenery import scenery
from ui.ular_tangga.snakes import _flanks, _spine
from ui.view.tags import flat, markup, tag


def is_inside(point, cell):
    offset = point - centre(cell)
    return max(abs(offset.real), abs(offset.imag)) < 50


def test_the_cells_run_in_a_serpentine_from_the_bottom_left():
    assert [centre(cell) for cell in (1, 10, 11, 20, 100)] == [50 + 950j, 950 + 950j, 950 + 850j, 50 + 850j, 50 + 50j]


def test_every_possible_snake_joins_its_two_cells_and_stays_on_the_board():
    for tail, head in combinations(range(1, FINISH), 2):
        spine = _spine(head, tail)
        assert (is_inside(spine[0], head), is_inside(spine[-1], tail)) == (True, True), (head, tail)
        assert all(0 < point.real < 1000 and 0 < point.imag < 1000 for flank in _flanks(spine) for point in flank)


def test_tokens_that_share_a_cell_do_not_overlap():
    for crowd in (2, 3, 4):
        for one, other in combinations([token_spot(55, place, crowd) for place in range(crowd)], 2):
            assert abs(one.x - other.x) >= 52 * one.scale or abs(one.y - other.y) >= 76 * one.scale


@pytest.mark.parametrize("game", GAMES)
def test_between_the_cells_of_a_walk_only_the_pawns_change(game):
    look, whole = make_looks(default_board(), default_branding())[game], whole_game(game)
    match, frames = cut(whole, 0), []
    for action in whole.actions:
        shown, match = resting(match), match.play(action)
        frames += [shown, *(frame for frame, _ in animation(shown, match))]

    def all_but_the_pawns(frame):
        scene = Scene(translator("en"), whole.setup, whole.rules, frame, "host", "", True, tag("div"), may_play=True)
        before, after = markup(look.draw(scene)).split(markup(look.pawns(scene)))
        return before, after

    steps = [(earlier, later) for earlier, later in pairwise(frames) if later.is_step_after(earlier)]
    assert len(steps) > 20
    assert all(all_but_the_pawns(earlier) == all_but_the_pawns(later) for earlier, later in steps)


def test_text_is_escaped_in_markup():
    drawn = flat("p", "", tag("b", "", "<i>&", title='a" :b="1'))
    assert drawn.attributes["innerHTML"] == '<b title="a&quot; :b=&quot;1">&lt;i&gt;&amp;</b>'


@pytest.mark.parametrize("colour", ["#000000", "#002080", "#ffffff", "#808080", "#ef6b8a"])
@pytest.mark.parametrize("backing", ["#123247", "#ffffff"])
def test_any_colour_becomes_legible(colour, backing):
    assert contrast(legible(colour, backing), backing) >= 4.5


def test_a_board_draws_each_of_its_snakes_and_ladders_once():
    drawn = re.findall(r'data-(ladder|snake)="(\d+)-(\d+)"', markup(scenery(translator("id"), PUBLISHED_BOARD)))
    kinds = {"ladder": PUBLISHED_BOARD.ladders, "snake": PUBLISHED_BOARD.snakes}
    assert sorted(drawn) == sorted((kind, *map(str, jump)) for kind, jumps in kinds.items() for jump in jumps)


def test_the_built_in_symbols_are_drawn_and_need_no_font():
    badges = "".join(markup(badge(role.symbol)) for role in default_branding().roles)
    assert (re.findall('data-symbol="(.)"', badges), "<text" in badges) == (["▣", "€", "⚙", "♙"], False)
