"""A project's task, from the guest's words, without Rasa. tests/installs plays conversations.yml on the real bot."""

from datetime import date, datetime, time

import pytest

from maitre.booking.diary import Diary
from maitre.booking.draft import Draft
from maitre.booking.meaning import understand
from maitre.booking.wishes import Wishes
from maitre.language.values import read_values
from maitre.tasks.hearing import begin, hear, turns_to_a_booking
from maitre.tasks.job import Job
from tests import bistro


class Hire:
    """No subclass of Task, which every bot in this process would then know of."""

    name = "hire"
    asks = {"party_size": "How many?", "date": "Which day?", "time": "When?", "occasion": "What for?"}  # noqa: RUF012
    read_back = "{party_size} on {date} at {time}, for {occasion}?"
    choices = {}  # noqa: RUF012


class Cake:
    name = "cake"
    asks = {"date": "When?", "flavour": "Which?", "candles": "Candles?", "inscription": "Saying?"}  # noqa: RUF012
    choices = {"flavour": ["lemon", "chocolate", "white chocolate"], "candles": ["yes", "no"]}  # noqa: RUF012
    read_back = "{flavour} on {date}, candles: {candles}, saying {inscription}?"


@pytest.fixture
def chat(restaurant, learned):
    diary = Diary(restaurant, restaurant.local(datetime.fromisoformat(bistro.NOW)), lambda *_: [])

    class Chat:
        def __init__(self, task=Hire, known=Draft(), opening=""):  # noqa: B008
            self.heard = begin(Job(task, "id"), known, Wishes(opening, tuple(read_values(opening))), diary)

        def meaning(self, text):
            asked = self.heard.job.next_question
            wishes = Wishes(text, tuple(read_values(text, asked, learned[1])), asked)
            return understand(wishes, dict(learned[0].rank(text)[:5]))

        def say(self, *texts):
            for text in texts:
                self.heard = hear(self.heard.job, self.meaning(text), diary, self.heard.job.next_question)
            return self.heard

        @property
        def question(self):
            return self.heard.job.question(diary)

    return Chat


def read_back(chat):
    guest = chat(opening="hire the room for 30 people on Monday at 11pm")
    guest.say("a retirement")
    return guest


def test_values_are_typed_and_not_held_against_the_book(chat):
    guest = read_back(chat)
    values = {"party_size": 30, "date": date(2027, 6, 7), "time": time(23), "occasion": "a retirement"}
    assert guest.heard.job.values == values
    assert guest.question.values["text"] == "30 people on Monday 7 June at 11 pm, for a retirement?"


@pytest.mark.parametrize(
    ("text", "agreed"),
    [
        ("yes", True),
        ("yes please, Monday is right", True),
        ("yes but make it 25 people", False),
        ("no", False),
        ("hmm", False),
        ("maybe", False),
        ("one moment", False),
        ("never mind", False),
    ],
)
def test_only_a_plain_yes_agrees(chat, text, agreed):
    assert read_back(chat).say(text).agreed is agreed


def test_a_yes_before_the_read_back_agrees_to_nothing(chat):
    heard = chat().say("yes")
    assert (heard.agreed, heard.job.next_question, "reprompt" in heard.tags) == (False, "party_size", True)


@pytest.mark.parametrize("objection", [("no", "Occasion"), ("the occasion is wrong",)])
def test_a_free_answer_can_be_put_right(chat, objection):
    guest = read_back(chat)
    assert guest.say(*objection).job.next_question == "occasion"
    heard = guest.say("a wake, never mind the retirement that we had planned")
    assert (heard.given_up, heard.job.values["occasion"][:6], heard.job.next_question) == (False, "a wake", "confirm")


@pytest.mark.parametrize(
    ("texts", "notice", "again"),
    [
        (["0 people"], "party_too_small", "party_size"),
        (["12", "1 June 2027"], "date_past", "date"),
        (["12", "Friday", "8pm", "long " * 200], "task_too_long", "occasion"),
        (["I want to speak to a person"], "staff", "party_size"),
    ],
)
def test_what_cant_be_taken_is_explained(chat, texts, notice, again):
    heard = chat().say(*texts)
    assert ([one.name for one in heard.notices], heard.job.next_question) == ([notice], again)


def test_a_doubtful_value_is_asked_about(chat):
    guest = chat()
    guest.say("4 people", "Friday or Saturday")
    assert guest.question.buttons == ("Friday 4 June", "Saturday 5 June")
    assert guest.say("the second").job.values["date"] == date(2027, 6, 5)


def test_what_the_chat_knows_is_taken_over_only_to_be_read_back(chat):
    known = Draft(party_size=4, name="Ada", wished_date=date(2027, 6, 7))
    assert chat(known=known).heard.job.draft == Draft(party_size=4, date=date(2027, 6, 7))
    unconfirmed = type("Unconfirmed", (Hire,), {"read_back": None})
    assert chat(unconfirmed, known).heard.job.draft == Draft()


@pytest.mark.parametrize(
    ("text", "leaves"),
    [("a table for four", False), ("just book me a table for 2 on Friday", True), ("cancel my booking CD3FH4", True)],
)
def test_only_a_plain_request_leaves_it_for_a_booking(chat, text, leaves):
    guest = chat()
    assert turns_to_a_booking(guest.heard.job, guest.meaning(text), certain=True) is leaves


@pytest.fixture
def cake(chat):
    guest = chat(Cake, opening="a lemon cake for Saturday")
    assert guest.question.buttons == ("yes", "no")
    assert guest.say("no").job.next_question == "inscription"
    return guest


@pytest.mark.parametrize(
    ("text", "inscription", "day"),
    [
        ("Goodbye and good luck Dave", "Goodbye and good luck Dave", 5),
        ("See you on Sunday", "See you on Sunday", 5),
        ("actually make it Sunday", None, 6),
        ("hmm not sure", None, 5),
        ("I also need a table for 6 that night at 8", None, 5),
    ],
)
def test_a_free_answer_is_kept_unless_it_is_plainly_something_else(cake, text, inscription, day):
    heard = cake.say(text)
    assert (heard.job.values["inscription"], heard.job.values["date"].day, heard.given_up) == (inscription, day, False)


@pytest.mark.parametrize("text", ["stop", "never mind", "cancel", "oh forget it, thanks"])
def test_plain_words_stop_at_a_free_question_too(cake, text):
    assert cake.say(text).given_up


@pytest.mark.parametrize(
    ("texts", "changed"),
    [
        (["no, make it chocolate"], {"flavour": "chocolate"}),
        (["no", "white chocolate"], {"flavour": "white chocolate"}),
        (["not lemon, chocolate"], {"flavour": "chocolate"}),
        (["flavour", "strawberry"], {"flavour": None}),
        (["change the inscription to Well done, Di"], {"inscription": "Well done, Di"}),
    ],
)
def test_a_value_of_the_tasks_own_is_put_right_at_the_read_back(cake, texts, changed):
    before = cake.say("Happy birthday").job.values
    heard = cake.say(*texts)
    assert (heard.job.values, heard.agreed) == (before | changed, False)


def test_an_allergy_is_kept_and_a_yes_changes_no_choice(cake):
    heard = cake.say("Happy birthday", "yes but my son has a nut allergy")
    assert (heard.agreed, [notice.name for notice in heard.notices]) == (False, ["task_noted"])
    heard = cake.say("yes")
    assert (heard.agreed, heard.job.values["candles"], "nut allergy" in heard.job.draft.notes[0]) == (True, "no", True)
