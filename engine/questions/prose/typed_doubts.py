"""Why the key of a question without options might not be what a pupil can type."""

import re

from engine.problem import Problem
from engine.questions.draft import excerpt
from engine.questions.prose.bare_options import wording
from engine.questions.prose.lines import letters_of
from engine.questions.prose.sketches import Sketch
from engine.questions.prose.tags import KEY_TAG
from engine.questions.prose.typed_keys import may_be_cut_wrongly
from engine.questions.prose.words import MOST_WORDS_OF_KEY, TRUTH_PAIRS, WRONG_ANSWERS
from engine.questions.question import Question
from engine.questions.rich_text import unstyled

_MOST_LETTERS = 45
_SHORTEST_PHRASE = 4
_FIXES_WORDING = re.compile(
    r"\b(?:stands? for|abbreviat|full form|title|translate|rewrite|arrange|correct|output|singkatan|kepanjangan|judul"
    r"|terjemah|susun|abkürzung|titel|übersetz|in words|in order(?! to)|nama bilangan|bunyi sila|setze|wie sagt man)",
    re.I,
)
_FIRST_TWO_LETTERS = re.compile(r"(?:^|\s)\(?[aA][.)] .*\s\(?[bB][.)] ", re.S)
_ROW_OF_ITEMS = re.compile(r"^(?:\(?1\)|\[[aA]\]) .{1,200} (?:\(?2\)|\[[bB]\]) ", re.M)
_REST_OF_ROW = re.compile(r"[^\n?:]{1,80} \(?2\) [^\n?]{1,80} \(?3\) [^\n?]{1,200}")  # Its "1)" was taken for a number.
_FIRST_TWO_ITEMS = re.compile(r"\s\(?[1i][.)] .*\s\(?(?:2|ii)[.)] ", re.S)
# A key such as "(2) 25 mL" or "B (19 kg)" names an option, and repeats its value.
_LABEL_AND_VALUE = re.compile(r"\([1-6]\) \S|[A-E] \(-?\d|(?i:option \[?[1-6a-f])\b")
# Options may have letters from further on in the alphabet, Roman numerals, or letters and numbers in circles.
_OTHER_LABEL = re.compile(r"([G-Zg-z]|[IVX]{2,4})(?:$|[.),]| (?:and|dan|und|&) )|([①-⓿Ａ-Ｚ🇦-🇿])")
_OFFERS_CHOICE = re.compile(
    r"\b(?:which (?:one )?of (?:the following|these)|welche[rs]? der folgenden|berikut(?: ini)? yang"
    r"|di ?bawah ini yang|^beri(?:lah)? tanda (?:centang|silang)|^tick (?:the|all)|^kreuzen?(?=.{0,80} an\b))\b",
    re.I,
)
_TRUTHS = "|".join(f"{true} ?(?:/|or|atau|oder) ?{false}" for true, false in TRUTH_PAIRS)
_OFFERS_TRUTHS = re.compile(rf"^(?:{_TRUTHS})[:?]|\((?:{_TRUTHS}|[TRW]/F|B/S)\)$", re.I)
_LIST_IN_LINE = re.compile(r"[:(,?–-] ?[^,:?]{1,60} (?:or|atau|oder) \S|[:(] ?[^,;/:?]{1,40}[,;/] ?\S")
_JOINT = re.compile(" (?:and|dan|und|&) ")
_LETTERS = re.compile(rf"\(?[a-fA-F][.)]?(?:(?:, ?|{_JOINT.pattern})[a-fA-F])*")
_YES_OR_NO = re.compile(r"(?:is|are|can|do|does|will|ist|sind|kann|apakah) ", re.I)
_ESSAY = re.compile(
    r"(?:^|[.!?] |\n)(?:explain|describe|discuss|compare|why|show that|prove|derive|"
    r"jelaskan|uraikan|ceritakan|mengapa|buatlah|"
    r"erklären?|erläutern?|beschreiben?|begründen?|warum)\b",
    re.I,
)
_SEVERAL_KEYS = re.compile(
    r"\s\d{1,3}[.)] +[^\W\d]+\b(?<!Jahrhundert)(?! \d{4})|\d ?[-–=] ?[a-fA-F]\b.*\d ?[-–=] ?[a-fA-F]\b"
)
_ASKS_FOR_SEVERAL = re.compile(
    r"\b(?:name|list|give|sebutkan|tuliskan|nennen?(?: sie)?) (?:the |die )?"
    r"(?:[2-9]|two|three|four|dua|tiga|empat|zwei|drei|vier)\b",
    re.I,
)
_NO_ONE_ANSWER = re.compile(
    r"\b(?:e\.g\.|z\. ?b\.|misal(?:nya)?\b|contoh\b|etc\b|dll\b|usw\b|bzw\b|(?:will|may) vary|any of\b|"
    r"^(?:about|approx\w*|ca|circa|etwa|ungefähr|sekitar|kira-kira)\.? ?\d|^(?:todo|tbd|xxx+)$|"
    r"accept\b|kebijakan guru|individuell|n/a$|siehe\b|see (?:above|below|explanation|rubric)|"
    r"own (?:answer|words)|skor \d)|___|\.{4}|……|^\[[a-z ]+\]$|^\?+$|^\.\./|^[~≈] ?\d|±",
    re.I,
)
# Many answers are right for such a task, and the key is only one of them.
_ASKS_FOR_ANY = re.compile(
    r"(?:^|[.!?] |\n)(?:(?:name|give|list|state|write)(?: down)? (?:an?|one|any)\b"
    r"|draw\b|sketch\b|zeichne|gambar(?:kan|lah)"
    r"|nennen?(?: sie)? ein(?:en?)?\b|(?:sebutkan|berikan|tuliskan) (?:salah satu|satu|sebuah|contoh)\b"
    r"|what(?: is|'s) your\b)",
    re.I,
)
_WITH_WORKING = re.compile(
    r"\d ?[-+×x*:/] ?\d.*= ?-?\d|^[^=A-Za-z]*\d[^=A-Za-z]*= ?-?\d|\S [-–—] \S"
    r"|^-?\d[\d.,]*(?: ?[^\W\dx]{1,6}| ?[€$%])? \([\d.,]+(?: ?[-+×x*·:÷] ?[\d.,]+)+\)"
)
_NOTE_FORM = re.compile(
    r"[^\W\d]{3}(?: (?:=|→|--?>) [^\W\d]{3}| vs\.? [a-z]|: \w+ [a-z]+ [a-z])|\w \[[^\W\d]{3,}\]|\w \w+ \+ \w+ \w"
    r"|^\([\d-]*[^\W\d]{4}[^()]*\)[ ,]+[(\d]"
)
# In "56. We counted them" and "1945, see page 2", a remark follows the answer.
_WITH_REMARK = re.compile(r"(?:[,;:→]|(?:\d|[^\W\d]{5})\.) [^\W\d]+ \w+ \w|\w[,;.]? (?:because|karena|weil|sebab) \w")
_DERIVED_FORMULA = re.compile(r"^[^=]{1,12}=.*(?:[αβγθφω]|[a-z]√\(|\)/[a-z])|^[^=]*[αβγθφω] ?= ?[a-z]")
_LINE_TO_WRITE_ON = re.compile(r"(?:[\w ]{1,30}:)?[\W_]*")
_GAP = re.compile(r"_{3,}|\.{4,}|…{2,}")
# A key such as "1. Cost = 400" is only the first step of a worked solution, and not its result.
_FIRST_STEP = re.compile(r"1[.)] [^=]*=")
_INTERVAL_OR_INCHES = re.compile(r"\[[^\[\]()]+\)|[\d'/ .]+\"")
_TWO_GAPS = re.compile(r"(?:___|\.{4}|……)[^\w.…\n]{1,3}[^\W_][^_….\n]{0,200}(?:___|\.{4}|……)")


