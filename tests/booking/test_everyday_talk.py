"""Kinds of talk that simulated guests showed the bot to miss, each in other words than theirs."""

from dataclasses import replace
from datetime import date, time

import pytest

from maitre.booking.draft import Draft
from tests.booking.chat import FRIDAY, READY, SATURDAY, told


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("I volunteered to find us a table for 4 on Saturday at 7pm", (4, SATURDAY, time(19))),
        ("we promised we'd get a table for 3 on Saturday", (3, SATURDAY, None)),
        ("I'd like a table on Saturday, to judge for myself", (None, SATURDAY, None)),
        ("a table for sevne on saturday at half eihgt", (7, SATURDAY, time(20, 30))),
        ("table for 2 guetss on 5 jnue at quarter pas 9 in the evening", (2, SATURDAY, None)),
        ("wed love a table for 2", (2, None, None)),
        ("a table for 2 wed at 7", (2, date(2027, 6, 9), time(19))),
    ],
)
def test_a_request_is_read_whole(chat, text, values):
    assert chat.say(text).draft.values[:3] == values


@pytest.mark.parametrize(
    ("text", "day"),
    [("one thing first. is there parking?", None), ("the first", date(2027, 7, 1)), ("maybe first", date(2027, 7, 1))],
)
def test_first_is_a_day_only_as_an_answer(chat, text, day):
    assert chat.at(Draft(2)).say(text).draft.date == day


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("close, but we asked for Saturday", {"date": SATURDAY}),
        ("no, I requested 4 people", {"party_size": 4}),
        ("the name should say Ida Brightwell", {"name": "Ida Brightwell"}),
        ("can it be under Tennyson instead?", {"name": "Tennyson"}),
    ],
)
def test_a_correction_is_taken(chat, text, change):
    assert chat.at(READY).say(text).draft.bare == replace(READY, **change)


def test_a_weekday_that_is_objected_to_is_the_coming_one(chat):
    assert chat.at(replace(READY, date=date(2027, 6, 25))).say("no", "Friday").draft.date == FRIDAY


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("that'd be Salmon", "Salmon"),
        ("Curry is my surname", "Curry"),
        ("Annika van den Bos is the name", "Annika van den Bos"),
        ("It will be Hazlitt, thank you kindly", "Hazlitt"),
        ("That would be Friday", None),
    ],
)
def test_a_name_that_is_presented_as_one_is_taken_whole(chat, text, name):
    assert chat.at(replace(READY, name=None)).say(text).draft.name == name


def test_wondering_if_is_a_request_and_not_a_supposition(chat):
    assert chat.having_booked().say("I was wondering if we could move it an hour earlier").draft.time == time(18)


@pytest.mark.parametrize("errand", ["change", "cancellation"])
@pytest.mark.parametrize("text", ["hang on, don't do it", "wait, let's stick to the original plan"])
def test_second_thoughts_keep_the_booking(chat, errand, text):
    assert told(chat.about_to(errand, party_size=4).say(text)) == ["left_as_it_is"]


def test_not_yet_is_only_a_pause(chat):
    assert told(chat.about_to("cancellation").say("wait, don't do it yet")) == ["take_your_time"]


@pytest.mark.parametrize("text", ["reservation details", "booking info please", "can you remnid me of my bookng"])
def test_a_terse_lookup_starts_no_booking(chat, text):
    assert chat.say(text).draft.errand == "lookup"


@pytest.mark.parametrize(
    ("text", "agrees"), [("corrcet, go ahaed", True), ("yes but wiat", False), ("ok wrnog", False)]
)
def test_a_slip_neither_loses_a_yes_nor_hides_a_doubt(chat, text, agrees):
    assert chat.at(READY).say(text).confirmed == agrees


def test_a_reference_may_hold_what_looks_like_a_time(chat):
    assert chat.say("cancel booking CD7 PM4").draft.reference == "CD7PM4"


@pytest.mark.parametrize(
    "text",
    ["I drive past your garden daily. A table for 2 please", "table for 2. While I remember: is there a terrace?"],
)
def test_a_mention_is_no_seating_wish(chat, text):
    assert chat.say(text).draft.notes == ()


def test_an_enquiry_moves_to_the_day_that_is_asked_about(chat):
    assert chat.say("what's free on Friday for 4?", "how is Saturday looking?").enquiry.date == SATURDAY
