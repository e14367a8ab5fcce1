import ast
import re
from string import Formatter
from typing import get_args

import pytest

from engine.games.board_challenge.branding import default_branding
from engine.games.board_challenge.rules import Obstacle
from engine.games.ular_tangga.board import default_board
from engine.tables.seats import NewsKind
from tests.support.server import ROOT
from ui.i18n import FALLBACK, LANGUAGES, translator
from ui.site import make_looks

ENGLISH = translator(FALLBACK).texts
LOOKS = make_looks(default_board(), default_branding())
SECTIONS = "|".join({key.partition(".")[0] for key in ENGLISH})
NODES = [
    node
    for folder in ("engine", "ui")
    for path in (ROOT / folder).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_bytes()))
]
LITERALS = {node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
WORDS = (
    {literal.lstrip(".") for literal in LITERALS}
    | {node.arg for node in NODES if isinstance(node, ast.keyword)}
    | set("1234")
)


def first_arguments(function):
    calls = [
        node for node in NODES if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(function) and node.args
    ]
    options = [
        (call.args[0].body, call.args[0].orelse) if isinstance(call.args[0], ast.IfExp) else call.args[:1]
        for call in calls
    ]
    return {node.value for nodes in options for node in nodes if isinstance(node, ast.Constant)}


def is_used(key):
    """It stands in the source whole, or its name does, or the two halves that its name is built from."""
    name = key.partition(".")[2]
    halves = [(name[: gap.start()], name[gap.end() :]) for gap in re.finditer("_", name)]
    stems = {literal.rpartition(".")[2].strip("_") for literal in LITERALS}
    return (
        key in LITERALS
        or name in WORDS
        or any(head in stems and (tail in WORDS or f"_{tail}" in LITERALS) for head, tail in halves)
    )


def placeholders(texts):
    return {key: {name for _, name, _, _ in Formatter().parse(text) if name} for key, text in texts.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_same_keys_and_placeholders_as_english(language):
    assert placeholders(translator(language).texts) == placeholders(ENGLISH)


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {FALLBACK}))
def test_no_sentence_is_left_in_english(language):
    same = [text for key, text in translator(language).texts.items() if text == ENGLISH[key]]
    assert [text for text in same if len(text.split()) > 3] == []


def test_no_key_is_missing():
    asked = {literal for literal in LITERALS if re.fullmatch(rf"({SECTIONS})\.(?!toml)\w*[a-z]", literal)}
    asked |= {f"problem.{code}" for code in first_arguments("Problem")}
    asked |= {f"news.{kind}" for kind in get_args(NewsKind)}
    asked |= {f"board-challenge.because_{obstacle}" for obstacle in get_args(Obstacle)}
    asked |= {f"board-challenge.{key}" for key in first_arguments(".say")}
    assert len(asked) > 150
    assert asked - ENGLISH.keys() == set()


@pytest.mark.parametrize("game", LOOKS)
def test_a_game_has_the_texts_that_shared_pages_ask_for(game):
    look = LOOKS[game]
    words = {
        f"{rule}_{value}" for rule, values in look.game.options.items() for value in values if isinstance(value, str)
    }
    asked = {
        game: ("title", "tagline", "setup", "start_game"),
        "rule": {*look.game.options, *words},
        "bot": look.game.bots,
        "preset": look.preset_minutes,
        "statistics": look.counted,
    }
    assert {f"{section}.{key}" for section, keys in asked.items() for key in keys} - ENGLISH.keys() == set()


def test_no_key_is_unused():
    assert [key for key in ENGLISH if not key.startswith("seed.") and not is_used(key)] == []


def test_built_in_names_and_descriptions_are_translated():
    branding = default_branding()
    names = {name for look in LOOKS.values() for name in look.default_names}
    built_in = {*names, branding.subtitle, *(text for role in branding.roles for text in (role.name, role.description))}
    assert {key.removeprefix("seed.") for key in ENGLISH if key.startswith("seed.")} == built_in - {"CEO", "CFO"}
