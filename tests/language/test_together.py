"""Any way of writing a party, a day, a time and a number, in any order, reads as it does alone."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maitre.language.calendar import possible_days
from maitre.language.phones import full_number
from maitre.language.values import read_values

TODAY = date(2027, 6, 2)
WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
PARTIES = ["for {n}", "{n} people", "{w} of us", "party of {n}", "table for {w}", "{n} ppl", "{n} adults", "we are {n}"]
DAYS = ["{d:%A} {nth}", "{d:%a} the {nth}", "the {nth}", "on {nth} {d:%B}", "{d.day} {d:%B}", "{d:%b} {nth}"]
DAYS += ["{d:%B} {d.day}", "{d:%d/%m}", "{d:%d/%m/%y}", "{d:%Y-%m-%d}", "{d:%A} {d.day} {d:%b}"]
TIMES = ["{h}.{m:02}pm", "at {h}:{m:02}", "{H}:{m:02}", "{h}:{m:02} PM", "at {H}{m:02}", "{h}.{m:02}", "@ {h}.{m:02}"]
ON_THE_HOUR = ["{h}pm", "at {h}", "at {w}", "{h} o'clock", "around {h}", "{h}ish"]
PHONES = ["07700 900812", "07700900812", "+44 7700 900812", "tel 07700 900 812"]


@st.composite
def requests(draw):
    size, day = draw(st.integers(1, 10)), date(2027, 6, draw(st.integers(3, 30)))
    hour, minute = draw(st.sampled_from([1, 2, 5, 6, 7, 8, 9])), draw(st.sampled_from([0, 0, 15, 30, 45]))
    nth = f"{day.day}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(day.day % 20, 'th') }"
    parts = [
        draw(st.sampled_from(PARTIES if size > 1 else PARTIES[:2])).format(n=size, w=WORDS[size]),
        draw(st.sampled_from(DAYS)).format(d=day, nth=nth),
        draw(st.sampled_from(TIMES if minute else ON_THE_HOUR)).format(h=hour, H=hour + 12, m=minute, w=WORDS[hour]),
        draw(st.sampled_from(PHONES)),
    ]
    return draw(st.sampled_from([" ", ", "])).join(draw(st.permutations(parts))), size, day, (hour, minute)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=1000)
@given(requests())
def test_values_do_not_disturb_each_other(request):
    text, size, day, at = request
    spans = read_values(text)

    def of(kind):
        return [span.reading for span in spans if span.kind == kind]

    assert of("party_size") == [size]
    assert possible_days(of("date"), TODAY, "DMY") == [day]
    assert [(reading.hour % 12, reading.minute) for reading in of("time")] == [at]
    assert [full_number(number, "GB") for number in of("phone")] == ["+447700900812"]
