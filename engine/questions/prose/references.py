"""What a text says about things outside itself: a picture, a table, a text to read, or other questions."""

import re

from engine.questions.prose.words import LEAD_IN, MATERIAL, RANGE_WORDS

_LONGEST = 5000
_HERE_ID = r"(?:berikut|di ?atas|di ?bawah|di ?samping|tersebut|tsb|ini|itu)"
_LOOK_ID = r"(?:perhatikan|amati|cermati|lihat|baca|simak)(?:lah)?"
_HERE_EN = r"(?:above|below|shown|given|provided|opposite|here|on the (?:left|right))"
_HERE_DE = r"(?:folgende|obige|nebenstehende|untenstehende|abgebildete|gezeigte|dargestellte|diese)[mnrs]?"


def _mention(english: str, german: str, indonesian: str) -> str:
    """Return a pattern for the ways in which the three languages point at one of these things."""
    return (
        rf"\b(?:(?:this|these|following|above|given|attached|below) (?:\w+ )?(?:{english})s?\b"
        rf"|(?:{english})s? {_HERE_EN}\b"
        rf"|(?:in|on|from|at|to|of|use|using|study|read|see|does) the (?:{english})s?\b(?! of\b| tag| element| file)"
        rf"|the (?:venn )?(?:{english}) (?:shows?|illustrates|depicts|identifies|describes?|"
        r"tells?|says?|is about|mainly|mostly|suggests?)\b"
        rf"|{_HERE_DE} (?:{german})\b|(?:im|am|auf dem|in der|auf der|laut|siehe|zum|aus dem|aus der) (?:{german})\b"
        rf"|(?:zeigt|betrachte|lies|beschreibt) (?:das|die|der|den) (?:{german})\b|(?:{german}) (?:oben|unten|zeigt)\b"
        rf"|(?:{indonesian})(?: [\w-]+){{0,3}} {_HERE_ID}\b"
        rf"|(?:{_LOOK_ID}|berdasarkan|menurut|sesuai) (?:{indonesian})\b)"
    )


