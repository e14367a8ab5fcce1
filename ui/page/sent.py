"""What core.js sends with every intent. None of it is trusted."""

from base64 import b64decode
from collections.abc import Callable
from itertools import islice
from typing import Any, TypeVar

from engine.core.problem import Problem, located
from engine.files.section import shown
from engine.files.text import check_size

Result = TypeVar("Result")

MAX_FIELDS = 60
_MAX_FIELD_LENGTH = 500


class Sent:
    def __init__(self, message: Any = None) -> None:
        self._message = message if isinstance(message, dict) else {}

    @property
    def fields(self) -> dict[str, str]:
        """Those of the control's form that have been edited."""
        fields = self._message.get("form")
        pairs = islice(fields.items(), MAX_FIELDS) if isinstance(fields, dict) else ()
        return {name[:_MAX_FIELD_LENGTH]: str(text)[:_MAX_FIELD_LENGTH] for name, text in pairs}

    def number(self, name: str, default: int) -> int:
        digits = str(self._message.get(name))[:9]
        return int(digits) if digits.isdecimal() else default

    def read_file(self, read: Callable[[bytes], Result]) -> Result:
        """An oversized file arrives as its size alone."""
        try:
            name, size, encoded = self._message["file"]
            with located(file=shown(name)):
                check_size(int(size))
            content = b64decode(encoded)
        except (KeyError, TypeError, ValueError, OverflowError):
            raise Problem("not_text") from None
        with located(file=shown(name)):
            return read(content)
