"""What the stand shows besides a game: its leaderboard, a pause, a drawn code, and a visitor's last page."""

from engine.kiosk.prizes import Entry, Leader
from ui.i18n import Translator
from ui.page.page import Layout, Page
from ui.settings.catalog import KIOSK_NAMES, PAUSE_MESSAGE
from ui.site import Site
from ui.table.game_view import GameView
from ui.view.tags import Child, Tag, flat, tag
from ui.widgets.animals import animal_name, portrait
from ui.widgets.brand import brand_mark, palette
from ui.widgets.buttons import link
from ui.widgets.shapes import icon
from ui.widgets.text import USERS_TEXT, fitted, name_tag

_HEADLINE = f"{USERS_TEXT} text-[1.75em]/tight font-extrabold text-heading"


def leader_name(t: Translator, site: Site, leader: Leader) -> str:
    return (site.settings[KIOSK_NAMES] and leader.name) or animal_name(t.language, leader.alias)


def leaderboard(t: Translator, site: Site, leaders: tuple[Leader, ...]) -> Tag | None:
    """It lies over the lower part of the demo's board."""
    rows = [
        tag(
            "li",
            "flex h-9 items-center gap-2 text-2xl",
            tag("span", "w-6 text-muted", f"{place}."),
            portrait(leader.alias, "size-8"),
            tag("span", "fit-box grow self-stretch", fitted(name := leader_name(t, site, leader), name_tag(name))),
            tag("b", "font-extrabold text-urgent", t("feat.rolls", count=leader.rolls)),
        )
        for place, leader in enumerate(leaders, 1)
    ]
    title = tag(
        "h2",
        "flex items-center justify-center gap-2 text-2xl font-extrabold text-heading",
        icon("trophy", "size-7"),
        t("kiosk.leaders"),
    )
    classes = (
        "absolute inset-x-0 bottom-[5%] z-2 mx-auto w-120 max-w-[84%] rounded-3xl border-[0.125rem] "
        "border-highlight bg-sheet px-5 py-3 shadow-2xl"
    )
    return (
        flat("section", f"{classes} [grid-area:board]", title, tag("ol", "", rows), data_testid="leaderboard")
        if rows
        else None
    )


def prize_line(view: GameView) -> Tag | None:
    words = icon("trophy", "mr-[0.4em] inline size-[1.1em] align-[-0.2em]"), tag("bdi", "", view.brand.prize)
    return flat("p", f"{USERS_TEXT} font-extrabold text-balance text-urgent", words) if view.brand.prize else None


def message_line(view: GameView) -> Tag | None:
    return (
        tag("p", f"{USERS_TEXT} font-bold text-balance", view.brand.message, dir="auto") if view.brand.message else None
    )


def held(page: Page, site: Site, view: GameView, *, is_stand: bool) -> Layout:
    """While the stand is off, paused, or showing a drawn code."""
    t, kiosk = page.t, site.kiosk
    body: Child
    if kiosk.drawn:
        own = None if is_stand else draw_code(t, kiosk.prizes.entry(page.who))
        code = tag(
            "b",
            "animate-stamp text-[3.4em]/none font-extrabold tracking-widest",
            kiosk.drawn,
            key=kiosk.drawn,
            translate="no",
            data_testid="drawn-code",
        )
        mode, body = (
            "draw",
            (
                tag("h1", _HEADLINE, t("kiosk.drawn")),
                code,
                prize_line(view),
                tag("p", "text-balance", t("kiosk.drawn_how")),
                own,
            ),
        )
    elif kiosk.options.is_on:
        words = site.settings[PAUSE_MESSAGE] or t("kiosk.paused")
        mode, body = (
            "paused",
            (icon("pause", "size-[3em] stroke-3 text-heading"), tag("h1", _HEADLINE, words, dir="auto")),
        )
    else:
        mode, body = "off", tag("h1", _HEADLINE, t("kiosk.closed"))
    return _poster(page, view, body, data_testid="kiosk", data_mode=mode)


def last_page(page: Page, view: GameView, headline: str, entry: Entry | None, name: str) -> Layout:
    """`name` is the one that a win has on the leaderboard."""
    t, result, rank = page.t, None, None
    if entry:
        words = t("kiosk.you_won", count=entry.win.rolls) if entry.win else t("kiosk.your_place", place=entry.place)
        result = tag("p", "text-xl/tight font-extrabold", words, data_testid="own-result")
        rank = tag("p", "", t("kiosk.your_rank", rank=entry.rank, name=name)) if entry.rank else None
    body = tag("h1", _HEADLINE, headline), result, rank, draw_code(t, entry), prize_line(view) if entry else None
    return _poster(page, view, (body, message_line(view), new_game_link(t, page.browser.prefix)), data_testid="notice")


def new_game_link(t: Translator, prefix: str) -> Tag:
    return link(t("kiosk.play_again"), f"{prefix}/play", "play-again", "primary")


def draw_code(t: Translator, entry: Entry | None) -> Tag | None:
    if not entry:
        return None
    code = tag("b", "text-4xl font-extrabold tracking-[0.15em]", entry.code, translate="no", data_testid="draw-code")
    look = "bg-action text-on-action" if entry.is_drawn else "bg-well"
    label = tag("span", "font-bold text-balance", t("kiosk.yours_is_drawn" if entry.is_drawn else "kiosk.your_code"))
    return tag("p", f"grid w-full rounded-2xl p-2 {look}", label, code, role="status")


def _poster(page: Page, view: GameView, body: Child, **hooks: str) -> Layout:
    classes = (
        "flex w-md max-w-full flex-col items-center gap-[0.7em] rounded-3xl bg-sheet p-[1.2em] text-center shadow-2xl "
        "kiosk:w-[min(52rem,92vw)] kiosk:text-[1.6rem]"
    )
    card = tag("div", classes, brand_mark(view.brand, page.browser.prefix, "h-[3.5em] w-full"), body, **hooks)
    content = tag("main", "flex min-h-svh items-center justify-center p-3", card, key="poster")
    return Layout(content, f"theme-{view.game.id}", view.page_title(page.t), style=palette(view.brand, view.sheet))
