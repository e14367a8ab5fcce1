"""The data folder: one server at a time, and a secret that only its owner can read."""

import hmac
import os
import secrets
import sqlite3
from pathlib import Path

import platformdirs

from engine.problem import Problem

DATABASE = "games.sqlite3"
_SECRET_LENGTH = 64


def default_folder() -> Path:
    return platformdirs.user_data_path("dicehall", appauthor=False)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / DATABASE
        self._lock: sqlite3.Connection | None = None
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._secret = _kept_secret(path / "secret")
            self.kiosk_key = _kept_secret(path / "kiosk-key")[:24]
        except OSError as error:
            raise Problem("folder_unusable", reason=error.strerror).at(file=path) from None

    def claim(self) -> None:
        """Keep other servers out. SQLite's lock works on every platform, and ends with a killed process."""
        try:
            self._lock = sqlite3.connect(self.path / "server.lock", timeout=0, isolation_level=None)
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self.release()
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            problem = Problem("folder_in_use") if busy else Problem("folder_unusable", reason=error)
            raise problem.at(file=self.path) from None

    def release(self) -> None:
        if self._lock:
            self._lock.close()

    def sign(self, purpose: str, text: str = "") -> str:
        """A token that only this folder's secret can make."""
        return hmac.new(self._secret.encode(), f"{purpose}:{text}".encode(errors="replace"), "sha256").hexdigest()[:32]


def _kept_secret(path: Path) -> str:
    if not path.exists():
        draft = path.with_suffix(".new")  # so that a power cut cannot leave half a secret
        with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_hex(_SECRET_LENGTH // 2))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    secret = path.read_text(errors="replace").strip()
    if len(secret) != _SECRET_LENGTH:
        raise Problem("secret_damaged").at(file=path)
    return secret
