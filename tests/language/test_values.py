from dataclasses import replace
from datetime import date

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from evaluation.study.terms import REFERENCE_ALPHABETS
from maitre.language.calendar import possible_days
from maitre.language.phones import full_number
from maitre.language.phrasing import say_day, say_time
from maitre.language.readings import Span, TimeReading
from maitre.language.shifts import Shift, read_shift
from maitre.language.values import read_values

TODAY = date(2027, 6, 2)  # a Wednesday
seeded = settings(derandomize=True, deadline=None, max_examples=150)


def readings(kind, text, asked=None):
    return [span.reading for span in read_values(text, asked) if span.kind == kind]


def days(text, order="DMY", asked=None):
    return possible_days(readings("date", text, asked), TODAY, order)


@pytest.mark.parametrize(
    ("text", "asked", "size"),
    [
        ("a table for three", None, 3),
        ("there'll be 7", None, 7),
        ("party of twelve", None, 12),
        ("2 adults and 3 kids", None, 5),
        ("my partner and I", None, 2),
        ("me plus 4", None, 5),
        ("only myself", None, 1),
        ("I'll be eating alone", None, 1),
        ("book 3 at 6 today", None, 3),
        ("it's for my boss, 6 people", None, 6),
        ("could the 3 of us have lunch", None, 3),
        ("put down 3 for sunday", None, 3),
        ("me, 2 people from work", "party_size", 3),
        ("pencil 5 in for sunday", None, 5),
        ("pop 5 down for sunday", None, 5),
        ("three couples", None, 6),
        ("six plus me", "party_size", 7),
        ("3 of us and my gran", None, 4),
        ("2 of us and my wife is vegan", None, 2),
        ("me, my son and both his parents", None, 4),
        ("two from work and three from home, making five", "party_size", 5),
        ("her and her sister and two colleagues", None, 4),
        ("for 3, sorry 5", None, 5),
        ("the pair of us", None, 2),
        ("a round dozen", None, 12),
        ("table 4 3 people", None, 3),
        ("how many: 6", None, 6),
        ("about 6", "party_size", 6),
        ("sevne", "party_size", 7),
        ("me, Jess, Tom and Aaliyah", "party_size", 4),
        ("taking my mum and dad out", None, 3),
        ("my wife and I plus our 12 year old twins", "party_size", 4),
        ("4 grownups and a 7 year old", None, 5),
        ("six, not counting myself", "party_size", 7),
        ("we were 7 but one dropped out", "party_size", 6),
        ("hoping to bring 4 people", None, 4),
        ("we will now be 6", None, 6),
        ("for 4, with a booster for one of them", None, 4),
        ("5 of us, and one of us is vegan", None, 5),
    ],
)
def test_party(text, asked, size):
    assert readings("party_size", text, asked) == [size]


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Pardon me, I need a table", None),
        ("for 2 hours", None),
        ("for one of my clients", None),
        ("my wife and I and our neighbours", None),
        ("one moment", "party_size"),
        ("tell me one more time", None),
        ("a booth if there's one going", None),
        ("one guest is vegan", None),
        ("I must ask the family first", None),
        ("four of us plus whoever is around", "party_size"),
        ("my husband and I used to come", None),
        ("fine", "party_size"),
    ],
)
def test_no_party(text, asked):
    assert readings("party_size", text, asked) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tonight", [(6, 2)]),
        ("tmrw", [(6, 3)]),
        ("the day after tomorrow", [(6, 4)]),
        ("this friday", [(6, 4)]),
        ("saterday", [(6, 5)]),
        ("wednesday", [(6, 9)]),
        ("next friday", [(6, 4), (6, 11)]),
        ("next tuesday", [(6, 8)]),
        ("a week on friday", [(6, 11)]),
        ("in 3 days", [(6, 5)]),
        ("the twenty-first", [(6, 21)]),
        ("the 1st", [(7, 1)]),
        ("July 4th", [(7, 4)]),
        ("second Sunday of July", [(7, 11)]),
        ("the last day in June", [(6, 30)]),
        ("forget friday, saturday", [(6, 5)]),
        ("6/7", [(7, 6)]),
        ("2027-07-09", [(7, 9)]),
        ("friday the 5th", [(6, 4), (6, 5)]),
        ("friday, sorry, saturday", [(6, 5)]),
        ("not friday, sunday", [(6, 6)]),
        ("tomorrow week", [(6, 10)]),
        ("in a week tomorrow", [(6, 10)]),
        ("the 15th of next month", [(7, 15)]),
        ("the last saturday of this month", [(6, 26)]),
        ("not this saturday, the one after", [(6, 12)]),
        ("10 days from now", [(6, 12)]),
        ("easter sunday", [(4, 16)]),
        ("I'll ask my wife first", []),
        ("the first free table, or the second sitting", []),
        ("is the first free?", [(7, 1)]),
        ("31 june", []),
        ("we came last friday", []),
        ("may I book for my 40th birthday", []),
    ],
)
def test_day(text, expected):
    assert [(day.month, day.day) for day in days(text)] == expected


