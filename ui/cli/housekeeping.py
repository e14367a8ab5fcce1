"""`games` and `starter`."""

from argparse import Namespace
from contextlib import closing
from datetime import datetime

import seeds
from engine.problem import Problem
from engine.storage.folder import DATABASE, DataFolder
from engine.storage.store import Store
from engine.tables.stand import STAND


def list_games(asked: Namespace) -> int:
    """It works beside a running server."""
    if not (asked.data_dir / DATABASE).exists():
        print(f"No games are stored in {asked.data_dir}")
        return 0
    folder = DataFolder(asked.data_dir)
    with closing(Store(folder.database)) as store:
        games = [game for game in store.tables() if game.host != STAND]
    server = asked.public_url or f"http://127.0.0.1:{asked.port}"
    for game in games:
        standing = f"turn {game.turn}" if game.winner is None else "finished"
        when = datetime.fromtimestamp(game.updated)
        print(f"{game.code}  {when:%Y-%m-%d %H:%M}  {game.game}, {standing}: {', '.join(game.players)}")
        print(f"        {server}/t/{game.code}/host?key={folder.sign('host', game.code)}")
    print(
        "A link makes the browser that opens it the table's host."
        if games
        else f"No games are stored in {asked.data_dir}"
    )
    return 0


def write_starters(asked: Namespace) -> int:
    for seed in (seeds.BOARD, seeds.BRANDING):
        path = asked.folder / seed.name
        if path.exists():
            print(f"Kept {path}, which exists already")
            continue
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(seed.read_bytes())
        except OSError as error:
            raise Problem("unwritable_file", reason=error.strerror).at(file=path) from None
        print(f"Wrote {path}")
    return 0
