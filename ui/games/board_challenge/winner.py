"""The overlay that covers a won game."""

from ui.games.board_challenge.figures import bright, figure
from ui.games.board_challenge.words import Words
from ui.table.game_screen import GameScreen
from ui.table.play import Play
from ui.table.scene import Scene
from ui.view.intents import ask
from ui.view.tags import Tag, flat, tag
from ui.widgets.buttons import button, icon_button
from ui.widgets.shapes import icon, picture
from ui.widgets.text import fitted, sentence


def winner_dialog(words: Words, scene: Scene) -> Tag:
    t, waits, buttons = scene.t, scene.frame.just_won, []
    if scene.role == "host":
        large = "h-13 w-full text-xl"
        buttons.append(
            button(words.say("new_game"), ask(Play.open_setup), "winner-new-game", "primary", large, disabled=waits)
        )
    if scene.rematch:
        label = t("kiosk.play_again" if scene.role == "kiosk" else "table.rematch")
        buttons.append(button((icon("undo"), label), scene.rematch, "rematch", disabled=waits))
    close = icon_button("close", words.say("view_board"), ask(Play.dismiss_winner), "close-dialog", disabled=waits)
    if scene.role != "kiosk":
        buttons += (
            button(
                (icon("chart"), t("table.statistics")),
                ask(GameScreen.open_statistics),
                "winner-statistics",
                disabled=waits,
            ),
            button((icon("play"), t("table.replay")), ask(Play.watch_replay), "winner-replay", disabled=waits),
            tag("div", "absolute top-3 right-3", close),
        )
    return tag(
        "dialog",
        "size-full max-h-none max-w-none flex-col items-center justify-center-safe gap-[min(2rem,3svh)] bg-transparent "
        "bg-spotlight p-3 text-center text-ink *:mt-0 open:flex",
        _cheer(words, scene.frame.current),
        tag("div", "flex w-md max-w-full flex-wrap justify-center gap-2 *:grow", buttons),
        scene.aside,
        on={"cancel": ask(Play.dismiss_winner)},
        aria_labelledby="dialog-title",
        data_testid="winner-dialog",
    )


def _cheer(words: Words, seat: int) -> Tag:
    team = [
        tag(
            "g",
            "",
            figure(seat, bright(words.branding, seat), role.symbol),
            transform=f"translate({32 + 62 * pawn} 42)",
        )
        for pawn, role in enumerate(words.branding.roles)
    ]
    won = words.say("won", name=words.names[seat])
    glowing = "fit-box h-[20svh] max-h-32 w-full text-7xl font-bold text-[#6ffbff] text-shadow-[0_0_2.5rem_#2fe3f5]"
    return flat(
        "div",
        "flex w-full flex-col items-center gap-1",
        picture("w-[min(22rem,70vw,55svh)]", "0 0 250 74", team),
        tag("h2", glowing, fitted(won, sentence(won, words.names)), id="dialog-title", tabindex=-1),
        tag("p", "roomy:text-xl", words.victory()),
    )
