"""What a written key says, apart from the reason or the source that may follow it."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.questions.paper import Block
from engine.questions.prose.labels import TICKS, letter_at, parse
from engine.questions.prose.several_keys import begins_with_option, several_in
from engine.questions.prose.texts import text_of
from engine.questions.prose.words import EXPLANATION_WORDS, FALSE_WORDS, KEY_WORDS, TRUE_WORDS, TRUTH_WORDS
from engine.questions.question import MAX_OPTIONS, plain
from engine.questions.rich_text import as_plain_text

_LONGEST = 2000
_KEY_WORD = re.compile(rf"\W{{0,3}}(?:{KEY_WORDS})\s*[:=]\s*", re.I)
_LINE_BREAK = re.compile(r"(?<=\b[A-F]) ?<br ?/?> ?")
_TITLE_OF_KEY = re.compile("solution|answer|lösung|antwort|jawaban|pembahasan", re.I)  # As in "Q4. Solution".
_DENIAL = re.compile(r"\b(?:not?|never|cannot|without|nicht|nie|kein\w*|ohne|tidak|tak|bukan|belum|tanpa)\b|n['’]t\b")
_NO_WITH_COMMA = re.compile(r"^(?:no|bukan|tidak), ")
_LETTER_FIRST = re.compile(
    r"(?:(?i:option|opsi|pilihan) )?[(\[]?([a-hA-H])"
    r"(?:[.):\]]+\s*|, (?=because|karena|weil|denn|sebab)|\s+(?![,&/+]|and |dan |und ))(.+)",
    re.S,
)
_ONLY_LETTERS = re.compile(r"(?:[\s,&/+()]|and|dan|und|or|atau|oder|\b[a-hA-H]\b[.)]?)+")
# An option may itself be a list of letters, and a key may repeat it, as "C (a, d)" does.
_LETTER_AND_LETTERS = re.compile(r"([A-Fa-f])[.)]? (\(?[a-hA-H](?:\W.{0,40}))")
_NEXT_LETTER = re.compile(r"(?:[,;&\n]| and| dan| und) ?\(?([a-hA-H])[.)] ")
_BEFORE_WRONG_ONES = re.compile(r"\b(?:because|not|while|denn|weil|nicht|karena|sebab|bukan|sedangkan)\b", re.I)
_NEXT_NUMBER = re.compile(r"(?:(?<=[,;&] )|(?<=\n)|(?<= and )|(?<= dan )|(?<= und ))\(?([2-6])[.)] (?=\D)")
# The key of a matching task begins with a letter, but does not choose that option.
_PAIRS = re.compile(r"\(?[aA]\)? ?[-–—→=:] ?[^,;\n]{1,40}[,;\n] ?\(?[bB]\)? ?[-–—→=:]")
_REASON = re.compile(r"\s[-–—→]+\s|\s\(|\n|[.,;] (?=karena|because|weil|denn|sebab)", re.I)
# Books of questions write such facts after each key.
_FACTS = re.compile(
    r"\s+(?:PTS|DIF|REF|OBJ|TOP|(?i:skor|score|bobot|points?|punkte)) ?:.*| +:Msg\w+:.*| ?\[\d\]$", re.S
)
_TITLE_OF_REASON = re.compile(rf"^([A-F]) (?i:{EXPLANATION_WORDS}):?$")
_SAYS_RIGHT = re.compile(r" (?:is|are|ist|sind) (?:the )?(?:correct|right|richtig|korrekt)(?: answers?| options?)?\.?$")
_HEDGE = re.compile(
    r"\b(?:should|not|or|bukan|seharusnya|atau|nicht|oder)\b.{0,12}\b[A-F]\b|^\W*(?:and |dan |und )?[A-F]\W*$"
    r"|^\W*(?i:not sure|unsure|maybe|i think|unsicher|vielleicht|ragu|mungkin)\W*$"
)
_CONCLUSION = re.compile(
    rf"\b(?i:{KEY_WORDS})(?: ?:| (?:is|ist|adalah))(?: (?i:option|opsi|pilihan))? \(?([A-F])(?:[.)]|$)", re.M
)
_PRAISE = re.compile(
    r"\b(?i:(?:correct|right) (?:answer|option|choice) is(?: option)?|richtige (?:antwort|lösung) ist|"
    r"jawaban(?:nya| yang (?:paling )?(?:benar|tepat)) adalah) \(?([A-F])\b(?! (?!because|karena|weil)\w)"
    r"|\b(?i:option|answer|antwort) \(?([A-F])\)? (?:is (?:the )?(?:correct|right)|ist richtig)\b"
)
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi")
_BEGINS_SENTENCE = re.compile(r"[A-ZÄÖÜ](?:[^\W\d]| [a-z]{2})")
_LEAST_LIKENESS = 0.8
_SHORTEST_WORKING = 9  # A text with this many words more than any option is none of them.


class Key(NamedTuple):
    text: str
    reason: str = ""


def key_text(blocks: Sequence[Block]) -> str:
    """Return a key as it was written, without the word that introduces it."""
    lines = []
    for block in blocks[:40]:
        is_lettered = parse(block.label).kind == "letter" and block.label != "A:"
        line = as_plain_text(text_of([block], keeps_first_label=is_lettered))[:_LONGEST]
        line = _LINE_BREAK.sub("\n", line)
        word = _KEY_WORD.match(line)
        is_verdict = word and block.label and re.match(TRUTH_WORDS, line)  # As in "Antwort: Richtig: It melts".
        lines.append(line[word.end() :] if word and not is_verdict else line)
    if len(lines) > 1 and _TITLE_OF_KEY.fullmatch(lines[0]) and parse(blocks[0].label).is_named:
        del lines[0]
    text = "\n".join(line for line in lines if line).strip(f" ;|\ufe0f{TICKS.replace('√', '')}")
    text = _FACTS.sub("", text) or text
    text = _TITLE_OF_REASON.sub(r"\1", text)
    text = re.sub(r"^`([^`]+)`$", r"\1", text)
    is_closed_by_label = blocks[0].label[:1] in ("(", "[") and parse(blocks[0].label).kind == "key"
    return text.rstrip(")]") if is_closed_by_label else text


def choice_key(text: str, options: Sequence[str], are_numbered: bool) -> Key:
    """Return a key to a choice as `keys.settle` understands it. `options` are in the order of their letters."""
    spelled = [_bare(option) for option in options]
    if _bare(text) not in spelled:
        text = _SAYS_RIGHT.sub("", text)
    roman = re.match(r"\(?([iv]{1,3})(?:[.)]|$)", text) if are_numbered else None
    if roman and roman[1] in _ROMAN:
        text = f"{chr(ord('A') + _ROMAN.index(roman[1]))}.{text[roman.end() :]}"
    is_value = len(text) > 1 and text in options  # Among the options, "15" is a value and names no two of them.
    if are_numbered and not is_value and re.fullmatch(r"(?:[1-6]|[\s,&().]|and|dan|und)+", text):
        return Key(", ".join(f"{chr(ord('A') + int(digit) - 1)}" for digit in re.findall(r"\d", text)))
    numbered = re.match(r"\(?([1-6])(?:\) |[.:] (?=\D))", text)
    may_be_value = numbered and not are_numbered and numbered[1] in options and text.startswith((".", ":"), 1)
    if numbered and not may_be_value and text not in options and _bare(text) not in spelled:
        rest = _NEXT_NUMBER.sub(lambda each: f"{letter_at(int(each[1]))}. ", text[numbered.end() :])
        text = f"{letter_at(int(numbered[1]))}. {rest}"
    if re.fullmatch(r"\[[a-hA-H]\]|[a-hA-H][.,]", text):
        return Key(text.strip("[].,"))
    repeated = _LETTER_AND_LETTERS.fullmatch(text)
    if repeated and spelled[ord(repeated[1].lower()) - ord("a") :][:1] == [_bare(repeated[2])]:
        return Key(repeated[1])
    if _ONLY_LETTERS.fullmatch(text) or text in options:
        return Key(text)
    if len(text) > 1 and _bare(text) in spelled and spelled.count(_bare(text)) == 1:
        return Key(options[spelled.index(_bare(text))])
    if re.fullmatch("A?B?C?D?E?F?", text):
        return Key(", ".join(text))
    if several := several_in(text, options):
        letters = ", ".join(letter_at(place + 1) for place in several.places)
        return Key(letters, _as_reason(several.rest)) if several.is_sure else Key(text)
    lettered = _LETTER_FIRST.fullmatch(text)
    if lettered and not begins_with_option(text, options):
        return _lettered(text, lettered[1], lettered[2], spelled)
    reason = _REASON.search(text)
    if reason and _bare(text[: reason.start()]) in spelled:
        return Key(text[: reason.start()], _as_reason(text[reason.start() :]))
    answer, _, sentence = text.partition(". ")
    is_spelled = _bare(answer) in spelled and not answer.isdigit()
    if is_spelled and len(sentence.split()) > 3 and not _names_any(sentence, spelled, but=_bare(answer)):
        return Key(options[spelled.index(_bare(answer))], sentence)
    return Key(text)


def _names_any(sentence: str, spelled: Sequence[str], but: str | None) -> bool:
    return any(each != but and each in _bare(sentence) for each in spelled[:MAX_OPTIONS])


def keys_in_explanation(text: str) -> list[str]:
    """Return the letters that an explanation calls the answer, as in "So the answer is B."."""
    return [found[1] for found in _CONCLUSION.finditer(as_plain_text(text[:_LONGEST]))]


def letters_called_right(text: str) -> set[str]:
    """Return every letter that a text says is right, also in the middle of a sentence."""
    praised = {found[1] or found[2] for found in _PRAISE.finditer(as_plain_text(text[:_LONGEST]))}
    return praised | set(keys_in_explanation(text))


def truths_in(text: str) -> list[str]:
    """Return the words of a key such as "B, S, B", which says of several statements whether each is true."""
    words = re.findall(r"[^\W\d]+", text.casefold())
    return words if len(words) > 1 and set(words) <= TRUE_WORDS | FALSE_WORDS else []


def _lettered(text: str, letter: str, rest: str, spelled: Sequence[str]) -> Key:
    """Understand "B. Bandung", "B — because…" and "A. one, C. three". The words must not name another option."""
    place = ord(letter.lower()) - ord("a")
    own = spelled[place] if place < len(spelled) else None
    if _bare(rest) == own:
        return Key(letter)
    if _PAIRS.match(text):
        return Key(text)
    if letter in "aA" and re.search(r"\w \(?[bB]\) ", rest) and not _bare(rest).startswith(f"{own} "):
        return Key(text)  # This key gives an answer to each line.
    if following := _NEXT_LETTER.search(rest):
        letters = [letter, *_NEXT_LETTER.findall(rest)]
        places = [ord(each.lower()) - ord("a") for each in letters]
        is_spelled = all(each < len(spelled) and spelled[each] in _bare(rest) for each in places)
        # A key that names every option, or gives a reason before the next letter, also speaks of wrong ones.
        is_list = len(places) < len(spelled) and not _BEFORE_WRONG_ONES.search(rest[: following.start()])
        return Key(", ".join(letters) if is_spelled and is_list else text)
    words = rest.lstrip("-–—→:( \n")
    reason = _REASON.search(words)
    named = _bare(words[: reason.start()] if reason else words)
    if reason and named == own:
        return Key(letter, _as_reason(words[reason.start() :]))
    if named in spelled or _bare(words) in spelled or _HEDGE.search(words[:60]):
        return Key(text)
    if (
        own
        and _bare(words).startswith(own)
        and not any(len(each) > len(own) and _bare(words).startswith(each) for each in spelled)
    ):
        return Key(letter, words)
    is_short_form = own and named in own and not any(named in each for each in spelled if each != own)
    if own and (is_short_form or _abridges(named, spelled) == place or _nearest(_bare(words), spelled) == place):
        # A key that drops or adds a "not" says the opposite of its option, however alike the two look.
        kept = _NO_WITH_COMMA.sub("", own[: own.find(named)]) + named if is_short_form else own
        is_opposite = bool(_DENIAL.search(kept)) != bool(_DENIAL.search(named))
        return Key(text if is_opposite else letter)
    is_reason = words != rest or "\n" in text[:4] or re.match("karena|because|weil|denn|sebab", words, re.I)
    return Key(letter, _as_reason(rest)) if is_reason or _only_explains(words, own, spelled) else Key(text)


def _only_explains(words: str, own: str | None, spelled: Sequence[str]) -> bool:
    """Return whether the words after a key's letter are its reason, and no other option in other words."""
    said = _bare(words)
    if _nearest(said, spelled) is not None or _abridges(said, spelled) is not None:
        return False
    longest = max((len(each.split()) for each in spelled[:MAX_OPTIONS]), default=0)
    if len(words.split()) >= _SHORTEST_WORKING + longest and _BEGINS_SENTENCE.match(words):
        found = (re.search(rf"(?<!\w){re.escape(each)}(?!\w)", said) for each in spelled[:MAX_OPTIONS])
        named = [each[0] for each in sorted(filter(None, found), key=re.Match.start)]
        # A sum may pass other options on its way to the right one. A reason in words begins with the right one.
        return not named or own in (named[:1] if re.search(r"[^\W\d]{3}", own or "") else named)
    return len(words.split()) > 3 and words.endswith(".") and not _names_any(words, spelled, but=own)


