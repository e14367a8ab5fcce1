"""What a table tells its people about seats: who asks for one, who is awaited, and what has changed."""

from engine.tables.seats import News
from engine.tables.table import Table
from ui.i18n import Translator
from ui.view.controls import button, sentence
from ui.view.tags import Child, Do, Tag, flat, tag


def seat_request(t: Translator, table: Table, who: str, names: tuple[str, ...]) -> Tag | None:
    """The oldest that `who` may answer."""
    for asker, seat in table.seats.requests.items():
        if table.seating.may_answer_for(who, seat):
            guest = table.state.guests[seat]
            key = "asks_for_yours" if guest == who else "asks_to_go_on" if guest else "asks_to_play"
            warning = t("seat.still_connected") if guest != who and guest in table.audience else ""
            text = f"{t(f'seat.{key}', name=names[seat])} {warning}".strip()
            return tag(
                "div",
                "banner",
                flat("p", "", sentence(text, names), role="alert"),
                button(t("seat.grant"), Do("answer_request", asker, seat, True), "grant-request", "primary"),
                button(t("seat.deny"), Do("answer_request", asker, seat, False), "deny-request"),
                key=(asker, seat),
                lang=t.language,
                data_testid="request",
            )
    return None


def waiting_notice(t: Translator, table: Table, who: str, names: tuple[str, ...]) -> Tag | None:
    """It appears late, since a reload also disconnects for a moment."""
    seating, seat = table.seating, table.match.state.current
    wait = seating.awaited
    if not wait or table.animator.frame.phase == "busy":
        return None
    missing = "host" if wait.is_for_host else "guest_and_host" if wait.seconds else "guest"
    to_bot = button(t("bot.any"), Do("hand_to_bot", seat), "hand-to-bot")
    buttons: Child = None
    if wait.seconds:
        outlook = "you_go_on_soon" if seating.is_member(who) else "game_goes_on_soon"
    elif not seating.has_someone_in_charge:
        outlook, buttons = "nobody_here", button(t("seat.choose"), Do("open", "join"), "choose-seat", "primary")
    elif not seating.is_in_charge(who):
        outlook = "host_decides" if table.state.host in table.audience else "players_decide"
    elif wait.is_for_host:
        outlook, buttons = "you_stand_in", to_bot
    else:
        outlook, buttons = "you_decide", (button(t("seat.free"), Do("take_over", seat), "take-over", "primary"), to_bot)
    return tag(
        "div",
        "banner late",
        flat("p", "", sentence(t(f"waiting.{missing}", name=names[seat]), names), role="status"),
        flat(
            "p",
            "outlook",
            sentence(t(f"waiting.{outlook}", name=names[seat], seconds=wait.seconds), names),
            role="timer" if wait.seconds else "status",
        ),
        buttons,
        lang=t.language,
        data_testid="waiting",
    )


def request_outlook(t: Translator, table: Table, who: str) -> str:
    """What someone who has asked for a seat can expect."""
    seating, holder = table.seating, table.state.guests[table.seats.requests[who]]
    if table.state.host in table.audience:
        return t("waiting.asking_host")
    if seating.has_someone_in_charge or holder in table.audience:
        return t("waiting.asking_players")
    if any(guest in table.audience for guest in table.state.guests):
        return t("waiting.players_answer_soon", seconds=seating.seconds_until_stand_in)
    if seating.admits(who):
        return t("waiting.yours_soon", seconds=max(1, seating.seconds_until_deserted))
    return t("waiting.nobody_answers")


def news_in_words(t: Translator, names_t: Translator, news: News) -> str:
    is_renamed = news.kind == "taken" and news.name != news.earlier_name
    key = "taken_by" if is_renamed else news.kind
    return t(f"news.{key}", name=names_t.seeded(news.name), seat=names_t.seeded(news.earlier_name))
