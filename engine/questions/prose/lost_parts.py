"""Short questions that lean on something which they do not name: a picture, a formula or the question before."""

import re

from engine.problem import Problem
from engine.questions.prose.lost_texts import needs_unnamed_text
from engine.questions.question import Question
from engine.questions.rich_text import unstyled

_LONGEST = 120
_POINTS_AT_PICTURE = re.compile(
    r"(?:which|what|whose)(?: \w+){1,3} (?:is this|are these)"
    r"|(?:what|who|where)(?: is|'s| are)(?: the name of)? (?:this|these)(?: \w+){1,2}"
    r"|(?:guess|name|identify) the \w+(?: and(?: the)? \w+)?"
    r"|(?:welche[mnrs]?|was für eine?)(?: \w+){1,2} (?:ist|sind) (?:das|dies)(?: hier)?"
    r"|welche[mnrs]? \w+ (?:erkennst du|erkennen sie|sehen sie) hier"
    r"|(?:wie heißt|wie nennt man|wer ist|wo (?:ist|liegt|steht)) diese[mnrs]?(?: \w+){1,2}"
    r"|(?:\w+ ){0,2}(?:apa|siapa)(?:kah)? ini|(?:apa|siapa)(?:kah)? nama(?: \w+){1,2} ini|tebak(?: \w+){1,2}",
    re.I,
)
_GOES_ON = re.compile(
    r"(?:and|und|dan|lalu) (?:wh|how|w[aeio]|berapa|apa|siapa|kapan)\w*\b.*"
    r"|(?:\w+ )?(?:wh\w+|how)(?: \w+){0,2} (?:did|does|was|is|has) s?he\b.*"
    r"|(?:\w+ )?(?:wann|wo|wie|warum|welche[mnrs]?)(?: \w+){1,2} er\b.*"
    r"|(?:kapan|di ?mana|berapa)(?:kah)?(?: \w+)? (?:ia|dia|beliau)\b.*"
    r"|(?:and|und) (?:of|in|for|von|für) [\w ]{1,30}|(?:what|how) about \w+(?: \w+)?"
    r"|(?:in )?wh\w+ year was it (?:released|built|written|founded)|(?:same question|gleiche frage)\b.*"
    r"|(?:what|who|where) (?:is|was|are|were) (?:its|his|her) [a-z ]{1,30}"
    r"|(?:wh\w+|how)(?: [a-z]+){1,6} (?:that|this) (?:country|city|river|planet|animal|element|person|book|film|war)"
    r"|(?:wo|wann|wie|wohin)(?: [a-zäöüß]+){1,2} diese[mnrs]? \w+"
    r"|(?:siapa|apa|kapan|berapa)(?:kah)?(?: nama)? \w{3,}nya",
    re.I,
)
# A clause or a sentence before these words may set the scene, so only a question without one matches.
_LACKS_SCENE = re.compile(
    r"(?!(?:if|when|wenn|jika|bila|ketika|saat)\b)[^,.:;!?–]*\b(?:under these (?:conditions|circumstances|assumptions)"
    r"|at (?:this|that) (?:speed|rate|price)|bei diese[mr] (?:geschwindigkeit|tempo|preis)"
    r"|in this (?:scenario|situation)|unter diesen (?:voraussetzungen|bedingungen|umständen)"
    r"|in dieser situation|in diesem szenario|dalam (?:situasi|kondisi|skenario) (?:ini|itu))\b.*",
    re.I,
)
_THINGS = r"equation|expression|sentence|formula|function|reaction|sequence|query|command"
_ANNOUNCES = re.compile(
    rf"(?:[a-z]+ ){{1,8}}(?:following|this|given) (?:{_THINGS})|(?:solve|simplify|evaluate) the (?:{_THINGS})"
    r"|what should you (?:use|do|recommend|create|configure|choose)(?: first| next)?"
    r"|(?:in|inside|within) the (?:(?:for|while) )?(?:loop|code|example), [^:`=(]*"
    r"|match the following\b(?:(?! [-–] )[^:,;=→.])*"
    r"|(?:löse|vereinfache|berechne|übersetze)(?: \w+)? (?:folgende|diese)[mnrs]? \w+"
    r"|(?:selesaikan|sederhanakan|terjemahkan|hitung)(?:lah)?(?: [a-z]+){1,2} (?:berikut|di ?bawah)(?: ini)?"
    r"|(?:[a-z]+ ){0,3}(?:(?:hasil|nilai|sederhana) dari adalah|value of is|wert von ist)",
    re.I,
)
_NAMES_PICTURE = re.compile(
    r"\W?(?:image|picture|figure|fig\.|graph|diagram|gambar|grafik|bild|abbildung)(?: ?(?:\d|[A-F]|[IV]{1,3}))?\W?"
    r"|https?://\S+\.(?:png|jpe?g|gif)",
    re.I,
)
_ASKS_FOR_PAIRS = re.compile(r"(?:match|associate|pasangkan|jodohkan) [^\d,:;()]*", re.I)
_ONLY_PLACES = re.compile(r"(?:\W{0,3}\b[A-Ea-e1-6]\b){3,12}\W?")
_NAMES_PLACE = re.compile(r"[A-F]|(?i:(?:option|pilihan|opsi|antwort|answer|choice) [a-f1-6])")


def about_lost_parts(question: Question) -> Problem | None:
    """Doubt a question without a picture or a passage that cannot stand alone. Most such are one short line."""
    if question.options == tuple("abcde") and not re.search(r"\bb\b", question.text):
        return Problem("picture_missing")  # However long the question is, nothing says what its letters stand for.
    options = [unstyled(option[:200]) for option in question.options[:8]]
    are_picture_names = len(options) > 1 and all(map(_NAMES_PICTURE.fullmatch, options))
    are_numbered_pictures = are_picture_names and bool(re.search(r"(?:\d| [A-Fa-fI])\W?$", options[0]))
    if are_numbered_pictures and not _is_described(options[0], question.text):
        return Problem("picture_missing")
    text = unstyled(question.text[: 2 * _LONGEST]).rstrip(" ?!.:…")
    if len(text) > _LONGEST or "\n" in text:
        return None
    if _POINTS_AT_PICTURE.fullmatch(text) or are_picture_names or _name_only_their_places(options):
        return Problem("picture_missing")
    if _ASKS_FOR_PAIRS.fullmatch(text) and len(options) > 2 and all(map(_ONLY_PLACES.fullmatch, options)):
        return Problem("passage_missing")
    if (_GOES_ON.fullmatch(text) or _LACKS_SCENE.fullmatch(text)) and not re.search(r"__|\.\.\.|…|\w\. ", text):
        return Problem("passage_in_other_question")
    return Problem("passage_missing") if _ANNOUNCES.fullmatch(text) or needs_unnamed_text(text) else None


def _is_described(picture: str, text: str) -> bool:
    return bool(re.search(rf"{re.escape(picture)}(?::| (?:is|shows|ist|zeigt|adalah|menunjukkan)) \w", text[:2000]))


def _name_only_their_places(options: list[str]) -> bool:
    is_count = "".join(option[-1:] for option in options).upper() in ("ABC", "ABCD", "ABCDE", "123", "1234")
    return is_count and all(map(_NAMES_PLACE.fullmatch, options))
