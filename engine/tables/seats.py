"""Commands about who sits where. Each checks who asks."""

from dataclasses import replace

from engine.problem import Problem
from engine.tables.table import Table


def admits(table: Table, who: str) -> bool:
    known = table.is_host(who) or who in table.sitting.guests or table.audience.has_seen(who)
    return known or not table.sitting.locked


def is_free(table: Table, seat: int) -> bool:
    return table.sitting.guests[seat] is None and not table.match.setup.bots[seat]


def is_deserted(table: Table, seat: int) -> bool:
    guest = table.sitting.guests[seat]
    return guest is not None and guest not in table.audience


def invite(table: Table, who: str) -> None:
    """Save the table, so that its code stays good."""
    table.require_host(who)
    if not table.is_saved:
        table.change(table.sitting)


def take(table: Table, who: str, seat: int) -> None:
    if not admits(table, who):
        raise Problem("table_locked")
    own = table.sitting.guests[seat] == who  # taken back from a bot
    if table.is_host(who) or not (own or is_free(table, seat)):
        raise Problem("seat_taken")
    sitting, left = table.sitting.seated(seat, who).with_bot(seat, None), table.sitting.seat_of(who)
    if left is not None and left != seat and left in table.names_before:
        names = sitting.match.setup.players
        table.names_before[seat] = names[seat]
        sitting = sitting.renamed(seat, names[left]).renamed(left, table.names_before.pop(left))
    table.change(sitting)


def free(table: Table, who: str, seat: int) -> None:
    """Hand a guest's seat back to the host. A guest who leaves takes a typed name along."""
    _require_owner(table, who, seat)
    table.claims.pop(seat, None)
    name = table.names_before.pop(seat, "")
    table.change(table.sitting.seated(seat, None).renamed(seat, "" if table.is_host(who) else name))


def rename(table: Table, who: str, seat: int, name: str) -> None:
    _require_owner(table, who, seat)
    if not table.is_host(who):
        table.names_before.setdefault(seat, table.match.setup.players[seat])
    table.change(table.sitting.renamed(seat, name))


def set_bot(table: Table, who: str, seat: int, bot: str | None) -> None:
    table.require_host(who)
    table.change(table.sitting.with_bot(seat, table.match.game.checked_bot(bot)))


def lock(table: Table, who: str, locked: bool) -> None:
    table.require_host(who)
    table.change(replace(table.sitting, locked=locked))


def claim(table: Table, who: str, seat: int) -> None:
    """Ask for a disconnected seat, as someone does who comes back in another browser."""
    if table.is_host(who) or not is_deserted(table, seat):
        raise Problem("seat_taken")
    table.claims[seat] = who
    table.audience.notify()


def answer_claim(table: Table, who: str, seat: int, granted: bool) -> None:
    table.require_host(who)
    claimant = table.claims.pop(seat, None)
    if claimant and granted and is_deserted(table, seat):
        table.change(table.sitting.seated(seat, claimant).with_bot(seat, None))
    else:
        table.audience.notify()


def make_host(table: Table, who: str) -> None:
    """The caller has checked the table's host key."""
    seat = table.sitting.seat_of(who)
    table.change(replace(table.sitting if seat is None else table.sitting.seated(seat, None), host=who))


def _require_owner(table: Table, who: str, seat: int) -> None:
    if table.sitting.guests[seat] != who:
        table.require_host(who)
