"""The command line's grammar. Every serving option can also come from a DICEHALL_* variable."""

import os
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from engine.boards.maker import FEWEST_ROLLS, MOST_ROLLS
from engine.games.board_challenge.definition import BOARD_CHALLENGE
from engine.games.catalog import GAMES
from engine.kiosk.kiosk import KioskOptions
from engine.storage.folder import default_folder
from engine.tables.limits import Limits
from ui.cli import values
from ui.i18n import LANGUAGES

_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
_PORT = values.number(int, 1, 65535)


def parse(arguments: list[str]) -> Namespace:
    parser = ArgumentParser(
        "dicehall",
        description="Dice board games in the browser. Without a command, it serves them.",
        epilog="Each serving option can also be a variable: --data-dir is DICEHALL_DATA_DIR, --lan is DICEHALL_LAN=1.",
    )
    parser.add_argument("--version", action="version", version=f"dicehall {_version()}")
    _add_serving_options(parser)
    _add_commands(parser)
    return parser.parse_args(arguments)


def _add_serving_options(parser: ArgumentParser) -> None:
    def option(flag: str, metavar: str, kind: Callable[[str], Any], default: Any, about: str) -> None:
        if given := os.environ.get(_variable(flag)):
            try:
                default = kind(given)
            except ArgumentTypeError as error:
                parser.error(f"{_variable(flag)}: {error}")
        parser.add_argument(flag, metavar=metavar, type=kind, default=default, help=about)

    def switch(flag: str, about: str) -> None:
        given = os.environ.get(_variable(flag), "").strip().lower() or "0"
        if given not in _YES + _NO:
            parser.error(f"{_variable(flag)}: {given!r} is neither 1 nor 0")
        parser.add_argument(flag, action="store_true", default=given in _YES, help=about)

    seconds, screens = values.number(float, 1, 86400), values.number(int, 1, 100_000)
    preset, language = values.one_of(BOARD_CHALLENGE.presets), values.one_of(LANGUAGES)
    kiosk = KioskOptions()
    option("--host", "ADDRESS", str, None, "listen here (default: 127.0.0.1, or everywhere with --lan)")
    option("--port", "N", _PORT, 8080, "listen on this port (default: 8080)")
    switch("--no-browser", "do not open a browser")
    option("--data-dir", "DIR", values.path, default_folder(), "keep games here (default: your user data folder)")
    switch("--lan", "let phones on the network join")
    option("--public-url", "URL", values.url, None, "the address that phones use, if not this machine's own")
    option("--board", "FILE", values.path, None, "play Ular Tangga on this board")
    option("--branding", "FILE", values.path, None, "give Board Challenge this brand")
    option("--questions", "FILE", values.path, None, "a deck for the owner, and cards in every game at the stand")
    option("--seed", "N", values.number(int, -(2**63), 2**63), None, "repeatable dice")
    option("--pace", "F", values.number(float, 0, 100), 1.0, "multiply animations and pauses; 0 is none")
    option("--max-screens", "N", screens, Limits().screens, "open no new table beyond this many screens")
    switch("--kiosk", "run an unattended stand; implies --lan")
    option("--kiosk-games", "A,B", values.games, tuple(reversed(GAMES)), "the games on offer (default: all)")
    option("--kiosk-preset", "NAME", preset, "sprint", f"{', '.join(BOARD_CHALLENGE.presets)} (default: sprint)")
    option("--kiosk-lobby-seconds", "S", seconds, kiosk.lobby_seconds, "until a lobby starts by itself (default: 30)")
    option("--kiosk-turn-seconds", "S", seconds, kiosk.turn_seconds, "until a bot takes over a seat (default: 45)")
    option("--kiosk-return-seconds", "S", seconds, kiosk.return_seconds, "until an ended game clears (default: 20)")
    option("--kiosk-language", "CODE", language, None, f"{', '.join(LANGUAGES)} (default: each game's own)")
    switch("--kiosk-names", "let visitors type their own names")
    option("--wifi-name", "NAME", str, None, "show a QR code that joins this network")
    option("--wifi-password", "TEXT", str, None, "that network's password")


def _add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    replay = commands.add_parser("replay", help="check records and tell how each game stands")
    replay.add_argument("files", metavar="FILE", nargs="+", type=Path)

    questions = commands.add_parser("questions", help="check files of questions, and name each row to mend")
    questions.add_argument("files", metavar="FILE", nargs="+", type=Path)

    simulate = commands.add_parser("simulate", help="play bots against each other")
    simulate.add_argument("game", metavar="GAME", help=" or ".join(GAMES))
    simulate.add_argument("--bots", metavar="A,B,...", required=True, type=values.names, help="one for each seat")
    simulate.add_argument("--games", metavar="N", type=values.number(int, 1, 10**8), default=1000)
    simulate.add_argument("--seed", metavar="N", type=int, default=SUPPRESS)
    simulate.add_argument("--records", metavar="DIR", type=values.path, help="write each game's record here")

    odds = commands.add_parser("odds", help="exact figures for a snakes-and-ladders board")
    for command in (simulate, odds):
        command.add_argument("--board", metavar="FILE", type=values.path, default=SUPPRESS)
        command.add_argument("--rule", metavar="KEY=VALUE", type=values.rule, action="append", default=[], dest="rules")
    for command in (replay, questions, simulate, odds):
        command.add_argument("--json", action="store_true", help="print JSON")

    board = commands.add_parser("board", help="make a snakes-and-ladders board of a wanted length, and print its file")
    rolls = values.number(int, FEWEST_ROLLS, MOST_ROLLS)
    board.add_argument(
        "--rolls", metavar="N", type=rolls, required=True, help=f"one player's mean, {FEWEST_ROLLS} to {MOST_ROLLS}"
    )
    board.add_argument("--seed", metavar="S", type=int, default=SUPPRESS, help="the same one gives the same board")

    games = commands.add_parser("games", help="list the stored games, each with a link that makes a browser its host")
    games.add_argument("--port", metavar="N", type=_PORT, default=SUPPRESS)
    games.add_argument("--public-url", metavar="URL", type=values.url, default=SUPPRESS)

    backup = commands.add_parser(
        "backup", help="copy all games, decks, boards, classes and keys into one file, also while serving"
    )
    restore = commands.add_parser("restore", help="bring a backup back, and set the present data aside")
    for command in (backup, restore):
        command.add_argument("file", metavar="FILE", type=values.path)
    for command in (games, backup, restore):
        command.add_argument("--data-dir", metavar="DIR", type=values.path, default=SUPPRESS)

    starter = commands.add_parser("starter", help="write a commented board.toml and branding.toml to edit")
    starter.add_argument("folder", metavar="DIR", nargs="?", type=values.path, default=Path())


def _variable(flag: str) -> str:
    return "DICEHALL_" + flag.removeprefix("--").replace("-", "_").upper()


def _version() -> str:
    try:
        return version("dicehall")
    except PackageNotFoundError:
        return "(not installed)"
