"""Options that are not lettered from A, but from W or P, or that have Roman numerals or signs such as Ⓐ."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from engine.questions.prose.labels import letter_at
from engine.questions.prose.lines import Line

# A test may letter every other question from F, and leave out the I because it looks like a 1.
_LETTERS = ("WXYZ", "wxyz", "PQRSTU", "pqrstu", "FGHJK", "ＡＢＣＤＥＦ", ("I", "II", "III", "IV", "V", "VI"))
_SIGNS = ("ⒶⒷⒸⒹⒺⒻ", "ⓐⓑⓒⓓⓔⓕ", "①②③④⑤⑥", "🇦🇧🇨🇩🇪🇫")
_ALPHABETS = {
    alphabet[0]: [re.compile(rf"\(?{name}(?:{end}|$)") for name in alphabet]
    for alphabets, end in ((_LETTERS, r"[.)](?!\S)|[．）]"), (_SIGNS, r"[.)]?"))
    for alphabet in alphabets
}
_FEWEST = 3


def read_other_letters(lines: Sequence[Line]) -> None:
    """Letter such a list from A, if the key below it names one of its lines. Otherwise it may hold statements."""
    for start, line in enumerate(lines):
        alphabet = _ALPHABETS.get(line.whole.lstrip("(")[:1], ())
        pairs = zip(lines[start : start + len(alphabet)], alphabet, strict=False)
        found = (None if each.role else label.match(each.whole) for each, label in pairs)
        labels = list(filter(None, takewhile(bool, found)))
        below = lines[start + len(labels) : start + len(labels) + 1]
        if len(labels) >= _FEWEST and below and _letter_key(below[0], alphabet[: len(labels)]):
            for place, typed in enumerate(labels):
                lines[start + place].relabel(typed, f"{letter_at(place + 1)}.")


def _letter_key(key: Line, labels: Sequence[re.Pattern[str]]) -> bool:
    """Give a key the letter of the option that it names, and return whether it names one."""
    for place, label in enumerate(labels, 1) if key.label.kind == "key" else ():
        if (name := label.match(key.text)) and not any(_names(key.text[name.end() :], each) for each in labels):
            key.hold(replace(key.block, text=f"{letter_at(place)}.{key.text[name.end() :]}"))
            return True
    return False


def _names(text: str, label: re.Pattern[str]) -> bool:
    return any(label.match(word) for word in re.split(r"[\s,;&/>→–-]", text[:200]))
