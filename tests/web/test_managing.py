"""Changes, cancellations and look-ups, through real Rasa to the real book."""

import re

import pytest

from evaluation.study.log import ConversationLog
from tests.bistro import STAFF, WHOLE_REQUEST, Guest, confirmed, logged, staff_books

ADA = {"name": "Ada Nwosu", "phone": "07700 900801"}


@pytest.fixture
def reference(client):
    return staff_books(client, **ADA).json()["reference"]


def test_a_change_needs_reference_phone_and_a_yes(client, guest, house, reference):
    asked = []
    for line in ("can we move our booking to half seven?", reference.lower(), "07700900801"):
        said = guest.say(line)
        asked.append(guest.expects)
    assert (asked, confirmed(client)[0]["start"]) == (["reference", "phone", "confirm"], "2027-06-04T19:00")
    assert "It will be for 8 people on Friday 4 June at 7:30 pm" in said  # over its own stay, at the only table for 8
    guest.say("yes")
    assert [(b["reference"], b["start"]) for b in confirmed(client)] == [(reference, "2027-06-04T19:30")]
    assert (guest.expects, logged(house, guest)[0]) == (None, [("change", "completed")])


def test_a_look_up_then_a_cancellation_by_button(client, guest, house, reference):
    assert "8 people on Friday 4 June at 7 pm" in guest.say(f"when is {reference}? 07700 900801")
    guest.say("please cancel it")
    assert len(confirmed(client)) == 1
    guest.say(guest.reply["messages"][-1]["buttons"][0]["payload"])
    assert (confirmed(client), logged(house, guest)[0]) == (
        [],
        [("lookup", "completed"), ("cancellation", "completed")],
    )


def test_guessing_is_slowed_across_chats_and_reveals_nothing(client):
    reference = staff_books(client, name="Ada Nwosu", phone="07700 900870").json()["reference"]
    said = [Guest(client).say(f"cancel {reference}, 07700 90087{last}") for last in "1230"]
    assert ["can't find" in reply for reply in said] == [True, True, True, False]
    assert "too many tries" in said[-1]
    assert not re.search("Ada|Friday|7 pm", "".join(said))


def test_a_booking_that_the_staff_cancel_meanwhile_is_not_changed(client, guest, reference):
    guest.say(f"move {reference} to 8pm, 07700 900801")
    client.delete(f"/api/staff/bookings/{reference}", headers=STAFF)
    assert "is cancelled" in guest.say("yes")
    assert (confirmed(client), guest.expects) == ([], None)


def test_a_change_whose_reply_was_lost_is_told_and_made_once(client, guest, reference, monkeypatch):
    guest.say(f"move {reference} an hour later, 07700 900801")
    with monkeypatch.context() as patch:
        patch.setattr(ConversationLog, "add_turn", None)
        assert "8 pm" in guest.post("messages", text="yes").json()["detail"]
    assert "is now for 8 people on Friday 4 June at 8 pm" in guest.say("no, wait")
    assert confirmed(client)[0]["start"] == "2027-06-04T20:00"


def test_two_tables_in_one_message_are_each_read_back(client, guest, house):
    said = guest.say(f"{WHOLE_REQUEST}, and another for 4 on Saturday at 1", "yes")
    assert (len(confirmed(client)), "4 people on Saturday 5 June at 1 pm, for Ada Nwosu" in said) == (1, True)
    guest.say("yes")
    assert [booking["party_size"] for booking in confirmed(client)] == [2, 4]
    assert logged(house, guest)[0] == [("booking", "completed")] * 2


def test_a_note_is_stored_as_text_and_one_can_be_added_later(client, guest):
    assert "{name}" in guest.say(f"{WHOLE_REQUEST}. It's {{name}}'s birthday")
    guest.say("yes", "oh, and we need a high chair", "yes")
    assert confirmed(client)[0]["notes"] == "It's {name}'s birthday; we need a high chair"


def test_what_is_free_comes_from_the_book(client, guest, house, reference):
    assert "12 pm to 2 pm and 8:30 pm to 9 pm" in guest.say("what's free on Friday for 6?")
    assert (guest.expects, logged(house, guest)[0]) == (None, [("availability", "completed")])


def test_the_last_reply_can_be_heard_again(guest):
    assert guest.say("where are you?") == guest.say("what did you say?")
    assert guest.say("book a table", "is there parking?") == guest.say("come again?")


def test_a_question_beside_a_look_up_or_a_goodbye_is_answered(guest, reference):
    said = guest.say(f"look up {reference}", "07700 900801. Is there parking?")
    assert ("six bays" in said, "Ada Nwosu" in said, guest.expects) == (True, True, None)
