"""Text that stands above a question and is no passage: a welcome, another task, or the working of the question before.

A passage is shown while a pupil answers, so a wrong one can give the answer away.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, groupby, takewhile

from engine.questions.prose import references
from engine.questions.prose.figures import figures_in, gives_figures
from engine.questions.prose.lines import Line, give, rows_of
from engine.questions.prose.material import lacks_text
from engine.questions.prose.sub_numbers import is_part_of
from engine.questions.prose.words import (
    CASE,
    GIVEN,
    HEADING,
    INSTRUCTIONS,
    LEAD_IN,
    ORDER,
    RANGE_WORDS,
    is_rule,
    sets_exercise,
)

_MOST_LINES = 80
_MOST_QUESTIONS = 5
_LETTERS_PER_CHANCE = 100  # For this many of its letters, working may share one word with any question on its subject.
_ABOUT_PAPER = re.compile(
    r"\b(?:(?:this|the following|diese[mnrs]?) (?:quiz|test|exam|worksheet|klausur|prüfung|arbeitsblatt)"
    r"|(?:kuis|tes|ujian|ulangan|latihan) ini|(?:each|every|all|\d+) questions?|(?:jede[rn]?|die|alle|\d+) fragen?"
    r"|(?:setiap|tiap|semua|beberapa|\d+) soal|soal-soal|latihan (?:soal|lanjutan)|(?:lanjutkan|buat(?:kan|in)) soal"
    r"|(?:options?|answers?) (?:is|are|may be|can be) correct|^answer is an?|exam ?: \w+|negative marking"
    r"|(?:carries|carry|worth) \w+ (?:marks?|points?)|antworten? (?:ist|sind|können) richtig|jawaban yang paling"
    r"|this (?:set|section) of [^.]{0,60}\b(?:mcqs?|questions)\b[^.]{0,30}focuses"
    r"|teaching notes|notes? for the (?:teacher|instructor)"
    r"|with (?:the )?answers|(?:dengan|beserta) (?:kunci )?jawaban|mit (?:den )?lösungen)\b",
    re.I,
)
_TEMPLATE = re.compile(r"\b(?:use this template|gunakan template ini|diese vorlage)\b", re.I)
_FIELD_OF_PAPER = re.compile(
    r"(?:(?:total|number of|no\. of|max(?:imum|\.)?) (?:questions|marks|points)|time allowed|passing (?:score|marks?)"
    r"|testergebnis(?: in \w+)?"
    r"|jumlah soal|alokasi waktu|mata pelajaran|bearbeitungszeit|anzahl der fragen|gesamtpunktzahl) ?(?::.{0,80})?",
    re.I,
)
_FIELD_OF_CURRICULUM = re.compile(
    r"(?:kompetensi dasar|(?:capaian|tujuan) pembelajaran|indikator(?: soal)?|level kognitif|materi(?: pokok)?)"
    r" ?(?::.*)?",
    re.I,
)
_WORD_OF_A_RULE = re.compile(r"\b(?:questions?|answers?|quiz|soal|jawaban|kuis|fragen?|antwort(?:en)?)\b", re.I)
_STUDY_AID = re.compile(
    r"(?:\w+ \w{1,3} ?: ?)?(?:flash ?cards|key terms|glossary|karteikarten|lernkarten|glossar|glosarium)(?: \(\w+\))?"
    r"|(?:table of )?contents|inhalt(?:sverzeichnis)?|daftar isi(?: \w+)?",
    re.I,
)
# Such a line names the group of questions below it.
_NAME_OF_SET = re.compile(
    r"(?:set|test|lesson(?: review)?|review|module|modul|week|day|tag|minggu)[ -]{0,3}\d{1,2}", re.I
)
_ABOUT_COURSE = re.compile(r"\b(?:quiz|kuis|chapter|kapitels?|lessons?|lektion(?:en)?|module?s?)\b", re.I)
_GREETING = re.compile(r"\W*(?:welcome|congratulations|(?:herzlich )?willkommen|herzlichen glück|selamat datang)", re.I)
_GOOD_LUCK = re.compile(r"\b(?:good luck|viel (?:erfolg|glück|spaß)|selamat mengerjakan)\b", re.I)
_QUESTIONS_BELOW = re.compile(r"following questions|questions below|folgenden fragen|soal berikut", re.I)
_MATCHING_TASK = re.compile(
    r"\W*(?:match (?:the|each|these)\b|jodohkan|pasangkan|ordnen?\b.{0,80}\bzu\b|verbinde)", re.I
)
_SOME_QUESTIONS = re.compile(rf"questions?:? \(?\d{{1,3}} ?(?:{RANGE_WORDS}) ?\d{{1,3}}\W*", re.I)
_JUDGES_OPTION = re.compile(
    r"(?:^|[.!?] )(?i:(?:therefore|thus|hence|so|also|jadi),? )?"
    r"(?i:choice|option|answer|antwort|pilihan|opsi|jawaban) \(?[A-F]\)?(?: is| ist| adalah)?(?: the)?"
    r" (?i:(?:in)?correct|wrong|right|best|not (?:correct|right)|falsch|richtig|salah|benar|(?:tidak|kurang) tepat)\b"
)


def reassign_stray_text(lines: Sequence[Line]) -> None:
    """Give another role to each passage that nothing introduces, and that the questions below it do not need."""
    runs = [list(run) for role, run in groupby(range(len(lines)), lambda at: lines[at].role) if role == "passage"]
    # Once a text is left out, the questions below it are those of the text above it.
    for run in reversed(runs):
        start, end = run[0], run[-1] + 1
        _weigh(lines[start:end], lines[max(0, start - _MOST_LINES) : start], lines[end : end + _MOST_LINES])


def _is_working(text: Sequence[Line], below: Sequence[Line]) -> bool:
    """Return whether a text begins by judging an option, or leads up to a conclusion that does."""
    if _JUDGES_OPTION.search(text[0].text):
        return True
    is_needed = LEAD_IN.match(text[0].text) or any(references.points_back(line.text) for line in below[:1])
    return bool(not is_needed and _JUDGES_OPTION.search(text[-1].text))


def _weigh(passage: Sequence[Line], above: Sequence[Line], below: Sequence[Line]) -> None:
    questions = _questions_in(takewhile(lambda line: line.role != "passage", below))[:_MOST_QUESTIONS]
    if _follows_key(above) and _is_working(passage, below):
        last = max(place for place, line in enumerate(passage) if _JUDGES_OPTION.search(line.text))
        rest_of_sentence = takewhile(lambda line: line.text[:1].islower(), passage[last + 1 :])
        give([*passage[: last + 1], *rest_of_sentence], "explanation")
        return
    is_stem_of_task = bool(below) and is_part_of(passage[0].block.label, below[0].block.label)
    if is_stem_of_task or any(line.shows_something or LEAD_IN.match(line.text) for line in passage):
        return
    is_head = not any(line.role == "question" for line in above)
    is_help = _TEMPLATE.search(passage[0].text) or _is_in_box_of_instructions(passage, above)
    if is_head and (is_help or _is_form(passage)):
        give(passage, "heading")
        return
    if form := _curriculum_in(passage):
        give(form, "heading")
        return
    if len(passage) == 1 and _names_group(passage[0], above):
        give(passage, "heading")
        return
    if not questions:
        return
    if _ends_question_above(passage, above, below[0]):
        give(passage, "explanation")
        return
    asked = [_text(line for line in question if line.role == "question") for question in questions]
    is_wanted = references.refers_to_text_above(asked[0])
    has_own_picture = references.refers_to_picture(asked[0]) and any(line.shows_something for line in questions[0])
    has_own_text = asked[0].count("\n") > 3 or (has_own_picture and not references.refers_to_reading(asked[0]))
    if any(map(lacks_text, asked)) or (is_wanted and not has_own_text):
        return
    if _is_for_no_question(passage) or _is_study_aid(above, below[0]):
        give(passage, "left_out")
        return
    if not is_head and _ends_part(passage, below[0]) and not _words(passage) & _words(chain(*questions)):
        give(passage, "left_out")
        return
    is_table = any(line.block.cell or "\t" in line.text for line in passage)
    if is_wanted or is_table or _sets_scene(passage, asked[0], above) or any(map(_is_introduced, passage)):
        return
    following = next((line for line in below if not is_rule(line.whole)), below[0])
    is_preface = is_head and any(
        line.role == "heading" or line.label.kind == "heading" for line in [*passage[1:], following]
    )
    if is_preface and (_greets_learners(passage) or _is_unrelated(passage, questions, asked[0])):
        give(passage, "left_out")
    before = list(takewhile(lambda line: line.role == "left_out", reversed(above)))[::-1]
    upper = above[: len(above) - len(before)]
    if upper and upper[-1].role in ("option", "key", "explanation"):
        _weigh_between([*before, *passage], _questions_in(upper)[-1:], questions, upper[-1], below[0])


def _sets_scene(passage: Sequence[Line], asked: str, above: Sequence[Line]) -> bool:
    """Return whether a sentence gives new figures. Those of the question above it would be that one's working."""
    if len(passage) != 1 or not gives_figures(passage[0].text, asked):
        return False
    return bool(figures_in(passage[0].text) - figures_in(_text(chain(*_questions_in(above)[-1:]))))


