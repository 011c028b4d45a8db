from concurrent.futures import ThreadPoolExecutor

import pytest

from evaluation import evaluate, read_logs
from tests.evaluation.pizzeria import MONDAY, Chat, save

LATER = MONDAY + 7200


def asked(chat):
    return chat.action("utter_maitre_ask").bot("Wie war's?", "utter_maitre_ask")


def tapped(chat, rating):
    chat.user(f'/maitre_rate{{"maitre_rating": {rating}}}', "maitre_rate").slot("maitre_rating", rating)
    return chat.bot("Danke!", "utter_own_thanks").action("action_maitre_survey").bot("A link", "utter_maitre_survey")


def ratings(corpus):
    return dict(zip(corpus.answers["dialogue_id"], corpus.answers["score"], strict=True))


def test_a_dialogue_costs_the_same_whether_it_was_asked_rated_or_neither(pizzeria):
    corpus = pizzeria([Chat("a").order(), asked(Chat("b").order()), tapped(asked(Chat("c").order()), 4)])
    assert ratings(corpus) == {"c#1": 4}
    assert len(corpus.factors().round(3).drop_duplicates()) == 1
    assert [step.left_out for step in corpus.steps if "rating" in step.reason] == [5]
    assert not [found for found in evaluate(corpus).figures["candidates"] if "maitre" in found["line"]]


def test_the_last_tap_counts(pizzeria):
    assert ratings(pizzeria([tapped(tapped(Chat("a").order(), 1), "5")])) == {"a#1": 5}


def test_a_tap_hours_later_rates_the_dialogue_that_asked(pizzeria):
    only_tap, then_orders = tapped(Chat("a", at=LATER), 2), tapped(Chat("b", at=LATER), 3).order()
    corpus = pizzeria([asked(Chat("a").order()), only_tap, asked(Chat("b").order()), then_orders])
    assert ratings(corpus) == {"a#1": 2, "b#1": 3}
    assert corpus.factors()["user_turns"].to_dict() == {"a#1": 5, "b#1": 5, "b#2": 5}


@pytest.mark.parametrize("rating", [100, -1, "great", [4]], ids=str)
def test_a_rating_that_is_off_the_scale_or_of_no_dialogue_is_left_out_and_told(pizzeria, rating):
    corpus = pizzeria([tapped(Chat("a").order(), rating), tapped(Chat("b"), 4)])
    assert ratings(corpus) == {}
    (note,) = corpus.notes
    assert note.startswith("2 of the senders gave a maitre_rating that is no number from 0 to 10")


def test_rules_keep_the_taps_unless_they_name_another_rating(pizzeria):
    chats = [tapped(Chat("a").order().rate(2), 4)]
    assert ratings(pizzeria(chats, "success: {action: action_submit_order}")) == {"a#1": 4}
    assert ratings(pizzeria(chats, "rating: {slot: rating}")) == {"a#1": 2}


def test_workers_read_the_same_ratings(tmp_path):
    log = save(tmp_path / "log.jsonl", [tapped(Chat(f"s{n}").order(), 1 + n % 5) for n in range(30)])
    with ThreadPoolExecutor(2) as workers:
        assert read_logs(log, executor=workers).answers.equals(read_logs(log).answers)
