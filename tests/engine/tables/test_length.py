import pytest

from engine.games.ular_tangga.board import Board
from engine.tables.length import measure
from engine.tables.state import Preferences
from tests.support.games import CHALLENGE, ULAR, setup_of


def minutes(game, seats=4, preferences=None, **more):
    setup = setup_of(game, seats, **more)
    return measure(setup).minutes(setup, preferences or Preferences())


def test_the_simulation_agrees_with_the_exact_odds():
    assert measure(setup_of(ULAR)).actions == pytest.approx(43.009, rel=0.05)
    assert measure(setup_of(ULAR, finish="bounce")).actions == pytest.approx(70.458, rel=0.1)


def test_players_rules_bots_and_help_all_count():
    usual = minutes(CHALLENGE)
    assert minutes(CHALLENGE, play_on=True) > usual
    shorter = [
        minutes(CHALLENGE, 3),
        minutes(CHALLENGE, pawns_to_win=2),
        minutes(CHALLENGE, bots=[None, "random", "random", "random"]),
        minutes(CHALLENGE, preferences=Preferences(auto_move=True)),
        minutes(CHALLENGE, preferences=Preferences(speed="fast")),
    ]
    assert max(shorter) < usual


def test_a_board_that_hardly_ends_gives_many_hours():
    snakes = tuple((cell, 1) for cell in range(2, 100) if cell % 6 != 1)
    assert minutes(ULAR, board=Board((), snakes)) > 600
