"""What one running server holds, for its pages to share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from secrets import token_urlsafe
from typing import NamedTuple

from engine.games.board_challenge.branding import Branding
from engine.games.ular_tangga.board import Board
from engine.kiosk.kiosk import Kiosk
from engine.storage.folder import DataFolder
from engine.tables.registry import TableRegistry
from engine.tables.replay import Recording
from ui.board_challenge.look import BoardChallengeLook
from ui.table.look import Look
from ui.ular_tangga.look import UlarTanggaLook

_KEPT_UPLOADS = 50


class Wifi(NamedTuple):
    name: str
    password: str | None


def make_looks(board: Board, branding: Branding) -> dict[str, Look]:
    return {look.game.id: look for look in (UlarTanggaLook(board), BoardChallengeLook(branding))}


@dataclass
class Site:
    folder: DataFolder
    registry: TableRegistry
    branding: Branding
    looks: dict[str, Look]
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
