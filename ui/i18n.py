"""The catalogs in `locales/`: one file a language."""

import tomllib
from functools import cache
from pathlib import Path

from engine.core.problem import Problem

_LOCALES = Path(__file__).with_name("locales")
LANGUAGES = tuple(sorted(path.stem for path in _LOCALES.glob("*.toml")))
FALLBACK = "en"


class Translator:
    def __init__(self, language: str) -> None:
        self.language = language
        sections = tomllib.loads((_LOCALES / f"{language}.toml").read_text(encoding="utf-8"))
        self.texts: dict[str, str] = {
            f"{section}.{key}": text for section, texts in sections.items() for key, text in texts.items()
        }

    def __call__(self, key: str, /, **values: object) -> str:
        return self.texts[key].format(**values)

    def seeded(self, text: str) -> str:
        """Translate a built-in name or description. Whatever someone typed instead stays as it is."""
        return self.texts.get(f"seed.{text}", text)

    def problem(self, problem: Problem) -> str:
        places = ", ".join(self(f"place.{kind}", value=value) for kind, value in problem.places)
        cause = self(f"problem.{problem.code}", **problem.details)
        return f"{places}: {cause}" if places else cause


@cache
def translator(language: str) -> Translator:
    return Translator(language)


def preferred_language(accept_language: str) -> str:
    """Browsers list their languages best first."""
    wanted = (entry.split(";")[0].split("-")[0].strip().lower() for entry in accept_language.split(","))
    return next((language for language in wanted if language in LANGUAGES), FALLBACK)
