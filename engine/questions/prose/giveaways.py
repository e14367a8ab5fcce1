"""What a teacher has written on a question or an option for herself, which would show a pupil the key."""

import re

from engine.problem import Problem
from engine.questions.draft import excerpt
from engine.questions.prose.lines import SHORTEST_FULL_LINE, letters_of
from engine.questions.prose.sketches import Sketch
from engine.questions.question import Question
from engine.questions.rich_text import unstyled

_VERDICT = re.compile(
    r"(?<=\S )[(\[] ?(?:true|correct|right|best|answer|ans|key|benar|betul|tepat|jawaban|kunci|richtig|wahr|korrekt|"
    r"lösung|antwort)\b[^()\[\]]*[)\]]\W*$",
    re.I,
)
_NAMES_ANSWER = re.compile(r"\([^()]{0,40}\b[A-F] is (?:the )?answer\b")
_COMMENT = re.compile(r"(?<=\S )(?:# |// ?(?=[^\d\s(]|\d+ [a-z]{2} ))\S.*$", re.M)
# On an option, a comment must begin with a word, because "AB // CD" and "the # of legs" are answers.
_COMMENT_IN_WORDS = re.compile(r"(?<=\S )(?:# |// ?)(?:\d+ [a-z]{2} |[^\W\d]{3}|is |OK\b).*$", re.M)
_AFTER_WIDE_GAP = re.compile(r"\S(?: {4}|\s?\t)\s{0,200}([^\W\d]{2}.*)")
_GAP = re.compile(r"__|\.\.\.|[…?□]")
_UNKNOWN = re.compile(r"(?<![^\W\d])[nxyz]\b(?! \d)")  # An x before a number means "times".
_ABOUT_COMMENTS = re.compile("comment|kommentar|komentar", re.I)
_LONGEST_TITLE = 6
_SOME_WORDS = r"(?=(?:[^()\[\]]*?[^\W\d]{2}\W){3})"
# Each of these is a remark if the right options have it and no wrong one has the sign that begins it.
_REMARKS = [
    (re.compile(sign), re.compile(remark, re.I))
    for sign, remark in (
        (
            r"[(\[]",
            rf"(?<=\S )[(\[](?:{_SOME_WORDS}[^()\[\]]+|[xv*!+]+|ok|\d+ (?:points?|marks?|punkte?|poin))[)\]]\W*$",
        ),
        (r"[<>←→]|//", r"(?<=\S )(?:<[-=]+|[-=]+>|[←→]|//) ?[^\W\d]{2,} \w.*$"),
        (r"[-–—]", r"(?<=\S )[-–—] (?:because|since|karena|sebab|weil|denn|this|see|siehe|lihat)\b.*$"),
        (r"\b[xX]\b", r"(?<=(?-i:[a-z]{3}))(?: (?-i:X)|[.!] ?x| \.x)$"),
        (r"[*#]", r"(?<=(?-i:[a-z]{3})) \*+$|(?<=\w )#$|^\*(?= ?[^\W\d]{3}[^*]*$)"),
    )
]
# The label stands above the question or before its quotation. With a second label, the lines are data or a dialogue.
_FILED_UNDER = re.compile(r"\w+ ?: ?([^\W\d][\w ]{2,40}?) ?[\n“„\"][^:]+")


def about_giveaways(question: Question) -> Problem | None:
    return _about_options(question) or _about_text(question)


def about_margin(sketch: Sketch, question: Question) -> Problem | None:
    """Doubt a question in which only a right option goes on with words after a wide gap. A full line only wraps."""
    notes = {
        place: note[1]
        for place, option in enumerate(sketch.options[: len(question.options)])
        if (note := _AFTER_WIDE_GAP.search(letters_of(option[0]))) and note.start() < SHORTEST_FULL_LINE
    }
    if not notes.keys() <= set(question.correct):
        return None
    shown = [note for place, note in notes.items() if " ".join(note.split()) in unstyled(question.options[place])]
    return Problem("remark_on_option", text=excerpt(shown[0])) if shown else None


def _about_text(question: Question) -> Problem | None:
    """Doubt a question that is filed under its own answer, as in "Topic: Mars" above "Which planet is red?"."""
    filed = _FILED_UNDER.fullmatch(unstyled(question.text[:500]))
    if filed and any(filed[1].casefold() == unstyled(answer[:80]).casefold() for answer in question.right_answers):
        return Problem("question_gives_away", text=filed[1])
    comments = [found[0].strip("#/ '\"") for found in _COMMENT.finditer(unstyled(question.text[:2000]))]
    if shown := next((answer for answer in question.right_answers if unstyled(answer[:200]) in comments), ""):
        return Problem("question_gives_away", text=excerpt(unstyled(shown)))
    if working := _working_in(question):
        return Problem("question_gives_away", text=excerpt(working))
    title, _, asked = unstyled(question.text[:500]).partition("\n")
    if not (title.istitle() and title[-1].isalpha() and len(title.split()) <= _LONGEST_TITLE and "?" in asked):
        return None
    words = f" {title.casefold()} "
    named = tuple(place for place, each in enumerate(question.options[:8]) if f" {each[:80].casefold()} " in words)
    is_given_away = (
        named and named == question.correct and question.options[named[0]].casefold() not in asked.casefold()
    )
    return Problem("question_gives_away", text=title) if is_given_away else None


def _working_in(question: Question) -> str:
    """Return the line below a question if it ends in the key, unless it is an equation for the pupil to solve."""
    asked, _, line = unstyled(question.text[:2000]).partition("?\n")
    if not question.accept or not line.endswith(f"= {question.accept[0]}") or "\n" in line:
        return ""
    is_equation = _GAP.search(line) or set(_UNKNOWN.findall(asked)) & set(_UNKNOWN.findall(line))
    return "" if is_equation else line


def _about_options(question: Question) -> Problem | None:
    options = [unstyled(option[:500]) for option in question.options[:8]]
    right = [option for place, option in enumerate(options) if place in question.correct]
    wrong = [option for option in options if option not in right]
    if not right or not wrong:
        return None
    remarks = [_VERDICT.search(option) or _NAMES_ANSWER.search(option) for option in options]
    if not _ABOUT_COMMENTS.search(question.text[:2000]) and not all(map(_COMMENT.search, options)):
        remarks += map(_COMMENT_IN_WORDS.search, right)
    for sign, remark in _REMARKS:
        if not any(map(sign.search, wrong)):
            remarks += map(remark.search, right)
    found = next(filter(None, remarks), None)
    return Problem("remark_on_option", text=excerpt(found[0].strip())) if found else None
