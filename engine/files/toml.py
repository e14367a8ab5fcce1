"""TOML as it is typed in Notepad."""

import re
import tomllib

from engine.core.problem import Problem
from engine.files.section import Section, fold, shown
from engine.files.text import decode

# The parser is quadratic in a key's parts and recursive in brackets, so these are checked before it runs.
MAX_DEPTH = 10
MAX_ENTRIES = 1000
MAX_LINES = 50_000
MAX_WORD = 100  # a name or number that stands outside quotes

# An unclosed quotation runs to the end of its line or file, so that no character is looked at twice.
_QUOTED_OR_COMMENT = re.compile(
    r""""{3}(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|'{3}(?:[^']++|'(?!''))*+'{0,5}|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_WORD_OR_MARK = re.compile(r"[\w+:-]+|[][{}=,.]|\n\s*")
_WINDOWS_PATH = re.compile(r'(?i)^([ \t]*+"?logo"?[ \t]*=[ \t]*")([^"\n]*)"')
_CURLY_QUOTED = re.compile(r"^([^=#]*+=[ \t]*+)[“„”]([^\n]*?)[”“]([ \t]*(?:#.*)?)$")
_PADDED_NUMBER = re.compile(r"^([^=#]*+=[ \t]*+)0+(?=[0-9])")
_OUTSIDE_QUOTES = re.compile(r'^[^"\']+')


def parse_toml(content: bytes) -> Section:
    lines = decode(content).split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise Problem("too_many_lines", limit=MAX_LINES)
    # Line by line, because no other thread runs while one pattern goes through a whole file.
    lines = [_mend(line) for line in lines]
    text = "\n".join(lines)
    _check_limits(text)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"line (\d+)", str(error))
        line = int(found[1]) if found else len(text.rstrip().split("\n"))
        repeated = re.match("Cannot (overwrite|declare)", str(error))
        problem = Problem("repeated_line" if repeated else "not_toml", text=shown(lines[line - 1]))
        raise problem.at(line=line) from None
    return Section(data, line_of=lambda path: _line_of(lines, path))


def _check_limits(text: str) -> None:
    bare = _QUOTED_OR_COMMENT.sub(lambda match: "\n" * match[0].count("\n"), text)
    line, brackets, dots, entries = 1, 0, 0, 0
    for match in _WORD_OR_MARK.finditer(bare):
        token = match[0]
        if token[0] == "\n":
            line, dots = line + token.count("\n"), 0
        elif token == ".":
            dots += 1
        elif token in "[]{}=,":
            brackets = max(0, brackets + (token in "[{") - (token in "]}"))
            dots, entries = 0, entries + (token in "[=,")
        elif len(token) > MAX_WORD:
            raise Problem("text_too_long", length=len(token), longest=MAX_WORD).at(line=line)
        if max(brackets, dots + 1) > MAX_DEPTH:
            raise Problem("too_deep", limit=MAX_DEPTH).at(line=line)
        if entries > MAX_ENTRIES:
            raise Problem("too_many_entries", limit=MAX_ENTRIES).at(line=line)


def _mend(text: str) -> str:
    """Repair the slips in a line whose meaning is certain."""
    text = _OUTSIDE_QUOTES.sub(lambda match: match[0].replace("\xa0", " "), text)
    text = _CURLY_QUOTED.sub(r'\1"\2"\3', text)
    text = _PADDED_NUMBER.sub(r"\1", text)
    return _WINDOWS_PATH.sub(lambda match: match[1] + match[2].replace("\\\\", "/").replace("\\", "/") + '"', text)


def _line_of(lines: list[str], path: tuple[str, ...]) -> int | None:
    table: tuple[str, ...] = ()
    found = None
    for number, line in enumerate(lines, 1):
        code = line.partition("#")[0].strip()
        if code.startswith("["):
            table = here = _keys(code.strip("[]"))
        elif "=" in code:
            here = table + _keys(code.partition("=")[0])
        else:
            continue
        if here == path:
            found = number  # the last one, which is the culprit of a repeated key
        elif found is None and here[: len(path)] == path:
            found = number
    return found


def _keys(dotted: str) -> tuple[str, ...]:
    return tuple(fold(key.strip().strip("\"'")) for key in dotted.split("."))
