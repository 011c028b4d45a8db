import pytest

from maitre.booking.meaning import understand
from maitre.language.values import read_values


def meaning(text, intent, asked="confirm", confidence=0.99):
    return understand(text, intent, confidence, read_values(text, asked))


@pytest.mark.parametrize(
    "text",
    [
        "yes",
        "Excellent, ta!",
        "👍",
        "yeah go ahead",
        "YES THANKS PET",
        "no problem",
        "no errors that I see, go ahead",
        "yes, can't wait",
        "ok, have a good day",
    ],
)
def test_a_yes_needs_no_help_from_the_classifier(text):
    assert meaning(text, "greet").yes


@pytest.mark.parametrize(
    "text",
    [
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
        "sure, if it's by the window",
        "yes, hang on",
        "don't book it",
    ],
)
def test_the_classifier_alone_never_makes_a_yes(text):
    assert not meaning(text, "affirm").yes


@pytest.mark.parametrize(
    ("text", "intent", "gives_up"),
    [
        ("forget it", "inform", True),
        ("we have changed our plans", "give_up", True),
        ("never mind, make it 8pm", "give_up", False),
        ("no, cancel it", "ask_question", True),
        ("just a minute", "give_up", False),
        ("go with the later one", "give_up", False),
        ("I'll try again later", "give_up", True),
    ],
)
def test_giving_up(text, intent, gives_up):
    assert meaning(text, intent).gives_up == gives_up


@pytest.mark.parametrize(
    ("text", "guess", "settled"),
    [
        ("we would love a reservation", "manage_booking", "book_table"),
        ("Booking: 4 people, 5 June, 19:00", "manage_booking", "book_table"),
        ("move my booking to 5 June at 19:00 for 4", "book_table", "manage_booking"),
        ("order us a cab for 4 at 9pm", "book_table", "out_of_scope"),
        ("a table for 2 before we get a train", "book_table", "book_table"),
    ],
)
def test_telling_words_outrank_the_classifier(text, guess, settled):
    assert meaning(text, guess, asked=None).intent == settled


def test_a_name_that_the_classifier_has_never_seen_is_still_a_name():
    assert [span.reading for span in meaning("tariq zubair", "out_of_scope", "name").values] == ["Tariq Zubair"]
