"""Opening the database: its schema, its migrations, and refusing what must not be touched."""

import sqlite3
from contextlib import closing
from pathlib import Path

from engine.problem import Problem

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
)


def open_database(path: Path) -> sqlite3.Connection:
    try:
        version = _inspect(path) if path.exists() else 0
        database = sqlite3.connect(path, timeout=0.2)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            database.execute(f"PRAGMA {pragma}")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            with database:
                database.executescript(f"BEGIN; {script}; PRAGMA user_version = {number};")
    except sqlite3.OperationalError as error:
        raise Problem("folder_unusable", reason=error).at(file=path) from None
    except sqlite3.DatabaseError as error:
        raise Problem("database_damaged", reason=error).at(file=path) from None
    return database


def _inspect(path: Path) -> int:
    """The schema's version, read without writing a byte."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise Problem("database_newer", found=version, known=len(MIGRATIONS)).at(file=path)
        if version == 0 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("not a Dicehall database")
        (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])
    return int(version)
