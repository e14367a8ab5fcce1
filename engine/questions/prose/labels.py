"""The label before a line's text, such as "3.", "b)", "Soal 4", "[x]" or "Answer:"."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.questions.paper import Block
from engine.questions.prose.words import EXPLANATION_WORDS, KEY_WORDS, QUESTION_WORDS, RANGE_WORDS
from engine.questions.rich_text import Style, indent_of, share_in, sliced, stripped, unstyled

Kind = Literal["number", "letter", "roman", "box", "bullet", "heading", "key", "explanation", "none"]

TICKS = "✓✔✅☑☒🗹√"
# A label has no styles, so a bold one is remembered among the colours of its block.
BOLD_LABEL = "bold label"
# So is the number of a key that has none in the paper, and was counted from the top of its list.
COUNTED_LABEL = "counted label"
# This label stands for the words by which a paper introduces its keys in a way of its own.
KEY_LABEL = "✓:"
_NAMED = rf"#?(?:(?:{QUESTION_WORDS})\.?(?: ?(?:no[.:]?|nr\.?|nomor|ke-?))?|nomor|no\.?|nr\.?) ?#?"
NUMBER_NAME = rf"(?i:{_NAMED})"
_FILE_SUFFIX = r"\.[a-z]{3,4}\b(?! \w)"  # A name such as "soal3.png" is no question's number.
_OF_ALL = r"(?: of | von | dari | ?/ ?)\d{1,4}"  # As in "Question 3 of 10".
_NUMBER = (
    rf"{NUMBER_NAME}\d{{1,4}}(?!\d| ?(?i:{RANGE_WORDS}|[,&]|and|dan|und) ?\d|{_FILE_SUFFIX})"
    rf"(?:(?:{_OF_ALL})?(?: ?[.):–—-]+|$)|(?=\s+[^\sa-z]))"
    r"|(?:\d\ufe0f?\u20e3){1,3}(?= [^\W\d])|🔟(?= [^\W\d])"
    rf"|(?i:{QUESTION_WORDS}) ?:(?:\d{{0,3}}\))?|(?i:\[(?:{QUESTION_WORDS})\])|F:|#?Q[.)](?=\s)|#Q(?=\s)"
    r"|Q-\d{1,3}(?![\d-])[.):]?"
    r"|(?:_{2,12}\s?)?\d{1,4}(?:\.\d{1,2})? ?(?:\.\)|\.\.(?= [A-Z])|\.(?= \.{3,} [a-z])|\.(?![\d.]| \.)|\)(?! ?,))"
    r"|\d{1,3}(?: ?F? ?:(?=\s+[^\d\s])|(?=\t)| ?[-–](?= {0,3}(?:[A-Z][a-z]|A [a-z]{2})))"
    r"|\d{5,6}(?<!00)\.(?= [A-Z][a-z])|\(\d{1,2}\)|\[?\d{1,2}\](?=\s)"
)
_LETTER = r"(?:\* ?)?(?:[(\[]?[a-hA-H] ?(?:[.:]\)|[)\]]|\.(?![a-zA-Z]\.|\.\.(?!\.*\s*\w))|:(?![\\/]))|A[1-6][.):])"
_NAMED_LETTER = r"(?:(?i:option|opsi|pilihan|choice)[ _]?[a-fA-F1-6]|(?i:opt|answ) ?[1-6]) ?(?:[.):=]|[-–](?= ))"
_ROMAN = (
    r"\(?(?:[IVX]{1,4}|[ivx]{1,4})[.)](?!\S)|\(?(?:i{1,3}|iv|v)\)"
    r"|(?:i{1,3}|iv|vi?)\.(?=[A-Z])(?!Chr\b|\w*(?:\.[a-z]|[(\[]| ?[=;]))"  # "v.Chr." and "v.Add(1)" have no label.
)
_BOX = r"(?:[-*] )?(?:\[[ xX✓✔*]?\]|\([ xX✓✔*]\)|\[[\[(][ xX][\])]\])(?!\S)|[☐☑☒□◯○🗹]"
_BULLET = r"[-*+–o](?=\s+\S)|O(?=\s+[a-hA-H]\))|[•●▪◦·‣➢]"
_A_LETTER = r"\(?[a-f]\)?(?:\.?$|[.)] )"
_KEY = (
    rf"(?i:[^\w\s]{{0,3}} ?(?:(?:{KEY_WORDS})(?: (?:no\.? ?)?\d{{1,3}})?(?: (?:is|ist|adalah"
    r"|lautet))?\s*(?::-(?= |\(?[a-f]\) )|=>|[:=→])"
    rf"|(?:{KEY_WORDS}) ?[-–—](?= |{_A_LETTER})|ans\.|(?:{KEY_WORDS})\.?(?: (?:is|ist|adalah|sind))?(?=\s+{_A_LETTER})"
    rf"|(?:benar|(?:{KEY_WORDS}) (?:&|and|dan|und) (?:{EXPLANATION_WORDS})) ?[:=](?=\s*{_A_LETTER})))|\^(?= )"
)
_EXPLANATION = rf"(?i:[^\w\s]{{0,3}} ?(?:{EXPLANATION_WORDS})\s*(?::|$|[-–](?= )))"
_KINDS: dict[Kind, str] = {
    "key": _KEY,
    "explanation": _EXPLANATION,
    "number": _NUMBER,
    "letter": f"{_NAMED_LETTER}|{_LETTER}",
    "roman": _ROMAN,
    "box": _BOX,
    "bullet": _BULLET,
}
_TYPED = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_KEY_LABEL = re.compile(rf"\W*(?:{KEY_WORDS}|benar)|\^", re.I)
_EXPLANATION_LABEL = re.compile(_EXPLANATION)
_LETTER_LABEL = re.compile(
    r"\W*(?i:option|opt|opsi|pilihan|choice|answ)?[ _]?(?:([a-hA-H])|(?:A|(?<=[a-z] )|(?<=[a-z]{2}))([1-6]))\W*"
)
_LAST_NUMBER = re.compile(rf"(\d{{1,6}})(?:{_OF_ALL})?\D*$")
_KEYCAPS = str.maketrans({"\ufe0f": "", "\u20e3": "", "🔟": "10"})
_EMOJI_BEFORE_NUMBER = re.compile(rf"\s*[\U0001f300-\U0001faff❓⚙⚡✅]\ufe0f? *(?=(?i:{QUESTION_WORDS}) \d)")
# Some type their labels as "(A)." or "1).". In "A).Net" the full stop belongs to the option.
_STOP_AFTER_BRACKET = re.compile(r"(?<=\))\.(?=\s+[^\s.]|(?!Net\b)[A-Z][a-z])")
_TICK_BEFORE_LETTER = re.compile(rf"[{TICKS}]\ufe0f?\s*(?=\(?[a-hA-H][.)]|\([1-6]\))")


class Label(NamedTuple):
    kind: Kind
    value: int = 0  # A number's value, or a letter's place in the alphabet from 1.
    style: str = ""  # The labels of one list have the same style, such as "1.", "(a)" or "soal1".

    @property
    def is_named(self) -> bool:
        """Whether a word says that this is a question's number."""
        return self.kind == "number" and any(map(str.isalpha, self.style))


