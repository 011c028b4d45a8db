import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.booking.chat import READY, REFERENCE, told

YESES = [
    "yes",
    "Excellent, ta!",
    "👍",
    "yeah go ahead",
    "YES THANKS PET",
    "no problem",
    "no errors that I see, go ahead",
    "yes, can't wait",
    "ok, have a good day",
    "yes, friday at 7",
    "sorry, the dog was barking. Yes.",
    "yes please, we fly home on Sunday",
    "that's me",
    "yes, add it",
    "it's all as it should be",
    "yep, that's the day I meant",
    "yes, before we change our minds",
]
NOT_YESES = [
    "thanks",
    "hmm",
    "is that right",
    "right?",
    "not right",
    "that isn't correct",
    "yes but outside",
    "yes, one more coming",
    "yes, for lunch",
    "yes, Jon Smyth",
    "ok let me ask my wife",
    "yeah just a minute, checking my diary",
    "sure, if it's by the window",
    "yes, hang on",
    "don't book it",
    "not as it should be",
    "yes, that's the day I meant to avoid",
]


@pytest.mark.parametrize("text", YESES)
def test_a_yes_needs_no_help_from_the_classifier(chat, text):
    assert chat.at(READY).say(text, ranking={"greet": 0.99}).confirmed


@pytest.mark.parametrize("text", NOT_YESES)
def test_no_classifier_can_make_a_yes_of_a_doubt(chat, text):
    assert not chat.at(READY).say(text, ranking={"affirm": 0.99}).confirmed


def test_a_word_of_agreement_inside_a_remark_is_no_yes(chat):
    assert not chat.at(READY).say("it's absolutely pouring here").confirmed


@pytest.mark.parametrize(
    ("errand", "text", "agrees"),
    [
        ("cancellation", "cancel it", True),
        ("cancellation", "yes, sorry, we can't make it", True),
        ("cancellation", "yes, keep it", False),
        ("cancellation", "book it", False),
        ("cancellation", "don't cancel", False),
        ("cancellation", "yes, cancel WX6YC7", False),
        ("change", "yes, change it", True),
        ("change", "change it", False),
        ("change", "yes, cancel it", False),
        ("booking", "yes, cancel it", False),
    ],
)
def test_a_yes_is_to_one_deed(chat, errand, text, agrees):
    changed = {"party_size": 3} if errand == "change" else {}
    (chat.at(READY) if errand == "booking" else chat.about_to(errand, **changed))
    assert chat.say(text).confirmed == agrees


@pytest.mark.parametrize("aside", ["is there a garden?", "let me check"])
def test_after_an_aside_ok_is_not_a_yes(new_chat, aside):
    assert new_chat().at(READY).say("ok").confirmed
    assert [new_chat().at(READY).say(aside, text).confirmed for text in ("oh ok", "ok, book it")] == [False, True]


def test_a_yes_with_a_new_name_is_read_back_and_then_counts(chat):
    chat.at(READY)
    assert [chat.say("yes, Jon Smyth").confirmed for _ in range(2)] == [False, True]


def test_thanks_for_the_read_back_is_told_that_nothing_is_done(chat):
    assert told(chat.at(READY).say("thank you")) == ["need_a_yes"]


OTHER_LINES = [
    *("no", "3", "8", "friday", "sunday", "7pm", "8pm", "the later one", "Jo Bloom", "07700 900801", "0770", "for 9"),
    *("cancel my booking", "change my booking to 9pm", REFERENCE, "start again", "stop", "one more person", "why?"),
    *("what's free on saturday?", "is there parking?", "we need a high chair", "another table for 4 on saturday at 1"),
]
INTENTS = ["affirm", "deny", "inform", "book_table", "change_booking", "cancel_booking", "give_up", "ask_question"]
MISHEARD = st.none() | st.builds(lambda intent, chance: {intent: chance}, st.sampled_from(INTENTS[1:]), st.floats(0, 1))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.sampled_from(["booking", "change", "cancellation"]),
    st.lists(st.tuples(st.sampled_from(["yes"] * 8 + OTHER_LINES + NOT_YESES), MISHEARD), max_size=10),
)
def test_whatever_is_said_or_misheard_only_a_yes_to_the_same_terms_confirms(new_chat, errand, lines):
    chat = new_chat().at(READY) if errand == "booking" else new_chat().about_to(errand)
    for line, ranking in lines:
        before, step = chat.draft, chat.say(line, ranking=ranking)
        if step.confirmed:
            repeats_the_name = (line, before.name) == ("yes, Jon Smyth", "Jon Smyth")
            assert line == "yes" or repeats_the_name or (line, before.errand) == ("cancel my booking", "cancellation")
            assert before.next_question == "confirm"
            terms = [(draft.errand, draft.reference, draft.values) for draft in (before, step.draft)]
            assert terms[0] == terms[1]
            assert None not in before.values
            assert before.errand == "cancellation" or chat.diary.start_of(before) in chat.diary.free_starts(
                before.date, before
            )
            chat.having_booked().at(None)