_PICTURE = re.compile(
    _mention(
        "picture|image|photo(?:graph)?|figure|diagram|graph|chart|map|drawing|illustration|cartoon|screenshot|circuit|video"
        "|histogram|(?:bar|pie|line) (?:chart|graph)|(?:box|scatter|dot) ?plot|pictogra(?:m|ph)|infographic"
        "|schematic|plots",
        "bild|foto|abbildung|grafik|diagramm|skizze|zeichnung|schaubild|karte|karikatur|schaltung|video"
        r"|histogramm|\w{3,12}diagramm|schaltplan|infografik",
        "gambar|foto|grafik|diagram|peta|denah|bagan|skema|kurva|video|histogram|infografi[ks]|piktogram",
    )
    + r"|\b(?:pada|dalam|oleh|dari|seperti) (?:gambar|grafik|denah)\b"
    r"(?! (?:dua|tiga|[23]d|teknik|ilustrasi|cerita|dekoratif))"
    r"|\b(?:fig\.?|figure|abb\.|abbildung|bild|gambar) ?\d+\b"
    r"|\b(?:pictured|(?:is|are|as) shown|(?:shown|seen) (?:here"
    r"|above|below))\b"
    r"|\b(?:hier|oben|unten) (?:abgebildet|dargestellt|zu sehen)|\b(?:abgebildete|gezeigte)[mnrs]?\b|\bsiehst du\b"
    r"|\b(?:de[mnrs]|die|das) dargestellten?\b"
    r"|(?<=\w )di ?samping\b(?! itu)|\btanda panah\b"
    r"|\b(?:diarsir|shaded|schraffierte?[mnrs]?|markierte[mnrs]? (?:fläche|teil|stelle|punkt|bereich))\b"
    r"|^(?:name|identify) (?:this|these) \w+\W*$|\bexhibit \d|\b(?:refer to|shown in) the exhibit\b"
    r"|[\[(<](?:gambar|image|picture|bild|foto)\b(?!\.\w)|\w\.(?:png|jpe?g|gif)\W*$|^gambar apa"
    r"|\b(?:who|what) is this\W*$|\b(?:wer|was) ist das\W*$"
    r"|\b(?:this|diese[mrs]?) (?:flag|logo|sign|symbol|shape|icon|flagge|zeichen|schild|verkehrszeichen)\b",
    re.I,
)
_FIGURES = (
    r"structure|shape|triangle|rectangle|circle|angle|solid|sign|symbol|molecule|pattern|clock|flowchart|"
    r"bangun(?: datar| ruang)?|segitiga|lingkaran|sudut|rambu(?: lalu lintas)?|lambang|simbol|ikon|rangkaian|jam"
)
# These words point at a picture only in a question that has no further line, list or figure of its own.
_PICTURE_OR_LINES = re.compile(
    rf"\b(?:{_FIGURES}) (?:below|above|berikut|di ?bawah|di ?atas)\b(?!(?: ini)?,? (?:yang|merupakan|adalah|is|has))"
    r"|\bditunjuk(?:kan)? (?:oleh |pada )?(?:nomor|huruf|angka)\b|\b(?:bagian|organ) (?:yang )?(?:ber)?nomor \d"
    r"|\b(?:label+ed|marked|bertanda|berlabel) [\"'“]?(?-i:[A-Z]|\d)\b",
    re.I,
)
_HAS_LINES = re.compile(r"\n|1\).*2\)|\b1\. .*\b2\. |: +\S.{8,}")
_CODE_SHOWN = re.compile(
    r"(?:(?<!QR )\b(?:code|program)|\b(?:declared|defined)\b[^\n]{0,80} as) shown below"
    r"(?=[^\n]{0,200}\n[^\n]{0,200}[(=;#{\[])"
)
_THAT_ONE = re.compile(r"((?:\w+ ){0,4}?)(\w+) tersebut\b", re.I)
_TABLE = re.compile(_mention("table", "tabelle", "tabel"), re.I)
_NO_TABLE = re.compile(r"\b(?:on|at) the table\b(?! (?:above|below))|periodic table", re.I)
_TEXT = re.compile(
    _mention(
        "text|passage|story|paragraph|poem|dialog(?:ue)?|conversation|article|excerpt|extract|announcement|advertisement|"
        "snippet",
        "text|textes|gedicht|geschichte(?= (?:oben|unten))|abschnitt|absatz|dialog",
        "teks|bacaan|wacana|cerita|paragraf|kutipan|puisi|pantun|dialog|percakapan|ilustrasi|penggalan|cerpen|iklan",
    )
    + r"|\b(?:paragraph|paragraf|absatz|zeile|lines?|bait) (?:\d|pertama|kedua|ketiga|terakhir|ke-)"
    r"|\b(?:in|from|to|on|im|pada|dalam) (?:s[ckz]enario|case study|passage|text|teks) (?-i:[A-H]|\d)\b(?![:,] \w.{60})"
    r"|\b(?:on page|on slide|auf seite|auf folie|pada halaman|di halaman) \d"
    r"|\b(?:first|second|third|last) paragraph|\b(?:does|did|is) the (?:author|writer|narrator)\b"
    r"(?! of (?!source|passage|text|document|excerpt)(?-i:\W?[A-Z]))"
    r"|\bthe (?:author|writer)'s|\bthe word \W?\w+\W? refers to|\b(?:this|that) (?:author|writer|sentence)\b"
    r"|\b(?:pada|dalam|isi) (?:bacaan|wacana|cerita(?=,))\b"
    r"|\bthe (?:text|passage)\b(?! (?:of|colou?r|size|box|file|editor|in))",
    re.I,
)
_ABOVE = re.compile(
    r"\b(?:di ?atas\b(?! (?:\d|meja|permukaan|tanah|air|kertas|rata|lantai|kepala))|the above\b"
    r"|above(?=\s*[,.?:]|$| is| are)"
    r"|obige[mnrs]?\b|(?:data|pernyataan|kalimat|kasus|ayat|hadi[st]s?) tersebut)",
    re.I,
)
_BELOW = re.compile(
    rf"^{_LOOK_ID}\b[^.!?:\n]{{0,60}}(?:berikut|di ?bawah)(?: ini)? ?[.!]"
    r"|\b(?:following|this) (?:\w+ )?(?:code|program|snippet|script)\b|\b(?:code|program) below\b"
    r"|\b(?:kode|program|algoritma) (?:berikut|di ?bawah)|\bfolgende[mnrs]? (?:code|programm)"
    r"|\b(?:im|die|de[mnr]|das) [\w-]{0,20}(?:code|programm|klasse|ausschnitt) unten\b"
    r"|^(?:what (?:is|will be) the output|(?:find|calculate|tentukan|berechne) (?:the value of |nilai )?[a-z])\W*$",
    re.I,
)
_SOUND = re.compile(
    r"^(?:listen\b|dengarkan(?:lah)?\b|höre?\b)"
    r"|\b(?:this|the following|diese[mrs]?) (?:song|audio|clip|recording|lied|sound|tune|melody|melodie|geräusch"
    r"|musikstück|intro)\b|\b(?:do|did|can) you hear\b|\byou (?:will |just )?heard?\b"
    r"|\b(?:hörst du|hört ihr|hören sie)\b"
    r"|\b(?:hier|gerade) zu hören|\b(?:in|from|to|on) the (?:audio|recording|clip|podcast)\b(?! [a-z]+ (?:of|is)\b)"
    r"|\b(?:lagu|suara|bunyi|rekaman|audio|musik) (?:ini|berikut|tersebut|di ?atas|tadi)\b"
    r"|\b(?:kamu|anda|kalian) dengar\b",
    re.I,
)
# No line or picture beside the question can stand in for these.
_RECORDING = re.compile(
    r"\byoutu\.be/|\b(?:youtube|vimeo|spotify|soundcloud)\.com/\w|\w\.(?:mp[34]|wav|ogg|m4a)\W*$"
    r"|[\[(](?:audio|video|sound|song|musik|play)(?: ?\d+| clip)?[\])]|\bhör(?:beispiel|probe|text)"
    r"|\b(?:watch(?:ed|ing)?|in|from) (?:the|this) (?:video|clip|film clip)\b(?! (?:game|card))|\b(?:im|diesem) video\b"
    r"|\btonton(?:lah)?\b|\b(?:video|tayangan) (?:ini|berikut|tersebut|di ?atas|tadi)\b",
    re.I,
)
_OTHER_QUESTION = re.compile(
    r"\b(?:(?:previous|preceding|prior|last|above|first|next) (?:question|problem)"
    r"|(?:previous|preceding) (?:exercise|answer)|(?:your|use the|using the|from the) (?:previous|preceding) result"
    r"|^(?:with|using|for|in) the same (?:list|code|program|data|table|text|values|numbers|scenario|situation),"
    r"|(?:question|problem|the exercise) above|(?<![\d%] \()from Q\d{1,2}(?=\))"
    r"|(?:(?:in|from|to|of|for|see) (?:question|problem)|(?:in|from|see|answer to) exercise) (?:no\.? ?|#)?\d"
    r"|(?:as|found|above|given|described|data|answers?|results?)(?: [^?.]{1,40}?)??(?<![\d%]m)(?<![\d%])"
    r" (?:in|from|to) Q\.? ?\d{1,2}\b(?! \d| to Q)(?<!Q\d to Q\d)"
    r"|you (?:have |just )?(?:found|calculated|computed|obtained) (?:above|before|earlier|previously|for the above)"
    r"|(?:pada|dari|di|berdasarkan|dengan|jawaban) soal (?:no\.? ?|nomor )?\d|soal (?:sebelumnya|di ?atas)"
    r"|(?:vorige|vorherige|vorangegangene|letzte)n? (?:frage|aufgabe)|(?:aus|in|von|zu|bei) (?:frage|aufgabe) \d)",
    re.I,
)
_OTHER_PART = re.compile(
    r"\b(?:(?:in|from|to|of|using) part|(?:aus|in|von) (?:teil)?aufgabe(?:nteil)?|(?:hasil|jawaban) (?:soal|bagian))"
    r" \(?(?:\d?[a-e]\)|\d\.\d\b)"
    r"|\b(?:(?:answer|result)s? (?:to|from|of|in)|ergebnis(?:se)? (?:aus|von)|(?:hasil|jawaban) pada) \(?\d?[a-e]\)"
    r"|^hence(?:,| (?:find|solve|show|calculate|or)\b)|\b(?:berechne|bestimme)(?:n sie)? (?:damit|daraus)\b"
    r"|\b(?:use|using) your (?:answer|result)\b",
    re.I | re.M,
)
_RANGE = re.compile(
    r"\b(?:questions?|numbers?|items?|soal|pertanyaan|nomor|nomer|no|fragen|aufgaben"
    r"|(?:to answer|menjawab)(?=(?:[ #\d,&–-]|and|dan|to){1,30}[.:!]?$))\b[.:]?\s{0,3}#?"
    rf"(\d{{1,3}})((?: ?(?:,|&|and|dan|und|, ?(?:and|dan)|{RANGE_WORDS}) ?(?:no\.? ?|nomor |#)?\d{{1,3}}){{1,9}})",
    re.I,
)
_ONLY_RANGE = re.compile(
    rf"(?:{MATERIAL}|(?:questions? )?context|questions?):? \(?(?:(?:no\.?|nomor|soal|questions) ?){{0,2}}"
    rf"(\d{{1,3}})( ?(?:{RANGE_WORDS}) ?\d{{1,3}})\W*",
    re.I,
)
_FOR = re.compile(
    r"\b(?:for|answer|refers?|based|uses?|relate|untuk|menjawab|mengerjakan|berdasarkan|für|zu|beantworte\w*|beziehen)\b",
    re.I,
)
_POINTS_BACK = re.compile(
    r"\b(?:he|she|they|it|his|her|their|him|them|writer|author|word|purpose(?! of an? )|title|idea|dia|ia|"
    r"mereka|tersebut|itu|penulis|tokoh|kata|kalimat|judul|amanat|er|ihm|ihn|ihre?|seine?)\b",
    re.I,
)
_NEXT_FEW = re.compile(
    r"\b(?:next|following|nächsten|folgenden) (two|three|four|five|zwei|beiden|drei|vier|fünf|[2-9]) "
    r"(?:questions|fragen|aufgaben)\b",
    re.I,
)
_ALL_BELOW = re.compile(
    r"\banswer the (?:following questions|questions?(?: that follow| below| given below|\W*$))"
    r"|\b(?:each|every|the corresponding) questions?\b"
    r"|\b(?:men)?jawab(?:lah)? (?:soal|pertanyaan)(?:-\w+)? (?:berikut|di ?bawah)"
    r"|\bbeantworten?(?: sie)?(?: dann| anschließend)? die (?:folgenden )?fragen",
    re.I,
)
_OWN_TASK = re.compile(
    r"\b(?:opposite|meaning|[sa]\w{1,3}onym|sinonim|antonim|lawan kata|gegenteil|bedeutung"
    r"|decide|identify|entscheide|tentukan)",
    re.I,
)
_IN_EARLIER_TEXT = re.compile(
    r"\b(?:in|from|on|according to) the (?:above )?(?:passage|text|story)\b(?! below)|\b(?:im|zum) (?:obigen )?text\b"
    r"|\b(?:teks|bacaan|wacana) (?:di ?atas|tersebut)",
    re.I,
)
_COUNTS = {"two": 2, "zwei": 2, "beiden": 2, "three": 3, "drei": 3, "four": 4, "vier": 4, "five": 5, "fünf": 5}
_NAME = re.compile(r"\b[A-Z][a-z]{2,}\b")
_LONG_WORD = re.compile(r"[^\W\d]{5,}")
_COMMON = frozenset(
    """which where there their these those about following would could should other answer question correct statement
    adalah dengan untuk dalam berikut tersebut karena merupakan sebagai dapat tidak bawah pernyataan disebut termasuk
    kecuali benar tepat apakah adanya yaitu sebuah salah welche welcher welches einer einem einen nicht werden diese
    folgenden what when who why how the this that and for was wer wie der die das ein eine apa yang dan pada siapa
    berapa dari jika""".split()  # noqa: SIM905
)


