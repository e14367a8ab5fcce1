"""Opening the database: its schema, its migrations, and refusing what must not be touched."""

import logging
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Self

from engine.core.problem import Problem, located

_PATIENCE_MS = 40  # with another program that writes; every table waits meanwhile

log = logging.getLogger("dicehall")

# Script N brings version N to N + 1. Append only: a released script never changes.
MIGRATIONS = (
    """
    CREATE TABLE games (
        code TEXT NOT NULL,
        round INTEGER NOT NULL,
        is_current INTEGER NOT NULL,  -- the latest game of its table
        game TEXT NOT NULL,
        host TEXT NOT NULL,
        setup TEXT NOT NULL,          -- JSON, as in a record
        seating TEXT NOT NULL,        -- JSON
        actions TEXT NOT NULL,        -- 1 to 6 is a roll, a to d a move
        turn INTEGER NOT NULL,
        winner INTEGER,
        updated REAL NOT NULL,
        PRIMARY KEY (code, round)
    );
    CREATE INDEX hosted ON games (host, game, updated) WHERE is_current;
    CREATE INDEX unplayed ON games (updated) WHERE actions = '';
    CREATE TABLE attendance (         -- whose chooser lists a game
        code TEXT NOT NULL,
        round INTEGER NOT NULL,
        browser TEXT NOT NULL,
        finished INTEGER NOT NULL,
        since REAL NOT NULL,
        PRIMARY KEY (code, round, browser),
        FOREIGN KEY (code, round) REFERENCES games ON DELETE CASCADE
    );
    CREATE INDEX listed ON attendance (browser, finished, since);
    """,
    """
    ALTER TABLE games ADD COLUMN stamp REAL NOT NULL DEFAULT 0;      -- like `updated`, but it never runs backwards
    ALTER TABLE games ADD COLUMN is_new INTEGER NOT NULL DEFAULT 0;  -- only opened so far
    UPDATE games SET stamp = updated;
    DROP INDEX hosted;
    CREATE INDEX hosted ON games (host, game, stamp) WHERE is_current;
    """,
    """
    UPDATE games SET seating = json_set(seating, '$.earlier_wins', json((
        SELECT json_array(
            count(*) FILTER (WHERE winner = 0), count(*) FILTER (WHERE winner = 1),
            count(*) FILTER (WHERE winner = 2), count(*) FILTER (WHERE winner = 3)
        ) FROM games AS earlier WHERE earlier.code = games.code AND earlier.round < games.round
    ))) WHERE round > 1 AND json_valid(seating);
    """,
    """
    CREATE TABLE decks (
        id TEXT PRIMARY KEY,
        maker TEXT NOT NULL,               -- a browser's identity
        title TEXT NOT NULL,
        updated REAL NOT NULL,
        total INTEGER NOT NULL DEFAULT 0,  -- this and the next two sum up its questions
        usable INTEGER NOT NULL DEFAULT 0,
        size INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX made ON decks (maker);
    CREATE TABLE questions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        deck TEXT NOT NULL REFERENCES decks ON DELETE CASCADE,
        place INTEGER NOT NULL,
        is_usable INTEGER NOT NULL,
        size INTEGER NOT NULL,
        content TEXT NOT NULL              -- JSON
    );
    CREATE INDEX ordered ON questions (deck, place, is_usable, size);
    CREATE TABLE deck_copies (             -- what games play with, which no edit reaches
        version TEXT PRIMARY KEY,
        size INTEGER NOT NULL,
        content TEXT NOT NULL              -- JSON
    );
    ALTER TABLE games ADD COLUMN deck_copy TEXT;
    ALTER TABLE games ADD COLUMN cards TEXT;  -- JSON: the pile, and the card of each y or n among the actions
    CREATE INDEX played_with ON games (deck_copy) WHERE deck_copy IS NOT NULL;
    """,
    """
    CREATE TABLE classes (
        code TEXT PRIMARY KEY,
        host TEXT NOT NULL,
        language TEXT NOT NULL,
        title TEXT NOT NULL,
        deck_copy TEXT NOT NULL,
        board TEXT NOT NULL,               -- JSON, with the keys of a board file
        updated REAL NOT NULL,
        teams INTEGER NOT NULL DEFAULT 0,  -- this and the next two sum up its actions
        asked INTEGER NOT NULL DEFAULT 0,
        is_ended INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX taught_with ON classes (deck_copy);
    CREATE TABLE class_actions (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        answers TEXT,                      -- ROUND:TEAM, for an answer
        action TEXT NOT NULL,              -- JSON
        UNIQUE (code, answers)
    );
    """,
    """
    CREATE TABLE boards (
        id TEXT PRIMARY KEY,
        maker TEXT NOT NULL,
        title TEXT NOT NULL,
        ladders INTEGER NOT NULL,  -- how many
        snakes INTEGER NOT NULL,
        updated REAL NOT NULL,
        content TEXT NOT NULL      -- JSON, with the keys of a board file
    );
    CREATE INDEX drawn_by ON boards (maker);
    """,
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB NOT NULL);
    CREATE TABLE ledger (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL,            -- of its table
        ended REAL NOT NULL,
        day TEXT NOT NULL,             -- this and the hour by the local time of then
        hour INTEGER NOT NULL,
        game TEXT NOT NULL,
        seconds INTEGER NOT NULL,
        is_finished INTEGER NOT NULL,
        by_phone INTEGER NOT NULL,
        by_touch INTEGER NOT NULL,
        rolls INTEGER,                 -- of a person who won
        name TEXT,                     -- that they typed
        alias INTEGER NOT NULL,        -- which made-up one
        is_listed INTEGER NOT NULL,    -- on the leaderboard
        answers TEXT NOT NULL          -- JSON: by question, how many were right and wrong
    );
    CREATE INDEX by_hour ON ledger (day, hour, is_finished, by_phone, by_touch);
    CREATE INDEX best_wins ON ledger (day, game, rolls) WHERE rolls AND is_listed;
    CREATE TABLE entries (             -- for the draw
        day TEXT NOT NULL,
        code TEXT NOT NULL,
        game INTEGER NOT NULL REFERENCES ledger ON DELETE CASCADE,  -- the latest that its phone finished
        place INTEGER NOT NULL,
        drawn INTEGER NOT NULL DEFAULT 0,                           -- as the day's first, second and so on
        PRIMARY KEY (day, code)
    );
    CREATE INDEX entered_by ON entries (game);
    """,
)


class Database:
    """The one connection that all stores share. A write on it commits whole, or changes nothing."""

    def __init__(self, source: Path | sqlite3.Connection) -> None:
        self._connection = _open(source) if isinstance(source, Path) else source
        self._connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
        self._is_failing = False
        self.execute = self._connection.execute
        self.close = self._connection.close

    @classmethod
    def snapshot(cls, path: Path) -> Self:
        """For reading beside a running server, which may be of an earlier release."""
        copy = copy_of(path)
        with explaining(path):
            migrate(copy)
        return cls(copy)

    def can_save(self) -> bool:
        """Try a real write that changes nothing."""
        try:
            with self.writing() as database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                database.execute(f"PRAGMA user_version = {version}")
        except Problem:
            return False
        return True

    def wipe_deleted(self) -> None:
        """Deleted rows are zeroed, but the log holds earlier pages until it is emptied."""
        with suppress(sqlite3.Error):  # then at a later checkpoint
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connection:
                yield self._connection
        except sqlite3.Error as error:
            log.error("Cannot save: %s", error)
            self._note_failing(True)
            raise Problem("cannot_save", reason=error) from None
        self._note_failing(False)

    def _note_failing(self, is_failing: bool) -> None:
        """Once a lock has outlasted one wait, further saves fail at once, until one succeeds."""
        if is_failing != self._is_failing:
            self._is_failing = is_failing
            self._connection.execute(f"PRAGMA busy_timeout = {0 if is_failing else _PATIENCE_MS}")


def _open(path: Path) -> sqlite3.Connection:
    with explaining(path):
        if path.exists():
            with closing(open_to_read(path)) as database:
                check(database)
        database = sqlite3.connect(path)
        # Without `fullfsync`, macOS reports a commit that is still in the drive's cache.
        durable = "journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"
        for pragma in (*durable, "foreign_keys = ON", "secure_delete = ON"):
            database.execute(f"PRAGMA {pragma}")
        migrate(database)
    return database


def copy_of(path: Path) -> sqlite3.Connection:
    """The database at one moment, in memory. The file stays as it is, and a server may go on writing to it."""
    with explaining(path), closing(open_to_read(path)) as database:
        check(database)
        copy = sqlite3.connect(":memory:")
        database.backup(copy)
    return copy


def open_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file_uri(path.resolve())}?mode=ro", uri=True)


def file_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a Windows share's server becomes part of the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def check(database: sqlite3.Connection, if_newer: str = "database_newer") -> None:
    version = _version(database)
    if version > len(MIGRATIONS):
        raise Problem(if_newer, found=version, known=len(MIGRATIONS))
    if version <= 0 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("not a Dicehall database")
    (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def migrate(database: sqlite3.Connection) -> None:
    """All missing steps in one transaction, so that after a failure the earlier release can still open it."""
    if scripts := MIGRATIONS[_version(database) :]:
        with database:
            database.executescript(f"BEGIN; {';'.join(scripts)}; PRAGMA user_version = {len(MIGRATIONS)};")


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    with located(file=path):
        try:
            yield
        except sqlite3.OperationalError as error:
            raise Problem("folder_unusable", reason=error) from None
        except sqlite3.DatabaseError as error:
            raise Problem("database_damaged", reason=error) from None


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
