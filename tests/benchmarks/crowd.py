"""Many tables on one server. All load goes to loopback, for a bounded time."""

import asyncio
import gc
import re
import signal
import sqlite3
import time
from contextlib import closing
from random import Random

import aiohttp
import psutil

from tests.benchmarks.figures import spread
from tests.benchmarks.light_client import Screen, load_files
from tests.support.games import CHALLENGE, ULAR, played
from tests.support.server import Server, script

THINKING_SECONDS = (0.5, 1.5)  # from the end of an animation to the next tap
UNLIMITED = "--max-screens", 100_000
WATCHED = script("benchmarks/watched_server.py")


class Party:
    """A host and three guests, a seat and a screen each."""

    def __init__(self, number):
        self.chance, self.game = Random(number), (CHALLENGE, ULAR)[number % 2]
        self.latencies, self.actions = [], 0

    async def sit_down(self, server):
        link = server.stage(played(self.game, seats=4))
        self.screens = [await Screen().open(link)]
        for seat in (1, 2, 3):
            self.screens.append(guest := await Screen().open(link.partition("/host")[0]))
            await guest.press(f"take-seat-{seat}")
            await guest.until(lambda screen: "watch" not in screen.controls)

    async def play(self, seconds, thinking=THINKING_SECONDS):
        end, host = time.monotonic() + seconds, self.screens[0]
        await asyncio.sleep(self.chance.uniform(0, 2 * thinking[1]))
        while time.monotonic() < end:
            if host.phase == "won":
                await asyncio.sleep(3)
                await self._command(host, "rematch" if self.game == CHALLENGE else "roll")
            else:
                mover = self.screens[host.seat]
                await self._command(mover, self.chance.choice(mover.choices))
                self.actions += 1
            await asyncio.sleep(self.chance.uniform(*thinking))

    async def _command(self, sender, testid):
        """A command's latency runs until the last of the four screens has its update."""
        revision, sent = sender.revision, time.perf_counter()
        await sender.press(testid)
        for screen in self.screens:
            await screen.until(lambda screen: screen.revision > revision and screen.phase != "busy")
        self.latencies.append(1000 * (max(screen.revised_at for screen in self.screens) - sent))

    async def leave(self):
        for screen in self.screens:
            await screen.close()


def venue(folder, tables, seconds):
    with Server(folder, *UNLIMITED, command=WATCHED) as server:
        asyncio.run(_venue(server, tables, seconds))


async def _venue(server, tables, seconds):
    process = psutil.Process(server.process.pid)
    print(f"(server process {process.pid})", flush=True)
    empty = process.memory_info().rss
    parties = [Party(number) for number in range(tables)]
    for first in range(0, tables, 5):
        await asyncio.gather(*(party.sit_down(server) for party in parties[first : first + 5]))
    gc.freeze()  # or this process would add its own pauses to the latencies
    process.cpu_percent()
    cpu_before = sum(process.cpu_times()[:2])
    psutil.cpu_times_percent()
    logged = len(server.log)
    if seconds >= 600:  # so that the run holds a full collection, however rare they are
        asyncio.get_running_loop().call_later(seconds / 2, process.send_signal, signal.SIGUSR1)
    await asyncio.gather(*(party.play(seconds) for party in parties))
    cpu_seconds = sum(process.cpu_times()[:2]) - cpu_before
    collections = re.findall(r"full collection (\d+)", server.log[logged:])
    load, memory = process.cpu_percent(), (process.memory_info().rss - empty) / (4 * tables) / 1e6
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)  # by a virtual machine's host, which spoils the tail
    for party in parties:
        await party.leave()

    with closing(sqlite3.connect(server.data / "games.sqlite3")) as database:
        (stored,) = database.execute("SELECT sum(length(actions)) FROM games").fetchone()
    sent = sum(party.actions for party in parties)
    latencies = [latency for party in parties for latency in party.latencies]
    print(f"{4 * tables} screens, {seconds} s: command to update {spread(latencies, 50, 99)}; {stolen:.0f} % stolen")
    print(f"  {memory:.2f} MB a screen; {load:.0f} % of a core; {sent} actions sent, {stored} stored")
    print(f"  {1000 * cpu_seconds / len(latencies):.2f} ms of CPU a command")
    print(f"  full collections, ms: {', '.join(collections) or 'none'}", flush=True)


def overload(folder):
    for tables in (75, 100, 125, 150):
        venue(folder / str(tables), tables, 45)


def burst(folder):
    with Server(folder, "--pace", 0) as server:
        asyncio.run(_burst(server))


async def _burst(server):
    """A table plays without pause, so its slowest command shows the longest stall. The server is cold at first."""
    party = Party(0)
    await party.sit_down(server)
    for game in (CHALLENGE, ULAR, CHALLENGE):
        party.latencies.clear()
        playing = asyncio.create_task(party.play(3, thinking=(0.005, 0.01)))
        await asyncio.sleep(0.3)
        began = time.perf_counter()
        await asyncio.gather(*(_load_everything(server.url, game) for _ in range(30)))
        took = time.perf_counter() - began
        await playing
        print(f"30 phones load {game} in {took:.1f} s; another table waits {max(party.latencies):.0f} ms at most")
    await party.leave()


async def _load_everything(origin, game):
    async with aiohttp.ClientSession(origin) as http, http.get(f"/{game}") as answer:
        page = await answer.text()
    await load_files(origin, page)
