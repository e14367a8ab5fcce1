"""What the rules and the records know of question cards. Which question comes up is a table's secret."""

from dataclasses import dataclass
from typing import Any

from engine.files.section import Section

BOT_KNOWS = 0.6  # how often a bot is right

_LONGEST, _MOST = 500, 30


@dataclass(frozen=True, slots=True)
class AnsweredCard:
    """Answers are texts, so that none depends on where an option stood."""

    question: str
    options: tuple[str, ...]  # as they were shown; none if the answer was typed
    right: tuple[str, ...]
    given: str  # blank for “I don't know”
    explanation: str


def card_from_data(entry: Section) -> AnsweredCard | None:
    """These keys decide nothing, so an odd one is no error."""

    def texts(key: str) -> tuple[str, ...]:
        value: Any = entry.raw(key) if key in entry else []
        values = value[:_MOST] if isinstance(value, list) else [value]
        return tuple(each[:_LONGEST].encode(errors="replace").decode() for each in values if isinstance(each, str))

    question, given, explanation = (next(iter(texts(key)), "") for key in ("question", "given", "explanation"))
    return AnsweredCard(question, texts("options"), texts("right"), given, explanation) if question else None
