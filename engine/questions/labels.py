"""The words that introduce a question, a key or an explanation in running text."""

import re

_KEY_WORDS = (
    r"kunci(?: jawaban)?|jawaban(?: (?:yang )?(?:benar|tepat))?|jawab|(?:the )?(?:correct |right )?answer|ans|correct|"
    r"key|l(?:ö|oe)sung|(?:die )?(?:richtige )?antwort|richtig"
)
KEY = re.compile(rf"\W{{0,4}}(?:{_KEY_WORDS})\**(?:\s*[:=]\**\s*|(?: (?:is|ist|adalah))?\s+(?=[a-f]\.?$))", re.I)
KEY_AT_END = re.compile(rf"(?<=\s)\(?(?:{_KEY_WORDS}) ?: ?([a-f])\)?$", re.I)
EXPLANATION = re.compile(r"(?:pembahasan|penjelasan|explanation|feedback|erkl(?:ä|ae)rung|begründung)\s*:\s*", re.I)
BEFORE_A_NUMBER = r"(?:(?:soal|question|frage|aufgabe|nomor|no\.?|q\.?) ?)"
NUMBER = re.compile(BEFORE_A_NUMBER + r"(\d{1,4})(?:[.):]|$)\s*|(\d{1,4})(?:\.(?!\d)|\)|\t)\s*", re.I)
