"""A table of a parsed file, read forgivingly and with errors that name the entry."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from engine.core.problem import Problem
from engine.files.text import one_line

LineFinder = Callable[[tuple[str, ...]], int | None]


class Section:
    """Keys match in any letter case, and a number may stand in quotes."""

    def __init__(self, data: Any, path: tuple[str, ...] = (), line_of: LineFinder = lambda _: None) -> None:
        self._path, self._line_of = path, line_of
        if not isinstance(data, Mapping):
            raise self._locate(path, Problem("not_a_table", value=shown(data)))
        self._values: dict[str, Any] = {}
        for key, value in data.items():
            if fold(key) in self._values:
                raise self.blame(fold(key), Problem("repeated_key"))
            self._values[fold(key)] = value

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __contains__(self, key: str) -> bool:
        return self._values.get(key) is not None

    def allow(self, *known: str) -> None:
        for key in self._values:
            if key not in known:
                raise self.blame(key, unknown(key, known))

    def refuse_below_headings(self, *keys: str) -> None:
        """In TOML a line added at the end of a file falls under the last heading, which surprises everyone."""
        for table in (self.section(key) for key, value in self._values.items() if isinstance(value, Mapping)):
            for key in set(keys) & table._values.keys():
                raise table.blame(key, Problem("misplaced_key"))
            table.refuse_below_headings(*keys)

    def raw(self, key: str) -> Any:
        if key not in self:
            raise self.blame(key, Problem("missing_key"))
        return self._values[key]

    def section(self, key: str) -> "Section":
        return Section(self._values[key] if key in self else {}, (*self._path, key), self._line_of)

    def items(self, key: str) -> list[Any]:
        value = self.raw(key)
        if not isinstance(value, list):
            raise self.blame(key, Problem("not_a_list", value=shown(value)))
        return value

    def text(self, key: str, default: str, longest: int) -> str:
        value = self._values.get(key, default)
        if isinstance(value, bool) or not isinstance(value, str | int):
            raise self.blame(key, Problem("not_a_text", value=shown(value)))
        text = one_line(str(value), longest)
        if len(text) > longest:
            raise self.blame(key, Problem("text_too_long", length=len(text), longest=longest))
        return text

    def number(self, key: str, default: int) -> int:
        return self._whole_number(key, self._values.get(key, default))

    def flag(self, key: str) -> bool:
        if (word := str(self.raw(key)).strip().lower()) not in ("true", "false"):
            raise self.blame(key, Problem("not_one_of", value=shown(self.raw(key)), allowed="true, false"))
        return word == "true"

    def key_number(self, key: str) -> int:
        return self._whole_number(key, key)

    def blame(self, key: str, problem: Problem) -> Problem:
        return self._locate((*self._path, key), problem)

    def _whole_number(self, key: str, value: Any) -> int:
        if not (number := re.fullmatch(r"([+-]?[0-9]{1,9})(\.0+)?", str(value).strip())):
            raise self.blame(key, Problem("not_a_number", value=shown(value)))
        return int(number[1])

    def _locate(self, path: tuple[str, ...], problem: Problem) -> Problem:
        return problem.at(line=self._line_of(path), entry=shown(".".join(path)) or None)


def fold(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def unknown(name: str, known: Iterable[str]) -> Problem:
    known = list(known)
    if nearest := get_close_matches(fold(name[:40]), known, n=1, cutoff=0.65):
        return Problem("unknown_name_near", name=shown(name), nearest=nearest[0])
    return Problem("unknown_name", name=shown(name), known=", ".join(known))


def shown(value: object) -> str:
    """A value from a file, short and printable enough to stand in a message."""
    text = one_line(str(value)[:200], 200)
    return text if len(text) <= 40 else text[:39] + "…"
