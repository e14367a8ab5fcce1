"""The game record: a match as JSON that replays by itself. docs/formats.md describes it."""

import json
from typing import Any

from engine.files.json import parse_json
from engine.files.section import Section, shown
from engine.games import find_game
from engine.match import Match
from engine.play import MOVES, ROLLS, Action, Move, Roll
from engine.problem import Problem, located
from engine.setup import Setup
from engine.ular_tangga.board import board_from_data

FORMAT = 1
MAX_ACTIONS = 20_000

_SHARED: dict[Action, Action] = {action: action for action in ROLLS + MOVES}


def to_record(match: Match) -> dict[str, Any]:
    actions = [{"roll": each.value} if isinstance(each, Roll) else {"move": each.pawn} for each in match.actions]
    return {"format": FORMAT, **setup_to_data(match.setup), "actions": actions}


def parse_record(content: bytes) -> Match:
    return from_record(parse_json(content))


def from_record(data: Any) -> Match:
    record = Section(data)
    record.raw("format")
    version = record.number("format", FORMAT)
    if version != FORMAT:
        raise Problem("newer_format" if version > FORMAT else "unknown_format", found=version, known=FORMAT)
    actions = record.items("actions")
    if len(actions) > MAX_ACTIONS:
        raise Problem("too_many_actions", count=len(actions), limit=MAX_ACTIONS)
    return Match.replay(setup_from_data(record), (_action(entry, number) for number, entry in enumerate(actions, 1)))


def setup_to_data(setup: Setup) -> dict[str, Any]:
    data: dict[str, Any] = {"game": setup.game, "players": list(setup.players), "rules": dict(setup.rules)}
    if any(setup.bots):
        data["bots"] = list(setup.bots)
    if setup.board:
        data["board"] = setup.board.to_data()
    return data


def setup_from_data(record: Section) -> Setup:
    game = find_game(str(record.raw("game")).strip())
    players = record.items("players")
    for name in players:
        if not isinstance(name, str):
            raise record.blame("players", Problem("not_a_text", value=shown(name)))
    rules = record.section("rules")
    return game.setup(
        players,
        rules={key: rules.raw(key) for key in rules},
        bots=[str(bot) if bot else None for bot in record.items("bots")] if "bots" in record else None,
        board=board_from_data(record.section("board")) if "board" in record else None,
    )


def _action(data: Any, number: int) -> Action:
    with located(action=number):
        entry = Section(data) if isinstance(data, dict) else Section({})
        if ("roll" in entry) == ("move" in entry):
            raise Problem("not_an_action", value=shown(json.dumps(data)))
        action = Roll(entry.number("roll", 0)) if "roll" in entry else Move(entry.number("move", 0))
        return _SHARED.get(action, action)
