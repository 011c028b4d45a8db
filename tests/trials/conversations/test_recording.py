import json
import re

import pytest

from maitre.trials.conversations.recording.disguise import UNKNOWN, Disguise
from maitre.trials.conversations.recording.logged import Logged
from tests.trials.conversations.server import serving


def disguise(text, public=(), **slots):
    return Disguise([Logged(text, None, [], [], slots, slots, False)], public)


@pytest.mark.parametrize(
    ("slots", "said", "heard", "expected"),
    [
        ({"phone": "+447911123456"}, "at 7 07911123456", "07911 123456", ("at 7 07700900101", "07700 900101")),
        ({"phone": "+442071234567"}, "+44 (0)20 7123 4567", "+442071234567", ("+44 7700 900101", "+447700900101")),
        ({"phone": "+14158675309"}, "415.867.5309", "+1 415-867-5309", ("(202) 555-0111", "+1 202-555-0111")),
        ({"phone": "+33612345678"}, "06 12 34 56 78", "06 12 34 56 78", ("+44 7700 900101", UNKNOWN)),
        ({}, "oh seven nine double one one two three four five six", "07911123456", ("07700 900101", "07700900101")),
        ({}, "0791 1123", "ring 0113 496 0009", ("0555 0111", f"ring {UNKNOWN}")),
        ({}, "on 2027-06-04", "2027-06-04", ("on 2027-06-04", "2027-06-04")),
        ({}, "a.b@mail.org", "Sent to A.B@mail.org", ("guest1@example.com", "Sent to guest1@example.com")),
        ({"name": "Will Brown"}, "will brown will come", "Will Brown", ("alice bennett will come", "Alice Bennett")),
        ({"name": "May"}, "May, on 4 May", "for May", ("Alice, on 4 May", "for Alice")),
        ({"name": "Alice Okoro"}, "Mrs Alice Okoro", "OKORO", ("Mrs Daniel Bennett", "BENNETT")),
        ({}, "cancel km4 tw7", "KM4TW7 costs $ten", ("cancel CD3FH4", "CD3FH4 costs $$ten")),
    ],
)
def test_stand_ins_agree_between_guest_and_bot(slots, said, heard, expected):
    masked = disguise(said, **slots)
    assert (masked.said(said), masked.heard(heard)) == expected


def test_a_dish_is_no_name():
    assert disguise("the Walnut Gnocchi", {"walnut", "gnocchi"}).said("the Walnut Gnocchi") == "the Walnut Gnocchi"


def shop(code):
    """A bot that echoes what it is told, and makes up an order number."""

    def answer(text):
        if text.startswith("my name is"):
            return f"Thanks, {text.removeprefix('my name is ')}. Your order number is {code}."
        return f"Order {code} is on its way." if code in text else f"I will ring {text}."

    return answer


@pytest.fixture
def log(written):
    def tracker(sender, start):
        events = []
        for text in ("my name is Zofia Kowalczyk", "07911 123456", "where is 48213?"):
            events += [{"event": "user", "text": text}, {"event": "bot", "text": shop("48213")(text)}]
        return {"sender_id": sender, "events": [one | {"timestamp": start + n} for n, one in enumerate(events)]}

    return written(json.dumps([tracker("chat-a", 1.8e9), tracker("447911123456", 1.8e9 + 3600)]), "log.json")


def test_another_bots_dialogue_becomes_a_test_that_passes(maitre, log, tmp_path):
    assert maitre("make-test", log, "last").code == 0
    (file,) = (tmp_path / "tests/conversations").iterdir()
    assert not re.search("zofia|kowal|7911|123456|48213", file.name + file.read_text(), re.IGNORECASE)
    assert "2027-01-15T09:00+00:00" in file.read_text()
    with serving(lambda _, body: [{"text": shop("777")(body["message"])}] if body else 404) as (url, _):
        done = maitre("test", "--url", url)
    assert done.code == 0, done.out


def test_no_file_is_replaced_unasked(maitre, log, written):
    file = written("mine")
    assert (maitre("make-test", log, "chat", "--out", file).code, file.read_text()) == (2, "mine")
    assert maitre("make-test", log, "chat", "--out", file, "--force").code == 0
    assert "tests:" in file.read_text()


def test_the_list_of_dialogues_is_masked_and_its_ids_work(maitre, log):
    listed = maitre("make-test", log).out
    assert not re.search("Zofia|7911", listed)
    assert maitre("make-test", log, re.search(r"masked-\S+", listed)[0]).code == 0
    assert "Leave DIALOGUE out" in maitre("make-test", log, "absent").err


def test_a_booking_from_before_is_named_as_beyond_a_replay(maitre, written):
    events = [
        {"event": "user", "text": "cancel KM4TW7", "timestamp": 1},
        {"event": "bot", "text": "Done", "timestamp": 2},
    ]
    done = maitre("make-test", written(json.dumps({"sender_id": "a", "events": events}), "log.json"), "a")
    assert 'from before this dialogue, here CD3FH4. If the bot found it, add it under "given"' in done.err
