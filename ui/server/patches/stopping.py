"""A browser without WebSockets holds a request open, which a stopping server would wait for and then abort."""

import asyncio

from nicegui import core
from nicegui.server import Server


async def end_polls_on_exit() -> None:
    while server := getattr(Server, "instance", None):
        await asyncio.sleep(0.25)
        if server.should_exit:
            for socket in list(core.sio.eio.sockets.values()):
                if not socket.upgraded:
                    await socket.close(wait=False)
