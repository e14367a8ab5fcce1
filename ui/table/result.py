"""What a win is told with: a true line about the game, the places, and the table's tally."""

from functools import lru_cache

from engine.core.events import Answered, DrewCard
from engine.core.match import Match
from engine.core.statistics import SeatFigures, seat_figures
from ui.i18n import Translator
from ui.table.scene import Scene
from ui.view.tags import Tag, flat, tag
from ui.widgets.shapes import icon, swatch
from ui.widgets.text import fitted, name_tag, width_of

_LONGEST_IN_PAIRS = 9  # ems of a name


def feats(t: Translator, match: Match) -> str:
    figures = _figures(match)[match.state.places[0]]
    counts = {"rolls": figures.faces.total(), **{key: figures.counts[key] for key in match.game.counters}}
    return t.listed([t(f"feat.{key}", count=count) for key, count in counts.items()])


def right_answers(match: Match) -> tuple[int, ...]:
    answers = [figures.answers for figures in _figures(match)]
    return tuple(each[True] for each in answers) if any(answers) else ()


def tell_card(t: Translator, name: str, event: DrewCard | Answered) -> str:
    return t(
        "card.drawn" if isinstance(event, DrewCard) else "card.knew" if event.is_right else "card.missed", name=name
    )


def first_home(t: Translator, won: str, names: tuple[str, ...], play_on: bool) -> str:
    """With places still to play for, a bare “wins!” would read as the end."""
    return f"{won} {t('table.play_on')}" if play_on and len(names) > 2 else won


def tally_in_words(t: Translator, names: tuple[str, ...], wins: tuple[int, ...]) -> str:
    return t("table.tally", tally=" · ".join(f"{name} {count}" for name, count in zip(names, wins, strict=False)))


def standings(scene: Scene, classes: str) -> Tag | None:
    """In the order of the places, if the game was played for them."""
    t, places, wins = scene.t, scene.frame.places, scene.result.wins if scene.result else ()
    has_places, answers = len(places) > 1, scene.result.right_answers if scene.result else ()
    rows = [
        tag(
            "li",
            "flex items-center gap-[0.3em] rounded-[0.6em] bg-well px-[0.4em] text-left font-extrabold",
            tag("span", "", f"{place}.") if has_places else None,
            swatch(seat, scene.colours[seat], "size-[1.2em]"),
            tag("span", "fit-box grow self-stretch", fitted(scene.names[seat], name_tag(scene.names[seat]))),
            _count("right", str(answers[seat]), t("feat.answers", count=answers[seat]), "text-good")
            if answers
            else None,
            _count("trophy", f"{wins[seat]}×", t("table.wins", count=wins[seat]), "text-urgent") if wins else None,
        )
        for place, seat in enumerate(places if has_places else range(len(scene.names)), 1)
    ]
    is_in_pairs = not has_places and len(rows) > 2 and max(map(width_of, scene.names)) <= _LONGEST_IN_PAIRS
    grid = "auto-rows-[2em] grid-cols-2 *:last:odd:col-span-2" if is_in_pairs else "auto-rows-[1.6em]"
    return flat("ul", f"grid w-full gap-[0.25em] {grid} {classes}", rows) if wins or has_places or answers else None


def _count(symbol: str, count: str, label: str, ink: str) -> Tag:
    face = icon(symbol, "size-[1em]"), count
    return tag("span", f"flex items-center gap-[0.15em] {ink}", face, role="img", aria_label=label)


@lru_cache(maxsize=32)
def _figures(match: Match) -> tuple[SeatFigures, ...]:
    return tuple(seat_figures(match))
