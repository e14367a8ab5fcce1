"""The pieces of a screen that carry the page hooks, alike in every game."""

from engine.core.events import Captured, Event, Jumped, Rolled, Won
from ui.i18n import Translator
from ui.table.scene import Scene
from ui.view.controls import icon_button
from ui.view.tags import Child, Do, Tag, cached, tag

VIEW_BOX = "0 0 1000 1000"


def screen(scene: Scene, *children: Child) -> Tag:
    classes = f"screen as-{scene.role}" + (" own-turn" if scene.is_own_turn else "")
    return tag("main", classes, children, key=scene.setup.game.id)


def board(scene: Scene, classes: str, *layers: Child) -> Tag:
    frame = scene.frame
    return tag(
        "div",
        f"board {classes}",
        layers,
        role="group",
        translate="no",
        aria_label=scene.t("table.board"),
        data_testid="board",
        data_table=scene.code,
        data_seat=frame.current,
        data_phase=frame.phase,
        data_actions=frame.actions,
        data_revision=scene.revision,
        data_cue=_sound(frame.event),
    )


def pawn_layer(*children: Child) -> Tag:
    return tag("svg", "layer", children, key="pawns", viewBox=VIEW_BOX, role="presentation")


def pawn(
    seat: int, index: int, position: int, transform: str, figure: Tag, classes: str = "", movable: bool | None = None
) -> Tag:
    """A lasting element that glides by CSS transition. A step sends this small tag alone, never its figure.

    With `movable` None, it takes no clicks.
    """
    return tag(
        "g",
        f"pawn {classes}".strip(),
        figure,
        on=None if movable is None else {"click": Do("pick", seat, index)},
        style=f"transform:{transform}",
        data_testid=f"pawn-{seat}-{index}",
        data_pawn=f"{seat}-{index}",
        data_position=position,
        data_movable="true" if movable else None,
        data_choice=index if movable else None,
    )


@cached
def take_back_button(t: Translator) -> Tag:
    return icon_button("undo", t("table.take_back"), Do("take_back"), "take-back")


def _sound(event: Event | None) -> str | None:
    match event:
        case Rolled():
            return "roll"
        case Captured():
            return "hit"
        case Jumped(_, start, end):
            return "climb" if end > start else "slide"
        case Won():
            return "win"
    return None
