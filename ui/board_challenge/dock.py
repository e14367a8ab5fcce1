"""The top of the panel: all that a turn needs, in a box that never changes its size."""

from engine.games.board_challenge.rules import TRIES
from ui.board_challenge.figures import badge
from ui.board_challenge.scenery import bright
from ui.board_challenge.words import Option, Words
from ui.table.parts import take_back_button
from ui.table.scene import Scene
from ui.view.controls import button, sentence
from ui.view.shapes import icon, pips, swatch
from ui.view.tags import Do, Tag, cached, flat, tag


def dock(words: Words, scene: Scene) -> Tag:
    frame = scene.frame
    offered = words.options(frame) if scene.may_play else ()
    return tag(
        "div",
        "dock",
        _active(words, frame.current, scene.is_own_turn, frame.phase == "won"),
        take_back_button(scene.t) if scene.may_take_back else None,
        _die(words, frame.die, frame.rolling),
        _status(words, frame.die, frame.rolling, frame.attempt, frame.phase, scene.role == "replay"),
        scene.controls or _controls(words, frame.current, scene.may_roll, offered, scene.hint),
        _message(scene.warning or words.message(frame, scene.may_play), bool(scene.warning), words.names),
    )


@cached
def _active(words: Words, seat: int, is_own: bool, is_won: bool) -> Tag:
    colour = bright(words.branding, seat)
    return flat(
        "div",
        "active",
        tag("span", "caption", words.say("winner" if is_won else "active")),
        tag("span", "own-turn-badge", words.t("table.your_turn")) if is_own else None,
        tag("b", "", swatch(seat, colour), tag("span", "", words.names[seat], translate="no")),
        style=f"--seat:{colour};--fit:{0.72 if len(words.names[seat]) > 16 else 1}",
        data_testid="turn",
    )


@cached
def _die(words: Words, value: int | None, rolling: bool) -> Tag:
    faces = [pips(face) for face in (5, 2, 6, 3)] if rolling else pips(value) if value else None
    return flat(
        "div",
        "die rolling" if rolling else "die" if value else "die blank",
        faces,
        tag("span", "unseen", str(value)) if value else None,
        role="img",
        aria_label=words.t("table.die_shows", value=value) if value else words.t("table.die"),
        data_testid="die",
    )


@cached
def _status(words: Words, value: int | None, rolling: bool, attempt: int, phase: str, is_replay: bool) -> Tag:
    at_rest = words.t("table.replay") if is_replay else words.say("status_ready")
    text = words.say("pips", value=value) if value else words.say("status_rolling") if rolling else at_rest
    # Between two tries the die on show belongs to the earlier one.
    count = words.say("next_attempt" if phase == "roll" else "attempt", number=attempt, tries=TRIES)
    tries = tag("small", "", count) if attempt > 1 else None
    return flat("p", "status", tag("b", "", text), " ", tries, data_testid="status")


@cached
def _controls(words: Words, seat: int, may_roll: bool, options: tuple[Option, ...], hint: int | None) -> Tag:
    roll = button(
        words.say("roll"), Do("roll"), "roll", "primary roll", disabled=not may_roll, aria_keyshortcuts="Space"
    )
    moves = [_move(words, seat, option, option.pawn == hint) for option in options]
    return tag("div", "controls", roll, tag("div", "moves", moves) if moves else None)


def _move(words: Words, seat: int, option: Option, is_hinted: bool) -> Tag:
    route = f"{words.place(seat, option.start)} → {words.place(seat, option.end)}"
    label = words.offer(seat, option) + (words.say("offer_hint") if is_hinted else "")
    return flat(
        "button",
        "button move",
        badge(words.branding.roles[option.pawn].symbol),
        tag("span", "words", tag("small", "", words.roles[option.pawn]), " ", tag("b", "", route)),
        tag("span", "mark capture", icon("hit")) if option.victim else None,
        tag("span", "mark hinted", icon("star")) if is_hinted else None,
        on={"click": Do("move", option.pawn)},
        type="button",
        aria_label=label,
        aria_keyshortcuts=option.pawn + 1,
        data_choice=option.pawn,
        data_testid=f"move-{option.pawn}",
    )


@cached
def _message(text: str, is_warning: bool, names: tuple[str, ...]) -> Tag:
    return flat(
        "p",
        "message warning-text" if is_warning else "message",
        sentence(text, names),
        style=f"--fit:{0.82 if len(text) > 80 else 1}",
        data_testid="message",
    )
