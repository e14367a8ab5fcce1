"""The CSS and the JavaScript, each joined into one file, since every request costs a slow phone a round trip."""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

_UI = Path(__file__).parent
STATIC = _UI / "static"


class Bundle(NamedTuple):
    name: str  # holds a hash of the content, so browsers may keep it for ever
    content: bytes


@cache
def bundles() -> tuple[Bundle, Bundle]:
    styles = [*sorted((STATIC / "css").glob("*.css")), *sorted(_UI.glob("*/*.css"))]
    first = STATIC / "js" / "core.js"
    scripts = [first, *sorted(set((STATIC / "js").glob("*.js")) - {first})]
    return _bundle("css", [_read(path) for path in styles]), _bundle("js", [f"{{{_read(path)}}}" for path in scripts])


@cache
def check_script() -> str:
    return _read(STATIC / "browser-check.js")


def _read(path: Path) -> str:
    """Without indentation and whole-line comments."""
    return re.sub(r"(?m)^\s*(//.*\n|/\*(?s:.*?)\*/\n)?", "", path.read_text(encoding="utf-8"))


def _bundle(suffix: str, texts: list[str]) -> Bundle:
    content = "\n".join(texts).encode()
    return Bundle(f"dicehall-{sha256(content).hexdigest()[:10]}.{suffix}", content)