def test_the_restaurant_decides_the_order_of_day_and_month():
    assert days("6/7", "MDY") == [date(2027, 6, 7)]


@pytest.mark.parametrize(
    ("text", "asked", "expected"),
    [
        ("7pm", None, (19, 0, False)),
        ("19:30", None, (19, 30, False)),
        ("20h15", None, (20, 15, False)),
        ("at 7.45", None, (7, 45, True)),
        ("half six", None, (6, 30, True)),
        ("quarter to eight", None, (7, 45, True)),
        ("8ish", None, (8, 0, True)),
        ("the film starts at 9 so 6pm", None, (18, 0, False)),
        ("half past midnight", None, (0, 30, False)),
        ("half nine's fine", "time", (9, 30, True)),
        ("7 and a half", "time", (7, 30, True)),
        ("in half an hour", None, (0, 30, False, True)),
        ("midday", None, (12, 0, False)),
        ("12:30 noon", None, (12, 30, True)),
        ("tonight at 9", None, (21, 0, False)),
        ("8", "time", (8, 0, True)),
        ("8pm is too late, 6pm", "time", (18, 0, False)),
    ],
)
def test_time(text, asked, expected):
    assert readings("time", text, asked) == [TimeReading(*expected)]


@pytest.mark.parametrize(
    ("text", "shift"),
    [
        ("an hour later", Shift(minutes=60)),
        ("bring it forward by half an hour", Shift(minutes=-30)),
        ("a day later and 45 mins earlier", Shift(minutes=-45, days=1)),
        ("two more people", Shift(heads=2)),
        ("my parents can't come", Shift(heads=-2)),
        ("same time", Shift(same=("time",))),
        ("later", Shift()),
        ("what if we are 10 minutes late?", Shift()),
    ],
)
def test_shift(text, shift):
    assert replace(read_shift(text), from_a_named_day=False) == shift


@pytest.mark.parametrize(
    ("text", "asked", "reference"),
    [
        ("booking cd3fh4 please", None, "CD3FH4"),
        ("WK7-TM9", None, "WK7TM9"),
        ("C D 3 F H 4", "reference", "CD3FH4"),
        ("charlie delta three foxtrot hotel four", "reference", "CD3FH4"),
        ("ref ABC123", None, "ABC123"),
    ],
)
def test_a_reference_is_read_whole(text, asked, reference):
    assert [(span.kind, span.reading) for span in read_values(text, asked)] == [("reference", reference)]


@pytest.mark.parametrize(
    ("text", "region", "number"),
    [
        ("07700 900802", "GB", "+447700900802"),
        ("it's +44 (0)113 496 0802", "GB", "+441134960802"),
        ("oh double seven double oh nine oh oh eight oh two", "GB", "+447700900802"),
        ("+1 212 555 0102", "GB", "+12125550102"),
        ("area code 212, 555 0102", "US", "+12125550102"),
        ("212/555-0102", "US", "+12125550102"),
        ("07700 9 double 0 802", "GB", "+447700900802"),
        ("+33 6 39 98 12 34", "GB", "+33639981234"),
        ("07700 9008", "GB", None),
    ],
)
def test_phone(text, region, number):
    (span,) = read_values(text, "phone")
    assert (span.kind, full_number(span.reading, region)) == ("phone", number)


@seeded
@given(st.dates(TODAY, date(2027, 11, 29)), st.times(), st.sampled_from(["DMY", "MDY"]))
def test_the_bot_reads_its_own_buttons(day, at, order):
    assert days(say_day(day, order), order) == [day]
    assert readings("time", say_time(at)) == [TimeReading(at.hour, at.minute)]


PIECES = [
    "for",
    "4",
    "at",
    "7:30",
    "Friday",
    "may",
    "the",
    "31st",
    "/",
    "0",
    "name",
    "Jo",
    "+44",
    "İ",
    "½",
    "²",
    ",",
    "\n",
]


@seeded
@given(
    st.text(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join),
    st.sampled_from([None, "party_size", "date", "time", "name", "phone"]),
)
def test_any_text_gives_spans_that_lie_in_it_and_survive_the_tracker(text, asked):
    for span in read_values(text, asked):
        assert 0 <= span.start < span.end <= len(text)
        assert Span.from_entity(span.as_entity()) == span


@settings(derandomize=True, deadline=None, max_examples=1000)
@given(st.tuples(*map(st.sampled_from, REFERENCE_ALPHABETS)).map("".join), st.booleans())
@example("PM4PM7", False)
def test_any_reference_that_the_book_gives_is_read_and_disturbs_nothing(reference, lower):
    spans = read_values(f"move {reference.lower() if lower else reference} to 8pm")
    assert [span.reading for span in spans] == [reference, TimeReading(20)]
