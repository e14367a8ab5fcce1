"""The words by which English, German and Indonesian papers introduce their parts."""

import re
from collections.abc import Iterable

KEY_WORDS = (
    r"kunci(?: jawaban(?:nya)?)?|jawaban(?:nya)?(?: (?:yang )?(?:benar|tepat))?|jawab|jwb|"
    r"(?:the )?(?:correct[ _]?|right[ _]?)?answer(?:s|\(s\))?(?: key)?|"
    r"(?:correct|right)[ _]?(?:option|choice)s?|ans|correct|key|"
    r"solution|(?:die )?(?:richtige |korrekte )?(?:antwort(?:en|\(en\))?|l(?:ö|oe)sung(?:en)?)|richtig|korrekt"
)
EXPLANATION_WORDS = (
    r"(?:(?:pembahasan|penjelasan) singkat|(?:mini|short|brief|detailed) explanation|"
    r"why (?:the )?(?:other(?:s| options| answers)|distractors) are (?:wrong|incorrect)|"
    r"rechenweg|lösungsweg|(?:kurze |mini-)erklärung)(?= ?:|\W*$)|"
    r"pembahasan|penjelasan|alasan|penyelesaian|explanations?|feedback|(?:default|general) feedback(?= ?:)|"
    r"rationale|reasoning|erkl(?:ä|ae)rung|begründung|erläuterung"
)
QUESTION_WORDS = r"soal|pertanyaan|question|ques|que(?=\.? ?\d)|frage|aufgabe|q"
TRUE_WORDS = {"b", "benar", "betul", "t", "true", "r", "richtig", "w", "wahr"}
FALSE_WORDS = {"s", "salah", "f", "false", "falsch"}
TRUTH_PAIRS = (("Benar", "Salah"), ("True", "False"), ("Richtig", "Falsch"), ("Wahr", "Falsch"))
TRUTH_WORDS = r"(?i:true|false|benar|salah|richtig|falsch|wahr)"
MOST_WORDS_OF_KEY = 5  # No pupil would type a longer answer exactly.
# These words join the two ends of a range, as in "questions 1 to 4".
RANGE_WORDS = r"[-–—]|to|through|until|s\.? ?/?d\.?|sampai(?: dengan)?|hingga|bis"

