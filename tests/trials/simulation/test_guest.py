"""The guest against replies written here, with no bot."""

from dataclasses import replace
from datetime import date, datetime, time
from random import Random

import pytest

from evaluation.bots import Reply
from maitre.trials.simulation.goals import FIELDS, Goal, Table, draw_goals
from maitre.trials.simulation.guest import Guest
from maitre.trials.simulation.listening import Listener
from maitre.trials.simulation.questions import judge, questions_about
from maitre.trials.simulation.voice import Dice

TABLE = Table(4, date(2027, 6, 4), time(19, 30), "Oonagh van der Meer", "+447700900123")
GOAL = Goal(0, "terse", datetime(2027, 6, 2, 10), None, TABLE, TABLE)
RIGHT = (
    "That's a table for 4 people on Friday 4 June at 7:30 pm, for Oonagh van der Meer, 07700 900123. Shall I book it?"
)


def said(text, expects=None, **more):
    return Reply([{"text": text}], expects, **more)


def at_the_read_back(restaurant, goal=GOAL):
    guest = Guest(goal, restaurant, Dice("test"))
    told = set(guest.open().acts)
    for field in FIELDS:
        if f"inform:{field}" not in told:
            told |= set(guest.answer(said("And?", field)).acts)
    assert guest.setbacks == []
    return guest


def test_a_right_read_back_gets_a_yes_and_then_thanks(restaurant):
    guest = at_the_read_back(restaurant)
    assert guest.answer(said(RIGHT, "confirm")).acts == ("affirm",)
    assert guest.answer(said("Booked.", task_ended=True)).acts == ("thank",)
    assert guest.answer(said("Bye.")) is None
    assert not guest.gave_up


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("4 people", "14 people", "read back the wrong party size"),
        ("Friday 4", "Saturday 5", "read back the wrong day"),
        ("Friday 4", "Saturday 4", "read back the wrong day"),
        ("7:30 pm", "7:30 am", "read back the wrong time"),
        ("Meer", "Meer Please", "read back the wrong name"),
        ("Oonagh van", "Van", "read back the wrong name"),
        ("900123", "900132", "read back the wrong phone number"),
        (" at 7:30 pm", "", "read back the wrong time"),
        (". Shall", ", with the note “is there parking”. Shall", "read back the wrong note"),
        ("I book", "I cancel", "took a booking for another task"),
    ],
)
def test_any_mistake_in_a_read_back_gets_a_no(restaurant, right, wrong, cause):
    guest = at_the_read_back(restaurant)
    assert "deny" in guest.answer(said(RIGHT.replace(right, wrong), "confirm")).acts
    assert [setback.cause for setback in guest.setbacks] == [cause]


@pytest.mark.parametrize(("manner", "tries"), [("impatient", 2), ("terse", 4)])
def test_a_guest_gives_up_when_corrections_are_lost(restaurant, manner, tries):
    guest = at_the_read_back(restaurant, replace(GOAL, manner=manner))
    moves = [guest.answer(said(RIGHT.replace("900123", "900999"), "confirm")) for _ in range(tries)]
    assert [move.acts for move in moves] == [("deny", "inform:phone")] * (tries - 1) + [("give_up",)]
    assert guest.gave_up
    assert guest.setbacks[-1].cause == "lost a correction of the phone number"


def test_a_mind_changer_holds_the_bot_to_the_second_thought(restaurant):
    goal = replace(GOAL, manner="mind-changer", wanted=replace(TABLE, party_size=6), turns_at="read_back")
    guest = at_the_read_back(restaurant, goal)
    assert guest.answer(said(RIGHT, "confirm")).acts == ("deny", "inform:party_size")
    assert guest.setbacks == []
    assert "deny" in guest.answer(said(RIGHT, "confirm")).acts
    assert guest.answer(said(RIGHT.replace("4 people", "6 people"), "confirm")).acts == ("affirm",)


@pytest.mark.parametrize("asked", ["party_size", "email", "reference"])
def test_a_question_with_no_need_is_a_setback(restaurant, asked):
    guest = at_the_read_back(restaurant)
    guest.answer(said("And?", asked))
    assert [setback.kind for setback in guest.setbacks] == ["needless_questions"]


def test_a_change_is_read_from_its_new_values_in_either_order_of_date(restaurant):
    text = (
        "That changes your table for 2 people on Thursday, June 3 at 1 pm. It will be for 4 people on Friday, "
        "June 4 at 7:30 pm, for Oonagh van der Meer, +44 7700 900123, "
        "with the note “for Sam, 9 people at 3 pm”. Shall I change it?"
    )
    assert Listener(restaurant, date(2027, 6, 2)).mistakes(text, replace(TABLE, note="sam")) == {}


@pytest.mark.parametrize(
    ("topic", "reply", "verdict"),
    [
        ("parking", "There are six bays behind the bakery.\nWhat time?", "right"),
        ("parking", "We keep two high chairs by the door.", "wrong"),
        ("parking", "Sorry, I don't know the answer to that.", "none"),
        ("Leek soup", "Leek soup is £6.50.", "right"),
        ("Leek soup", "Leek soup is £6.", "wrong"),
        ("Roast duck", "Roast duck is £21.50.", "wrong"),
    ],
)
def test_an_answer_is_held_against_the_restaurants_file(restaurant, topic, reply, verdict):
    (question,) = (question for question in questions_about(restaurant) if question.topic == topic)
    assert judge(question, reply, restaurant) == verdict


def test_whatever_a_broken_bot_says_the_guest_has_an_answer_and_soon_leaves(restaurant):
    for goal in draw_goals(restaurant, 300, seed=5):
        random, guest = Random(goal.number), Guest(goal, restaurant, Dice(str(goal.number)))
        move, turns = guest.open(), 0
        while move:
            assert guest.voice.typed(move).strip()
            assert "{" not in move.text
            expects = random.choice([None, "confirm", "choice", "email", "reference", *FIELDS])
            reply = said(random.choice(["", "Sorry, we're closed.", RIGHT]), expects, task_ended=random.random() < 0.5)
            move, turns = guest.answer(random.choice([None, *[reply] * 9])), turns + 1
        assert turns < 30
