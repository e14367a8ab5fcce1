"""Readers for the values of options. Each says what it expected."""

import os
from argparse import ArgumentTypeError
from collections.abc import Callable, Collection
from pathlib import Path
from urllib.parse import urlsplit

from engine.games.catalog import GAMES


def number(kind: type[int] | type[float], lowest: float, highest: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if lowest <= (value := kind(text)) <= highest:
                return value
        except ValueError:
            pass
        raise ArgumentTypeError(f"{text!r} is not a {'whole ' * (kind is int)}number from {lowest} to {highest}")

    return read


def path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser raises on an unknown user)


def url(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        has_host = parts.hostname and parts.port != 0  # reading the port also checks it
        if parts.scheme in ("http", "https") and has_host and not parts.query + parts.fragment:
            return parts.geturl().rstrip("/")
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not an address like http://192.168.1.20:8080 or https://example.org/games")


def names(text: str) -> tuple[str, ...]:
    return tuple(name.strip().lower() for name in text.split(",") if name.strip())


def games(text: str) -> tuple[str, ...]:
    if not names(text) or set(names(text)) - set(GAMES):
        raise ArgumentTypeError(f"{text!r}: the games are {', '.join(GAMES)}")
    return names(text)


def one_of(allowed: Collection[str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.strip().lower() not in allowed:
            raise ArgumentTypeError(f"{text!r} is not one of: {', '.join(allowed)}")
        return text.strip().lower()

    return read


def rule(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not of the form KEY=VALUE")
    return key, value