def _names_group(line: Line, above: Sequence[Line]) -> bool:
    """Return whether a line only titles some questions. After a passage, "Questions 2-3" may refer to it."""
    has_passage = any(each.role == "passage" for each in above)
    return bool(_NAME_OF_SET.fullmatch(line.text) or (_SOME_QUESTIONS.fullmatch(line.text) and not has_passage))


def _greets_learners(passage: Sequence[Line]) -> bool:
    is_wish = _GOOD_LUCK.search(passage[-1].text) and _QUESTIONS_BELOW.search(_text(passage))
    return bool(is_wish or (_GREETING.match(passage[0].text) and _ABOUT_COURSE.search(_text(passage))))


def _is_unrelated(passage: Sequence[Line], questions: Sequence[list[Line]], first_asked: str) -> bool:
    return len(_words(passage) & _words(chain(*questions))) < 2 and not references.points_back(first_asked)


def _ends_question_above(passage: Sequence[Line], above: Sequence[Line], following: Line) -> bool:
    """Return whether a text follows a key directly, and a rule sets it apart from the next question."""
    names_questions = any(references.numbers_in(line.text) for line in passage)
    return _follows_key(above) and is_rule(following.whole) and not names_questions


def _ends_part(passage: Sequence[Line], following: Line) -> bool:
    """Return whether a table stands above the heading of the next part, as a summary of the part before it does."""
    is_table = all(line.block.cell for line in passage)
    return is_table and following.role == "heading" and bool(HEADING.match(following.text))


