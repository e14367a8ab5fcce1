"""Whether a question has the picture, the table, the text or the style that it speaks of."""

import re
from dataclasses import replace

from engine.problem import Problem
from engine.questions.draft import excerpt
from engine.questions.prose import references
from engine.questions.prose.lost_parts import about_lost_parts
from engine.questions.prose.words import CASE, HINT, LEAD_IN
from engine.questions.question import Question
from engine.questions.rich_text import Style, unstyled

_QUOTED = re.compile(r"[\"“„«‘][^\"“”„«»]{12,}[\"”“»’]|: +\S.{8,}|\$.+\$")
# A question that says "The article lists …" needs that article, even if it quotes a few of its words.
_REPORTS_ON_TEXT = re.compile(
    r"(?:^The|\bdoes the) (?:editorial|article|passage) (?:identif|describe|list|mention)|ccording to the editorial"
)
_CLOSES_FIRST = re.compile(r"[^{}]{0,300}(?:^|[\n;] *)\}[;)]*\n")  # The beginning of such a program is lost.
_PICTURE_BELOW = re.compile(
    r"\b(?:following (?:figure|picture|image|diagram)|(?:figure|picture|image|diagram) below"
    r"|gambar (?:berikut|di ?bawah)|folgende[mnrs]? (?:abbildung|bild|skizze))\b",
    re.I,
)
# A text that is copied from a web page loses its formulas, and only the space before the comma stays.
_VALUE_LEFT_OUT = re.compile(
    r"\b(se(?:panjang|luas|banyak|berat|besar|tinggi|nilai|jauh)|(?:length|area|mass|value|speed) of|equal to"
    r"|(?:Länge|Fläche|Masse|Wert) von) +(?:,|\.(?= [A-Z]))"
)
_WHOLE_CASE = re.compile(rf"{CASE.pattern}(?: \S+){{4}}", re.I)
_ONLY_LINK = re.compile(r"^https?://\S+$", re.M)
_LONGEST_REPORT = 200
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+(?=[^\sa-z.])|\n")
_STYLE_WORDS = {
    Style.UNDERLINED: re.compile(r"\bunderlined\b|garis ?bawah(?:i)?\b(?<!tanda garis bawah)|\bunterstrichene", re.I),
    Style.BOLD: re.compile(
        r"\b(?:in bold|bold(?:ed)? (?:word|phrase|typed)|cetak tebal|fett ?gedruckte)|cetak tebal", re.I
    ),
    Style.ITALIC: re.compile(r"\b(?:in italics|italici[sz]ed|kursiv gedruckte)|cetak miring", re.I),
}
_ONLY_A_LABEL = re.compile(r"[A-ZÄÖÜ][^\W\d]{2,20}(?: [^\W\d]{2,20}\.?)? #?\d{1,2}[.:]?")
_ITEM = r"\(?(?:\d|[IV]{1,3})\)?"
_ONLY_NUMBERS = re.compile(
    rf"(?i:both |only |hanya |nur )?{_ITEM}(?:(?:,? (?:and|dan|und|&|nor)|,) ?{_ITEM})+(?: only)?\.?"
    rf"|{_ITEM} (?:only|saja)|(?i:only|hanya|nur) {_ITEM}|(?i:neither) {_ITEM} nor {_ITEM}"
)


def about_material(question: Question) -> Problem | None:
    """Doubt a question that speaks of a picture, a table, a text or a style that it does not have."""
    asked, _, last = question.text.rpartition("\n")
    has_hint = asked and HINT.match(unstyled(last[:80]))
    # A hint can pass for the missing text, so the question is also checked without it.
    return _about_material(question) or (_about_material(replace(question, text=asked)) if has_hint else None)


def _about_material(question: Question) -> Problem | None:
    text = unstyled(question.text[:5000])
    passage = question.passage.text if question.passage else ""
    has_picture = bool(question.face().all_pictures)
    lead_in = unstyled(passage[:200]).partition("\n")[0]
    is_announced = bool(LEAD_IN.match(lead_in)) and len(passage) < 200 and references.refers_to_picture(lead_in)
    is_announced = is_announced or bool(_PICTURE_BELOW.search(unstyled(passage[:600])))
    has_table = "\t" in text or "\t" in passage
    wants_picture = is_announced or references.refers_to_picture(text, has_lines=bool(passage))
    if wants_picture and not has_picture and not has_table:
        return Problem("picture_missing")
    if text.startswith("}\n") or _CLOSES_FIRST.match(f"{passage[:2000]}\n{text}".lstrip()):
        return Problem("passage_in_other_question")
    if gap := _VALUE_LEFT_OUT.search(text):
        return Problem("value_left_out", text=excerpt(gap[0]), words=gap[1])
    if references.refers_to_sound(text, has_lines=bool(passage) or "\n" in text):
        return Problem("sound_missing")
    if references.refers_to_other_part(text) or (references.refers_to_other_question(text) and not question.passage):
        return Problem("passage_in_other_question")
    if has_picture:
        return None
    if not passage and _ONLY_A_LABEL.fullmatch(text):
        return Problem("asks_nothing", text=text)
    if not passage and (lost := about_lost_parts(question)):
        return lost
    has_rows = has_table or text.count("\n") + passage.count("\n") > 2
    if references.refers_to_table(text) and not has_rows:
        return Problem("passage_table_missing")
    is_only_announced = question.passage and (
        not passage or (LEAD_IN.match(lead_in) and len(passage) == len(lead_in) < 60 and not _WHOLE_CASE.match(lead_in))
    )
    if is_only_announced or (not passage and (lacks_text(text) or (LEAD_IN.match(text) and _ONLY_LINK.search(text)))):
        return Problem("passage_missing")
    has_numbers = len(re.findall(r"\d|\b[IVX]+\b", text + passage)) > 1 or has_rows or "\n" in text
    if len(question.options) > 2 and all(map(_ONLY_NUMBERS.fullmatch, question.options)) and not has_numbers:
        return Problem("passage_missing") if re.search("statement|pernyataan|nomor|aussage", text, re.I) else None
    everything = "".join([question.text, passage, *question.options])
    for style, words in _STYLE_WORDS.items():
        if style.value not in everything and words.search(text):
            return Problem("emphasis_unread")
    return None


def lacks_text(text: str) -> bool:
    """Return whether a question speaks of a text, a table or data, and holds nothing that could be it."""
    if len(text) < _LONGEST_REPORT and "\n" not in text and _REPORTS_ON_TEXT.search(text):
        return True
    if not references.refers_to_text(text):
        return False
    if _QUOTED.search(text[:2000]):
        return False
    sentences = [each for each in _SENTENCE_BREAK.split(text[:2000]) if each.strip()]
    pointing = [place for place, each in enumerate(sentences) if references.refers_to_text(each) or LEAD_IN.match(each)]
    others = [each for place, each in enumerate(sentences) if place not in pointing]
    if len(others) == 1 and others[0] is sentences[-1] and LEAD_IN.match(sentences[0]):
        return len(others[0]) < 120  # Only the question itself follows "Read the text!".
    return not others and len(text) < 250