def refers_to_picture(text: str, *, has_lines: bool = False) -> bool:
    """`has_lines` says that a passage stands with the text, which may hold what it points at."""
    text = text[:_LONGEST]
    has_lines = has_lines or bool(_HAS_LINES.search(text))
    text = _CODE_SHOWN.sub("", text)
    return bool(_PICTURE.search(text) or (not has_lines and _PICTURE_OR_LINES.search(text)))


def refers_to_table(text: str) -> bool:
    return bool(_TABLE.search(_NO_TABLE.sub("", text[:_LONGEST])))


def refers_to_reading(text: str) -> bool:
    """Return whether a line speaks of a text, a story or a poem. A list, a table or a program does not count."""
    return bool(_TEXT.search(text[:_LONGEST]) or re.match(r"\W*(?:lies|baca(?:lah)?|lesetext)\b", text, re.I))


def refers_to_text(text: str) -> bool:
    """Return whether a question points at a text or a table, or at anything that stands above or below it."""
    text = text[:_LONGEST]
    that_one = _THAT_ONE.match(text[:200])
    if that_one and that_one[2].casefold() not in that_one[1].casefold():
        return True
    return bool(_TEXT.search(text) or _ABOVE.search(text) or _BELOW.search(text)) or refers_to_table(text)


def refers_to_text_above(text: str) -> bool:
    """Return whether a question points at a text or a picture, other than a program or a list that follows it."""
    return refers_to_picture(text) or (refers_to_text(text) and not _BELOW.search(text[:_LONGEST]))