def _follows_key(above: Sequence[Line]) -> bool:
    return any(line.role in ("key", "explanation") or line.label.kind == "key" for line in above[-1:])


def _weigh_between(
    text: Sequence[Line], upper: Sequence[list[Line]], lower: Sequence[list[Line]], last: Line, following: Line
) -> None:
    """Give a text to the side with which it shares more words. If it is left out, its neighbour gets marked."""
    words = _words(text)
    used_above = words & _words(line for question in upper for line in question)
    used_below = (words - used_above) & _words(line for question in lower for line in question)
    is_nearer_to_upper = text[0].block.row - last.block.row < following.block.row - text[-1].block.row
    is_working = any(line.label.kind == "bullet" or "=" in line.text for line in text)
    used_next = used_below & _words(lower[0])
    by_chance = 1 + len(_text(text)) // _LETTERS_PER_CHANCE if is_working else 0
    is_scrap = last.role == "key" and text[0].block.row == last.block.row + 1 and not any(map(_says_a_fact, text))
    if is_scrap and len(used_next) <= len(used_above):
        give(text, "left_out")
    elif is_nearer_to_upper and (used_above or is_working) and len(used_next) <= max(len(used_above), by_chance):
        give((line for line in text if any(map(str.isalnum, line.text))), "explanation")
    elif len(used_below) < len(used_above) or not (used_below or references.points_back(_text(lower[0]))):
        give(text, "left_out")


