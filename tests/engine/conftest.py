from random import Random

import pytest

from engine.storage.database import Database
from engine.tables.limits import Limits
from engine.tables.registry import TableRegistry
from engine.tables.store import TableStore
from engine.tables.table import TableContext
from tests.support.clock import ManualClock, ScriptedDice
from tests.support.games import CHALLENGE, setup_of


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def store(tmp_path):
    store = TableStore(Database(tmp_path / "games.sqlite3"))
    yield store
    store.database.close()


@pytest.fixture
def make_registry(store, clock):
    """A second hall on the same store is a restarted server."""

    def make(dice=None, pace=0, **limits):
        return TableRegistry(
            store, TableContext(clock, ScriptedDice(dice) if dice else Random(1), pace), Limits(**limits)
        )

    return make


@pytest.fixture
def make_table(make_registry):
    def make(dice=None, game=CHALLENGE, pace=0, **setup):
        table = make_registry(dice, pace).open("host", setup_of(game, **setup), "here")
        table.shown = []
        table.host_screen = lambda: table.shown.append(table.animator.frame)
        table.watch("host", table.host_screen)
        return table

    return make
