"""What one running server holds, for its pages to share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from secrets import token_urlsafe
from typing import TYPE_CHECKING, NamedTuple

from engine.kiosk.kiosk import Kiosk
from engine.storage.folder import DataFolder
from engine.tables.registry import TableRegistry
from engine.tables.replay import Recording

if TYPE_CHECKING:
    from ui.table.game_view import GameView

_KEPT_UPLOADS = 50


class Wifi(NamedTuple):
    name: str
    password: str | None


@dataclass
class Site:
    folder: DataFolder
    registry: TableRegistry
    views: dict[str, "GameView"]  # by game
    public_url: Callable[[], str | None]  # where other devices reach us, if they can
    kiosk: Kiosk | None = None
    wifi: Wifi | None = None
    uploads: dict[str, Recording] = field(default_factory=dict)

    def keep_upload(self, recording: Recording) -> str:
        """Hold an uploaded record in memory, so that its replay has an address and survives a reload."""
        token = token_urlsafe(9)
        self.uploads[token] = recording
        if len(self.uploads) > _KEPT_UPLOADS:
            del self.uploads[next(iter(self.uploads))]
        return token
