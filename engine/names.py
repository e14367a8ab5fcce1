"""Players' names."""

from engine.files.text import one_line

MAX_NAME = 24


def clean_name(text: str) -> str:
    return one_line(text[: 20 * MAX_NAME])[:MAX_NAME].rstrip()
