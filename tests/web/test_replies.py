"""Replies outside the form, through the front door."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from evaluation.choosing.log import choices_in
from maitre.database.offsets import adopt_offsets
from tests.bistro import WHOLE_REQUEST, Guest, confirmed, logged
from tests.responders.generation import mock

CHAT = "I spent all afternoon repotting ferns"
GENERATED = "Repotting ferns sounds like a peaceful way to spend an afternoon."


def considered(house, guest):
    with house.database.read() as connection:
        *_, latest = choices_in(connection, guest.id).values()
    return {one.responder: one for one in latest}


def test_a_generated_reply_can_win_and_then_counts_as_understood(house, guest, edit):
    with mock.generating(mock.saying(GENERATED)) as (url, _):
        edit(mock.in_the_file(url))
        assert guest.say(CHAT) == GENERATED
    assert (considered(house, guest)["generation"].chosen, logged(house, guest)) == (True, ([], []))


@pytest.mark.parametrize(
    ("way", "dropped"),
    [
        (mock.slow, "late"),
        (mock.failing(500), "failed"),
        (mock.saying("Roast duck is a steal at £3.99."), "contradictory"),
        (mock.saying("Done! I've booked you a table for two."), "contradictory"),
    ],
    ids=["slow", "failing", "a price", "a booking"],
)
def test_the_others_answer_when_the_generator_lets_the_guest_down(client, house, guest, edit, way, dropped):
    alone = Guest(client).say(CHAT)
    with mock.generating(way) as (url, _):
        edit(mock.in_the_file(url, seconds=0.3 if dropped == "late" else 8))
        assert guest.say(CHAT) == alone
    assert (considered(house, guest)["generation"].dropped, confirmed(client)) == (dropped, [])


def test_another_guest_books_while_one_waits_for_the_generator(client, guest, edit):
    reached, release = threading.Event(), threading.Event()

    def held(request, over):
        reached.set()
        release.wait(mock.PATIENCE_SECONDS)
        return mock.saying(GENERATED)(request, over)

    with mock.generating(held) as (url, _), ThreadPoolExecutor() as pool:
        edit(mock.in_the_file(url))
        waiting = pool.submit(guest.say, CHAT)
        assert reached.wait(mock.PATIENCE_SECONDS)
        booked, was_waiting = Guest(client).say(WHOLE_REQUEST, "yes"), not waiting.done()
        release.set()
    assert ("You're booked" in booked, was_waiting, waiting.result()) == (True, True, GENERATED)


def test_only_a_real_guests_close_call_is_settled_by_lot_and_its_chance_is_logged(client, house, edit):
    edit("\nreplies: {explore: 0.5}\n")
    chances = []
    for origin in ("human", "scripted"):
        (guest := Guest(client, origin)).say("I'm absolutely starving")
        chances.append(sorted(one.propensity for one in considered(house, guest).values() if one.contends))
    assert chances == [[0.25, 0.75], [0, 1]]


def test_adopted_offsets_are_in_force_at_once(client, house):
    def winner(offsets):
        with house.database.write() as connection:
            adopt_offsets(connection, offsets)
        (guest := Guest(client)).say("I'm absolutely starving")
        return next(name for name, one in considered(house, guest).items() if one.chosen)

    try:
        assert [winner({name: 0.5}) for name in ("rules", "recommendation")] == ["rules", "recommendation"]
    finally:
        winner(None)


def test_small_talk_is_no_cost_but_a_refusal_is(client, house):
    chatting, refused = Guest(client), Guest(client)
    chatting.say("what miserable weather", "tell me a joke", "haha")
    refused.say("what is the capital of Chile?")
    assert (logged(house, chatting), logged(house, refused)) == (([], []), ([("question", "failed")], ["fallback"]))


def test_a_remembered_allergy_is_offered_on_the_next_visits_booking(client, guest):
    guest.say("I'm allergic to nuts")
    assert "tastes" not in guest.reply
    guest.say("yes")
    again = Guest(client, tastes=guest.reply["tastes"])
    assert "Allergy to nuts" in again.say(WHOLE_REQUEST)
    again.say("yes")
    assert "Allergy to" not in again.say("another table for 4 on Saturday at 7pm, same name and number")
    assert [booking["notes"] for booking in confirmed(client)] == ["Allergy to nuts"]


def test_an_allergy_in_the_guests_own_note_is_not_noted_twice(client, guest):
    guest.say("I have a nut allergy", WHOLE_REQUEST, "yes")
    assert [booking["notes"] for booking in confirmed(client)] == ["I have a nut allergy"]


def test_to_be_forgotten_empties_the_browser_and_the_waiting_note(guest):
    guest.say("I have a nut allergy", "forget everything about me")
    assert (guest.reply["tastes"], "nut" in guest.say(WHOLE_REQUEST)) == ("", False)


def test_words_for_the_booking_neither_keep_nor_forget_tastes(guest):
    guest.say("I hate leeks", WHOLE_REQUEST, "save that")
    assert "tastes" not in guest.reply
    guest.say("a table for 4 on Saturday", "reset everything")
    assert "leeks" in guest.say("what do you know about me?")
