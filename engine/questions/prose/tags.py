"""What stands beside a question's text or key and means nothing to a pupil: its kind, its points or its category."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.questions.paper import Block
from engine.questions.prose.labels import parse
from engine.questions.prose.lines import LONGEST_LINE, letters_of
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.words import CATEGORY, QUESTION_WORDS, SINGLE_CHOICE, asks
from engine.questions.rich_text import sliced, stripped, unstyled

_RATINGS = (
    r"easy|medium|hard|leicht|mittel|schwer|mudah|sedang|sulit|\d+ (?:marks?|points?|punkte?|poin)"
    r"|(?-i:[SM]C)|(?:multiple|single)[ -]choice"
    r"|pilihan ganda|isian(?: singkat)?|c[1-6] ?[-–,/] ?(?:mudah|sedang|sulit|sukar)"
)
_TAG = re.compile(
    r"\s*(?:(?:(?:[A-Z][A-Z ]{2,20} |[A-Z][A-Za-z ]{2,20}– +)(?:Multiple Choice|Short Answer) +(?=[A-Z])"
    r"|(?:Advanced )?MCQ – )|"
    rf"\[[A-ZÄÖÜ]{{2,8}}\]$|(?:[SM]CQ?|TF)[.:] (?=\W?[A-Z])|"
    rf"(?i:{QUESTION_WORDS}) ?: |(?i:[(\[](?:{_RATINGS})[)\]])(?::|\.(?= ))?\s*)"
)
# A line such as "[MC - Level 2]" files the question below it, and so does a code such as "//BIO3.12)".
_CODE = re.compile(r"(?://|#) ?[A-Z]{1,5}[-_]?\d[\d.]{0,8}\)\s*")
_FILING = re.compile(r"\[[A-Z]{2,4} ?[-–—|,/] ?[^\[\]]{1,40}\]")
_KIND = r"single correct(?: answer)?(?: type)?|(?:numerical|integer)(?: answer)? type"
_CAPTION = re.compile(rf"(?:stimulus|{QUESTION_WORDS}) ?:|question \d+ options:|{SINGLE_CHOICE}|{_KIND}", re.I)
# Files for an online course give each question's settings beside its number, as in "checkbox, shuffle".
_SETTING = r"checkbox|variation \d|(?:multiple|single)[ -]choice|text match|numeric|(?:no )?(?:shuffle|partial credit)"
_SETTINGS = re.compile(rf"text match|(?:{_SETTING})(?:, (?:{_SETTING})){{1,4}}", re.I)
# Such words may stand beside a number, above the question itself.
_KIND_OR_RESULT = re.compile(
    r"multiple[ -]choice|short answer|(?-i:SINGLE|MULTI)"
    # C1 to C6 are the levels of thought in Indonesia's curriculum.
    r"|(?-i:[(\[](?:C[1-6]|[HL]OTS)[)\]]|PGK? ?[-–—,/] ?C[1-6])"
    r"|(?-i:\d\d[MN]\.\d[AB]?\.[HS]L\.TZ\d\.\w{1,4})"  # The International Baccalaureate files a question so.
    r"|\d{1,3}\)|topic \d+|aufgabe|frage|(?:in)?correct|skipped|(?:[\d.]+-)?euro-frage:?",
    re.I,
)
_ABOUT_A_WORD = re.compile(r"\b(?:word|noun|wort|nomen|kata)\b", re.I)
_POINTS = r"\d{1,3} ?(?:P|Pkt\.?|(?i:punkte?|points?|pts|marks?|poin))"
_TAG_AT_END = re.compile(
    rf"(?<=[?:.…])(?:\s+(?:[-–—] ?{_POINTS}|(?:\*\s+)?[(\[](?:{_POINTS}|(?i:skor):? \d+)[)\]]|\*\s+{_POINTS}"
    r"|_+/\d+ ?(?:P\.?|Punkte)"
    r"|(?i:options|choices|pilihan|antwortmöglichkeiten):)|\s*Required to answer\. Single choice\.)\s*$"
)
# In "a) and c)" and "A. Milne", a letter is the option's own text.
_OWN_LETTER = re.compile(r"(\(?[a-hA-H]\)|[a-h]\.) +(?=\S)(?!.{0,200}\b[a-hA-H]\))")
KEY_TAG = re.compile(r"\s*[(\[]([A-Z][A-Z/]{0,5})[)\]] +(?=\S)")
_LEGEND = re.compile(r"\b([A-Z]{1,6}) ?= ?[^\W\d]{3}")
_VERDICTS = {"T", "F", "NG", "Y", "N", "B", "S", "W"}  # Such a code may be the answer itself, as "T" for true is.
_FEWEST_KINDS = 3


def drop_key_tags(sketches: Sequence[Sketch], blocks: Sequence[Block]) -> None:
    """Drop a code such as "(V)" before each key, where a legend such as "V = Vocabulary" shows it to be no answer."""
    keys = [sketch.keys[0] for sketch in sketches if sketch.keys]
    tagged = [(key, tag) for key in keys if (tag := KEY_TAG.match(unstyled(key[0].text[:40])))]
    if len(tagged) < 0.8 * len(keys):
        return
    explained = {code for block in blocks[:40] for code in _LEGEND.findall(letters_of(block))}
    kinds = {tag[1] for _, tag in tagged} & explained
    if len(kinds - _VERDICTS) >= _FEWEST_KINDS:
        for key, tag in tagged:
            key[0] = replace(key[0], text=sliced(key[0].text, tag.end()))


def without_tags(text: Sequence[Block], is_numbered: bool) -> list[Block]:
    blocks = list(text)
    first = 1 if len(blocks) > 1 and not blocks[0].text else 0  # The number may stand on a line of its own.
    tag = (_TAG if is_numbered else _CODE).match(unstyled(blocks[first].text[:40])) if blocks else None
    top = letters_of(blocks[first]) if len(blocks) > first + 1 else ""
    if _FILING.fullmatch(top) or _SETTINGS.fullmatch(top) or (not first and _only_names_kind(top, blocks[1:40])):
        blocks[first] = replace(blocks[first], text="")
    elif tag:
        blocks[first] = replace(blocks[first], text=sliced(blocks[first].text, tag.end()))
    blocks = blocks[:1] + [block for block in blocks[1:] if block.pictures or not _CAPTION.fullmatch(letters_of(block))]
    for place, block in enumerate(blocks[:3]):
        if _is_category(block, blocks[place + 1 : place + 40]):
            blocks[place] = replace(block, text="")
        elif letters_of(block):
            break
    while len(blocks) > 1 and (_is_category(blocks[-1], blocks[-40:-1]) or _is_bare_caption(*blocks[-2:])):
        blocks.pop()
    if len(blocks) > 2 and not blocks[-1].text and _is_category(blocks[-2], blocks[-40:-2]):
        del blocks[-2]  # Only a picture follows it.
    if blocks and len(blocks[-1].text) <= LONGEST_LINE and (tag := _TAG_AT_END.search(unstyled(blocks[-1].text))):
        blocks[-1] = replace(blocks[-1], text=sliced(blocks[-1].text, 0, tag.start()))
    return blocks


def drop_second_letters(sketch: Sketch) -> None:
    """Drop the letters that were typed beside Word's own, as in "a) a) Paris". One of four or more may lack its own."""
    again = [_second_letter(option[0]) for option in sketch.options]
    lacking = [letters_of(option[0]) for option, end in zip(sketch.options, again, strict=True) if not end]
    has_initial = any(text[1:3] == ". " for text in lacking)
    if has_initial or len(lacking) > (1 if len(again) > 3 else 0):
        return
    rests = [sliced(stripped(option[0].text), end) for option, end in zip(sketch.options, again, strict=True)]
    if len(set(rests)) == len(rests) > 1:
        for option, rest in zip(sketch.options, rests, strict=True):
            option[0] = replace(option[0], text=rest)


