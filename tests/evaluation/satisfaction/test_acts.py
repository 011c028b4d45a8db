from dataclasses import replace

import numpy as np
import pytest

from evaluation.satisfaction.acts import message_acts
from evaluation.satisfaction.dialogues import MOST_MESSAGES
from tests.evaluation.pizzeria import Chat
from tests.evaluation.satisfaction.logs import all_of, log_of


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("Hello there", "greet"),
        ("I'd like a table", "request"),
        ("do you have parking", "ask"),
        ("Hi, parking?", "ask"),
        ("Nope", "no"),
        ("yeah, at seven", "yes"),
        ("four of us", "inform"),
        ("That's not what I asked", "confused"),
        ("you are useless", "hostile"),
        ("Perfect, thanks!", "approve"),
        ("ok bye", "farewell"),
        ('/inform{"size": "large"}', "button"),
        ("", "inform"),
    ],
)
def test_a_users_act_is_told_from_the_text(text, act):
    assert message_acts(all_of(log_of([[text]])).turns) == [f"user:{act}"]


def test_the_bots_act_is_told_from_the_text():
    replies = ["Welcome!", "For when?", "Sorry, for when?", "For when?", "How about eight?", "Booked.", "Goodbye."]
    chats = [[text for reply in replies for text in ("x", reply)], ["x", "For when?"]]
    acts = [act.removeprefix("system:") for act in message_acts(all_of(log_of(chats)).turns)[1::2]]
    assert acts == ["greet", "ask", "apologise", "repeat", "offer", "inform", "farewell", "ask"]


def test_the_logs_own_names_come_before_the_text_and_trouble_before_both(pizzeria):
    chat = Chat("ann").user("a pizza?", "order").bot("What size?", "utter_ask_size")
    chat.user("the usual", "nlu_fallback", 0.2).bot("Sorry?").user("you are useless", "inform")
    expected = ["user:order", "system:utter_ask_size", "user:fallback", "system:apologise", "user:hostile"]
    assert message_acts(all_of(pizzeria([chat])).turns) == expected


def test_the_messages_spent_on_a_rating_are_not_seen(pizzeria):
    chats = [Chat("ann").order().rate(5), Chat("bob").order()]
    dialogues = all_of(pizzeria(chats, "rating: {slot: rating}"))
    rated, unrated = (list(dialogues.acts.act[dialogues.acts.row == row]) for row in (0, 1))
    assert rated == unrated
    assert (dialogues.words[0] != dialogues.words[1]).nnz == 0


def test_exchanges_are_numbered_within_each_dialogue_and_every_dialogue_ends():
    corpus = log_of([["a", "b", "c", "d"], [], ["e"]])
    acts = all_of(replace(corpus, turns=corpus.turns.iloc[[0, 1, 4, 2, 3]])).acts
    assert list(zip(acts.row, acts.step, acts.names[acts.act] == "end", strict=True)) == [
        *[(0, 0, False), (0, 0, False), (0, 1, False), (0, 1, False), (0, 1, True)],
        *[(1, 0, True), (2, 0, False), (2, 0, True)],
    ]


def test_a_long_dialogue_is_read_by_its_end():
    texts = all_of(log_of([["a"], list(map(str, range(500))), ["b"]])).turns["text"]
    assert list(texts) == ["a", *map(str, range(500 - MOST_MESSAGES, 500)), "b"]


def test_an_act_is_learned_only_from_three_users_of_the_fold():
    acts = all_of(log_of([["hello"]] * 3 + [["no"]] * 3 + [["bye"]] * 3)).acts
    assert acts.inventory(np.arange(8), np.array([0, 1, 2, 3, 3, 3, 4, 5])) == ["end", "user:greet"]
