"""Each repair, at each point of each task."""

from dataclasses import replace

import pytest

from maitre.booking.draft import FIELDS, Draft
from tests.booking.chat import READY, REFERENCE, told

FOUND = replace(READY, reference=REFERENCE, standing=READY)
POINTS = {
    **{field: Draft(*READY.values[:i]) for i, field in enumerate(FIELDS)},
    "read-back": READY,
    "reference": Draft(errand="lookup"),
    "proof": Draft(errand="cancellation", reference=REFERENCE),
    "what to change": replace(FOUND, errand="change"),
    "change read-back": replace(FOUND, errand="change", party_size=4),
    "cancellation read-back": replace(FOUND, errand="cancellation"),
}


@pytest.fixture(params=POINTS)
def midway(request, chat):
    draft = POINTS[request.param]
    return (chat.having_booked() if draft.standing else chat).at(draft)


@pytest.mark.parametrize(
    ("text", "move", "tag"),
    [
        ("where can we leave the car?", "respond", "digression"),
        ("sorry, what did you say?", "repeat", "reprompt"),
        ("why do you need that?", "book", "help"),
        ("what can you do?", None, "help"),
        ("can I talk to a person", None, "help"),
        ("where were we?", "book", "help"),
        ("are you a robot?", None, "digression"),
        ("sdfgh jklk", "book", "fallback"),
    ],
)
def test_an_aside_is_tagged_and_the_task_stays_where_it_was(midway, text, move, tag):
    before, step = midway.draft, midway.say(text)
    assert tag in step.tags
    assert step.move == move or tag == "fallback"
    assert (step.draft.values, step.draft.next_question, step.confirmed) == (before.values, before.next_question, False)


@pytest.mark.parametrize(
    "text",
    [
        "stop",
        "never mind",
        "let's not book it",
        "never mind, we'll hire a caterer",
        "forget it, we'll try another time",
    ],
)
def test_giving_up(midway, text):
    step = midway.say(text)
    assert (step.move, step.draft, step.ended[1]) == ("close", None, "abandoned")


def test_starting_over_keeps_the_errand_and_none_of_its_wishes(midway):
    before, step = midway.draft, midway.say("let's start again, I want to get this right")
    assert (told(step), step.tags, step.draft.errand) == (["starting_over"], ("repair",), before.errand)
    assert step.draft.bare == (before.standing or Draft())


def test_the_second_misunderstanding_changes_the_approach(midway):
    question = midway.draft.next_question
    assert f"guide_{question}" not in told(midway.say("sdfgh jklk"))
    assert told(midway.say("qwrtp zxcvb")) == [f"guide_{question}", "or_ring"]


def test_it_does_so_outside_a_task_too_and_forgets_once_understood(chat):
    assert told(chat.say("sdfgh jklk", "qwrtp zxcvb")) == ["stuck"]
    assert "stuck" not in told(chat.say("hello", "sdfgh jklk"))


def test_a_guest_who_comes_back_is_told_where_things_stand(midway):
    before, step = midway.draft, midway.say("hello again", returned=True)
    assert (told(step)[0], len(step.notices), step.draft.values) == ("welcome_back", 2, before.values)


def test_a_time_that_passed_meanwhile_is_not_booked(new_chat):
    step = new_chat(now="2027-06-04T19:10").at(READY).say("yes", returned=True)
    assert (step.confirmed, "time_past" in told(step), step.draft.next_question) == (False, True, "time")


def test_a_guest_who_withholds_their_number_hears_why_it_is_needed(chat):
    assert told(chat.at(POINTS["phone"]).say("I'd rather not give my number")) == ["why_phone"]


def test_a_booking_goes_on_after_a_look_up_in_passing(chat):
    step = chat.at(POINTS["name"]).say(f"before that, can you check my booking {REFERENCE}", "07700 900801")
    assert (told(step), step.draft.values[:3]) == (["details", "next_task"], READY.values[:3])


@pytest.mark.parametrize(("field", "text"), [("name", "skip"), ("phone", "no phone")])
def test_skipping_a_question_neither_answers_it_nor_gives_up(chat, field, text):
    step = chat.at(POINTS[field]).say(text)
    assert (told(step), step.draft.next_question) == ([f"why_{field}"], field)


def test_a_guest_who_asks_for_their_own_number_does_not_get_the_restaurants(chat):
    step = chat.having_booked().say("what's my phone number?")
    assert (told(step), step.answers) == (["details"], False)