def _second_letter(option: Block) -> int:
    """Return where the letter ends that an option's text has beside its label, or 0 if it has none."""
    again = _OWN_LETTER.match(letters_of(option))
    return again.end() if again and parse(again[1])[:2] == parse(option.label)[:2] else 0


def _only_names_kind(top: str, below: Sequence[Block]) -> bool:
    """Return whether a first line only files the question. One that asks about "this word" needs the line."""
    return bool(_KIND_OR_RESULT.fullmatch(top)) and not any(_ABOUT_A_WORD.search(letters_of(block)) for block in below)


def _is_bare_caption(above: Block, block: Block) -> bool:
    """Return whether "Question" stands below a complete question, or the kind "Numerical" below any."""
    asked = letters_of(above)
    is_complete = asked.endswith("?") and not _ABOUT_A_WORD.search(asked)
    is_kind = letters_of(block) == "Numerical" and not _ABOUT_A_WORD.search(asked)
    return (is_kind or (is_complete and letters_of(block) == "Question")) and not block.pictures


def _is_category(block: Block, question: Sequence[Block]) -> bool:
    """Return whether a line only files the question beside it. A question about "this topic" needs the line."""
    category = CATEGORY.fullmatch(letters_of(block))
    lines = [letters_of(each) for each in question]
    return bool(category and any(map(asks, lines)) and category[1].casefold() not in " ".join(lines).casefold())
