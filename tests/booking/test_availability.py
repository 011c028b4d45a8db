from datetime import time

import pytest

from maitre.booking.draft import Draft
from tests.booking.chat import FRIDAY, SATURDAY, told


def test_what_is_free_is_told_and_no_booking_starts(chat):
    step = chat.say("what's free on friday for 4?")
    assert step.draft is None
    assert step.notices[0].values == {
        "party": "4 people",
        "day": "Friday 4 June",
        "times": "12 pm to 2 pm, 6 pm to 7 pm and 8:30 pm to 9 pm",
    }


def test_a_follow_up_keeps_the_party_and_a_time_starts_the_booking(chat):
    step = chat.say("what's free on friday for 4?", "and saturday?")
    assert (step.draft, step.notices[0].values["party"]) == (None, "4 people")
    assert chat.say("8 please").draft.bare == Draft(4, SATURDAY, time(20))


def test_a_closed_day_brings_other_days(chat):
    assert told(chat.say("which times are available on monday?")) == ["closed_weekday", "free_days"]


def test_a_guest_who_is_only_checking_is_asked_for_nothing(chat):
    step = chat.say("not booking yet, but is saturday at 7 free for 3?")
    assert (step.draft, told(step)) == (None, ["is_free"])
    assert chat.say("no thanks", "I'd like a table").draft.bare == Draft()


def test_within_a_booking(chat):
    step = chat.at(Draft(2, FRIDAY)).say("what times have you got left?")
    assert (told(step), step.draft.next_question) == (["free_times"], "time")
    assert chat.say("the latest please").draft.time == time(21)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [("what about 8pm?", "time_full"), ("how about 4pm?", "time_outside"), ("and monday at 7?", "closed_weekday")],
)
def test_a_follow_up_is_held_against_the_book_too(chat, text, refusal):
    notices = told(chat.say("what's free on friday for 4?", text))
    assert (notices[0], "is_free" in notices) == (refusal, False)


@pytest.mark.parametrize(
    ("draft", "text", "first"),
    [
        (Draft(2), "any day", "Wednesday 2 June"),
        (Draft(2), "this weekend", "Saturday 5 June"),
        (Draft(2), "sometime next week", "Tuesday 8 June"),
        (Draft(2), "next weekend", "Saturday 12 June"),
        (Draft(2, FRIDAY), "evening", "12 pm"),
        (Draft(2, FRIDAY), "whatever you have", "12 pm"),
    ],
)
def test_a_guest_who_leaves_it_open_hears_what_is_free(chat, draft, text, first):
    step = chat.at(draft).say(text)
    (notice,) = step.notices
    assert notice.values.get("days", notice.values.get("times")).startswith(first)
    assert step.draft.values == draft.values
