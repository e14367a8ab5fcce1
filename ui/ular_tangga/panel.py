"""The control panel."""

from engine.core.events import Blocked, Bounced, Event, Jumped, Rolled, RollsAgain, Walked, Won
from engine.core.setup import Setup
from engine.games.ular_tangga.board import board_of
from engine.tables.frames import latest_roll
from ui.colour import WHITE, legible, mix
from ui.i18n import Translator
from ui.table.scene import Scene, shown_names
from ui.ular_tangga.tokens import COLOURS, figure
from ui.view.controls import button, sentence
from ui.view.shapes import bot_mark, picture, pips
from ui.view.tags import Do, Tag, cached, flat, tag

# No backdrop blur: it would not show on a smooth gradient, and costs a phone more than all the rest.
GLASS = "rounded-3xl border border-slate-400/30 bg-white/70 shadow-xl shadow-slate-500/20"
_FACES = "⚀⚁⚂⚃⚄⚅"
_TROPHY = "🏆"


def panel(scene: Scene) -> Tag:
    t, frame, setup = scene.t, scene.frame, scene.setup
    is_replay, is_won = scene.role == "replay", frame.phase == "won"
    shown = next((event for event in reversed(frame.log) if not isinstance(event, Walked)), None)
    return tag(
        "section",
        f"panel {GLASS}",
        _heading(t, board_of(setup).title, is_replay),
        _turn(t, scene.names[frame.current], frame.current, scene.is_own_turn, is_won),
        _die(t, latest_roll(frame.log), frame.rolling),
        scene.controls or _main_button(t, _label(scene), _is_ready(scene)),
        _message(t, (shown and tell(t, setup, shown)) or "", scene.names, is_replay),
        tag(
            "div",
            "foot",
            _after_the_win(t) if is_won and scene.role in ("host", "guest") else None,
            _legend(t, scene.names, setup.bots, str(dict(setup.rules)["finish"])),
        ),
        scene.tools,
        scene.aside,
        data_testid="panel",
    )


def tell(t: Translator, setup: Setup, event: Event) -> str | None:
    name = shown_names(t, setup.players)[event.seat]
    match event:
        case Rolled(_, value):
            return t("ular-tangga.rolled", name=name, value=value)
        case Walked(path=path):
            return t("ular-tangga.walked", cell=path[-1])
        case Bounced(_, excess, end):
            return t("ular-tangga.bounced", excess=excess, cell=end)
        case Jumped(_, start, end):
            return t("ular-tangga.climbed" if end > start else "ular-tangga.slid", cell=end)
        case Blocked(_, value):
            return t("ular-tangga.blocked", name=name, value=value)
        case RollsAgain():
            return t("ular-tangga.again", name=name)
        case Won():
            return t("ular-tangga.won", name=name)
    return None


def _label(scene: Scene) -> str:
    if scene.frame.phase != "won":
        return "roll"
    return "play_again" if scene.may_rematch or scene.role == "stand" else "please_wait"


def _is_ready(scene: Scene) -> bool:
    return scene.may_rematch and not scene.frame.just_won if scene.frame.phase == "won" else scene.may_roll


@cached
def _heading(t: Translator, board_title: str, is_replay: bool) -> Tag:
    return flat(
        "header",
        "heading",
        tag("h1", "", t("ular-tangga.title")),
        tag("h2", "replay-title", t("table.replay")) if is_replay else tag("p", "subtitle", t("ular-tangga.subtitle")),
        tag("p", "board-title", board_title, translate="no") if board_title else None,
    )


@cached
def _turn(t: Translator, name: str, seat: int, is_own: bool, is_won: bool) -> Tag:
    backing = mix(COLOURS[seat], WHITE, 0.84)
    caption = t("ular-tangga.winner" if is_won else "ular-tangga.turn")
    words = tag("span", "words", f"{caption} ", tag("b", "", name, translate="no"))
    return flat(
        "p",
        "turn",
        _portrait(seat),
        words,
        tag("span", "own-turn-badge", t("table.your_turn")) if is_own else None,
        style=f"--seat:{COLOURS[seat]};--seat-ink:{legible(COLOURS[seat], backing)};--seat-backing:{backing}",
        data_testid="turn",
    )


@cached
def _die(t: Translator, value: int | None, rolling: bool) -> Tag:
    """The Unicode face is the die's text. A drawing covers it, since a kiosk's fonts may lack it."""
    drawing = pips(value) if value else tag("span", "die-at-rest")
    return flat(
        "div",
        "die rolling" if rolling else "die",
        tag("span", "unseen", _FACES[value - 1] if value else "🎲"),
        drawing,
        role="img",
        aria_label=t("table.die_shows", value=value) if value else t("table.die"),
        data_testid="die",
    )


@cached
def _main_button(t: Translator, key: str, is_ready: bool) -> Tag:
    label = t(f"ular-tangga.{key}")
    return button(
        label, Do("roll_or_rematch"), "roll", "primary roll", disabled=not is_ready, aria_keyshortcuts="Space"
    )


@cached
def _message(t: Translator, text: str, names: tuple[str, ...], is_replay: bool) -> Tag:
    trophy = tag("span", "trophy", _TROPHY) if text.startswith(_TROPHY) else None
    words = trophy, sentence(text.removeprefix(_TROPHY), names)
    return flat(
        "p",
        "message",
        tag("span", "", words) if text else None,
        data_placeholder=t("replay.ready" if is_replay else "ular-tangga.ready"),
        data_testid="message",
    )


@cached
def _after_the_win(t: Translator) -> Tag:
    return tag(
        "div",
        "after-win",
        button(t("table.statistics"), Do("open", "statistics"), "winner-statistics", symbol="chart"),
        button(t("table.replay"), Do("replay"), "winner-replay", symbol="play"),
    )


@cached
def _legend(t: Translator, names: tuple[str, ...], bots: tuple[str | None, ...], finish: str) -> Tag:
    wiggle = tag("path", "wiggle", d="M4 26C2 12 16 22 14 12S22 2 24 6")
    players = [
        tag(
            "li",
            "",
            _portrait(seat),
            tag("span", "", name, translate="no"),
            bot_mark(t("seat.bot")) if bots[seat] else None,
        )
        for seat, name in enumerate(names)
    ]
    jumps = tag("li", "", picture("portrait", "0 0 28 30", wiggle), tag("span", "", t("ular-tangga.jumps")))
    return flat(
        "div",
        "notes",
        tag("ul", "legend", players, jumps),
        tag("p", "hint", t("ular-tangga.hint")),
        tag("p", "finish-rule", t(f"ular-tangga.finish_{finish}")),
    )


def _portrait(seat: int) -> Tag:
    return picture("portrait", "-30 -42 60 86", figure(seat))
