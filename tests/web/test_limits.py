import asyncio

import pytest
from starlette.requests import Request

from maitre.web import guests, limits, turns, worker
from maitre.web.limits import client_of
from tests.bistro import Guest, confirmed, logged, staff_books

DAYS = ["14 July", "15 July", "16 July", "17 July", "21 July", "22 July"]


@pytest.mark.parametrize("limit", ["CHATS_A_MINUTE", "WRITES_A_MINUTE", "READS_A_MINUTE", "MOST_TURNS"])
@pytest.mark.parametrize(("limited", "status"), [(True, 429), (False, 200)])
def test_each_limit_holds_unless_lifted(open_door, monkeypatch, limit, limited, status):
    monkeypatch.setattr(turns if limit == "MOST_TURNS" else guests, limit, 1)
    client = open_door(limited)
    guest = Guest(client)
    guest.say("hi")
    client.get(guest.url, headers=guest.headers)
    again = {
        "CHATS_A_MINUTE": lambda: client.post("/api/conversations"),
        "READS_A_MINUTE": lambda: client.get(guest.url, headers=guest.headers),
    }
    assert again.get(limit, lambda: guest.post("messages", text="hi"))().status_code == status


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
    ],
)
def test_an_ipv6_subscriber_is_one_client(one, other, same):
    clients = {client_of(Request({"type": "http", "client": (host, 1)})) for host in (one, other)}
    assert len(clients) == (1 if same else 2)


def book(client, day, phone="07700 900555"):
    guest = Guest(client)
    guest.said = guest.say(f"A table for 2 on {day} at 7pm, name Ada Nwosu, {phone}", "yes")
    return guest


def test_one_number_has_five_bookings_at_most_and_the_staff_may_add_more(client, house, monkeypatch):
    first, *_, sixth = (book(client, day) for day in DAYS)
    assert ("limit here is 5" in sixth.said, sixth.expects, len(confirmed(client))) == (True, None, 5)
    assert logged(house, sixth)[0] == [("booking", "refused")]
    assert "8 pm" in first.say("move my booking to 8pm", "yes")
    assert confirmed(client)[0]["start"] == "2027-07-14T20:00"

    other = book(client, "23 July", "07700 900556")
    assert "limit here is 5" in other.say("change the phone number on my booking to +44 7700 900555", "yes")
    assert staff_books(client, 2, phone="07700 900555").status_code == 200
    monkeypatch.setattr(house, "limited", False)
    assert "You're booked" in book(client, DAYS[-1]).said


def test_the_owner_sets_the_limit_and_a_cancelled_booking_does_not_count(client, edit):
    edit("bookings_a_phone: 1\n")
    first = book(client, DAYS[0])
    assert "limit here is 1" in book(client, DAYS[1]).said
    first.say("cancel my booking", "yes")
    assert "You're booked" in book(client, DAYS[1]).said


def test_a_body_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.01)
    sent = []

    async def send(message):
        sent.append(message)

    asyncio.run(limits.BodyLimit(None)({"type": "http", "path": "/", "query_string": b""}, asyncio.Event().wait, send))
    assert sent[0]["status"] == 408


def test_a_slow_turn_is_not_waited_for_nor_run_twice(client, guest, monkeypatch):
    from maitre.runtime.embedded import EmbeddedBot

    reply, calls, held = EmbeddedBot.reply, [], [True]

    async def slowly(*message, **more):
        calls.append(message)
        while held:
            await asyncio.sleep(0.01)
        return await reply(*message, **more)

    monkeypatch.setattr(EmbeddedBot, "reply", slowly)
    with monkeypatch.context() as patch:
        patch.setattr(worker, "ANSWER_SECONDS", 0.05)
        late = [guest.post("messages", text="hello", message_id="1") for _ in range(2)]
    held.clear()
    assert {(one.status_code, "can't tell you whether" in one.json()["detail"]) for one in late} == {(503, True)}
    assert (guest.post("messages", text="hello", message_id="1").status_code, len(calls)) == (200, 1)
