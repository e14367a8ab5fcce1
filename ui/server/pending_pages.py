"""Pages that have been sent but have not connected. NiceGUI would keep any number of them for a minute."""

from functools import partial

from nicegui import Client

MAX_OF_STRANGERS = 200  # in all
MAX_OF_A_MEMBER = 8


class PendingPages:
    """The oldest gives way. If a browser was behind it after all, it reloads by itself."""

    def __init__(self) -> None:
        self._pools: dict[str | None, dict[str, Client]] = {}

    def add(self, client: Client, member: str | None) -> None:
        """A table's host or guest has a pool of their own, so that no crowd pushes their page out."""
        pool = self._pools.setdefault(member, {})
        pool[client.id] = client
        client.on_connect(partial(self._remove, member, client.id))
        client.on_delete(partial(self._remove, member, client.id))
        if len(pool) > (MAX_OF_A_MEMBER if member else MAX_OF_STRANGERS):
            next(iter(pool.values())).delete()

    def _remove(self, member: str | None, client_id: str) -> None:
        pool = self._pools.get(member, {})
        if pool.pop(client_id, None) and not pool:
            del self._pools[member]