def doubt_about_typed_key(sketch: Sketch, question: Question, has_choices: bool) -> Problem | None:
    """`has_choices` says whether other questions of the paper have options."""
    if not question.accept:
        return None
    key = question.accept[0]
    text = unstyled(question.text[:2000])
    is_option = _LABEL_AND_VALUE.match(question.accept[-1]) or _names_an_option(key, text, has_choices)
    if is_option or WRONG_ANSWERS.match(unstyled(question.explanation[:80])):
        return Problem("options_missing", key=excerpt(key))
    if len(lines := text.split("\n")) == 2 and wording(lines[1]) == wording(key):
        return Problem("label_unread", text=excerpt(key))
    if (
        key in tuple("{[(")
        or KEY_TAG.match(key)
        or _is_long(key)
        or _is_freely_worded(key, text)
        or _is_scrap(key)
        or _DERIVED_FORMULA.search(key)
        or _FIRST_STEP.match(key)
        or _WITH_REMARK.search(key)
        or _holds_several(key, text)
        or _has_gaps_on_several_lines(sketch)
        or _is_in_note_form(question.accept)
        or may_be_cut_wrongly(key)
        or _is_one_of_many_wordings(question.accept, text)
    ):
        return Problem("key_hard_to_type", key=excerpt(key))
    if len(question.accept) == 1 and _ASKS_FOR_ANY.search(text):
        return Problem("key_is_an_example", key=excerpt(key))
    return next((block.trouble for blocks in sketch.keys for block in blocks if block.trouble), None)


def _is_in_note_form(accepted: tuple[str, ...]) -> bool:
    """Return whether a key is a note for whoever marks the test, as "heavy = tired" and "cd [folder]" are."""
    return bool(_NOTE_FORM.search(accepted[0])) or any(answer.endswith(":") for answer in accepted[1:])