_PART_NAMES = (
    r"(?:soal )?(?:pilihan ?(?:ber)?ganda|pg\b|ess?a[iy]|uraian|isian|menjodohkan|"
    r"benar ?(?:/|atau|-) ?salah|benar salah\W*$)|"
    r"multiple[ -]choice|mcqs?\b|short[ -]answer|true ?(?:/|or) ?false|fill in the blanks?|matching\b|open questions|"
    r"offene fragen|lückentext|richtig oder falsch"
)
_GENERAL_ORDERS = (
    r"(?:pilih(?:lah)?|jawab(?:lah)?|beri(?:lah|kan)?|isi(?:lah)?|kerjakan(?:lah)?|lingkari(?:lah)?"
    r"|silang(?:lah|ilah))\b"
    r".{0,80}\b(?:jawaban|pertanyaan|soal|titik|silang|huruf)|"
    r"(?:choose|circle|select|tick|mark|pick|cross)\b.{0,60}\b(?:answers?|aswer|options?|letter)\b|"
    r"(?:tulis|tentukan)(?:lah)? benar atau salah\W*$|"
    r"answer (?:all|the|these|each)\b|(?:kreuzen?|wählen?|beantworten?)\b.{0,60}\b(?:antwort|fragen|an\b)"
)
PART = re.compile(rf"\W*(?:{_PART_NAMES}|{_GENERAL_ORDERS})", re.I)
_CATEGORY_WORDS = r"category|topic|kategorie?|thema|topik|tema|materi|difficulty|schwierigkeit"
CATEGORY = re.compile(rf"({_CATEGORY_WORDS}) ?: (?!.{{0,60}}__)[^?]{{1,60}}", re.I)
HEADING = re.compile(
    r"\W*(?:(?:part|section|session|sesi|pertemuan|round|level|chapter|unit|quiz|bagian|bab|paket|teil|runde|kapitel"
    rf"|abschnitt)(?:[ -]{{0,3}}\d+| [A-H]| [IVX]+| (?:one|two|three|four|five)(?! (?-i:[a-z])))\b"
    rf"|(?:{_CATEGORY_WORDS})(?: \d+)? ?:)",
    re.I,
)
INSTRUCTIONS = re.compile(
    r"\W*(?:petunjuk|perhatian|note(?= ?:)|catatan(?= ?:)|instru[ck]\w+|directions?|"
    r"hinweise?|anweisung(?:en)?|anleitung|rules|regeln)\b",
    re.I,
)
# Such a line says something about a question, and is no part of it.
ASIDE = re.compile(
    r"(?!<\w+>$)\W*(?:(?:options?|choices|pilihan(?: jawaban)?|opsi|antwortmöglichkeiten|select (?:only )?one"
    r"|choose one answer|wählen sie eine antwort)\W*$|"
    r"(?:(?:question|soal|frage)[_ ]?(?:start|begin|end)|(?:start|begin|end)[_ ]?question)\W*$|"
    r"(?:end[ _-]of[ _-](?:item|question)|not yet answered|marked out of [\d.,]+|flag question|question text)$|"
    r"(?:(?:view|show|see|check) (?:the )?(?:answer|solution)|question \d+ ?answer|lihat (?:jawaban|pembahasan)"
    r"|(?:antwort|lösung) (?:an)?zeigen)\W*$|"
    r"(?:page|seite|halaman|hal\.) \d+(?: (?:of|von|dari) \d+)?\W*$|"
    r"(?:good luck|viel (?:erfolg|glück)|selamat (?:mengerjakan|bekerja)|the end|ende|selesai)\W*$|"
    r"(?:points?|marks?|score|skor|bobot|punkte?|pts)\s*:[^,]*$|"
    rf"(?:type|tipe|typ|(?:tipe|jenis|bentuk) soal) ?: ?(?:(?:{_PART_NAMES})\w{{0,3}}|pgk|tf|mc|mr|(?<=:type: )[sm])$|"
    r"(?:dif|level|indikator|tags?|item id|referen[cs]es?|hint|tipp)\s*:)",
    re.I,
)
SINGLE_CHOICE = r"single choice ?[-–:] ?select (?:only )?one\b[\w ]{0,50}\.?"
HINT = re.compile(r"\W*(?:hint|tipp)\s*:\s*\S", re.I)
MATERIAL = (
    r"te[kx]s?t?s?|passages?|paragra(?:ph|f)s?|story|cerita|bacaan|wacana|kutipan|dialog(?:ue)?|percakapan"
    r"|conversation|"
    r"poem|puisi|pantun|gedicht|letter|surat|article|artikel|gambar|picture|table|tabel(?:le)?|diagram|gra(?:ph|fik)|"
    r"figure|chart|data|information|informasi|ilustrasi|s[ckz]enario|case|code|extract|excerpt|announcement|stimulus"
    r"|ausgangssituation"
)
# Such a line leads into something to read or to look at.
LEAD_IN = re.compile(
    r"\W*(?:(?:baca(?:lah)?|perhatikan(?:lah)?|cermati(?:lah)?|amati(?:lah)?|simak(?:lah)?|look at|study|refer to|"
    r"complete the(?: following)? (?:text|dialog|paragraph|passage|story|conversation)\w*|"
    r"read(?! (?:each|all|every|the (?:questions|instructions)))|lies|lesen sie|betrachten?|sieh dir)\b"
    rf"|(?:the following|this|the|use the(?: following)?) (?:{MATERIAL})\b.{{0,60}}\bquestions?\b"
    r"|(?:the following|this) table (?:shows|gives|lists)|die folgende tabelle (?:zeigt|enthält)"
    r"|tabel berikut (?:ini )?(?:menunjukkan|menyajikan|memuat)"
    rf"|(?:reading )?(?:{MATERIAL})(?: (?:\d+|[A-H]|[IVX]+))?\s*(?::|$))",
    re.I,
)
CASE = re.compile(
    r"\W*(?:s[ckz]enario|case(?: study)?|(?:ausgangs)?situation|fall(?:beispiel)?|(?:studi )?kasus)"
    r"(?: \d\d?| [A-H])? ?:",
    re.I,
)
GIVEN = re.compile(
    r"(?:Diketahui|Diberikan|Misalkan|Given|Suppose|Consider|Gegeben)\b"
    r"|(?:Let|Sei|Es sei) [a-zA-Z](?:\(\w\))? ?(?:=|be )"
)
ORDER = re.compile(
    r"\W*(?:choose|select|find|give|fill|complete|translate|put|change|write|identify|decide|arrange|rearrange|circle|"
    r"(?:round|underline|rewrite|convert|simplify) (?:each|the|these)\b|use the (?:past|present|correct form)|"
    r"unterstreiche|schreibe die (?:wörter|sätze|zahlen)|bulatkan|tuliskan (?:lawan kata|sinonim|antonim)|"
    r"lengkapi|terjemahkan|tentukan|carilah|ubahlah|susunlah|ergänze|übersetze|setze|bilde|finde|bestimme|wähle)",
    re.I,
)
EXAMPLE = re.compile(r"(?:example|e\.g\.|beispiel|z\. ?b\.|contoh)\W", re.I)
EXERCISE_NAME = (
    r"(?i:exercise|task|activity|part|section|round|übung|aufgabe|teil|runde|latihan|tugas|bagian|babak)"
    r" (?:\d\d?|[A-H]|[IVX]+)\b"
)
_EXERCISE_ORDER = re.compile(
    rf"(?:^|[.,:] | \()(?:{ORDER.pattern}|correct|name|use|round|"
    r"add|subtract|multiply|divide|calculate|solve|work out|express|state|"
    r"make|form|turn|spell|unscramble|expand|factori[sz]e|evaluate|simplify|convert|rewrite|say|"
    r"nenne|gib|geben|runde|kürze|erweitere|wandle|rechne|berechne|löse|schreibe|korrigiere|verbessere|konjugiere|"
    r"steigere|vervollständige|trage|sebutkan|tulis(?:kan)?|sederhanakan|hitung|selesaikan|perbaiki|ubah|cari|"
    r"nyatakan|artikan|susun)(?:lah|n)? \w",
    re.I,
)
_LONGEST_ORDER = 160
_FITS_ANY_QUESTION = re.compile(
    rf"\b(?:{TRUTH_WORDS}|answers?|antwort\w*|jawaban\w*|quiz\w*|kuis|tests?|exams?|"
    r"points?|marks?|punkte?|minutes|menit|"
    r"your name|deinen namen|nama(?:mu| anda)|ready|bereit|siap|pen(?:cil)?|neatly|füller|leserlich|rapi)\b",
    re.I,
)
# Programs that export questions put such a line at the start or the end of each.
BOUNDARY = re.compile(r"\W*(?:end[ _-]of[ _-](?:item|question)\W*$|item id\s*:)", re.I)
WRONG_ANSWERS = re.compile(r"(?:falsch|wrong|incorrect|distractor|pengecoh|(?:jawaban )?salah)[\w ]{0,14}:|w:", re.I)
FIELD = re.compile(r"[^:.?!]{2,30}:(?:\s|$)")
# A pupil writes her name on such a line, which ends the head of a paper.
PUPILS_BLANK = re.compile(r"\b(?:name|nama|roll no\.?) ?: ?[-_.…]{5}", re.I)
# In German, a number with a full stop before these words is an ordinal.
DATE = re.compile(r"(?:Januar|Februar|März|April|Mai|Ju[nl]i|August|(?:Sept|Nov|Dez)ember|Oktober|Jahrhundert)\b")
MARK_SCHEME = re.compile("mark ?scheme", re.I)
CHOICE_KEY = re.compile(r"\(?[a-fA-F][.)]?")
_ASKS = re.compile(
    r"\W*(?:what|which|who|whom|whose|when|where|why|how|name|explain|describe|list|define|calculate|find|write|give|"
    r"apa(?:kah)?|siapa(?:kah)?|berapa(?:kah)?|kapan|mengapa|bagaimana(?:kah)?|di ?mana(?:kah)?|manakah|sebutkan|"
    r"jelaskan|tuliskan|hitung(?:lah)?|tentukan|was|wer|wie|wo|wann|warum|welche[mnrs]?|nenne|erkläre|berechne)\b",
    re.I,
)
_ENDS_OPEN = re.compile(r"(?:[?:=…؟]|\.\.|\. \.|__)[\s.\"”“'»«);]*(?:[(\[][^()\[\]]{1,40}[)\]])?$")
_BLANK = re.compile(r"___|\.{4}|……")
_RULE = re.compile(r"[-=_*|~#—–⸺⸻─━═\s]+")


