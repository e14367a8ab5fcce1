"""Runs the command that was asked for. Bad input ends in a message, never a traceback."""

import io
import sys
from argparse import Namespace

from engine.core.problem import Problem
from ui.cli import analysis, housekeeping, questions
from ui.cli.arguments import parse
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
    from engine.kiosk.kiosk import KioskOptions
    from ui.server.options import KioskSetup, Options
    from ui.server.serve import serve
    from ui.site import Wifi

    if asked.wifi_password and not asked.wifi_name:
        raise Problem("wifi_name_missing")
    kiosk = KioskOptions(
        asked.kiosk_lobby_seconds,
        asked.kiosk_turn_seconds,
        asked.kiosk_return_seconds,
        asked.kiosk_names,
        asked.kiosk_language,
    )
    wifi = Wifi(asked.wifi_name, asked.wifi_password) if asked.wifi_name else None
    lan = asked.lan or asked.kiosk
    serve(
        Options(
            host=asked.host or ("0.0.0.0" if lan else "127.0.0.1"),
            port=asked.port,
            data_dir=asked.data_dir,
            open_browser=not asked.no_browser,
            lan=lan,
            public_url=asked.public_url,
            seed=asked.seed,
            pace=asked.pace,
            max_screens=asked.max_screens,
            files={"board": asked.board, "branding": asked.branding},
            questions=asked.questions,
            kiosk=KioskSetup(asked.kiosk_games, asked.kiosk_preset, kiosk, wifi) if asked.kiosk else None,
        )
    )
    return 0
