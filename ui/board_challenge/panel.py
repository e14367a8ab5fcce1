"""The control panel: the dock, the teams, the history and the buttons."""

from engine.core.events import Event, TriesAgain
from engine.core.state import Positions
from engine.games.board_challenge.rules import finished
from ui.board_challenge.dock import dock
from ui.board_challenge.scenery import bright
from ui.board_challenge.words import Words
from ui.table.scene import Scene
from ui.view.controls import button, sentence
from ui.view.shapes import bot_mark, swatch
from ui.view.tags import Do, Tag, cached, flat, tag

# No backdrop blur: over a moving grid, a phone would have to work it out anew for every frame.
GLASS = "rounded-3xl border border-teal-300/35 bg-slate-900/55 shadow-2xl shadow-black/50"
_HISTORY_LINES = 12


def panel(words: Words, scene: Scene) -> Tag:
    frame = scene.frame
    return tag(
        "section",
        f"panel {GLASS}",
        dock(words, scene),
        _teams(words, _standings(frame.settled), frame.current, scene.setup.bots),
        _history(words, frame.log, frame.turn),
        _buttons(words, scene.sound, scene.role == "host"),
        scene.aside,
        data_testid="panel",
    )


@cached
def _standings(positions: Positions) -> tuple[tuple[int, int], ...]:
    """For each team: its furthest pawn, and how many are in the goal."""
    return tuple((pawns.index(max(pawns)), finished(pawns)) for pawns in positions)


@cached
def _teams(words: Words, standings: tuple[tuple[int, int], ...], current: int, bots: tuple[str | None, ...]) -> Tag:
    rows = (
        tag(
            "li",
            "current" if seat == current else "",
            swatch(seat, bright(words.branding, seat)),
            tag("b", "", words.names[seat], translate="no"),
            bot_mark(words.t("seat.bot")) if bots[seat] else None,
            tag("small", "", words.roles[leader]),
            tag("span", "score", words.say("score", count=count, needed=words.rules.pawns_to_win)),
        )
        for seat, (leader, count) in enumerate(standings)
    )
    return flat("ul", "teams", rows, aria_label=words.say("teams"), data_testid="players")


def _history(words: Words, log: tuple[Event, ...], turn: int) -> Tag:
    return tag("div", "history", _history_heading(words, turn), _history_lines(words, log))


@cached
def _history_heading(words: Words, turn: int) -> Tag:
    counter = tag("span", "turn-counter", words.say("turn", number=turn))
    return flat("div", "history-head", tag("h2", "caption", words.say("history")), counter)


@cached
def _history_lines(words: Words, log: tuple[Event, ...]) -> Tag:
    lines = [line for event in reversed(log) if (line := _history_line(words, event))][:_HISTORY_LINES]
    return flat(
        "ol",
        "",
        lines or tag("li", "", words.say("new_game_begun")),
        tabindex=0,
        aria_label=words.say("history"),
        data_testid="history",
    )


@cached
def _history_line(words: Words, event: Event) -> Tag | None:
    text = None if isinstance(event, TriesAgain) else words.tell(event)
    style = f"--seat:{bright(words.branding, event.seat)}"
    return flat("li", "", sentence(text, words.names), style=style) if text else None


@cached
def _buttons(words: Words, sound: bool, is_host: bool) -> Tag:
    return tag(
        "div",
        "panel-buttons",
        button(words.t("table.rules"), Do("open", "rules"), "rules"),
        button(words.t("table.sound_on" if sound else "table.sound_off"), Do("sound", not sound), "sound"),
        button(words.say("new_game"), Do("open", "setup"), "new-game") if is_host else None,
        button(words.say("reset"), Do("reset"), "reset") if is_host else None,
    )
