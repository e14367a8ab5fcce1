"""Sends a page's updates, in the place of NiceGUI's own outbox.

That one sends what is new before what it resends after an outage, so old text overwrites new. It also starts two
tasks and a timer for every message, which a full hall cannot afford.
"""

import time
from collections import deque

import nicegui.client
from nicegui import core, json
from nicegui.outbox import Message, Outbox

_SOCKET_IO_EVENT = "2"


def replace_outbox() -> None:
    nicegui.client.Outbox = _OrderedOutbox  # type: ignore[attr-defined]


class _OrderedOutbox(Outbox):
    async def loop(self) -> None:
        # The browser's acknowledgements empty it. One that is further behind than this reloads.
        self.message_history = deque(maxlen=core.app.config.message_history_length)
        self.client.on_connect(self._enqueue_event.set)
        while await self._enqueue_event.wait() and not self._should_stop:
            self._enqueue_event.clear()
            if self.client.has_socket_connection:
                await self._send()
        self.message_history.clear()

    async def _send(self) -> None:
        if self.updates:
            elements, _, _ = self._serialize_updates()
            self.messages.append((self.client.id, "update", elements))
        while self.messages:
            try:
                await self._emit(self.messages.popleft())
            except Exception as error:  # the loop must outlive one bad message
                core.app.handle_exception(error)

    async def _emit(self, message: Message) -> None:
        room, kind, content = message
        content["_id"] = self.next_message_id
        packet = _SOCKET_IO_EVENT + json.dumps([kind, content])
        self.message_history.append((self.next_message_id, time.time(), message))
        self.next_message_id += 1
        for _, socket in core.sio.manager.get_participants("/", room):
            await core.sio.eio.send(socket, packet)
