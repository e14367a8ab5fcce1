"""Runs the command that was asked for. Bad input ends in a message, never a traceback."""

import io
import sys
from argparse import Namespace

from engine.core.problem import Problem
from ui.cli import analysis, housekeeping, questions
from ui.cli.arguments import given_settings, parse
from ui.cli.output import complain


def run(arguments: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # names may be in a script that the console lacks
    asked = parse(arguments)
    commands = {
        None: _serve,
        "replay": analysis.replay,
        "simulate": analysis.simulate_games,
        "odds": analysis.board_odds,
        "board": analysis.write_board,
        "questions": questions.check_files,
        "games": housekeeping.list_games,
        "figures": housekeeping.print_figures,
        "backup": housekeeping.back_up,
        "restore": housekeeping.restore,
        "starter": housekeeping.write_starters,
    }
    try:
        return commands[asked.command](asked)
    except Problem as problem:
        complain(problem)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 0


def _serve(asked: Namespace) -> int:
    # Imported here because NiceGUI takes a second to load, which the other commands need not wait for.
    from ui.server.serve import serve

    serve(given_settings(asked))
    return 0
