"""Files to bytes and bytes to text, whatever the editor saved."""

import math
import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from engine.core.problem import Problem

MAX_FILE_BYTES = 512 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_LONGEST_SPELLING = 4  # characters that compose into one
_LINE_END = re.compile("(\r+)(\n?)")
# Controls, what XML cannot hold, and the marks that turn the text around them backwards.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def read_file(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise Problem("unreadable_file", reason=error.strerror) from None
    check_size(len(content), limit)
    return content


def write_file(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise Problem("unwritable_file", reason=error.strerror).at(file=path) from None


def check_size(size: int, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise Problem("file_too_large", size=f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB")


def decode(content: bytes, limit: int = MAX_FILE_BYTES) -> str:
    check_size(len(content), limit)
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    text = max(map(str, readings), key=_share_of_ascii, default="\0")
    if "\0" in text:
        raise Problem("not_text")
    text = _LINE_END.sub(_line_feeds, text.lstrip("\ufeff").rstrip("\x1a"))
    if not text.strip():
        raise Problem("empty_file")
    return text


def one_line(text: str, longest: int) -> str:
    """Typed text as it is shown: composed, trimmed, with single spaces and nothing unprintable.

    A text that cannot come down to `longest` characters is left uncomposed, since composing is quadratic in accents.
    """
    text = " ".join(_UNPRINTABLE.sub(" ", text).split())
    return text if len(text) > _LONGEST_SPELLING * longest else unicodedata.normalize("NFC", text)


def _line_feeds(ending: re.Match[str]) -> str:
    """A file that was converted twice has several carriage returns before each line feed."""
    return ending[2] or "\n" * len(ending[1])


def _share_of_ascii(text: str) -> float:
    """Keys, brackets and numbers are ASCII. The library ranks by prose, and takes a terse file for Chinese."""
    return -1 if "\0" in text else len(text.encode("ascii", "ignore")) / (len(text) or 1)
