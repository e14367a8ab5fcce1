"""Table codes: short enough to type, and never drawn from the seeded dice."""

import re
import secrets

ALPHABET = "ACDEFHJKMNPRTUVWXY3479"  # no two that look alike in print or handwriting
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def tidy_code(typed: str) -> str:
    """Forgive case, spaces and dashes, and a whole link pasted in."""
    return re.sub(r"[\W_]", "", typed[:300].rpartition("/t/")[2]).upper()[: 2 * LENGTH]
