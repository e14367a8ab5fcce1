"""What a screen reader hears: one polite announcement for each roll and each move."""

from engine.core.events import Placed
from engine.core.setup import Setup
from engine.tables.frames import Frame
from ui.i18n import Translator
from ui.table.game_view import GameView
from ui.table.result import tally_in_words
from ui.table.scene import Scene, shown_names
from ui.view.tags import Tag, cached, flat, tag


class Announcer:
    def __init__(self) -> None:
        self._region = _region("", 0)

    def draw(self, view: GameView, scene: Scene) -> Tag:
        frame = scene.frame
        if scene.warning:
            self._region = _region(scene.warning, frame.actions)
        elif frame.phase != "busy":  # during a walk it keeps its last words, and so is silent
            sentence = _sentence(view, scene.t, scene.setup, frame)
            if result := scene.result:
                tally = f" {tally_in_words(scene.t, scene.names, result.wins)}." if result.wins else ""
                sentence += f" {result.feats}.{tally}"
            self._region = _region(sentence, frame.actions)
        return self._region


@cached
def _sentence(view: GameView, t: Translator, setup: Setup, frame: Frame) -> str:
    last_events, phase, current = frame.last_events, frame.phase, frame.featured
    sentences = [sentence for event in last_events if (sentence := view.tell(t, setup, event))]
    if phase == "won" and isinstance(last_events[-1], Placed):
        sentences.append(t("table.has_won", name=shown_names(t, setup.players)[current]))
    elif phase in ("roll", "choose"):
        sentences.append(
            t(
                "table.next_roll" if phase == "roll" else "table.next_choose",
                name=shown_names(t, setup.players)[current],
            )
        )
    return " ".join(sentence if sentence[-1] in ".!?" else f"{sentence}." for sentence in sentences)


@cached
def _region(sentence: str, actions: int) -> Tag:
    # The count makes the markup differ, so that the same words twice in a row are read twice.
    words = tag("span", "", sentence, data_count=actions)
    return flat("p", "sr-only", words, aria_live="polite", aria_atomic="true", data_testid="announcer")
