"""NiceGUI and Engine.IO start three tasks and two timers for every message, and wake each idle page every second.

At 400 screens that is a sixth of the server's time.
"""

import time
from typing import Any

from engineio.async_socket import AsyncSocket  # type: ignore[import-untyped]
from nicegui import core, json
from nicegui.outbox import Message, Outbox

_SOCKET_IO_EVENT = "2"
_poll_with_timeout = AsyncSocket.poll


def patch_sending() -> None:
    Outbox.loop, Outbox._emit = _loop, _emit  # type: ignore[method-assign]
    AsyncSocket.poll = _poll


async def _poll(self: AsyncSocket) -> Any:
    """A WebSocket's writer needs no timeout: its reader has one, and ends it with a None."""
    if not self.upgraded:
        return await _poll_with_timeout(self)
    packet = await self.queue.get()
    self.queue.task_done()
    return [packet] if packet else []


async def _loop(self: Outbox) -> None:
    self.client.on_connect(self._enqueue_event.set)
    while await self._enqueue_event.wait() and not self._should_stop:
        self._enqueue_event.clear()
        if not self.client.has_socket_connection:
            continue
        elements, components, _ = self._serialize_updates()
        if elements:
            self.messages.appendleft((self.client.id, "update", elements))
        if components:
            self._loaded_components.update(each.name for each in components)
            scripts = {"components": [{"key": each.key, "tag": each.tag} for each in components]}
            self.messages.appendleft((self.client.id, "load_js_components", scripts))
        while self.messages:
            try:
                await self._emit(self.messages.popleft())
            except Exception as error:  # the loop must outlive one bad message
                core.app.handle_exception(error)
    self.message_history.clear()


async def _emit(self: Outbox, message: Message) -> None:
    room, kind, content = message
    content["_id"] = self.next_message_id
    packet = _SOCKET_IO_EVENT + json.dumps([kind, content])
    self.message_history.append((self.next_message_id, time.time(), message))  # until the browser acknowledges it
    if len(self.message_history) > core.app.config.message_history_length:
        self.message_history.popleft()
    self.next_message_id += 1
    for _, socket in core.sio.manager.get_participants("/", room):
        await core.sio.eio.send(socket, packet)
