"""The game record: a match as JSON that replays by itself. docs/formats.md describes it."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.core.actions import Action, action_from_data, action_to_data
from engine.core.game import Game, find_game
from engine.core.match import Match
from engine.core.problem import Problem, located
from engine.core.setup import Setup
from engine.files.json import parse_json
from engine.files.section import Section, shown

FORMAT = 2  # only a game with cards needs it, so that the first release reads the others
MAX_ACTIONS = 20_000

_LATER_RULES = ("play_on", "cards")  # the first release refuses them, even when they are off


def to_record(match: Match) -> dict[str, Any]:
    version = FORMAT if match.setup.has_cards else 1
    return {"format": version, **setup_to_data(match.setup), "actions": list(map(action_to_data, match.actions))}


def parse_record(content: bytes, games: Mapping[str, Game]) -> Match:
    record = Section(parse_json(content))
    record.raw("format")
    version = record.number("format", FORMAT)
    if not 1 <= version <= FORMAT:
        raise Problem("newer_format" if version > FORMAT else "unknown_format", found=version, known=FORMAT)
    actions = record.items("actions")
    if len(actions) > MAX_ACTIONS:
        raise Problem("too_many_actions", count=len(actions), limit=MAX_ACTIONS)
    return Match.replay(setup_from_data(record, games), _actions(actions))


def setup_to_data(setup: Setup) -> dict[str, Any]:
    rules = {key: value for key, value in setup.rules if value or key not in _LATER_RULES}
    data: dict[str, Any] = {"game": setup.game.id, "players": list(setup.players), "rules": rules}
    if any(setup.characters):
        data["characters"] = [character or None for character in setup.characters[: len(setup.players)]]
    if any(setup.bots):
        data["bots"] = list(setup.bots)
    return data | {key: item.to_data() for key, item in setup.items}


def setup_from_data(record: Section, games: Mapping[str, Game]) -> Setup:
    game = find_game(str(record.raw("game")).strip(), games)
    players = record.items("players")
    for name in players:
        if not isinstance(name, str):
            raise record.blame("players", Problem("not_a_text", value=shown(name)))
    given = {key for each in games.values() for key in each.equipment if key in record}
    if foreign := sorted(given - game.equipment.keys()):
        raise Problem("foreign_equipment", game=game.id, name=foreign[0])
    rules = record.section("rules")
    characters = record.raw("characters") if "characters" in record else None
    return game.setup(
        players,
        {key: rules.raw(key) for key in rules},
        [str(bot) if bot else None for bot in record.items("bots")] if "bots" in record else None,
        **{key: game.equipment[key].read(record.section(key)) for key in given},
    ).with_characters(characters if isinstance(characters, list) else ())


def _actions(entries: list[Any]) -> Iterator[Action]:
    for number, entry in enumerate(entries, 1):
        with located(action=number):
            yield action_from_data(entry)
