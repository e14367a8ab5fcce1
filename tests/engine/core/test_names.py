import pytest

from engine.core.names import clean_name
from tests.support.games import ULAR, setup_of


@pytest.mark.parametrize("name", ["\u200b\u200d\ufeff", "\u3164", "\u2800 \u2800", "\u0301", "\u00ad\ufe0f"])
def test_a_name_that_shows_nothing_leaves_the_default(name):
    assert setup_of(ULAR).renamed(0, name).players[0] == "Pemain Biru"


@pytest.mark.parametrize("name", ["👩\u200d🚀", "علی\u200cرضا", "हिन्दी", "王", "❤️"])
def test_a_name_in_any_script_stays_as_typed(name):
    assert clean_name(name) == name


def test_names_that_look_alike_are_numbered():
    setup = setup_of(ULAR, 4).renamed(0, "Budi").renamed(1, "Budi").renamed(2, "budi\u200b").renamed(0, "Budi")
    assert setup.players[:3] == ("Budi", "Budi 2", "budi\u200b 3")
    assert setup.renamed(0, "x" * 24).renamed(1, "x" * 24).players[1] == "x" * 22 + " 2"
