"""Whatever breaks, the guest is answered, and told what the book really holds."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from evaluation import read_logs
from evaluation.study.log import ConversationLog
from maitre.database import engines
from maitre.web import health
from tests.bistro import WHOLE_REQUEST, confirmed


def crash(*args, **kwargs):
    raise RuntimeError("broken on purpose")


@pytest.mark.parametrize(
    "part",
    [
        "maitre.restaurant.book.Book.reserve",
        "evaluation.study.log.ConversationLog.set_task",
        "maitre.actions.hear.hear",
    ],
)
def test_a_failure_before_the_commit_books_nothing_and_can_be_tried_again(client, guest, monkeypatch, part):
    guest.say(WHOLE_REQUEST)
    with monkeypatch.context() as patch:
        patch.setattr(part, crash)
        assert "Nothing has been booked" in guest.say("yes")
    assert (confirmed(client), guest.expects) == ([], "confirm")
    assert guest.say("yes").count(confirmed(client)[0]["reference"]) == 1


def test_a_failed_write_is_logged_as_a_failed_task(guest, house, monkeypatch):
    monkeypatch.setattr("maitre.restaurant.book.Book.reserve", crash)
    guest.say(WHOLE_REQUEST, "yes")
    assert list(read_logs(house.database.path).tasks.query("dialogue_id == @guest.id")["outcome"]) == ["failed"]


def test_a_failure_after_the_commit_gives_the_reference(client, guest, monkeypatch):
    guest.say(WHOLE_REQUEST)
    monkeypatch.setattr("maitre.actions.write.say", crash)
    said = guest.say("yes")
    (booking,) = confirmed(client)
    assert ("Your booking stands" in said, booking["reference"] in said, guest.expects) == (True, True, None)


@pytest.mark.parametrize("next_message", ["yes", "no, forget it"])
def test_a_booking_whose_reply_was_lost_is_neither_denied_nor_doubled(client, guest, monkeypatch, next_message):
    guest.say(WHOLE_REQUEST)
    with monkeypatch.context() as patch:
        patch.setattr(ConversationLog, "add_turn", crash)
        lost = guest.post("messages", text="yes")
    said = guest.say(next_message)
    (booking,) = confirmed(client)
    assert (lost.status_code, booking["reference"] in lost.json()["detail"]) == (503, True)
    assert booking["reference"] in said
    assert ("I haven't acted on your last message" in said) is (next_message != "yes")


def test_a_read_back_that_failed_cannot_be_agreed_to(client, guest, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("maitre.booking.asking.read_back", crash)
        assert "Nothing has been booked" in guest.say(WHOLE_REQUEST)
    assert "Shall I book it?" in guest.say("yes")
    assert confirmed(client) == []


def test_an_action_with_no_guard_of_its_own_still_gets_an_answer(client, guest, monkeypatch):
    guest.say(WHOLE_REQUEST, "yes")
    monkeypatch.setattr("maitre.actions.respond.Respond.act_on", crash)
    monkeypatch.setattr("maitre.actions.respond.Respond.recover", crash)
    assert confirmed(client)[0]["reference"] in guest.say("where are you?")


def test_a_locked_database_takes_nothing_and_says_so(client, guest, house, monkeypatch):
    guest.say(WHOLE_REQUEST)
    monkeypatch.setattr(engines, "LOCK_WAIT_SECONDS", 0.01)
    house.database.close()  # New connections take the short wait.
    with closing(sqlite3.connect(house.database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = guest.post("messages", text="yes")
        assert client.post("/api/conversations").status_code == 503
    house.database.close()
    assert (refused.status_code, "Nothing has been booked" in refused.json()["detail"]) == (503, True)
    assert confirmed(client) == []
    assert "You're booked" in guest.say("yes")


def test_a_turn_that_holds_up_all_others_shows_in_the_health_check(client, guest, monkeypatch):
    started, release = threading.Event(), threading.Event()

    async def hold_up(*_):
        started.set()
        release.wait()
        return []

    monkeypatch.setattr("maitre.actions.respond.Respond.act_on", hold_up)
    with ThreadPoolExecutor() as pool, monkeypatch.context() as patch:
        patch.setattr(health, "PATIENCE_SECONDS", 0)
        pool.submit(guest.say, "where are you?")
        started.wait(60)
        stuck = client.get("/healthz")
        release.set()
    assert (stuck.status_code, stuck.json()["turns"], client.head("/healthz").status_code) == (503, "failing", 200)
