import re

import pytest

import seeds
from engine.storage.folder import DataFolder
from tests.support.cards import CAPITAL, HALF, asking, on_top
from tests.support.games import CHALLENGE, ULAR
from tests.support.server import stage
from tests.support.simulated import act, board, change, find, pawns, press, text

WITH_PAUSES = pytest.mark.parametrize("arguments", [("--pace", 1)])


@pytest.mark.parametrize("game", [ULAR, CHALLENGE])
async def test_a_deck_is_chosen_in_the_setup_and_its_game_is_played_to_the_end_and_counted(user, game):
    await user.open(f"/{game}")
    if game == ULAR:
        press(user, "options")
    change(user, "setup-dialog", deck="energie", seats="2")
    press(user, *["preset-sprint"] * (game == CHALLENGE), "start-game")
    while board(user)["phase"] != "won":
        press(user, "option-0") if board(user)["phase"] == "answer" else act(user)
    record = (await user.http_client.get(f"/t/{board(user)['table']}/record.json")).json()
    answers = [action for action in record["actions"] if "answer" in action]
    assert answers
    assert all(each["answer"] == (each["options"][0] in each["right"]) for each in answers)
    markup = "".join(each.props.get("innerHTML", "") for each in user.client.elements.values())
    shown = re.findall(r'aria-label="(\d+) (?:jawaban benar|richtige Antwort)', markup)
    assert (len(shown), sum(map(int, shown))) == (2, sum(each["answer"] for each in answers))
    press(user, "winner-statistics")
    assert ("Jawaban benar: " if game == ULAR else "Richtige Antworten: ") in text(user, "statistics")


@WITH_PAUSES
async def test_every_screen_shows_the_card_and_then_its_answer_but_only_one_can_give_it(clock, create_user, data):
    host, guest = create_user(), create_user()
    await host.open(stage(data, asking(seat=1), pile=on_top()))
    await guest.open(f"/t/{board(host)['table']}")
    press(guest, "take-seat-1")
    assert [(text(each, "card-text"), "disabled" in find(each, "option-1").props) for each in (host, guest)] == [
        (CAPITAL.text, True),
        (CAPITAL.text, False),
    ]
    press(guest, "option-0")
    assert text(host, "verdict") == "Belum tepat.Jawaban benar: BandungGedung Sate ada di sana."
    press(guest, "close-card")
    clock.advance(3)
    assert (find(host, "card"), find(host, "last-card"), board(host)["phase"]) == (None, None, "roll")
    press(host, "menu", "menu-cards")
    assert "Dijawab: Bogor" in text(host, "cards")


async def test_a_blank_answer_is_not_sent_and_without_pauses_the_outcome_stays_in_sight(user, data):
    await user.open(stage(data, asking(), pile=on_top(HALF)))
    press(user, "send-answer", typed_answer="  ")
    assert board(user)["phase"] == "answer"
    press(user, "send-answer", typed_answer="<b>0.5")
    assert text(user, "last-card") == "Belum tepat.Dijawab: <b>0.5Jawaban benar: 0,51 dibagi 2."


async def test_a_card_is_put_aside_to_reach_the_board_and_a_paper_one_is_judged(user, data):
    match = asking()
    await user.open(stage(data, match))
    press(user, "put-card-aside")
    assert not find(user, "card")
    press(user, "back-to-card", "judge-right")
    assert pawns(user)["0-0"] == match.rules.after_card(match.state.positions[0][0], True)


@WITH_PAUSES
async def test_a_replay_shows_answered_cards_and_nothing_of_an_open_one(clock, create_user, data):
    host, watcher, match = create_user(), create_user(), asking()
    await host.open(stage(data, match, pile=on_top()))
    for is_answered in (False, True):
        await watcher.open(f"/t/{board(host)['table']}/replay")
        watcher.find(marker="replay-slider").trigger("input", {"value": len(match.actions)})
        assert (board(watcher)["phase"], CAPITAL.text in text(watcher)) == ("answer", is_answered)
        if not is_answered:
            press(host, "option-1")
    press(watcher, "replay-step")
    assert text(watcher, "verdict").startswith("Right!")


@pytest.mark.parametrize("arguments", [("--kiosk", "--host", "127.0.0.1", "--questions", "seeds/berhitung.csv")])
async def test_a_stand_asks_its_deck_in_each_game_but_not_in_its_demo(clock, user, data):
    await user.open(f"/kiosk?key={DataFolder(data).kiosk_key}")
    assert "cards" not in (await user.http_client.get(f"/t/{board(user)['table']}/record.json")).text
    press(user, "touch-to-play", "take-seat-0", "game-ular-tangga", "start-game")
    while board(user)["phase"] == "roll":
        press(user, "roll")
        clock.advance(0)
    question = text(user, "card-text")
    press(user, "option-0")
    record = (await user.http_client.get(f"/t/{board(user)['table']}/record.json")).json()
    assert (record["actions"][-1]["question"], question in seeds.DECKS[0].read_text("utf-8")) == (question, True)
