"""Files to bytes and bytes to text, whatever the editor saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from engine.problem import Problem

MAX_FILE_BYTES = 512 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Controls, lone surrogates, and the marks that turn the text around them backwards.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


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
        raise Problem("file_too_large", kilobytes=limit // 1024)


def decode(content: bytes) -> str:
    check_size(len(content))
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError:
        raise Problem("not_text") from None
    if "\0" in text:
        raise Problem("not_text")
    text = re.sub("\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if not text.strip():
        raise Problem("empty_file")
    return text


def one_line(text: str) -> str:
    """Typed text as it is shown: composed, trimmed, with single spaces and nothing unprintable."""
    return " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", text)).split())


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if b"\0" in content[:2]:
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
