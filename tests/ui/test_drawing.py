from itertools import combinations

from engine.ular_tangga.board import FINISH
from ui.ular_tangga.geometry import centre, token_spot
from ui.ular_tangga.snakes import _flanks, _spine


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