@lru_cache(maxsize=4096)
def parse(label: str) -> Label:
    if not label:
        return Label("none")
    if label == "#":
        return Label("heading")
    if label == KEY_LABEL:
        return Label("key")
    label = label.translate(_KEYCAPS)
    number = _LAST_NUMBER.search(label)
    value = int(number[1]) if number else 0
    if label == "F:":
        return Label("number", 0, "frage")
    if letter := _LETTER_LABEL.fullmatch(label):
        style = re.sub("[A-H]", "A", re.sub("[a-h]", "a", re.sub(rf"[\s\d*\ufe0f{TICKS}]", "", label)))
        return Label("letter", value or ord(letter[1].lower()) - ord("a") + 1, style)
    if _KEY_LABEL.match(label):
        return Label("key", value)
    if _EXPLANATION_LABEL.match(label):
        return Label("explanation")
    if re.fullmatch(_BOX, label) or re.fullmatch(r"(?:[-*] )?[\[(][ xX✓✔*]?[\])]", label):
        return Label("box")
    if number or re.match(rf"[#\[]?(?:{QUESTION_WORDS})\b", label, re.I):
        style = re.sub(r"\d+", "1", re.sub(rf"[\s_\ufe0f{TICKS}]", "", label.casefold()))
        return Label("number", value, style.rstrip(".):") if any(map(str.isalpha, style)) else style)
    if re.fullmatch(r"\W*[a-zA-Z]{1,4}[.)]", label):
        return Label("roman", 0, "I" if label.isupper() else "i")
    return Label("bullet", 0, label)


