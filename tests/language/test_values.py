from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maitre.language.calendar import possible_days
from maitre.language.phones import full_number
from maitre.language.phrasing import say_day, say_time
from maitre.language.readings import Span, TimeReading
from maitre.language.times import read_shift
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
    ("text", "minutes"),
    [("an hour later", 60), ("half an hour sooner", -30), ("45 mins later", 45), ("same time", 0), ("later", None)],
)
def test_shift(text, minutes):
    assert read_shift(text) == minutes


@pytest.mark.parametrize(
    ("text", "asked", "name"),
    [
        ("my name is April Showers", None, "April Showers"),
        ("under o'neill please", None, "O'Neill"),
        ("Zoë Adébáyọ̀ here", None, "Zoë Adébáyọ̀"),
        ("name: Monday Eze", None, "Monday Eze"),
        ("Rhodes, party of 4", None, "Rhodes"),
        ("4 | Friday | Ines Duarte | 07700 900802", None, "Ines Duarte"),
        ("Dear Bistro Nine, a table for 2.\nYours truly,\nEnid Marsh", None, "Enid Marsh"),
        ("name is Pat Quill numbr 07700 900802", None, "Pat Quill"),
        ("ruud van der berg", "name", "Ruud van der Berg"),
        ("Thu Tran", "name", "Thu Tran"),
        ("Billy Sunday", "name", "Billy Sunday"),
        ("Amy Down", "name", "Amy Down"),
        ("Amy Please", "name", "Amy"),
        ("You can hold it for Min Park", "name", "Min Park"),
        ("Is Rosa Conti. Tel 07700 900802. Prego", None, "Rosa Conti"),
        ("hiya pal Dev Rao here", None, "Dev Rao"),
        ("My Tran", "name", "My Tran"),
        ("王伟", "name", "王伟"),
    ],
)
def test_name(text, asked, name):
    assert readings("name", text, asked) == [name]
    assert readings("date", text.replace("| Friday ", ""), asked) == []


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("why do you need that?", "name"),
        ("make it Friday", "name"),
        ("Home 0113 496 0802", "phone"),
        ("I'm hungry", None),
        ("coming from New Delhi, mobile's 07700 900802", None),
    ],
)
def test_no_name(text, asked):
    assert readings("name", text, asked) == []


@pytest.mark.parametrize(
    ("text", "region", "number"),
    [
        ("07700 900802", "GB", "+447700900802"),
        ("it's +44 (0)113 496 0802", "GB", "+441134960802"),
        ("oh double seven double oh nine oh oh eight oh two", "GB", "+447700900802"),
        ("+1 212 555 0102", "GB", "+12125550102"),
        ("area code 212, 555 0102", "US", "+12125550102"),
        ("212/555-0102", "US", "+12125550102"),
        ("07700 9008", "GB", None),
    ],
)
def test_phone(text, region, number):
    (span,) = read_values(text, "phone")
    assert (span.kind, full_number(span.reading, region)) == ("phone", number)


def test_one_message_carries_all_five_values():
    text = "4 people 5/6 7:30pm Kim Lo 07700900802"
    assert [(span.kind, text[span.start : span.end]) for span in read_values(text)] == [
        ("party_size", "4"),
        ("date", "5/6"),
        ("time", "7:30pm"),
        ("name", "Kim Lo"),
        ("phone", "07700900802"),
    ]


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
