import pytest

from engine.tables.codes import ALPHABET, new_code, tidy_code
from tests.support.games import ULAR, setup_of
from tests.support.problems import refused


def test_idle_tables_leave_memory_and_return_on_demand(make_hall, clock):
    hall = make_hall()
    hall.start()
    idle, watched = (hall.open("host", setup_of(ULAR), "here") for _ in range(2))
    idle.roll("host", 0)
    watched.watch("host", lambda: None)
    clock.advance(700)
    assert list(hall.tables) == [watched.code]
    assert hall.find(idle.code, "here").match == idle.match


def test_codes_have_no_look_alikes():
    assert not set(ALPHABET) & set("0O1IL5S8B2Z6GQ")
    assert set(new_code()) <= set(ALPHABET)


@pytest.mark.parametrize(
    "typed",
    [
        " acd-ef 3 ",
        "http://10.0.0.2:8080/t/ACDEF3/",
        "http://10.0.0.2:8080/t/ACDEF3?fbclid=x#top",
        "Join us: example.org/t/games/t/acdef3/replay. See you!",
        "https://l.example.org/?u=http%3A%2F%2F10.0.0.2%2Ft%2FACDEF3&h=1",
        "ａｃｄｅｆ３",
        "асdеf٣",
    ],
)
def test_a_code_is_found_in_whatever_is_typed_or_pasted(typed):
    assert tidy_code(typed) == "ACDEF3"


def test_wrong_codes_and_new_tables_are_limited_by_address_for_ten_minutes(make_hall, clock):
    hall = make_hall(wrong_codes=1, new_tables=1)
    table = hall.open("host", setup_of(ULAR), "school")
    with refused("too_many_tables"):
        hall.open("host", setup_of(ULAR), "school")
    with refused("unknown_table", "NOPE"):
        hall.find("nope", "school")
    with refused("too_many_codes"):
        hall.find(table.code, "school")
    assert hall.find(table.code, "home") is table
    clock.advance(601)
    assert hall.find(table.code, "school") is table


def test_a_full_server_turns_new_tables_away_and_running_games_go_on(make_hall):
    hall = make_hall(screens=1, screens_a_table=1)
    table = hall.open("host", setup_of(ULAR), "here")
    table.watch("watcher", lambda: None)
    with refused("server_full"):
        hall.open("other", setup_of(ULAR), "here")
    with refused("table_full"):
        hall.admit(table, "another")
    hall.admit(table, "host")
    table.roll("host", 0)
    assert len(table.match.actions) == 1
