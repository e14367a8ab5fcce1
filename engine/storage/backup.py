"""A backup is one SQLite file: the database at one moment, with the keys in a table of their own."""

import os
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from engine.core.problem import Problem, located
from engine.storage import database
from engine.storage.folder import DATABASE, KEYS, SECRET, is_key, lock_folder, read_key, using_folder, write_private

# A log that stayed behind would be applied to the restored database.
_DATA_FILES = (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", f"{DATABASE}-journal", *KEYS)
_SQLITE = b"SQLite format 3\0"


def back_up(folder: Path, target: Path) -> int:
    """Safe beside a running server. Returns the number of games."""
    if not (folder / DATABASE).exists():
        raise Problem("nothing_to_back_up").at(file=folder)
    with using_folder(folder):
        keys = {name: key for name in KEYS if (key := read_key(folder / name))}
    if SECRET not in keys:
        raise Problem("secret_damaged").at(file=folder / SECRET)
    with closing(database.copy_of(folder / DATABASE)) as copy, located(file=target):
        if target.exists() and not _may_be_replaced(target):
            raise Problem("would_overwrite")
        with copy:
            copy.execute("CREATE TABLE backup_keys (name TEXT PRIMARY KEY, content TEXT NOT NULL)")
            copy.executemany("INSERT INTO backup_keys VALUES (?, ?)", keys.items())
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=target.parent) as drafts:
                _write(copy, Path(drafts, DATABASE)).replace(target)
        except (OSError, sqlite3.Error) as error:
            raise Problem("unwritable_file", reason=getattr(error, "strerror", error)) from None
        return _count_games(copy)


def restore(source: Path, folder: Path) -> tuple[int, Path | None]:
    """Returns the number of games, and where the data that was there has gone, if there was any."""
    with located(file=source):
        copy, keys = _read_backup(source)
    with closing(copy), using_folder(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(lock_folder(folder, Problem("restore_while_serving"))), TemporaryDirectory(dir=folder) as drafts:
            with database.explaining(folder):
                _write(copy, Path(drafts, DATABASE))
            for name, key in keys.items():
                write_private(Path(drafts, name), key.encode())
            return _count_games(copy), _swap_in(Path(drafts), folder)


def _read_backup(path: Path) -> tuple[sqlite3.Connection, dict[str, str]]:
    """Its database in memory, migrated, and its keys."""
    if not _is_sqlite(path):
        raise Problem("not_a_backup")
    copy = sqlite3.connect(":memory:")
    try:
        with closing(database.open_to_read(path)) as stored:
            stored.backup(copy)
        database.check(copy, "backup_newer")
        if not copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'backup_keys'").fetchone():
            raise Problem("not_a_backup")
        keys = {name: key for name, key in copy.execute("SELECT * FROM backup_keys") if name in KEYS and is_key(key)}
        if SECRET not in keys:
            raise sqlite3.DatabaseError("its secret is missing")
        copy.execute("DROP TABLE backup_keys")
        database.migrate(copy)
        _count_games(copy)
    except sqlite3.Error as error:
        raise Problem("backup_damaged", reason=error) from None
    return copy, keys


def _is_sqlite(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(_SQLITE)) == _SQLITE
    except OSError as error:
        raise Problem("unreadable_file", reason=error.strerror) from None


def _may_be_replaced(path: Path) -> bool:
    """An earlier backup may, and so may an empty file."""
    try:
        _read_backup(path)[0].close()
    except Problem:
        return path.is_file() and not path.stat().st_size
    return True


def _write(copy: sqlite3.Connection, path: Path) -> Path:
    path.touch(0o600)
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA fullfsync = ON")
        copy.backup(file)
        file.execute("PRAGMA journal_mode = DELETE")  # so that reading it leaves no files beside it
    return path


def _swap_in(drafts: Path, folder: Path) -> Path | None:
    """If a move fails, those before it are undone."""
    old = [folder / name for name in _DATA_FILES if (folder / name).exists()]
    aside = Path(mkdtemp(prefix=f"before-restore-{datetime.now():%Y-%m-%d-%H%M}-", dir=folder)) if old else None
    moves = [(path, aside / path.name) for path in old if aside]
    moves += [(path, folder / path.name) for path in drafts.iterdir()]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # with sudo, for a service's folder
        for path in (*drafts.iterdir(), folder / "server.lock"):
            os.chown(path, folder.stat().st_uid, folder.stat().st_gid)
    for done, (source, target) in enumerate(moves):
        try:
            source.rename(target)
        except OSError:
            for earlier_source, earlier_target in reversed(moves[:done]):
                earlier_target.rename(earlier_source)
            if aside:
                aside.rmdir()
            raise
    return aside


def _count_games(copy: sqlite3.Connection) -> int:
    return int(copy.execute("SELECT count(*) FROM games WHERE actions != ''").fetchone()[0])
