from datetime import date

import pytest

from maitre.language.values import read_values
from maitre.responders.questions import Answerer
from maitre.responders.subject import Subject

TODAY = date(2027, 6, 2)  # a Wednesday
PARKING = Subject("parking", is_entry=True)
SATURDAY = Subject("hours", day=date(2027, 6, 5))


@pytest.fixture(scope="module")
def answerer(restaurant, encoder):
    return Answerer(restaurant, encoder)


def follows(answerer, subject, text, asked=None, intent="ask_question"):
    return any(question.follows for question in answerer.questions(text, intent, read_values(text), subject, asked))


def last_answers(answerer, intent, *texts):
    subject = None
    for text in texts:
        found, subject, *_ = answerer.answers(text, intent, read_values(text), TODAY, subject)
    return [answer.text or " ".join([answer.name, *answer.values.values()]) for answer in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("will that be expensive?", True),
        ("how much?", True),
        ("Lovely, thanks. Are they lit at night?", True),
        ("do we need to reserve one?", True),
        ("what about Sundays?", True),
        ("is it free after 6pm?", True),
        ("is it possible to borrow a high chair?", False),
        ("is it ok if I bring a parrot?", False),
        ("does it have high chairs?", False),
        ("how can we pay?", False),
        ("do you accept cheques, or is it cards alone?", False),
        ("when do you close?", False),
        ("Friday at 7, is it free?", False),
        ("can you book it?", False),
        ("can we push it back an hour?", False),
        ("and that's everything", False),
        ("is there a chess night? is it free?", False),
    ],
)
def test_after_an_entry(answerer, text, expected):
    assert follows(answerer, PARKING, text) == expected


@pytest.mark.parametrize(
    ("subject", "text", "asked", "expected"),
    [
        (SATURDAY, "and Tuesday?", None, True),
        (SATURDAY, "tuesday", None, True),
        (SATURDAY, "the night before?", None, True),
        (SATURDAY, "Tuesday please", None, False),
        (SATURDAY, "and Tuesday for four?", None, False),
        (SATURDAY, "anything on Tuesday?", None, False),
        (SATURDAY, "Tuesday", "date", False),
        (SATURDAY, "Tuesday then", "date", False),
        (SATURDAY, "and Tuesday?", "date", True),
        (SATURDAY, "Tuesday", "confirm", False),
        (PARKING, "does that cost much?", "name", True),
        (PARKING, "is that ok?", "confirm", False),
        (PARKING, "could we do it at 8pm?", "confirm", False),
        (PARKING, "is it available at 8pm?", "time", False),
        (PARKING.older(), "does that cost much?", "name", False),
    ],
)
def test_a_follow_up_or_a_step_of_the_booking(answerer, subject, text, asked, expected):
    assert follows(answerer, subject, text, asked) == expected


def test_a_subject_lapses():
    assert PARKING.older().older().older() is None


def test_an_entry_is_given_again_with_a_caveat_and_an_unknown_subject_stays_unknown(answerer):
    entry = "There are six bays behind the bakery."
    assert last_answers(answerer, "ask_question", "is there parking?", "are they wide?") == ["all_i_know", entry]
    assert last_answers(answerer, "ask_question", "have you a garden?", "when is it open?") == ["dont_know"]


def test_days_count_from_the_last_one(answerer):
    said = last_answers(answerer, "ask_hours", "when do you open on Friday?", "and Saturday?", "and the next day?")
    assert said == ["hours_day Sunday 6 June 12 pm to 3 pm"]


@pytest.mark.parametrize(
    ("first", "then", "expected"),
    [
        ("do you serve duck?", "what's the price of that?", ["dish_marked Roast duck £21 meat"]),
        ("do you serve duck?", "has it got nuts?", ["dish_is_not_marked Roast duck nuts", "ask_the_kitchen"]),
        (
            "do you serve soup?",
            "is that ok for a coeliac?",
            ["dish_is_marked Leek soup gluten-free", "ask_the_kitchen"],
        ),
        ("do you serve posset?", "is there egg in it?", ["dish Lemon posset £7", "ask_the_kitchen"]),
        ("any vegetarian starters?", "and mains?", ["menu_marked Main: Walnut gnocchi (£15) vegetarian"]),
        ("starters without nuts?", "how about mains?", ["menu_avoiding Main: Roast duck (£21) nuts"]),
        ("which mains are there?", "and vegetarian?", ["menu_marked Main: Walnut gnocchi (£15) vegetarian"]),
        ("any vegan starters?", "list all the desserts", ["menu Dessert: Lemon posset (£7)"]),
    ],
)
def test_after_dishes(answerer, first, then, expected):
    assert last_answers(answerer, "ask_menu", first, then) == expected
