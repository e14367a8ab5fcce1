import json
import sqlite3
from contextlib import closing

from engine.record import to_record
from tests.support.games import CHALLENGE, ULAR, played, whole_game
from tests.support.server import stage
from tests.support.simulated import arrival, board, complaint, find, pawns, press, text, upload
from ui.view import page


async def test_the_chooser_continues_and_deletes_games(user, data):
    await user.open(stage(data, played(ULAR, "12")))
    code = board(user)["table"]
    await user.open("/")
    assert find(user, f"continue-{code}").props["href"] == f"/t/{code}"
    press(user, f"delete-{code}-1", "confirm")
    assert find(user, "unfinished") is None
    assert (await user.http_client.get(f"/t/{code}")).status_code == 404


async def test_a_new_table_leaves_the_old_game_in_the_list(user, data):
    await user.open(stage(data, played(ULAR, "12")))
    code = board(user)["table"]
    await user.open("/")
    press(user, "new-ular-tangga")
    await arrival(user, "board")
    assert board(user)["actions"] == "0"
    await user.open("/")
    assert find(user, f"continue-{code}").props["href"] == find(user, "play-ular-tangga").props["href"]


async def test_a_past_game_that_cannot_be_read_can_still_be_deleted(user, data):
    await user.open(stage(data, whole_game(ULAR)))
    code = board(user)["table"]
    with closing(sqlite3.connect(data / "games.sqlite3")) as database, database:
        database.execute("UPDATE games SET actions = '?'")
    await user.open("/")
    press(user, f"past-{code}-1")
    assert "cannot be read" in complaint(user)
    press(user, "confirm")
    assert find(user, "past") is None


async def test_an_old_complaint_is_not_drawn_again(user, monkeypatch):
    await user.open("/")
    monkeypatch.setattr(page, "_TOAST_SECONDS", 0)
    press(user, "join")
    assert complaint(user) is None


async def test_a_past_game_has_statistics_a_record_and_a_rematch(user, data):
    match = whole_game(ULAR)
    await user.open(stage(data, match))
    code = board(user)["table"]
    await user.open("/")
    press(user, f"past-{code}-1")
    assert f"Rolls: {len(match.actions[::2])} " in text(user, "statistics")
    download = find(user, "download").props["href"]
    press(user, "rematch")
    await arrival(user, "board")
    assert (board(user)["table"], board(user)["actions"]) == (code, "0")
    assert (await user.http_client.get(download)).json() == to_record(match)


async def test_an_uploaded_record_is_watched_and_a_bad_one_is_explained(user):
    await user.open("/")
    upload(user, "record-file", "big.json", b" " * 600_000)
    assert complaint(user) == "big.json: The file is larger than the limit of 512 KB."
    good = to_record(played(CHALLENGE, "6a3a"))
    upload(user, "record-file", "bad.json", json.dumps({**good, "actions": [{"roll": 9}]}).encode())
    assert complaint(user) == "bad.json, action 1: A die has no face 9."
    upload(user, "record-file", "good.json", json.dumps(good).encode("utf-16"))
    await arrival(user, "replay-slider")
    user.find(marker="replay-slider").trigger("input", {"value": "4"})
    assert pawns(user)["0-0"] == 3