def refers_to_sound(text: str, *, has_lines: bool) -> bool:
    """`has_lines` says that further lines stand with the text, which may spell out what is to be heard."""
    return bool(_RECORDING.search(text[:_LONGEST]) or (not has_lines and _SOUND.search(text[:_LONGEST])))


def refers_to_other_question(text: str) -> bool:
    return bool(_OTHER_QUESTION.search(text[:_LONGEST]))


def refers_to_other_part(text: str) -> bool:
    """Return whether one part of a task needs the result of another, which the task's own text cannot supply."""
    return bool(_OTHER_PART.search(text[:_LONGEST]))


def points_back(text: str) -> bool:
    """Return whether a question has a word such as "she" or "title", which may mean something in a passage."""
    return bool(_POINTS_BACK.search(text[:_LONGEST]))


def numbers_in(text: str) -> range:
    """Return the numbers of the questions that a line such as "Read this for questions 3 to 5" names.

    "The next two questions" gives two numbers that no question has, so that only their count tells.
    """
    if few := _NEXT_FEW.search(text[:300]):
        return range(-(_COUNTS.get(few[1].casefold()) or int(few[1])), 0)
    found = _ONLY_RANGE.fullmatch(text[:300]) or (_RANGE.search(text[:300]) if _FOR.search(text[:300]) else None)
    if not found:
        return range(0)
    return range(int(found[1]), int(re.findall(r"\d+", found[2])[-1]) + 1)


