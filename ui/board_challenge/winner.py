"""The overlay that covers a won game."""

from ui.board_challenge.figures import figure
from ui.board_challenge.words import Words
from ui.table.scene import Scene
from ui.view.controls import button, icon_button, sentence
from ui.view.shapes import picture
from ui.view.tags import Do, Tag, flat, tag


def winner_dialog(words: Words, scene: Scene) -> Tag:
    t, seat, waits = scene.t, scene.frame.current, scene.frame.just_won
    team = [
        tag(
            "g",
            "",
            figure(seat, words.branding.teams[seat].colour, role.symbol),
            transform=f"translate({32 + 62 * pawn} 42)",
        )
        for pawn, role in enumerate(words.branding.roles)
    ]
    cheer = flat(
        "div",
        "cheer",
        picture("winners", "0 0 250 74", team),
        tag("h2", "", sentence(words.say("won", name=words.names[seat]), words.names), id="dialog-title", tabindex=-1),
        tag("p", "", words.victory()),
    )
    label = t("stand.play_again" if scene.role == "stand" else "table.rematch")
    again = button(label, Do("rematch"), "rematch", symbol="undo", disabled=waits)
    buttons = tag(
        "div",
        "winner-buttons",
        button(words.say("new_game"), Do("open", "setup"), "winner-new-game", "primary", disabled=waits)
        if scene.role == "host"
        else None,
        again if scene.may_rematch else None,
        button(t("table.statistics"), Do("open", "statistics"), "winner-statistics", symbol="chart", disabled=waits),
        button(t("table.replay"), Do("replay"), "winner-replay", symbol="play", disabled=waits),
    )
    close = icon_button("close", words.say("view_board"), Do("dismiss_winner"), "close-dialog", disabled=waits)
    return tag(
        "dialog",
        "winner",
        cheer,
        (again, scene.aside) if scene.role == "stand" else (buttons, close),
        on={"cancel": Do("dismiss_winner")},
        aria_labelledby="dialog-title",
        data_testid="winner-dialog",
    )
