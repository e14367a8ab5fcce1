import pytest

from engine.tables.stand import STAND, Stand, StandOptions
from tests.support.games import CHALLENGE, ULAR, setup_of, whole_game
from tests.support.problems import refused
from tests.support.tables import stand_at


@pytest.fixture
def make_stand(make_hall):
    def make(**options):
        offers = [setup_of(CHALLENGE, 4, head_start=True, pawns_to_win=1), setup_of(ULAR, 4)]
        stand = Stand(make_hall(pace=1), offers, StandOptions(**options))

        def screen():
            stand.table.watch(STAND, _redraw)

        stand.listeners.add(screen)
        screen()
        stand.start()
        return stand

    return make


def _redraw():
    pass


def begun(stand, *visitors):
    stand.open_lobby()
    for seat, visitor in enumerate(visitors):
        stand.take_seat(visitor, seat)
    stand.begin(visitors[0])
    return stand


def test_bots_play_each_game_in_turn_and_nothing_is_stored(make_stand, clock, store):
    stand, games = make_stand(), []
    while len(games) < 3:
        clock.advance(2)
        if stand.table not in games:
            games.append(stand.table)
    assert [table.match.setup.game for table in games] == [CHALLENGE, ULAR, CHALLENGE]
    assert games[0].match.is_over
    assert store.tables() == []


def test_a_lobby_starts_by_itself_with_bots_in_the_other_seats(make_stand, clock):
    stand = make_stand()
    table = stand.open_lobby()
    stand.take_seat("ana", 2)
    stand.take_seat("ana", 1)
    clock.advance(29)
    assert (stand.mode, stand.countdown, table.match.actions) == ("lobby", ("start", 2), ())
    clock.advance(2)
    assert (stand.mode, stand.people, stand.open_lobby()) == ("playing", [1], table)


def test_an_empty_lobby_goes_idle_again(make_stand, clock, store):
    stand = make_stand()
    stand.open_lobby()
    with refused("take_a_seat"):
        stand.begin("watcher")
    clock.advance(31)
    assert (stand.mode, store.tables()) == ("idle", [])


def test_visitors_choose_the_game_and_keep_their_seats_and_names(make_stand):
    stand = make_stand(typed_names=True)
    stand.open_lobby()
    stand.take_seat("ana", 3)
    stand.rename("ana", 3, "Ana")
    stand.choose_game("ana", ULAR)
    assert stand.table.match.setup.players[2:] == ("Pemain Kuning", "Ana")
    assert (stand.table.match.setup.game, stand.people, stand.table.sitting.seat_of("ana")) == (ULAR, [3], 3)


def test_someone_who_walks_away_is_replaced_after_a_countdown_and_can_return(make_stand, clock):
    stand = begun(make_stand(), "ana", "ben")
    stand.table.watch("ana", lambda: None)
    clock.advance(20)
    assert stand.countdown is None
    clock.advance(20)
    assert stand.countdown == ("bot", 6)
    clock.advance(6)
    assert stand.people == [1]
    assert not stand.may_take("latecomer", 0)
    stand.take_seat("ana", 0)
    assert stand.people == [0, 1]


def test_a_latecomer_takes_a_bots_seat_but_not_a_persons(make_stand):
    stand = begun(make_stand(), "ana")
    with refused("seat_taken"):
        stand.take_seat("late", 0)
    stand.take_seat("late", 2)
    assert stand.table.seating.plays("late", 2)


def test_an_abandoned_game_is_deleted_and_its_seats_are_gone(make_stand, clock, store):
    stand = begun(make_stand(), "ana")
    clock.advance(50)
    assert stand.countdown.reason == "abandoned"
    clock.advance(17)
    assert (stand.mode, store.tables()) == ("idle", [])
    assert stand.open_lobby().sitting.guests == (None,) * 4


def test_names_can_be_typed_only_if_the_organiser_allows_it(make_stand):
    with refused("host_only"):
        begun(make_stand(), "ana").rename("ana", 0, "Ana")
    stand = make_stand(typed_names=True)
    stand.rename("ana", 0, "Ana")
    assert stand.table.match.setup.players[0] == "Ana"
    stand.leave_seat("ana", 0)
    assert stand.table.match.setup.players[0] == "Team Türkis"


def test_after_a_restart_the_stand_is_where_it_was(make_stand):
    before = begun(make_stand(), "ana")
    before.table.roll("ana", before.table.revision)
    after = make_stand()
    assert (after.mode, after.table.sitting) == ("playing", before.table.sitting)


def test_a_failing_disk_is_tried_again_every_few_seconds(make_stand, clock, store, caplog):
    stand = make_stand()
    stand.open_lobby()
    stand.take_seat("ana", 0)
    store._database.execute("PRAGMA query_only = ON")
    clock.advance(42)
    assert (stand.mode, caplog.text.count("Cannot save")) == ("lobby", 3)
    store._database.execute("PRAGMA query_only = OFF")
    clock.advance(5)
    assert stand.mode == "playing"


def test_a_lobby_opens_only_when_a_page_connects_to_it(make_stand, clock):
    stand = make_stand()
    lobby = stand.table_for_visitors()
    clock.advance(1)
    assert (stand.mode, stand.table_for_visitors()) == ("idle", lobby)
    stand.arrive("ana", lobby)
    assert (stand.mode, stand.table) == ("lobby", lobby)


def test_each_arrival_gets_a_lobbys_full_time_once(make_stand, clock):
    stand = make_stand()
    lobby = stand.open_lobby()
    for _ in ("a scan", "its reload"):
        clock.advance(24)
        stand.arrive("ana", lobby)
    clock.advance(5)
    assert stand.mode == "lobby"
    clock.advance(2)
    assert stand.mode == "idle"


def test_touch_players_who_timed_out_take_their_own_colours_back_and_can_leave(make_stand, clock):
    stand = begun(make_stand(return_seconds=600), STAND, STAND)
    while stand.people:
        clock.advance(1)
    for seat in (1, 0):
        stand.take_seat(STAND, seat)
    with refused("stale"):  # a second tap
        stand.take_seat(STAND, 0)
    stand.leave_seat(STAND, 1)
    assert stand.people == [0]


def won(stand, clock):
    stand.table.shown = []
    stand_at(stand.table, whole_game(CHALLENGE, 4, head_start=True, pawns_to_win=1))
    clock.advance(1)
    return stand


def test_those_who_queued_are_seated_in_the_next_lobby_in_their_order(make_stand, clock):
    stand = begun(make_stand(), "a", "b", "c", "d")
    for who in ("a", "e", "f", "quitter", "g", "h", "i"):
        stand.join_queue(who)
    stand.leave_queue("quitter")
    won(stand, clock).play_again("b")
    clock.advance(20)
    assert (stand.mode, stand.table.sitting.guests) == ("lobby", ("e", "f", "g", "h"))
    assert [stand.queue.place_of(who) for who in "iba"] == [1, 2, None]


def test_a_bot_holds_the_seat_of_someone_who_queued_and_has_not_come(make_stand, clock):
    stand = begun(make_stand(), "ana")
    for who in ("asleep", "awake"):
        stand.join_queue(who)
    won(stand, clock).play_again(STAND)
    stand.arrive("awake", stand.table)
    stand.begin("awake")
    assert (stand.people, stand.may_take("asleep", 0)) == ([1], True)


def test_the_queue_forgets_a_phone_that_has_long_gone(make_stand, clock):
    stand = begun(make_stand(turn_seconds=9000), "ana")
    stand.join_queue("gone")
    clock.advance(700)
    won(stand, clock)
    clock.advance(20)
    assert stand.mode == "idle"