def truth_pair(initials: Iterable[str]) -> tuple[str, str] | None:
    """Return the words for true and false that begin with these letters, or None."""
    given = {initial.upper() for initial in initials}
    return next((pair for pair in TRUTH_PAIRS if given <= {word[0] for word in pair}), None)


def ends_open(text: str) -> bool:
    """Return whether a line ends as a question does: with a question mark, a colon or a blank."""
    return bool(_ENDS_OPEN.search(text[-60:]))


def asks(text: str) -> bool:
    """Return whether a line sounds like a question or a task."""
    return ends_open(text) or bool(_ASKS.match(text[:60]) or _BLANK.search(text[:600]))


def sets_exercise(text: str) -> bool:
    """Return whether a line orders or asks something of the items below it. "Choose the answer" says too little."""
    if len(text) > _LONGEST_ORDER or _BLANK.search(text) or PART.match(text):
        return False
    telling = [each for each in re.split(r"(?<=[.!]) |(?= \(\d)", text) if not _FITS_ANY_QUESTION.search(each)]
    return any(each.endswith("?") or _EXERCISE_ORDER.search(each) for each in telling)


def is_rule(text: str) -> bool:
    """Return whether a line only separates what stands above it from what stands below."""
    return bool(_RULE.fullmatch(text))
