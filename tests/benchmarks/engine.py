"""The rules against a peer, and a full database against an empty one."""

import random
import time
from contextlib import closing
from http.client import HTTPConnection
from statistics import median

from engine.board_challenge.bots import distinct_choices, strong
from engine.games import BOARD_CHALLENGE
from engine.simulation import simulate
from engine.sitting import Sitting
from engine.storage.folder import DataFolder
from engine.storage.store import Store
from engine.tables.codes import new_code
from tests.benchmarks.figures import percentile
from tests.support.games import CHALLENGE, ULAR, cut, whole_game
from tests.support.server import Server

STORED_GAMES = 10_000
TOKEN = "x" * 32


def rules(_folder):
    rounds = [(_rate(_own_rolls), _rate(_peer_rolls)) for _ in range(7)]
    own, peer = map(median, zip(*rounds, strict=True))
    print(f"{own:,.0f} rolls a CPU-second; ludo-king-engine {peer:,.0f}; ratio {own / peer:.1f}")

    times = []
    for match in (whole_game(CHALLENGE, 4, seed) for seed in range(40)):
        for state, _ in match.steps():
            if len(distinct_choices(state)) > 1:
                began = time.perf_counter()
                strong(match.rules, state, None)
                times.append(1000 * (time.perf_counter() - began))
    print(f"strong, {len(times)} real choices: median {median(times):.2f} ms, p99 {percentile(times, 99):.2f} ms")


def _rate(play):
    began = time.process_time()
    return play() / (time.process_time() - began)


def _own_rolls():
    return sum(outcome.rolls for outcome in simulate(BOARD_CHALLENGE, ["random"] * 4, 500, random.Random(1), {}))


def _peer_rolls():
    from ludo_engine import LudoGame, PlayerColor

    rolls = 0
    random.seed(1)
    for _ in range(60):
        game = LudoGame(list(PlayerColor))
        while not game.game_over:
            player, die = game.get_current_player(), game.roll_dice()
            rolls += 1
            moves = game.get_valid_moves(player, die)
            if not (moves and game.execute_move(player, random.choice(moves).token_id, die).extra_turn):
                game.next_turn()
    return rolls


def storage(folder):
    """The worst case: one browser has played them all."""
    servers = empty, full = Server(folder / "empty"), Server(folder / "full")
    data = DataFolder(full.data)
    matches = [whole_game(CHALLENGE, 4), whole_game(ULAR)]
    matches += [cut(match, 20) for match in matches]
    with closing(Store(data.database)) as store:
        for number in range(STORED_GAMES):
            store.save(Sitting(new_code(), data.sign("browser", TOKEN), matches[number % 4]))

    starts, choosers = {empty: [], full: []}, {empty: [], full: []}
    for _ in range(7):
        for server in servers:
            began = time.perf_counter()
            server.start()
            starts[server].append(time.perf_counter() - began)
        for _ in range(60):
            for server in servers:
                choosers[server].append(_time_chooser(server))
        for server in servers:
            server.stop()
    for what, times in (("start-up", starts), ("chooser", choosers)):
        few, many = (1000 * median(times[server]) for server in servers)
        print(f"{what}: {many:.1f} ms with {STORED_GAMES} games, {few:.1f} ms with none; ratio {many / few:.2f}")


def _time_chooser(server):
    cookie = f"dicehall-{DataFolder(server.data).sign('cookie')[:8]}={TOKEN}"
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        began = time.perf_counter()
        connection.request("GET", "/", headers={"Cookie": cookie, "Accept-Encoding": "gzip"})
        connection.getresponse().read()
        return time.perf_counter() - began
