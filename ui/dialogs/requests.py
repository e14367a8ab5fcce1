"""What a table asks of its host, in a banner or inside the open invitation."""

from engine.tables import seats
from engine.tables.table import Table
from ui.i18n import Translator
from ui.table.scene import shown_names
from ui.view.controls import button
from ui.view.tags import Do, Tag, tag


def claim_request(t: Translator, table: Table, classes: str) -> Tag | None:
    if not table.claims:
        return None
    seat = min(table.claims)
    return tag(
        "div",
        classes,
        tag("p", "", t("seat.claimed", name=shown_names(t, table.match.setup.players)[seat]), role="alert"),
        button(t("seat.grant"), Do("answer_claim", seat, True), "grant-claim", "primary"),
        button(t("seat.deny"), Do("answer_claim", seat, False), "deny-claim"),
        key=("claim", seat, table.claims[seat]),
    )


def stall_notice(t: Translator, table: Table) -> Tag | None:
    """The game waits for a guest who is gone. It appears late, since a reload also disconnects for a moment."""
    match, seat = table.match, table.match.state.current
    if not seats.is_deserted(table, seat) or match.setup.bots[seat] or match.is_over or table.stage.is_playing:
        return None
    return tag(
        "div",
        "banner late",
        tag("p", "", t("seat.waiting_for", name=shown_names(t, match.setup.players)[seat]), role="status"),
        button(t("seat.free"), Do("take_over", seat), "take-over", "primary"),
        button(t("bot.any"), Do("hand_to_bot", seat), "hand-to-bot"),
        key="stall",
    )
