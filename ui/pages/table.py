"""A screen at a table. It only passes commands on: the table decides."""

from functools import partial
from random import Random

from engine.match import Match
from engine.problem import Problem
from engine.tables import seats
from engine.tables.frames import Frame
from engine.tables.table import Table
from ui.dialogs.confirm import Confirm
from ui.dialogs.menu import MenuDialog
from ui.dialogs.requests import claim_request, stall_notice
from ui.dialogs.seating import InviteDialog, JoinDialog
from ui.dialogs.setup import SetupDialog
from ui.pages.game import GamePage
from ui.pages.notice import notice
from ui.site import Site
from ui.table.scene import Role, Scene
from ui.view.controls import button
from ui.view.page import Browser, Dialog
from ui.view.tags import Child, Do, Tag, tag


class TablePage(GamePage):
    def __init__(self, browser: Browser, site: Site, table: Table) -> None:
        super().__init__(browser, site)
        self.table, self.who = table, browser.who
        self._forget_moments()
        self._had_seat, self._had_claim = self.seat is not None, False
        self.client.on_connect(self.connected)
        self.client.on_disconnect(self._disconnected)
        self.client.on_delete(self.left)
        self.greet()

    @property
    def match(self) -> Match:
        return self.table.match

    @property
    def frame(self) -> Frame:
        return self.table.stage.frame

    @property
    def seat(self) -> int | None:
        return self.table.sitting.seat_of(self.who)

    @property
    def role(self) -> Role:
        return "host" if self.table.is_host(self.who) else "guest"

    @property
    def theme(self) -> str:
        return "theme-hall" if self.table.is_closed else super().theme

    def move_to(self, table: Table) -> None:
        previous, self.table = self.table, table
        self._forget_moments()
        previous.leave(self.table_changed)

    def greet(self) -> None:
        if self.role == "guest" and self.seat is None and not self.match.is_over:
            self.on_open("join")
        elif self.role == "host" and self.look.opens_with_setup and not self.table.is_saved:
            self.on_open("setup")

    def connected(self) -> None:
        self.table.watch(self.who, self.table_changed)

    def left(self) -> None:
        self.table.leave(self.table_changed)

    def table_changed(self) -> None:
        had_seat, had_claim = self._had_seat, self._had_claim
        self._had_seat, self._had_claim = self.seat is not None, self.who in self.table.claims.values()
        if self.table.is_closed or (had_claim and self._had_seat and not had_seat):
            self.dialog = None
        elif not self._had_seat and not self.is_acting and self.role == "guest":
            if had_seat:
                self.complain(Problem("seat_lost"))
            elif had_claim and not self._had_claim:
                self.complain(Problem("claim_refused"))
        self.show_frame()

    def scene(self) -> Scene:
        table, frame = self.table, self.frame
        may_play = table.plays(self.who, frame.current)
        return self.plain_scene(self.role, self.seat)._replace(
            code=table.code,
            revision=table.revision,
            may_play=may_play,
            is_own_turn=may_play and frame.phase != "won" and any(table.sitting.guests),
            may_rematch=table.may_rematch(self.who),
            may_take_back=frame.phase == "roll" and table.may_take_back(self.who),
            hint=self._hint() if may_play and len(frame.legal) > 1 and table.sitting.comforts.hints else None,
            warning=self.t(self._warning[1]) if self._warning[0] == table.revision and frame.phase != "busy" else "",
        )

    def draw(self) -> Tag:
        return self.draw_closed() if self.table.is_closed else super().draw()

    def draw_closed(self) -> Tag:
        return notice(self.t, self.browser.prefix, self.t("problem.table_closed"))

    def draw_dialog(self) -> Tag | None:
        celebrates = self.frame.phase == "won" and self._winner_dismissed != self.table.revision
        if celebrates and not self.dialog and not self.table.is_closed:
            return self.look.winner(self.scene())
        return super().draw_dialog()

    def banner(self) -> Child:
        t, table = self.t, self.table
        if table.trouble:
            return tag("p", "banner", t.problem(table.trouble), role="alert", data_testid="trouble")
        if self.role == "host":
            return None if self.dialog else claim_request(t, table, "banner") or stall_notice(t, table)
        way_back = self.way_back_to_seat()
        return tag("div", "banner", way_back) if way_back else None

    def way_back_to_seat(self) -> Tag | None:
        if self.seat is None or not self.match.setup.bots[self.seat] or self.match.is_over:
            return None
        return button(self.t("seat.take_back"), Do("return"), "return-to-seat", "primary")

    def make_dialog(self, name: str) -> Dialog:
        match name:
            case "setup":
                return SetupDialog(self, self.table, self.look)
            case "invite":
                return InviteDialog(self, self.table, self.site.looks, self.site.public_url())
            case "join":
                return JoinDialog(self, self.table, self.site.looks)
            case "menu":
                return MenuDialog(self, self.look, self.table)
        return super().make_dialog(name)

    def on_roll(self) -> None:
        self.table.roll(self.who, self._seen_revision)

    def on_move(self, pawn: int) -> None:
        self.table.move(self.who, self._seen_revision, pawn)

    def on_pick(self, seat: int, pawn: int) -> None:
        """A tap on a pawn: a move if it may be, and otherwise a warning."""
        frame, may_play = self.frame, self.table.plays(self.who, self.frame.current)
        if may_play and seat == frame.current and pawn in frame.legal:
            self.on_move(pawn)
        elif frame.phase in ("roll", "choose") and self._seen_revision == self.table.revision:
            key = "table.cannot_move" if frame.phase == "choose" else "table.roll_first"
            self._warning = self.table.revision, key if may_play else "problem.not_your_turn"

    def on_take_back(self) -> None:
        self.table.take_back(self.who, self._seen_revision)

    def on_rematch(self) -> None:
        self.table.rematch(self.who, self._seen_revision)

    def on_roll_or_rematch(self) -> None:
        (self.on_rematch if self.frame.phase == "won" else self.on_roll)()

    def on_reset(self) -> None:
        restart = partial(self.table.restart, self.who)
        if self.match.is_running:
            self.dialog = Confirm(self, "discard", restart)
        else:
            restart()

    def on_replay(self) -> None:
        self.go_to(f"/t/{self.table.code}/replay?game={self.table.sitting.round}")

    def on_dismiss_winner(self) -> None:
        self._winner_dismissed = self.table.revision

    def on_answer_claim(self, seat: int, granted: bool) -> None:
        seats.answer_claim(self.table, self.who, seat, granted)

    def on_take_over(self, seat: int) -> None:
        seats.free(self.table, self.who, seat)

    def on_hand_to_bot(self, seat: int) -> None:
        seats.set_bot(self.table, self.who, seat, self.match.game.best_bot)

    def on_return(self) -> None:
        if self.seat is not None:
            seats.take(self.table, self.who, self.seat)

    @property
    def _seen_revision(self) -> int:
        """What the browser showed when it was clicked, which may be older than what it has been sent."""
        revision = self.sent.get("revision")
        return revision if isinstance(revision, int) else self.table.revision

    def _forget_moments(self) -> None:
        """Each holds for one revision of one table."""
        self._warning, self._winner_dismissed = (-1, ""), -1

    def _hint(self) -> int:
        game = self.match.game
        return game.bots[game.best_bot](self.match.rules, self.match.state, Random(0))

    def _disconnected(self) -> None:
        if not self.client.has_socket_connection:  # a new socket may have come before the old one was missed
            self.left()
