"""The copies of decks that games and classes hold. Those with the same questions share one."""

from sqlite3 import Connection

from engine.questions.deck import Deck
from engine.questions.limits import check_server
from engine.storage.database import Database


def keep_copy(database: Connection, deck: Deck) -> None:
    """Inside the transaction that saves the game."""
    if not database.execute("SELECT 1 FROM deck_copies WHERE version = ?", (deck.version,)).fetchone():
        database.execute(
            "INSERT INTO deck_copies VALUES (?, ?, ?)", (deck.version, len(deck.stored.encode()), deck.stored)
        )
        if deck.is_limited:
            check_server(database)


def read_copy(database: Database, version: str) -> Deck:
    (stored,) = database.execute("SELECT content FROM deck_copies WHERE version = ?", (version,)).fetchone()
    return Deck.from_stored(stored).shared()


def drop_unused_copies(database: Connection) -> None:
    database.execute(
        "DELETE FROM deck_copies WHERE NOT EXISTS (SELECT 1 FROM games WHERE deck_copy = version)"
        " AND NOT EXISTS (SELECT 1 FROM classes WHERE deck_copy = version)"
    )