def refers_to_earlier_text(text: str) -> bool:
    return bool(_IN_EARLIER_TEXT.search(text[:_LONGEST]))


def is_for_all_below(text: str) -> bool:
    """Return whether a line says that the questions below it are about the text that it leads into."""
    return bool(LEAD_IN.match(text) and _ALL_BELOW.search(text[:300]))


def only_names_questions(text: str) -> bool:
    """Return whether a line says which questions a passage is for, and gives no facts of its own."""
    rest = _NEXT_FEW.sub("", _RANGE.sub("", text[:300]))
    has_facts = re.search(r"\d[.:!] +\w", text[:300]) or re.search(r"=|\d\d|, .*\d|: +\w", rest)
    has_facts = has_facts or _OWN_TASK.search(rest)
    return len(text) < 130 and bool(numbers_in(text)) and (not has_facts or bool(_ONLY_RANGE.fullmatch(text)))


def names_in(text: str) -> set[str]:
    return {name.casefold() for name in _NAME.findall(text[:_LONGEST])} - _COMMON


def long_words_in(text: str) -> set[str]:
    return set(_LONG_WORD.findall(text[:_LONGEST].casefold())) - _COMMON


def short_words_in(text: str) -> set[str]:
    """Return the telling words, and with them those of four letters, which a text for children is made of."""
    return telling_words_in(text) | (set(re.findall(r"\b[^\W\d]{4}\b", text[:_LONGEST].casefold())) - _COMMON)


def telling_words_in(text: str) -> set[str]:
    return long_words_in(text) | names_in(text)


def shares_names(question: str, text: str) -> bool:
    return not names_in(question).isdisjoint(names_in(text))
