"""Which answers count for a key that a pupil must type."""

import re
from fractions import Fraction

from engine.questions.prose.words import TRUTH_PAIRS, TRUTH_WORDS
from engine.questions.prose.written_keys import Key, truths_in

_SOURCE = re.compile(
    r"\s*[(\[](?:quelle|sumber|source|see|siehe|lihat|skor|score"
    r"|\d+ (?:points?|punkte?|pkt|marks?|p(?=[.)])))\b.*[)\]]\.?$",
    re.I,
)
_ASIDE = re.compile(r"(.+?)(?: |(?<=[A-Z]{2})(?=\([A-Z][a-z]+ [^\W\d]))\(([^()]+)\)")
_TIGHT_SLASH = re.compile(r"(?<=[^\W\d]{3})/(?=[^\W\d]{3})")
_TWO_WORDS = re.compile(r"[^\W\d]{4,}/ [^\W\d]{4,}")
# Before a unit a slash means "per", unless it stands between two names of that unit.
_PER_UNIT = re.compile(
    r"(?<!detik)(?<!sekon)/ ?(?:hour|minute|sec(?:ond)?|jam|menit|detik|sekon|stunde|sekunde|lit(?:er|re)|volumen?)\b",
    re.I,
)
_EMOJI_AT_END = re.compile(
    "(?<=[\\w.!)]) ?[\U0001f1e6-\U0001faff\u2600-\u2604\u26a1\u2b50][\U0001f1e6-\U0001faff\u200d\ufe0f ]*$"
)
_VALUE_OF_UNKNOWN = re.compile(r"\$?[a-z] ?= ?(-?\d+(?:[.,]\d+)?)\$?")
_COUNT_IN_SENTENCE = re.compile(r"(?i:there (?:are|were) |es (?:gibt|sind) |ada )?(\d+) ([^\W\d]{3,})")
_HOW_MANY = re.compile(r"\b(?:how many|wie ?viele|berapa)\b", re.I)
_ALTERNATIVES = re.compile(rf" \| | / | (?:or|atau|oder) |{_TIGHT_SLASH.pattern}")
_OPTIONAL_FIRST = re.compile(r"\((the|an|to|der|die|das|eine?|sich|[a-z]{4,12}(?=\) [A-Z]))\) ([^\W\d]{2}[^()]*)")
_NUMBER = re.compile(r"(?:(\d{1,6}) )?(\d{1,6}/[1-9]\d{0,5}|\d{1,6}(?:\.\d{1,6})?)")
# A note such as "accept any number near 70" or "accept 3.1 to 3.2" gives no answer of its own.
_ALSO_ACCEPTED = re.compile(
    r"([^()]+) \((?:also )?accept:? (?!.*(?:\b(?:any|either|between|to|not|reject|etc|similar|spelling)|\d,))"
    r"([^()]{1,60})\)",
    re.I,
)
_SHORTEST_REPEAT = 8  # A list of keys may repeat each question before its answer.
_TRUTH_FIRST = re.compile(rf"({TRUTH_WORDS})(?:[.,:;\n\t]| [-–—(])\s*(.*)", re.I | re.S)


def spelled_truth(key: str, wording: str) -> str:
    """Return the word for which a key such as "T" stands, if the question's wording offers true and false."""
    for true, false in TRUTH_PAIRS if len(key) == 1 else ():
        offer = rf"\b(?:(?i:{true})|{true[0]}) ?(?:[/–-]|or|atau|oder) ?(?:(?i:{false})|{false[0]})\b"
        if re.search(offer, wording):
            return {true[0]: true, false[0]: false}.get(key.upper(), key)
    return key


