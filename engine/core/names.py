"""Players' names."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from engine.files.text import one_line

MAX_NAME = 24

# Letters, symbols and marks by their category, but they draw nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\u034f\ufe0e\ufe0f"


def clean_name(text: str) -> str:
    """Empty if nothing of it would show."""
    name = one_line(text[: 20 * MAX_NAME], 20 * MAX_NAME)[:MAX_NAME].rstrip()
    return name if any(not unicodedata.category(character).startswith("M") for character in _visible(name)) else ""


def distinct_name(name: str, others: Iterable[str]) -> str:
    """A second Budi is "Budi 2"."""
    taken = {_visible(other) for other in others}
    numbered = (f"{name[: MAX_NAME - 1 - len(str(number))].rstrip()} {number}" for number in count(2))
    return next(each for each in numbered if _visible(each) not in taken) if _visible(name) in taken else name


def _visible(name: str) -> str:
    """What tells one name from another on a screen."""
    shown = (each for each in name if each not in _BLANKS and unicodedata.category(each) not in ("Cf", "Zs"))
    return unicodedata.normalize("NFKC", "".join(shown)).casefold()
