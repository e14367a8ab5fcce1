"""Keys in the paper's own words: a line that follows the options of most questions, and names one of them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.questions.prose.lines import Line
from engine.questions.prose.words import ASIDE, KEY_WORDS, MATERIAL
from engine.questions.question import LONGEST_OPTION, MAX_OPTIONS

_LEAST_SHARE = 0.6
_LONGEST_FRAME = 40
_LETTER_OR_NUMBER = re.compile(r"(?<![^\W_])(?:[A-Fa-f](?:(?:, ?| (?:and|dan|und|&) )[A-Fa-f])*|[0-6])(?![^\W_]|')")
_OTHER_LETTER = re.compile(r"(?<![^\W_])(?:[A-F](?![^\W_]|[':])|[a-f]\))")
_LETTER_AND_REASON = re.compile(r"(\W?\w{2,12}[.:\]]{1,2} ?\(?)([A-Fa-f][.)] .{15,})")
_SAYS_KEY = re.compile(rf"(?<![a-z])(?:{KEY_WORDS}|option|sol|right)", re.I)
_SAYS_SOMETHING_ELSE = re.compile(
    rf"\b(?:{MATERIAL}|level|typ|type|tipe|part|teil|section|bagian|paket|set|group|gruppe|grade|class|kelas|niveau|"
    r"[ck]ategor\w+|topi[ck]|thema|not|nicht|bukan|wrong|incorrect|falsch|salah|your|my|deine|ihre|anda)\b",
    re.I,
)


class _Naming(NamedTuple):
    last_option: int
    place: int
    key: str


def label_own_keys(lines: Sequence[Line]) -> None:
    """What stands around the option's letter, number or text is the line's frame. The commonest frame makes keys."""
    choices = list(_choices(lines))
    if 2 * sum(line.label.kind == "key" and bool(line.text.strip("._… ")) for line in lines) > len(choices):
        return
    frames: dict[str, list[_Naming]] = defaultdict(list)
    for last, options in choices:
        if [line.label[:2] for line in lines[last + 1 : last + 3]] == [("letter", 1), ("letter", 2)]:
            continue  # The list holds statements, and these lines are the options that name them.
        for place, line in enumerate(takewhile(_may_be_key, lines[last + 1 : last + 3]), last + 1):
            for frame, key in dict(_namings(line.whole, options)).items():
                frames[frame].append(_Naming(last, place, key))
    habits = [namings for frame, namings in frames.items() if _is_habit(frame, namings, len(choices))]
    for last, place, key in max(habits, key=len, default=[]):
        if place > last + 1 and _SAYS_KEY.search(lines[last + 1].whole[:_LONGEST_FRAME]):
            lines[last + 1].make_key("")
        lines[place].make_key(key)


def _choices(lines: Sequence[Line]) -> Iterator[tuple[int, list[str]]]:
    """Yield the place of the last line of each list that could be options, and the list's texts."""
    run: list[Line] = []
    for place, line in enumerate(lines):
        if run and line.label == run[-1].label._replace(value=run[-1].label.value + (line.label.kind != "bullet")):
            run.append(line)
            continue
        if 2 <= len(run) <= MAX_OPTIONS:
            yield place - 1, [option.text for option in run]
        is_first = line.label.kind == "bullet" or (line.label.kind in ("letter", "number") and line.label.value == 1)
        run = [line] if is_first and not line.role else []


def _may_be_key(line: Line) -> bool:
    is_next_question = line.label.kind == "number" and bool(line.text)
    return not line.role and not line.shows_something and not is_next_question and not ASIDE.match(line.text)


def _namings(text: str, options: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each frame in which a line names an option, and how it names it. A frame says which kind of name it has."""
    if (explained := _LETTER_AND_REASON.match(text)) and _SAYS_KEY.search(explained[1]):
        yield _frame(explained[1], "letter", explained[2][1]), explained[2]
    if len(text) > LONGEST_OPTION + _LONGEST_FRAME:
        return
    for place, option in enumerate(options):
        if option and option in text:
            before, _, after = text.rpartition(option)
            letter = re.search(r"\b([A-Fa-f])[.)] ?$", before)
            if len(before + after) <= _LONGEST_FRAME and not after[:1].isalnum() and not before[-1:].isalnum():
                is_own = letter and ord(letter[1].lower()) - ord("a") == place
                yield _frame(before[: letter.start()] if letter and is_own else before, "text", after), option
    for name in _LETTER_OR_NUMBER.finditer(text) if len(text) <= _LONGEST_FRAME else ():
        if _OTHER_LETTER.search(f"{text[: name.start()]} {text[name.end() :]}"):
            continue  # The line names several options, and taking only this one as the key would lose the others.
        is_number = name[0].isdigit()
        if (int(name[0]) if is_number else ord(name[0][-1].lower()) - ord("a") + 1) <= len(options):
            yield _frame(text[: name.start()], "number" if is_number else "letter", text[name.end() :]), name[0]


def _frame(before: str, kind: str, after: str) -> str:
    return re.sub(r"\d+", "#", f"{before}\0{kind}\0{after.rstrip('.')}")


def _is_habit(frame: str, namings: Sequence[_Naming], choices: int) -> bool:
    """A line that always names the same letter, or counts the questions, is a key only if its words say so."""
    before, kind, after = frame.split("\0")
    words = f"{before} {after}"
    keys = [naming.key for naming in namings]
    is_bare = kind == "letter" and not any(map(str.isalnum, words))
    if len(keys) < max(2 if is_bare else 3, _LEAST_SHARE * choices) or _SAYS_SOMETHING_ELSE.search(words):
        return False
    if is_bare or _SAYS_KEY.search(words):
        return True
    if kind == "number":  # A number in brackets or beside a word is more often the question's marks.
        return not words.strip(" =>#@*") and len(set(keys)) > 2 and keys != sorted(keys)
    return len(set(keys)) > 2 and (kind == "text" or keys != sorted(set(keys)))
