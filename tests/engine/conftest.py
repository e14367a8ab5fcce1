from random import Random

import pytest

from engine.storage.store import Store
from engine.tables.hall import Hall
from engine.tables.limits import Limits
from engine.tables.table import Surroundings
from tests.support.clock import ManualClock, ScriptedDice
from tests.support.games import CHALLENGE, setup_of


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "games.sqlite3")
    yield store
    store.close()


@pytest.fixture
def make_hall(store, clock):
    """A second hall on the same store is a restarted server."""

    def make(dice=None, pace=0, **limits):
        return Hall(store, Surroundings(clock, ScriptedDice(dice) if dice else Random(1), pace), Limits(**limits))

    return make


@pytest.fixture
def make_table(make_hall):
    def make(dice=None, game=CHALLENGE, pace=0, **setup):
        table = make_hall(dice, pace).open("host", setup_of(game, **setup), "here")
        table.shown = []
        table.host_screen = lambda: table.shown.append(table.stage.frame)
        table.watch("host", table.host_screen)
        return table

    return make
