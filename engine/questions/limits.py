"""How much room decks may take. Only that of one deck binds the owner, so no guest can crowd her out."""

from sqlite3 import Connection

from engine.core.problem import Problem
from engine.questions.draft import check_count

MEGABYTE = 1_000_000
DECK_BYTES = 5 * MEGABYTE  # so that its export can be read again
BROWSER_DECKS, BROWSER_BYTES = 50, 10 * MEGABYTE
ALL_DECKS, ALL_BYTES = 1000, 200 * MEGABYTE  # with the copies that games hold


def check_deck(questions: int, size: int) -> None:
    check_count(questions)
    if size > DECK_BYTES:
        raise Problem("deck_too_large", megabytes=DECK_BYTES // MEGABYTE)


def check_browser(database: Connection, maker: str) -> None:
    count, size = database.execute("SELECT count(*), total(size) FROM decks WHERE maker = ?", (maker,)).fetchone()
    if count > BROWSER_DECKS or size > BROWSER_BYTES:
        raise Problem("too_many_decks", limit=BROWSER_DECKS, megabytes=BROWSER_BYTES // MEGABYTE)


def check_server(database: Connection) -> None:
    query = "SELECT count(*), total(size) + (SELECT total(size) FROM deck_copies) FROM decks"
    count, size = database.execute(query).fetchone()
    if count > ALL_DECKS or size > ALL_BYTES:
        raise Problem("no_room_for_decks")
