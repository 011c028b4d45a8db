"""The dialogue faults that Rasa's users report, by their numbers in RasaHQ/rasa.

Crashes and outages (#5588, #3243, #8267) are in test_failures.py, and long chats (#11828) in test_long_chats.py.
Several workers (#8238, #11253, #9213), `rasa test` (#6796, #7732, #7677) and socket.io (#13027) need real processes,
and are in tests/journeys.
"""

import json

import pytest

from maitre.database.tables import events
from tests.bistro import WHOLE_REQUEST, confirmed

READ_BACK = "2 people on Friday 4 June at 7 pm, for Ada Nwosu, 07700 900801"


def test_2065_a_number_fills_only_the_slot_that_was_asked_for(guest):
    assert READ_BACK in guest.say("a table on Friday", "2", "7", "Ada Nwosu", "07700 900801")


@pytest.mark.parametrize("code", ["my voucher is GIFT-2024", "flight BA-6", "code 4"])
def test_5563_a_codes_digits_are_no_party(guest, code):
    guest.say("a table please", code)
    assert guest.expects == "party_size"


@pytest.mark.parametrize("chat", ["how are you?", "lol", "that is none of your business", "asdfgh qwrtp"])
def test_10219_3100_7751_free_text_is_no_value(guest, chat):
    guest.say("a table for 2 on Friday at 7pm", chat)
    assert guest.expects == "name"


def test_2959_stop_is_no_name(guest):
    assert "haven't booked" in guest.say("a table for 2 on Friday at 7pm", "stop")


def test_7467_an_unseen_name_is_found_and_a_mention_does_not_replace_it(guest):
    lines = ("hi it's tendai vukašinović, a table for 2 on Friday at 7pm", "07700 900801. Tell Marco Rossi hello")
    assert "for Tendai Vukašinović" in guest.say(*lines)


def test_9006_6958_a_correction_is_taken_at_any_question(guest):
    assert READ_BACK in guest.say(
        "a table for 4 on Saturday at 7pm", "no, two", "Ada Nwosu", "not Saturday, Friday. 07700 900801"
    )


def test_8079_5343_no_value_survives_into_the_next_task(guest):
    guest.say(f"{WHOLE_REQUEST}. We need a high chair", "yes")
    asked = []
    for line in ("I'd like another table", "3", "Saturday", "1pm", "Jo Bloom", "07700 900803"):
        said = guest.say(line)
        asked.append(guest.expects)
    assert (asked, "chair" in said) == (["party_size", "date", "time", "name", "phone", "confirm"], False)


@pytest.mark.parametrize(
    "text", ["I don't want to book a table", "don't cancel my booking", "book a tennis court for 4 on Friday at 7"]
)
def test_387_1875_a_negated_or_foreign_request_starts_nothing(guest, text):
    guest.say(text)
    assert guest.expects is None


def test_9305_a_form_outlasts_a_day_of_silence(client, guest, house):
    guest.say("a table for 2 on Friday at 7pm")
    with house.database.write() as connection:
        for row in connection.execute(events.select().where(events.c.sender_id == guest.id)).all():
            data = json.dumps(json.loads(row.data) | {"timestamp": row.timestamp - 86_400})
            connection.execute(events.update().where(events.c.id == row.id).values(data=data))
    assert guest.say("hi").startswith("Welcome back!\nSo far I have a table for 2 people on Friday 4 June at 7 pm.")
    guest.say("Ada Nwosu", "07700 900801", "yes")
    assert len(confirmed(client)) == 1
