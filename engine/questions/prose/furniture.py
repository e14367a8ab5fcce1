"""The buttons, scores and prompts that come along when a quiz is copied from a web page."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress, pairwise

from engine.questions.prose.labels import is_ticked
from engine.questions.prose.lines import Line
from engine.questions.prose.words import MARK_SCHEME, asks

_FEWEST_REPEATS = 4
_MARKS = re.compile(
    r"mark(?:ed)? (?:[\d.,]+ )?out of [\d.,]+|erreich(?:te|bare) punkte:? [\d.,]+(?: von [\d.,]+)?", re.I
)
_FURNITURE = re.compile(
    rf"{_MARKS.pattern}|(?:not flagged ?)?flag question|(?:nicht markiert ?)?frage markieren"
    r"|fragetext|tandai pertanyaan|teks soal"
    r"|mark only one oval\.?|tandai satu oval saja\.?|markieren sie nur ein oval\.?"
    r"|marks for this submission: .+|(?:show|hide) answer workspace|<!-- -->"
    r"|selected answer:.+|your answer :[ \w,]*(?<!_)|questionid +: +\d+\b.*|subject name  .+"
    r"|\((?:exam )?topic \d+\)|[(\[]{1,2}(?:source|quelle|sumber) ?: ?\S+\.(?:docx?|pdf|pptx?|txt|md)[)\]]{1,2}"
    r"|your answer is (?:in)?correct\.|die antwort ist (?:richtig|falsch)\.|learning objective: .+|indikator [\d.]+:.+",
    re.I,
)
_COPY_BUTTON = re.compile(r"Copy code|Copy ?Edit|Code kopieren|Kopieren ?Bearbeiten|Salin kode|Salin ?Edit")
_NAME_OF_LANGUAGE = re.compile(
    r"python|java(?:script)?|js|typescript|c|cpp|csharp|sql|html|css|php|bash|json|xml|yaml|r|go"
)
_SCORE = re.compile(r"\(?[\d.,]+(?: ?(?:/|out of|von) ?[\d.,]+)? (?:points?|pts|marks?|punkte?|poin)\)?", re.I)
_SHORT_SCORE = re.compile(r"\(\d{1,2} ?P\.?\)")
_WORTH = re.compile(r"\[\d{1,2}\]")
_SCORE_OF_ALL = re.compile(r"(\d+(?:[.,]\d+)?) ?(?:/|out of|von) ?(\d+(?:[.,]\d+)?)")
_WRONG = re.compile(r"your answer is (?:in|partially )correct\.|die antwort ist (?:falsch|teilweise richtig)\.", re.I)
_VERDICT = re.compile(r"\W{0,3}(?:(?:in|partially )?correct|complete|richtig|falsch|vollständig)", re.I)


def furniture_in(lines: Sequence[Line]) -> set[Line]:
    """Return the lines that are such furniture."""
    found = _repeated_scores(lines) | _adverts(lines) | _marks_above_keys(lines)
    for above, line, below in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        if line.shows_something or line.label.kind not in ("none", "bullet"):
            continue
        if _COPY_BUTTON.fullmatch(line.whole):
            found |= {above, line} if _NAME_OF_LANGUAGE.fullmatch(above.whole) else {line}
        elif _is_prompt(line) or (not line.block.label and not line.block.cell and _is_result(above, line, below)):
            found.add(line)
    return found


def _repeated_scores(lines: Sequence[Line]) -> set[Line]:
    """Return each "1 / 1 point", and a "1 point" that recurs below questions. Two in a row are options."""
    scores = [bool(not line.block.label and _SCORE.fullmatch(line.text)) for line in lines]
    if any(above and below for above, below in pairwise(scores)):
        return set()
    alone = [(above, line) for above, line in compress(pairwise(lines), scores[1:]) if not line.shows_something]
    below_questions = Counter(line.text for above, line in alone if asks(above.text) and not line.block.cell)
    return {line for _, line in alone if below_questions[line.text] >= _FEWEST_REPEATS or " / " in line.text}


def _marks_above_keys(lines: Sequence[Line]) -> set[Line]:
    """Return each "[1]" by which an exam board says what a question is worth, above that question's mark scheme."""
    pairs = pairwise(lines)
    return {line for line, below in pairs if MARK_SCHEME.fullmatch(below.whole) and _WORTH.fullmatch(line.whole)}


def _adverts(lines: Sequence[Line]) -> set[Line]:
    """Return the word that stands in for a page's adverts. Where options have no letters, it may be one."""
    found = {line for line in lines if line.whole == "advertisement"}
    choices = sum(line.label[:2] == ("letter", 1) for line in lines)
    return found if min(len(found), choices) >= _FEWEST_REPEATS else set()


def _is_prompt(line: Line) -> bool:
    if _SHORT_SCORE.fullmatch(line.text):
        return not line.block.label
    return bool(_FURNITURE.fullmatch(line.text)) and (not line.block.label or line.text.startswith("("))


def _is_result(above: Line, line: Line, below: Line | None) -> bool:
    """Return whether a score or a verdict stands where no option and no key could."""
    follows_number = above.label.is_named and not above.text
    if _VERDICT.fullmatch(line.text):
        is_below_tick = above.label.kind == "box" and is_ticked(above.block.label)
        is_scored = follows_number and below and _FURNITURE.fullmatch(below.text)
        return bool(is_scored) or (is_below_tick and line.text.strip("✔️✅ ").casefold() == "correct")
    is_above_options = below and (below.label.kind == "box" or below.label[:2] == ("letter", 1))
    return bool(_SCORE.fullmatch(line.text) and (follows_number or (is_above_options and above.text[-1:] != ":")))


def says_answered_wrongly(text: str) -> bool:
    """Return whether a line says that whoever took the test did not get full marks for a question."""
    score = _SCORE_OF_ALL.search(text) if _SCORE.fullmatch(text) or _MARKS.fullmatch(text) else None
    if not score:
        return bool(_WRONG.fullmatch(text))
    got, most = (float(number.replace(",", ".")) for number in score.groups())
    return got < most