def _abridges(words: str, spelled: Sequence[str]) -> int | None:
    """Return the place of the one option that has all these words, as a key that leaves some out does."""
    having = [place for place, option in enumerate(spelled[:MAX_OPTIONS]) if _is_abridged(option, words)]
    return having[0] if len(having) == 1 else None


def _is_abridged(option: str, key: str) -> bool:
    """Return whether a key has some of an option's words, in their order."""
    wanted = re.findall(r"\w+", key)
    remaining = iter(re.findall(r"\w+", option))  # Each search in an iterator goes on after the word last found.
    return len(wanted) > 2 and all(word in remaining for word in wanted)


def _nearest(words: str, spelled: Sequence[str]) -> int | None:
    """Return the place of the one option that these words spell with a slip. A number that differs is no slip."""
    near = [
        place
        for place, option in enumerate(spelled[:MAX_OPTIONS])
        if re.findall(r"\d+", option) == re.findall(r"\d+", words) and _likeness(words, option) >= _LEAST_LIKENESS
    ]
    return near[0] if len(near) == 1 else None


def _likeness(one: str, other: str) -> float:
    """Return the share of pairs of neighbouring letters that two texts have in common."""
    ours, theirs = set(pairwise(one)), set(pairwise(other))
    return 2 * len(ours & theirs) / max(1, len(ours) + len(theirs))


def _as_reason(text: str) -> str:
    text = text.lstrip("-–—→:.,; \n")
    return text[1:-1] if text.startswith("(") and text.endswith(")") else text


def _bare(text: str) -> str:
    return plain(text).strip(" .;,!\"'“”„()-–—")