def with_label(block: Block, numbers_twice: bool = False) -> Block:
    """Return the block with the label that was typed at the start of its text taken out of that text.

    A typed label also takes the place of a bullet, and of the same number. Only in a paper that `numbers_twice` does
    that hold for "1. 1.", which may otherwise begin a list within the first question.
    """
    for _ in range(2):
        text = unstyled(block.text[:400])
        emoji = _EMOJI_BEFORE_NUMBER.match(text)
        start = emoji.end() if emoji else len(text) - len(text.lstrip())
        tick = _TICK_BEFORE_LETTER.match(text, start)
        typed = _TYPED.match(text, tick.end() if tick else start)
        if not typed or not _may_replace(parse(block.label), parse(typed[0].strip()), numbers_twice):
            break
        kept = f"{block.label} " if parse(block.label).kind == "box" else ""
        label = kept + text[start : typed.end()].strip()
        stop = _STOP_AFTER_BRACKET.match(text, typed.end())
        is_bold = typed.lastgroup == "letter" and share_in(sliced(block.text, start, typed.end()), Style.BOLD) > 0.5
        block = replace(
            block,
            indent=indent_of(text[typed.end() :]),
            label=_with_tick(label) if kept else label,
            text=stripped(sliced(block.text, (stop or typed).end())),
            colours=block.colours | {BOLD_LABEL} if is_bold else block.colours,
        )
    return block


def split_before_label(block: Block, start: re.Pattern[str]) -> tuple[re.Match[str], Block] | None:
    """Return what a pattern finds before a line's own label, such as the "(B)" of "(B) 1. Who?", and the rest."""
    whole = f"{block.label} {block.text}".lstrip()
    found = start.match(unstyled(whole[:80]))
    if not found:
        return None
    return found, with_label(replace(block, label="", text=stripped(sliced(whole, found.end()))))


def with_box(block: Block) -> Block | None:
    """Return the block with the box at its start as its label, and all that follows as its text, or else None."""
    if parse(block.label).kind not in ("none", "bullet"):
        return block
    box = re.match(rf"\s*(?:{_BOX})", unstyled(block.text[:400]))
    return replace(block, label=box[0].strip(), text=stripped(sliced(block.text, box.end()))) if box else None


def without_label(block: Block) -> Block:
    """Return the block with its label as a part of its text."""
    if block.label in ("", "#"):
        return block
    joint = "\t" if block.label.isdigit() else " "
    return replace(block, label="", text=f"{block.label}{joint}{block.text}".rstrip())


def letter_at(place: int) -> str:
    """Return the capital letter at this place of the alphabet, counted from 1."""
    return chr(ord("A") + min(place, 26) - 1)


def is_ticked(label: str) -> bool:
    if parse(label).kind == "letter":
        return any(sign in label for sign in f"*{TICKS}")
    return any(sign in label for sign in TICKS) or (
        parse(label).kind == "box" and bool(re.search(r"[xX*][\])]", label))
    )


def _with_tick(label: str) -> str:
    """Return a box and a letter, such as "[x] b)", as that letter with a tick or without."""
    box, _, letter = label.rpartition(" ")
    return f"✓ {letter}" if is_ticked(box) else letter


def _may_replace(present: Label, typed: Label, numbers_twice: bool) -> bool:
    if present.kind == "box":
        return typed.kind == "letter"
    if present.kind in ("bullet", "heading"):
        return typed.kind != "bullet"
    is_typed_again = present.kind == "number" and present.value and present[:2] == typed[:2] and typed.style != "(1)"
    return present.kind == "none" or bool(is_typed_again and (present.value > 1 or numbers_twice))