def _names_an_option(key: str, text: str, has_choices: bool) -> bool:
    """Return whether the question seems to have had options, which were lost or taken for its text."""
    has_list = _has_list(text)
    is_verdict = key in tuple("TSRW") and ("?" not in text or (_YES_OR_NO.match(text) and f" {key} " not in text))
    is_letter = is_verdict or _LETTERS.fullmatch(key.rstrip(","))
    if is_letter and (has_choices or has_list or (len(key) > 1 and not _JOINT.search(key))):
        return True
    if re.match(r"\(?[a-fA-F](?:\) |\. (?![A-Z]))|[a-f]\. ", key) or (
        (has_choices or has_list) and re.match(r"[A-E](?:\. | \()", key)
    ):
        return True
    label = _OTHER_LABEL.match(key)
    if label and has_list and re.search(rf"^\(?{label[1] or label[2]}{'[.)] ' if label[1] else ''}", text, re.M | re.I):
        return True
    lines_below = [wording(line).replace(" ", "") for line in text.split("\n")[1:]]
    if has_list and (has_choices or len(lines_below) > 2) and wording(key).replace(" ", "") in lines_below:
        return True
    if len(lines_below) > 2 and _OFFERS_CHOICE.search(text.partition("\n")[0]) and len(key) > 2:
        return True  # The key abridges one of the lines, and a pupil would type that line in full.
    if _REST_OF_ROW.fullmatch(text) or (
        _ROW_OF_ITEMS.search(text) and re.search(rf"[)\]] {re.escape(key)}(?: |$)", text)
    ):
        return True
    if has_list and _joins_items(key, text):
        return True
    number = re.match(r"\(?([1-6]|[ivx]{1,3})(?:\)|\.?$|\. |,| (?i:only|saja|and|dan|und|&))", key)
    if number and re.search(rf"\s\(?{number[1]}[.)] ", text) and _FIRST_TWO_ITEMS.search(text):
        return True
    return points_at_options(text) or bool(_OFFERS_TRUTHS.search(text))


def _joins_items(key: str, text: str) -> bool:
    """Return whether a key such as "owls and bats" names a line of the list below its question."""
    if not _JOINT.search(key):
        return False
    items = [wording(line.partition(" (")[0]) for line in text.partition("?\n")[2].split("\n")]
    return any(wording(part) in items for part in _JOINT.split(key))


def points_at_options(text: str) -> bool:
    """Return whether a question says "Which of these" or "Tick the", and has no list of its own to pick from."""
    offer = _OFFERS_CHOICE.search(text)
    return bool(offer and not _has_list(text) and not _LIST_IN_LINE.search(text, offer.end()))


def _has_list(text: str) -> bool:
    return text.count("\n") > 1 or bool(_FIRST_TWO_LETTERS.search(text) or _ROW_OF_ITEMS.search(text))


def _is_long(key: str) -> bool:
    return len(key.split()) > MOST_WORDS_OF_KEY or len(key) > _MOST_LETTERS or "\n" in key


def _is_freely_worded(key: str, text: str) -> bool:
    """Return whether a key is a phrase that each pupil would word differently. A name, a gap or an order fixes it."""
    words = key.split()
    small = [word for word in words if word.isalpha() and word.islower() and len(word) > 1]
    is_phrase = len(words) >= _SHORTEST_PHRASE and 2 * len(small) >= len(words) and not key[0].isdigit()
    return is_phrase and not _GAP.search(text) and not _FIXES_WORDING.search(text)


def _is_scrap(key: str) -> bool:
    """Return whether a key seems to be cut from a line of a program, since it closes what it never opened."""
    is_unopened = key.count('"') % 2 == 1 or key.count(")") > key.count("(")
    return is_unopened and " " in key and not _INTERVAL_OR_INCHES.fullmatch(key)


def _holds_several(key: str, text: str) -> bool:
    commas = len(re.findall(r"[,;] ", key))
    if commas > 1 or _TWO_GAPS.search(text):
        return True
    return bool(_SEVERAL_KEYS.search(key) or key.endswith(":") or (_ASKS_FOR_SEVERAL.search(text) and " " in key))


def _has_gaps_on_several_lines(sketch: Sketch) -> bool:
    """A gap that stands alone or after a colon does not count, since the pupil only writes her working there."""
    lines = map(letters_of, [*sketch.within[:80], *sketch.text[:80]])
    return sum(bool(_GAP.search(line)) and not _LINE_TO_WRITE_ON.fullmatch(line) for line in lines) > 2


def _is_one_of_many_wordings(accepted: tuple[str, ...], text: str) -> bool:
    is_essay = _ESSAY.search(text) and " " in accepted[0]
    return bool(is_essay or _NO_ONE_ANSWER.search(accepted[-1]) or _WITH_WORKING.search(accepted[0]))