def typed_key(text: str, asked: str = "") -> tuple[Key, tuple[str, ...]]:
    """Return the key of a question without options, and the answers that count if it has more than one."""
    reason = ""
    if len(asked) > _SHORTEST_REPEAT and text.startswith(asked):
        text = text.removeprefix(asked).strip() or text
    text = re.sub(r"^(?:(?:[-–—=>]|[Tt]he answer is) +|(?:[-=]{1,2}>|[→⇒➔➜➡►▶👉]\ufe0f?) *(?=\S))", "", text)
    if enclosed := re.fullmatch(r"\(([^(),]+)\)\.?", text):
        text = enclosed[1]
    truth = _TRUTH_FIRST.fullmatch(text)
    if truth and not truths_in(text):
        return Key(truth[1], truth[2].removesuffix(")")), ()
    if source := _SOURCE.search(text):
        reason = source[0].strip()
        text = text[: source.start()]
    text = _EMOJI_AT_END.sub("", text)
    if text.count(".") == 1:
        text = text.removesuffix(".")
    if also := _ALSO_ACCEPTED.fullmatch(text):
        key, answers = typed_key(also[1], asked)
        return key, (*(answers or [key.text]), *re.split(", |(?i: or )", also[2]))
    aside = _ASIDE.fullmatch(text)
    has_words = aside and (re.search(r"[^\W\d]{2}", aside[2]) or _are_years_of_name(aside[2], aside[1]))
    core = aside[1] if aside and has_words else text
    if " | " in core:
        return Key(text, reason), tuple(core.split(" | "))
    parts = _alternatives(core)
    if not all(re.search(r"[^\W\d]{2}", part) for part in parts) and not _are_one_number(parts):
        parts = [core]
    answers = tuple(dict.fromkeys([*_without_optional(core), core, *parts, *_bare_number(core, asked), text]))
    return Key(text, reason), answers if len(answers) > 1 else ()


def _are_one_number(spellings: list[str]) -> bool:
    """Return whether these are equal, as "0.5" and "1/2" are. Of two different numbers, both may be wanted."""
    numbers = [_NUMBER.fullmatch(spelling.replace(",", ".")) for spelling in spellings]
    values = {int(number[1] or 0) + Fraction(number[2]) for number in numbers if number}
    return all(numbers) and len(values) == 1


def _are_years_of_name(aside: str, answer: str) -> bool:
    return bool(re.fullmatch(r"\d{4}(?: ?[-–] ?\d{4})?", aside)) and answer.replace(" ", "").isalpha()


def _without_optional(key: str) -> list[str]:
    """Return "heart" and "the heart" for "(the) heart"."""
    found = _OPTIONAL_FIRST.fullmatch(key)
    return [found[2], f"{found[1]} {found[2]}"] if found else []


def _alternatives(key: str) -> list[str]:
    if _PER_UNIT.search(key):
        return re.split(" (?:or|atau|oder) ", key)
    if may_be_cut_wrongly(key):
        return [key]
    if is_abbreviated(key) or _TWO_WORDS.fullmatch(key):
        return [part.strip() for part in key.split("/")]
    return _ALTERNATIVES.split(key)


def _bare_number(key: str, asked: str) -> list[str]:
    """Return the number that answers as well as "x = 4" does, or as "There are 16 states" does for how many states."""
    if value := _VALUE_OF_UNKNOWN.fullmatch(key):
        return [value[1]] if re.search(r"\b(?:solve|value|löse|wert|nilai|tentukan)", asked, re.I) else []
    count = _COUNT_IN_SENTENCE.fullmatch(key) if _HOW_MANY.search(asked) else None
    return [count[1]] if count and count[2].casefold() in asked.casefold() else []


def may_be_cut_wrongly(key: str) -> bool:
    """Return whether a slash may offer another word within a phrase, as in "a dark/gloomy old house"."""
    parts = _TIGHT_SLASH.split(key)
    if len(parts) == 1 or is_abbreviated(key) or _PER_UNIT.search(key):
        return False
    return any(len(part.split()) > 2 or re.search("[(),=]", part) for part in parts)


def is_abbreviated(key: str) -> bool:
    """Return whether a key gives a name in full and by its initials, with a slash between them."""
    short, *full = sorted(key.split("/"), key=len)
    initials = "".join(word[0] for word in full[0].split()) if len(full) == 1 else ""
    return len(initials) > 1 and short.strip() in (initials.upper(), "".join(filter(str.isupper, initials)))
