import pytest

from engine.core.actions import Move, Roll
from engine.core.events import Blocked, Bounced, Jumped, Rolled, Walked, Won
from engine.core.state import State, apply
from engine.games.ular_tangga.board import Board, default_board
from engine.games.ular_tangga.odds import odds
from engine.games.ular_tangga.rules import UlarTangga
from tests.support.games import PUBLISHED_BOARD, ULAR, played
from tests.support.problems import refused


def roll_from(cell, value, **rules):
    return apply(UlarTangga(2, default_board(), **rules), State(((cell,), (1,))), Roll(value))


def test_the_board_is_the_usual_one():
    assert dict(default_board().ladders) == {3: 22, 11: 40, 18: 57, 27: 56, 35: 68, 43: 77, 51: 82, 61: 79, 73: 92}
    assert dict(default_board().snakes) == {98: 78, 95: 75, 88: 48, 64: 36, 47: 26, 25: 5, 19: 8}


def test_a_token_walks_and_then_jumps():
    state, events = roll_from(1, 2)
    assert events == (Rolled(0, 2), Walked(0, 0, 1, (2, 3)), Jumped(0, 3, 22))
    assert state == State(((22,), (1,)), current=1, turn=2)


def test_a_six_gives_no_extra_roll_and_tokens_share_a_cell():
    assert played(ULAR, "66").state == State(((7,), (7,)), current=0, turn=3)


def test_passing_100_stops_there_and_wins():
    state, events = roll_from(97, 6)
    assert events[1:] == (Walked(0, 0, 97, (98, 99, 100)), Won(0))
    with refused("game_over"):
        apply(UlarTangga(2, default_board()), state, Roll(1))


def test_exact_stays_put():
    state, events = roll_from(97, 4, finish="exact")
    assert (state.positions[0], state.current, events[1]) == ((97,), 1, Blocked(0, 4))


def test_bounce_walks_back_and_a_snake_there_applies():
    assert roll_from(99, 3, finish="bounce")[1][1:] == (
        Walked(0, 0, 99, (100, 99, 98)),
        Bounced(0, 2, 98),
        Jumped(0, 98, 78),
    )


def test_there_are_no_moves():
    with refused("roll_first"):
        played(ULAR, "1").play(Move(0))


@pytest.mark.parametrize(
    ("finish", "alone", "duel", "first"),
    [("reach", 30.8927, 43.009, 51.108), ("exact", 37.8435, 52.757, 50.878), ("bounce", 57.3080, 70.458, 50.513)],
)
def test_the_odds_are_the_reference_figures(finish, alone, duel, first):
    found = odds(UlarTangga(2, default_board(), finish))
    assert (round(found[0], 4), round(found[1], 3), round(100 * found[2], 3)) == (alone, duel, first)


def test_the_odds_of_the_published_board():
    assert round(odds(UlarTangga(2, PUBLISHED_BOARD, "exact")).mean_rolls, 4) == 39.2251


def test_six_again_leaves_one_players_rolls_alone_but_helps_the_first():
    plain, again = odds(UlarTangga(2, default_board())), odds(UlarTangga(2, default_board(), six_again=True))
    assert again.mean_rolls == pytest.approx(plain.mean_rolls)
    assert again.first_player_wins > plain.first_player_wins


def test_a_wall_of_snakes_is_a_trap_unless_a_ladder_leads_past_it():
    wall = tuple((head, 10) for head in range(50, 56))
    with refused("board_trap", "49"):
        UlarTangga(2, Board(snakes=wall))
    assert odds(UlarTangga(2, Board(ladders=((20, 70),), snakes=wall))).mean_rolls > 0


def test_a_board_that_takes_for_ever_gets_no_odds():
    snakes = tuple((head, 1) for head in range(2, 100) if head % 6 != 1)
    with refused("odds_too_long"):
        odds(UlarTangga(2, Board(snakes=snakes)))
