"""What one running server holds, for its pages to share."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass, field
from secrets import token_urlsafe
from typing import TYPE_CHECKING, NamedTuple

from engine.boards.store import BoardStore
from engine.classroom.registry import ClassRegistry
from engine.core.problem import require
from engine.kiosk.kiosk import Kiosk
from engine.questions.library import Library
from engine.questions.store import Visitor
from engine.storage.folder import DataFolder
from engine.tables.registry import TableRegistry
from engine.tables.replay import Recording

if TYPE_CHECKING:
    from ui.page.browser import Browser
    from ui.table.game_view import GameView

_KEPT_UPLOADS = 50


class Wifi(NamedTuple):
    name: str
    password: str | None


@dataclass
class Site:
    folder: DataFolder
    registry: TableRegistry
    classes: ClassRegistry
    library: Library
    boards: BoardStore
    views: dict[str, "GameView"]  # by game
    public_url: Callable[[], str | None]  # where other devices reach us, if they can
    kiosk: Kiosk | None = None
    wifi: Wifi | None = None
    uploads: dict[str, Recording] = field(default_factory=dict)

    def owner_pass(self, who: str) -> str:
        """For a cookie. It is good for this browser alone, and only as long as the key stays."""
        return self.folder.sign("owner", f"{self.folder.owner_key}:{who}")

    def visitor(self, browser: "Browser") -> Visitor:
        """Asked anew for each command, so that a new key also ends the pages that are open."""
        shown = browser.owner_pass.encode(errors="replace")
        return Visitor(browser.who, hmac.compare_digest(shown, self.owner_pass(browser.who).encode()))

    def require_owner(self, browser: "Browser") -> None:
        require(self.visitor(browser).is_owner, "owner_only")

    def keep_upload(self, recording: Recording) -> str:
        """Hold an uploaded record in memory, so that its replay has an address and survives a reload."""
        token = token_urlsafe(9)
        self.uploads[token] = recording
        if len(self.uploads) > _KEPT_UPLOADS:
            del self.uploads[next(iter(self.uploads))]
        return token