def _says_a_fact(line: Line) -> bool:
    """Return whether a line is a sentence, a formula or a piece of a program, from which a question could be asked."""
    return bool(re.search(r"[.!?:][\"”)]?$|[=;{}$]", line.text)) or line.label.kind != "none"


def _is_form(passage: Sequence[Line]) -> bool:
    """Return whether a text is the form at the top of a paper, which gives its subject, its length and the like."""
    is_short = all(len(line.text) <= 2 * _LETTERS_PER_CHANCE for line in passage)
    return is_short and any(_FIELD_OF_PAPER.fullmatch(line.text) for line in passage)


def _is_in_box_of_instructions(passage: Sequence[Line], above: Sequence[Line]) -> bool:
    """Return whether a text lies in a cell titled just "Instructions". A longer title may lead into a story."""
    titles = [line for line in above if line.block.cell and INSTRUCTIONS.fullmatch(line.text.rstrip(":"))]
    boxes = {(line.block.table, line.block.cell) for line in titles}
    return all((line.block.table, line.block.cell) in boxes for line in passage)


def _curriculum_in(passage: Sequence[Line]) -> list[Line]:
    """Return the rows of the form in which a teacher says what a question tests. They often name the answer."""
    rows = [row for row in rows_of(passage) if _FIELD_OF_CURRICULUM.fullmatch(row[0].text)]
    return list(chain(*rows)) if len(rows) > 1 else []


def _is_for_no_question(passage: Sequence[Line]) -> bool:
    """Return whether a text sets a task of its own, or speaks mostly of the paper itself."""
    if any(_MATCHING_TASK.match(line.text) for line in passage[:2]) and len(passage) > 2:
        return True
    if len(passage) > 1 and any(references.numbers_in(line.text) for line in passage[:2]):
        return False
    if GIVEN.match(passage[0].text):
        return False
    items = [line for line in passage if line.label.kind == "bullet"]
    rules = [line for line in items if _WORD_OF_A_RULE.search(line.text)]
    if len(rules) > 2 and 2 * len(rules) > len(passage):
        return True
    about_paper = sum(len(line.text) for line in passage if _ABOUT_PAPER.search(line.text))
    return not ORDER.match(passage[-1].text) and 3 * about_paper > sum(len(line.text) for line in passage)


def _is_study_aid(above: Sequence[Line], following: Line) -> bool:
    """Return whether a text is a part of its own, such as a glossary or the table of contents."""
    title = next((line for line in reversed(above) if line.role != "left_out"), None)
    return bool(title and title.role == following.role == "heading" and _STUDY_AID.fullmatch(title.text))


def _is_introduced(line: Line) -> bool:
    is_order = ORDER.match(line.text) or sets_exercise(line.text)
    return bool(references.numbers_in(line.text) or GIVEN.match(line.text) or CASE.match(line.text) or is_order)


def _questions_in(lines: Iterable[Line]) -> list[list[Line]]:
    """Return the lines of each question's text, options and key."""
    questions: list[list[Line]] = []
    for line in lines:
        goes_on = questions and questions[-1][-1].role == "question" and line.label.kind != "number"
        if line.role == "question" and not goes_on:
            questions.append([line])
        elif questions and line.role in ("question", "option", "key"):
            questions[-1].append(line)
    return questions


def _text(lines: Iterable[Line]) -> str:
    return "\n".join(line.text for line in lines)


def _words(lines: Iterable[Line]) -> set[str]:
    return references.telling_words_in(_text(lines))
