"""Pages are built one at a time, so that running games get their turn in between when a whole class arrives."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_BREATH_SECONDS = 0.002


class PageQueue:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._lock = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/_nicegui"):
            await self._app(scope, receive, send)
            return
        answer: list[Message] = []

        async def keep(message: Message) -> None:
            answer.append(message)

        is_crowded = self._lock.locked()
        async with self._lock:
            await asyncio.sleep(_BREATH_SECONDS if is_crowded else 0)
            await self._app(scope, receive, keep)
        for message in answer:  # outside the lock, where a slow phone holds nobody up
            await send(message)
