"""Questions about a story, a talk or a program that they neither have nor point at."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from engine.problem import Problem
from engine.questions.draft import Entry
from engine.questions.prose.figures import asks_for_figure, figures_in
from engine.questions.question import Question
from engine.questions.rich_text import unstyled

_LONGEST_BARE_QUESTION = 160
_MOST_BETWEEN = 4
_TEXTS = r"story|fable|letter|e-?mail|notice|caution|message|lecture|talk|case study"
_PERSONS = r"(?-i:man|woman|boy|girl|speakers?|narrator|writer|author)"
# Each of these is a whole question. With further words, it may name the work or the person that it is about.
_ABOUT_STORY = re.compile(
    rf"(?:wh\w+|how)(?: \w+)? (?:does|did|will|is|are|do) the {_PERSONS} (?!of |who |[io]n )[a-z]+"
    r"(?: (?!in an? |of )[a-z]+){0,5}"
    rf"|according to the (?:{_PERSONS}|{_TEXTS}), .*|the (?:writer|author|speaker) (?:wants|hopes|thinks|feels)\b.*"
    rf"|wh\w+ .{{0,40}}\b(?:of|from|in) the (?:{_TEXTS})|wh\w+ (?:is|does|did) the (?:{_TEXTS}) (?:about|mean|happen)"
    r"|wh(?:at|o) is the (?:main (?:idea|character|topic)|best title)|what happen(?:s|ed) (?:next|at the end)"
    r"|(?:which(?: one)?(?: of (?:the following|these))?|what|who) (?:is|was|are) (?:not )?mentioned(?: as .*)?"
    r"|siapa(?:kah)?(?: nama)? tokoh(?: utama)?(?:nya| (?:dalam|pada) cerita)?|dalam video, .*"
    r"|(?:latar (?:tempat|waktu) cerita|(?:judul|kesimpulan|simpulan) yang (?:paling )?(?:tepat|sesuai)) adalah"
    r"|mengapa (?:dia|ia|mereka) \w+|warum (?:ist|war) (?:er|sie) \w+"
    r"|wer ist die hauptfigur|worum geht es in der geschichte|welche überschrift passt(?: am besten)?"
    r"|was passiert (?:danach|am ende)"
    r"|was (?:sagt|macht|meint|möchte) (?:der autor|die autorin|der mann|die frau)\b"
    r"(?! (?:von|des|der|(?-i:[A-Z]\w*))\b).*",
    re.I,
)
_ABOUT_WORK = re.compile(
    r"what (?:is|will be|gets) (?:printed|displayed|the result)|what is the (?:value of [xyzn]|total cost)"
    r"|what (?:is|will be) the (?:output|result) of the (?:program|code|query|script)"
    r"|what (?:does|will) the (?:function|method|program|code|query) (?:return|print|do|output)"
    r"|which line (?:causes|contains|has) (?:an|the) error|what is the length of (?:side )?(?-i:[A-Z]{2})"
    r"|berapa(?:kah)? (?:luas|keliling|volume|hasil|jumlah)nya|apa(?:kah)? (?:output|hasil|keluaran) (?:dari )?program"
    r"|how (?:many|much) \w+ (?:does|did) (?:it|he|she) \w+|wie ?viele \w+ hat (?:er|sie|es)"
    r"|was wird ausgegeben|was gibt (?:das programm|der code) aus|wie groß ist der winkel \w",
    re.I,
)
_NAMES_ITS_TEXT = re.compile(r"[(\[](?:passage|text|teks|bacaan|wacana) \d\b[^()\[\]]{0,60}[)\]]", re.I)
_SETS_SCENE = re.compile(r"(?:An?|Eine?|Sebuah|Seorang|Suatu) ([^\W\d]{3,}) [^.?]*\d[^?]*\. ")
_TO_READ = re.compile(r"\b(?:passage|story|paragraph|author|bacaan|wacana|cerita|paragraf|geschichte)\b", re.I)


def needs_unnamed_text(line: str) -> bool:
    """`line` is a whole question without its last sign."""
    return bool(_ABOUT_STORY.fullmatch(line) or _ABOUT_WORK.fullmatch(line) or _NAMES_ITS_TEXT.match(line))


def doubt_between_lost_texts(entries: Sequence[Entry]) -> list[Entry]:
    """Doubt the few questions between two that lack their text, since a reading test asks several about each text."""
    lacking = [
        place
        for place, entry in enumerate(entries)
        if entry.doubt and entry.doubt.code == "passage_missing" and _TO_READ.search(entry.question.text[:500])
    ]
    result = list(entries)
    for first, last in pairwise(lacking):
        for place in range(first + 1, last) if last - first - 1 <= _MOST_BETWEEN else ():
            if not entries[place].doubt and _is_bare(entries[place].question):
                result[place] = replace(entries[place], doubt=Problem("passage_lost_nearby"))
    return result


def doubt_follow_ups(entries: Sequence[Entry]) -> list[Entry]:
    """Doubt a question about "the car" of the word problem above it, if it does not give the figures again."""
    result = list(entries)
    thing = ""
    for place, entry in enumerate(entries):
        text = unstyled(entry.question.text[:600])
        goes_on = thing and re.search(rf"\b(?:the|de[mnrs]|die|das) {thing}\b|\b{thing} (?:itu|tersebut)", text, re.I)
        lacks_figures = asks_for_figure(text) and len(figures_in(text)) < 2 and not re.search(r"\w\. ", text)
        if goes_on and lacks_figures and _is_bare(entry.question):
            result[place] = replace(entry, doubt=entry.doubt or Problem("passage_in_other_question"))
        else:
            scene = _SETS_SCENE.match(text)
            thing = scene[1] if scene else ""
    return result


def _is_bare(question: Question) -> bool:
    has_material = question.passage or question.face().all_pictures or "\n" in question.text
    return not has_material and len(unstyled(question.text)) <= _LONGEST_BARE_QUESTION
