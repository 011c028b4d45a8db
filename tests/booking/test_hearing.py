from dataclasses import replace
from datetime import date, datetime, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maitre.booking.draft import Diary, Draft
from maitre.booking.hearing import hear
from maitre.booking.meaning import understand
from maitre.language.values import read_values
from tests.bistro import NOW

FRIDAY, SATURDAY = date(2027, 6, 4), date(2027, 6, 5)
READY = Draft(2, FRIDAY, time(19), "Ada Nwosu", "+447700900801")


@pytest.fixture(scope="module")
def diary(restaurant):
    """Friday is full from 19:30 to 20:00, and Sunday is full."""

    def unbooked(day, party_size):
        full = (time(19, 30), time(20)) if day == FRIDAY else ()
        return [] if day == date(2027, 6, 6) else [s for s in restaurant.starts(day) if s.time() not in full]

    return Diary(restaurant, restaurant.local(datetime.fromisoformat(NOW)), unbooked)


def say(diary, draft, text, intent="inform", **known):
    asked = draft and draft.next_question
    return hear(draft, understand(text, intent, 0.9, read_values(text, asked)), diary, asked=asked, **known)


@pytest.mark.parametrize(
    ("text", "notice", "question"),
    [
        ("for 9 on friday at 7", "party_too_large", "party_size"),
        ("for 2 on monday at 7", "closed_weekday", "date"),
        ("for 2 on 18 june at 7", "closed_date", "date"),
        ("for 2 yesterday at 7", "date_past", "date"),
        ("for 2 on 1 december at 7", "date_too_far", "date"),
        ("for 2 on 31 june at 7", "no_such_date", "date"),
        ("for 2 on sunday at 1", "day_full", "date"),
        ("for 2 on friday at 4pm", "time_outside", "time"),
        ("for 2 on friday at 7:10", "time_between", "time"),
        ("for 2 on friday at 8", "time_full", "time"),
    ],
)
def test_what_cannot_be_had_is_explained_and_the_rest_is_kept(diary, text, notice, question):
    step = say(diary, None, text)
    assert [notice.name for notice in step.notices] == [notice]
    assert step.draft.next_question == question
    assert [getattr(step.draft, field) is None for field in ("party_size", "date", "time")] == [
        field == question for field in ("party_size", "date", "time")
    ]


@pytest.mark.parametrize(
    ("reply", "day", "at"),
    [
        ("the earlier of the two", FRIDAY, time(19)),
        ("later please", FRIDAY, time(20, 30)),
        ("the 2nd one", FRIDAY, time(20, 30)),
        ("the last", FRIDAY, time(21)),
        ("6", FRIDAY, time(18)),
        ("two hours earlier", FRIDAY, time(18)),
        ("same time on saturday", SATURDAY, time(20)),
    ],
)
def test_a_full_time_gets_the_nearest_offers_and_any_way_to_pick(diary, reply, day, at):
    offered = say(diary, None, "for 2 on friday at 8").draft
    assert [offer.text for offer in offered.offers] == ["7 pm", "8:30 pm", "9 pm"]
    picked = say(diary, offered, reply).draft
    assert (picked.party_size, picked.date, picked.time, picked.refused) == (2, day, at, False)


def test_a_yes_picks_none_of_several_offers(diary):
    offered = say(diary, None, "for 2 on friday at 8").draft
    assert say(diary, offered, "yes", "affirm").draft == offered


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("yes but at 9", {"time": time(21)}),
        ("yes, saturday", {"date": SATURDAY}),
        ("no, 3 people", {"party_size": 3}),
        ("the name is Ada Obi", {"name": "Ada Obi"}),
        ("half an hour earlier", {"time": time(18, 30)}),
        ("one of the kids can't come", {"party_size": None}),
        ("yes, plus my son", {"party_size": None}),
        ("it's spelt Adah Nwosu", {"name": "Adah Nwosu"}),
        ("the number is wrong", {"phone": None}),
    ],
)
def test_a_correction_is_a_repair_and_books_nothing(diary, text, change):
    step = say(diary, READY, text)
    assert (step.draft, step.confirmed, step.tags) == (replace(READY, **change), False, ("repair",))


@pytest.mark.parametrize("text", ["yes", "yes, friday at 7"])
def test_a_yes_to_the_read_back_confirms(diary, text):
    assert say(diary, READY, text, "affirm").confirmed


@pytest.mark.parametrize("aside", [("is there a garden?", "ask_question"), ("let me check", "inform")])
def test_after_an_aside_ok_is_not_a_yes(diary, aside):
    assert say(diary, READY, "ok", "affirm").confirmed
    sidetracked = say(diary, READY, *aside).draft
    assert [say(diary, sidetracked, text, "affirm").confirmed for text in ("oh ok", "ok, book it")] == [False, True]


def test_turning_every_offer_down_asks_afresh(diary):
    step = say(diary, say(diary, None, "for 2 on friday at 8").draft, "no", "deny")
    assert (step.notices[0].name, step.draft.offers, step.draft.date) == ("offers_declined", (), FRIDAY)


def test_thanks_for_the_read_back_is_told_that_nothing_is_booked(diary):
    step = say(diary, READY, "thank you", "thank")
    assert ([notice.name for notice in step.notices], step.confirmed) == (["not_booked_yet"], False)


@pytest.mark.parametrize(
    ("draft", "text", "offers"),
    [(READY, "8", ["8 people", "8 pm"]), (Draft(2), "next friday", ["Friday 4 June", "Friday 11 June"])],
)
def test_a_doubtful_value_is_asked_about(diary, draft, text, offers):
    heard = say(diary, draft, text).draft
    assert (heard.next_question, [offer.text for offer in heard.offers]) == ("choice", offers)


def test_of_two_times_only_one_in_the_seatings_can_be_meant(diary):
    assert say(diary, None, "we land at 4pm, so 2 people friday at 7pm").draft.time == time(19)


def test_a_change_after_booking_is_not_a_second_table(diary):
    assert say(diary, None, "make it 9pm", has_booked=True).move == "manage"


LINES = [
    "yes",
    "no",
    "3",
    "8",
    "friday",
    "sunday",
    "7pm",
    "8pm",
    "the later one",
    "Jo Bloom",
    "07700 900803",
    "0770",
    "for 9",
]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(LINES), max_size=8))
def test_only_a_free_table_that_was_read_back_is_ever_confirmed(diary, lines):
    draft = READY
    for line in [*lines, "yes"]:
        step = say(diary, draft, line)
        if step.confirmed:
            assert (line, draft.next_question, step.draft.values) == ("yes", "confirm", draft.values)
            assert diary.restaurant.start_at(draft.date, draft.time) in diary.free_starts(draft.date, draft.party_size)
        draft = step.draft
