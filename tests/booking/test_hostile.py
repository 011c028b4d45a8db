"""No message makes the grammars, the responders or the dialogue raise, or hang."""

from dataclasses import replace
from datetime import date

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from maitre.booking.draft import FIELDS
from maitre.language.values import MOST_CHARACTERS, MOST_OF_A_KIND, read_values
from maitre.responders.subject import Choice, Subject
from tests.booking.chat import FRIDAY, READY

PHRASES = [
    "table for", "of us", "at", "half past", "pm", "th", "friday", "next month", "february", "in", "weeks", "not",
    "sorry", "yes", "no", "cancel", "change it to", "more", "fewer", "hours later", "my name is", "Ada", "and my wife",
    "07700 900801", "CD3FH4", "double", "allergic to", "is there parking?", "are you open on", "the duck", "is it",
    "seven", "0", "1", "7", "24", "31", "99", "999", "31/2", "0/0", "2099-99-99", "24:00", "1/2",
]  # fmt: skip
ODDITIES = "\0\ud800\udfff\u0301\u200b\u202e\u00a0\x1c\n²①٣७１½İıſßﬁﷺ😀+(-'’/.,:?_{%\\"
PIECES = st.sampled_from(PHRASES) | st.sampled_from(ODDITIES) | st.text(max_size=3)
MESSAGES = st.builds(
    lambda joint, pieces, times: (joint.join(pieces) * times)[:MOST_CHARACTERS],
    st.sampled_from([" ", "", ", "]),
    st.lists(PIECES, min_size=1, max_size=8),
    st.sampled_from([1, 1, 1, 1, 2, 200]),
)
STANDINGS = [
    lambda chat: chat,
    lambda chat: chat.at(READY),
    lambda chat: chat.having_booked(),
    lambda chat: chat.about_to("change", party_size=3),
    lambda chat: chat.about_to("cancellation"),
    *(lambda chat, field=field: chat.at(replace(READY, **{field: None})) for field in FIELDS),
]
SUBJECTS = [
    None,
    Subject("hours", day=FRIDAY),
    Subject("parking", is_entry=True),
    Subject("menu", choice=Choice(("Roast duck",))),
]
seeded = settings(max_examples=100, deadline=None, derandomize=True)


@seeded
@given(MESSAGES, st.sampled_from([None, "reference", *FIELDS]))
@example("Ada \ud800", "name")
def test_values_lie_within_the_message_and_are_few(tagger, text, asked):
    spans = read_values(text, asked, tagger)
    assert all(0 <= span.start < span.end <= len(text) for span in spans)
    assert sum(span.kind == "date" for span in spans) <= MOST_OF_A_KIND


@seeded
@given(st.lists(MESSAGES, min_size=1, max_size=2), st.sampled_from(STANDINGS))
def test_only_a_read_back_can_be_confirmed(new_chat, texts, standing):
    chat = standing(new_chat())
    for text in texts:
        was_read_back = chat.draft and chat.draft.next_question == "confirm"
        assert not chat.say(text).confirmed or was_read_back


@seeded
@given(MESSAGES, st.sampled_from(["ask_question", "ask_hours", "ask_menu", "inform"]), st.sampled_from(SUBJECTS))
def test_any_question_gets_a_reply(new_chat, text, intent, subject):
    assert new_chat().answerer.answers(text, intent, read_values(text), date(2027, 6, 2), subject).said


@pytest.mark.parametrize(
    ("text", "asked", "kind", "reading"),
    [
        ("a high chair " + "-" * 60 + "z", None, "note", "a high chair " + "-" * 60 + "z"),
        ("Ada Nwosu" + " that's" * 60 + " z", "name", "name", "Ada Nwosu"),
        ("07700 900801, 1 people plus me" + " +1 little 1" * 60 + " z", None, "phone", "07700 900801"),
    ],
    ids=["a note's tail", "words beside a name", "a list of guests"],
)
def test_what_once_took_exponential_time_is_read(tagger, text, asked, kind, reading):
    assert (kind, reading) in [(span.kind, span.reading) for span in read_values(text, asked, tagger)]


def test_a_flood_of_one_kind_hides_no_other_value():
    spans = read_values("friday " * 20 + "at 7pm, 07700 900801, one of us is vegan")
    assert [span.kind for span in spans] == ["date"] * MOST_OF_A_KIND + ["time", "phone", "note"]
