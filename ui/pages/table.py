"""A screen at a table. It only passes commands on: the table decides."""

from functools import partial
from random import Random

from engine.core.match import Match
from engine.tables.frames import Frame
from engine.tables.seats import News
from engine.tables.table import Table
from ui.dialogs.confirm import Confirm
from ui.dialogs.menu import MenuDialog
from ui.dialogs.requests import news_in_words, request_outlook, seat_request, waiting_notice
from ui.dialogs.seating import InviteDialog, JoinDialog
from ui.dialogs.setup import SetupDialog
from ui.i18n import Translator
from ui.pages.game import GamePage
from ui.pages.notice import notice
from ui.site import Site
from ui.table.scene import Role, Scene, shown_names
from ui.view.controls import button
from ui.view.page import Browser, Dialog
from ui.view.tags import Child, Do, Tag, tag


class TablePage(GamePage):
    def __init__(self, browser: Browser, site: Site, table: Table) -> None:
        super().__init__(browser, site)
        self.table, self.who = table, browser.who
        self._door = JoinDialog(self, table, site.looks)
        self._forget_moments()
        table.audience.expect(self.who, self.table_changed)
        self.client.on_connect(self.connected)
        self.client.on_disconnect(self._disconnected)
        self.client.on_delete(self.left)
        if self._is_at_the_door:
            self.client.status_code = 403
        else:
            self.greet()

    @property
    def match(self) -> Match:
        return self.table.match

    @property
    def frame(self) -> Frame:
        return self.table.animator.frame

    @property
    def seat(self) -> int | None:
        return self.table.state.seat_of(self.who)

    @property
    def role(self) -> Role:
        return "host" if self.who == self.table.state.host else "guest"

    @property
    def names(self) -> tuple[str, ...]:
        return shown_names(self.t, self.match.setup.players)

    @property
    def usual_language(self) -> str:
        return super().usual_language if self._shows_game else self.browser.language

    @property
    def seating_t(self) -> Translator:
        """A guest may not read the language of the host's game."""
        return self.own_t if self.role == "guest" else self.t

    @property
    def theme(self) -> str:
        return super().theme if self._shows_game else "theme-hall"

    @property
    def address(self) -> str | None:
        return f"/t/{self.table.code}"

    @property
    def belongs(self) -> bool:
        return self.table.seating.is_member(self.who)

    @property
    def first_to_hear(self) -> Dialog | None:
        return self._door if self._is_at_the_door else self.dialog

    def move_to(self, table: Table) -> None:
        previous, self.table = self.table, table
        self._forget_moments()
        previous.leave(self.table_changed)

    def greet(self) -> None:
        if self.role == "guest" and self.seat is None and not self.match.is_over:
            self.on_open("join")
        elif self.role == "host" and self.look.opens_with_setup and self.table.state.is_new:
            self.on_open("setup")

    def connected(self) -> None:
        self.table.watch(self.who, self.table_changed)

    def left(self) -> None:
        self.table.leave(self.table_changed)

    def table_changed(self) -> None:
        if self.table.is_closed:
            self.dialog = None
        if news := self.table.seats.news.get(self.who):
            self.hear(news)
        self.show_frame()

    def hear(self, news: News) -> None:
        if news.kind == "granted":
            self.dialog = None
        if not self.is_acting:  # or it is this page's own doing
            self.tell(news_in_words(self.seating_t, self.t, news))

    def scene(self) -> Scene:
        table, seating, frame = self.table, self.table.seating, self.frame
        may_play = seating.plays(self.who, frame.current)
        revision, warning = self._warning
        return self.plain_scene(self.role, self.seat)._replace(
            code=table.code,
            revision=table.revision,
            may_play=may_play,
            is_own_turn=may_play and frame.phase != "won" and any(table.state.guests),
            may_rematch=frame.phase == "won" and seating.is_in_charge(self.who),
            may_take_back=frame.phase == "roll" and table.seating.may_take_back(self.who),
            hint=self._hint() if may_play and len(frame.legal) > 1 and table.state.preferences.hints else None,
            warning=warning if revision == table.revision and frame.phase != "busy" else "",
        )

    def draw(self) -> Tag:
        if self._shows_game:
            return super().draw()
        if self.table.is_closed:
            return self.draw_closed()
        asking = tag("p", "", self.t("seat.ask_at_the_door")), self._door.seat_list()
        return notice(self.t, self.browser.prefix, self.t("problem.table_locked"), body=asking)

    def draw_closed(self) -> Tag:
        return notice(self.t, self.browser.prefix, self.t("problem.table_closed"))

    def draw_dialog(self) -> Tag | None:
        celebrates = self.frame.phase == "won" and self._winner_dismissed != self.table.revision
        if celebrates and not self.dialog and self._shows_game:
            return self.look.winner(self.scene())
        return super().draw_dialog()

    def banner(self) -> Child:
        t, table = self.seating_t, self.table
        if not self._shows_game:
            return None
        if table.trouble:
            return tag("p", "banner", t.problem(table.trouble), role="alert", data_testid="trouble")
        return self.seating_banner()

    def seating_banner(self) -> Child:
        t, table = self.seating_t, self.table
        request = seat_request(t, table, self.who, self.names) if table.seats.requests else None
        if request or self.dialog:
            return request
        if self.who in table.seats.requests:
            return tag("p", "banner", request_outlook(t, table, self.who), role="timer", data_testid="request-outlook")
        way_back = self.way_back_to_seat()
        return waiting_notice(t, table, self.who, self.names), tag("div", "banner", way_back) if way_back else None

    def way_back_to_seat(self) -> Tag | None:
        if self.seat is None or not self.match.setup.bots[self.seat] or self.match.is_over:
            return None
        return button(self.seating_t("seat.take_back"), Do("return"), "return-to-seat", "primary")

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
        frame, may_play = self.frame, self.table.seating.plays(self.who, self.frame.current)
        if may_play and seat == frame.current and pawn in frame.legal:
            self.on_move(pawn)
        elif frame.phase in ("roll", "choose") and self._seen_revision == self.table.revision:
            if may_play and frame.phase == "choose":
                warning = self.look.refusal(self.t, self.match.setup, frame, seat, pawn)
            else:
                warning = self.t("table.roll_first" if may_play else "problem.not_your_turn")
            self._warning = self.table.revision, warning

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
        self.go_to(f"/t/{self.table.code}/replay?game={self.table.state.round}")

    def on_dismiss_winner(self) -> None:
        self._winner_dismissed = self.table.revision

    def on_answer_request(self, asker: str, seat: int, granted: bool) -> None:
        self.table.seats.answer(self.who, asker, seat, granted)

    def on_take_over(self, seat: int) -> None:
        self.table.seats.free(self.who, seat)

    def on_hand_to_bot(self, seat: int) -> None:
        self.table.seats.set_bot(self.who, seat, self.match.game.best_bot)

    def on_return(self) -> None:
        if self.seat is not None:
            self.table.seats.take(self.who, self.seat)

    @property
    def _is_at_the_door(self) -> bool:
        return self.table.state.locked and not self.table.seating.admits(self.who)

    @property
    def _shows_game(self) -> bool:
        return not self.table.is_closed and not self._is_at_the_door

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
