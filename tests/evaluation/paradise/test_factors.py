import pandas as pd
import pytest

from evaluation import InputError, read_logs
from evaluation.paradise.factors import factor_table
from evaluation.paradise.ratings import choose_instrument, people

FORMS = {"rating": [4], "sus": [3] * 10, "cuq": [3] * 16}


def factors_of(logs):
    return factor_table(read_logs(logs)).iloc[0].to_dict()


@pytest.mark.parametrize(
    ("tasks", "success"),
    [
        ([("book", "completed")], 1),
        ([("book", "refused")], 1),
        ([("book", "abandoned")], 0),
        ([("book", "failed")], 0),
        ([("book", "completed"), ("book", "failed")], 0.5),
        ([("log", "completed"), ("log", "failed")], 0.5),
        ([("log", "completed"), ("log", "completed"), ("book", "abandoned")], 0),
        ([("book", "completed"), ("log", "failed")], 1),
    ],
)
def test_success_is_the_mean_of_the_books_tasks_or_else_of_the_questions(home, tasks, success):
    home.chat("hi", tasks=tasks)
    assert factors_of(home.path)["success"] == success


def test_each_chat_has_its_own_source_of_success_or_none(home):
    home.chat("hi", id="booked", tasks=[("book", "failed")])
    home.chat("hi", id="asked", tasks=[("log", "completed")])
    home.chat("hi", id="greeted")
    assert factor_table(read_logs(home.path))["success"].dropna().to_dict() == {"booked": 0, "asked": 1}


def test_costs_worked_by_hand(home):
    home.chat(
        {"at": 100, "text": "table for  two", "delay": 0.25, "messages": [{"text": "Gladly."}, {"text": "What day?"}]},
        {"at": 120, "text": "no, three", "delay": 0.75, "tags": ["repair", "reprompt"]},
        {"at": 150, "text": "four", "tags": ["repair"], "messages": [{"text": "Four it is."}]},
    )
    assert factors_of(home.path) == {
        "user_turns": 3,
        "system_turns": 4,
        "mean_user_words": 2,
        "mean_system_words": 2,
        "duration": 51,
        "mean_delay": 0.5,
        "repairs": 2,
        "reprompts": 1,
        "fallbacks": 0,
        "helps": 0,
        "digressions": 0,
        "repeats": 0,
    }


@pytest.mark.parametrize(("pause", "duration"), [(60, 62), (1800, 1802), (1801, 2), (86_400, 2)])
def test_a_pause_of_over_half_an_hour_is_not_time_in_the_chat(home, pause, duration):
    home.chat({"at": 0}, {"at": 1 + pause})
    assert factors_of(home.path)["duration"] == duration


def test_what_a_text_log_cannot_say_is_absent_rather_than_zero(folder):
    logs = folder("dialogue_id,speaker,text\n1,user,two words\n1,user,\n1,system,one\n")
    assert factors_of(logs) == {
        "user_turns": 2,
        "system_turns": 1,
        "mean_user_words": 1,
        "mean_system_words": 1,
        "repeats": 0,
    }


def test_figures_that_came_with_the_ratings_are_factors_but_do_not_replace_counted_ones(folder):
    logs = folder(
        "dialogue_id,speaker,text\n1,user,hi\n",
        "dialogue_id,satisfaction,success,wait,user_turns,topic\n1,4,2.5,30,99,films\n",
    )
    assert factors_of(logs) == {
        "success": 2.5,
        "wait": 30,
        "user_turns": 1,
        "system_turns": 0,
        "mean_user_words": 1,
        "repeats": 0,
    }


@pytest.mark.parametrize(
    ("answered", "wanted", "chosen"),
    [
        ({}, None, None),
        ({"rating": 1}, None, "rating"),
        ({"rating": 2, "sus": 2}, None, "sus"),
        ({"rating": 31, "sus": 29}, None, "rating"),
        ({"rating": 31, "sus": 30}, None, "sus"),
        ({"sus": 1, "cuq": 2}, None, "cuq"),
        ({"rating": 1, "sus": 2}, "Rating", "rating"),
    ],
)
def test_one_instrument_stands_for_satisfaction(home, answered, wanted, chosen):
    for number in range(max(answered.values(), default=0)):
        home.chat("hi", answers=[(name, FORMS[name]) for name, count in answered.items() if number < count])
    assert choose_instrument(read_logs(home.path), wanted) == chosen


def test_an_instrument_that_nobody_answered_is_refused(home):
    home.rated_chats([4])
    with pytest.raises(InputError, match=r'"sus"\. The log has scores for: rating'):
        choose_instrument(read_logs(home.path), "sus")


def test_dialogues_with_no_user_id_are_different_people():
    ann, nobody, ann_again, nobody_else, bo = people(pd.Series(["ann", None, "ann", None, "bo"]))
    assert ann == ann_again
    assert len({ann, nobody, nobody_else, bo}) == 4
