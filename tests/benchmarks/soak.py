"""One kiosk page, game after game, never reloaded."""

import time

import psutil
from playwright.sync_api import sync_playwright

from tests.support.browser import Player, launch
from tests.support.server import Server

GAMES = 240
MAX_SECONDS = 3600
COUNT_GAMES = """() => {
    let table = null;
    window.games = 0;
    dicehall.afterDraw(() => {
        const shown = dicehall.find("board").dataset.table;
        if (shown !== table) [table, games] = [shown, games + 1];
    });
}"""


def soak(folder):
    with (
        Server(folder, "--kiosk", "--pace", 0.005, "--kiosk-return-seconds", 1) as server,
        sync_playwright() as playwright,
    ):
        stand = Player(launch(playwright), (640, 360)).open(server.kiosk_url)
        stand.page.evaluate(COUNT_GAMES)
        devtools, process = stand.context.new_cdp_session(stand.page), psutil.Process(server.process.pid)
        end = time.monotonic() + MAX_SECONDS
        for games in range(GAMES // 8, GAMES + 1, GAMES // 8):
            while stand.page.evaluate("games") <= games and time.monotonic() < end:
                stand.page.wait_for_timeout(300)
            for _ in range(2):
                devtools.send("HeapProfiler.collectGarbage")
            heap, nodes = (
                devtools.send("Runtime.getHeapUsage")["usedSize"],
                devtools.send("Memory.getDOMCounters")["nodes"],
            )
            memory = process.memory_info().rss
            print(
                f"{games} games: server {memory / 1e6:.1f} MB, heap {heap / 1e6:.1f} MB, {nodes} DOM nodes",
                flush=True,
            )
