import time
from dataclasses import replace

import pandas as pd
import pytest

from evaluation.live.engagement import WEIGHTS
from evaluation.live.exchanges import exchange_table
from evaluation.live.phrases import Phrases
from evaluation.live.words import spelled
from tests.evaluation.live.chats import corpus_of


def last(*chat):
    return exchange_table(corpus_of(chat)).iloc[-1]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("a table for two", []),
        ("no", []),
        ("no thanks", []),
        ("No, thank you", []),
        ("7pm, thanks", []),
        ("the villain was stupid", []),
        ("great white sharks", []),
        ("/thank", []),
        ("That is not what I asked for", ["bot_confused"]),
        ("you stupid bot, you don't understand", ["bot_confused"]),
        ("thanks for nothing", ["negative"]),
        ("ur useless", ["negative"]),
        ("👎", ["negative"]),
        ("Thanks!", ["approval"]),
        ("that's really helpful", ["approval"]),
        ("👍", ["approval"]),
        ("Yes please", ["glue"]),
        ("", ["glue"]),
    ],
)
def test_a_message_gets_its_labels(text, labels):
    assert [label for label in WEIGHTS if last(text)[label]] == labels


@pytest.mark.parametrize(
    ("sign", "texts"),
    [
        (0, ["no", "yes please", "Joy", "it's under Grace Best", "a party of six", "cancel it", "no thanks", "4"]),
        (0, ["the killer murders everyone in a terrible fire", "I love horror", "good morning", "I'd like help"]),
        (1, ["thanks", "no that's great", "not bad", "you're brilliant", "thanks for the horror film", "spot on"]),
        (-1, ["That is not what I asked for", "rubbish", "this is not helpful", "thanks for nothing", "no good"]),
    ],
)
def test_sentiment_is_about_the_bot(sign, texts):
    scores = {text: last(text)["sentiment"] for text in texts}
    assert {text: int(score > 0) - int(score < 0) for text, score in scores.items()} == dict.fromkeys(texts, sign)
    assert all(-1 <= score <= 1 for score in scores.values())


@pytest.mark.parametrize("text", ["/affirm", '/inform{"name": "Joy"}', "", "  ", "...", "?"])
def test_a_payload_or_a_message_without_words_has_no_sentiment(text):
    assert pd.isna(last(text)["sentiment"])


def test_a_plain_booking_has_no_confusion():
    chat = ["a table please", "For how many?", "4", "What time?", "4", "Is that 4pm?", "yes", "Shall I book?", "yes"]
    assert list(exchange_table(corpus_of(chat))["score"]) == [1, 1, 1, 0, 0]


def test_a_repeat_does_not_reach_into_another_dialogue():
    assert not exchange_table(corpus_of(["where is it"], ["where is it"]))["bot_confused"].any()


def test_only_the_text_is_read():
    corpus = corpus_of(["a table", "When?", "Friday"])
    told = corpus.turns.assign(tags=[("repair", "fallback")] * 3, intent="nlu_fallback", confidence=0.1)
    pd.testing.assert_frame_equal(exchange_table(replace(corpus, turns=told)), exchange_table(corpus))


def test_rows_keep_their_index_and_get_the_reaction_to_their_reply():
    turns = pd.DataFrame(
        [
            ("a", "system", "Welcome", "funny", False),
            ("a", "user", "one", None, False),
            ("b", "user", "two", None, False),
            ("a", "system", "first", None, False),
            ("a", "system", "second", "like", False),
            ("a", "user", "three", None, False),
            ("b", "user", "5 stars", None, True),
            ("c", "system", "Welcome", "dislike", False),
        ],
        range(10, 18),
        ["dialogue_id", "speaker", "text", "reaction", "of_rating"],
    )
    table = exchange_table(replace(corpus_of([]), turns=turns))
    assert table["dialogue_id"].to_dict() == {11: "a", 15: "a", 12: "b"}
    assert table["reaction"].dropna().to_dict() == {11: "like"}


@pytest.mark.parametrize("piece", ["a", "you ", "not what ", "no, ", "?", "👍", "/a", "A" * 30 + " "])
def test_a_huge_message_costs_little(piece):
    last("thanks")
    start = time.process_time()
    last(piece * 500_000, piece * 500_000 + "x", piece * 500_000 + "?")
    assert time.process_time() - start < 1


def test_spelling_is_evened_out():
    assert spelled("Nooo, U didn’t undrestand!") == "no | you did not understand |"


@pytest.mark.parametrize(
    ("phrase", "found", "missed"),
    [
        ("red/dark_blue hat", "a dark blue hat", "a blue hat"),
        ("a <size>? hat", "a big hat", "a red hat"),
        ("a ... hat", "a very big red hat", "a very very big red hat"),
        ("^ hat $", "no | hat", "no hat"),
        ("hat !pin/stand", "hat", "hat stand"),
        ("hat", "my hat", "that hatter"),
    ],
)
def test_the_notation_of_phrases(phrase, found, missed):
    phrases = Phrases([phrase], size="big small")
    assert (phrases.found_in(found), phrases.found_in(missed)) == (True, False)


@pytest.mark.parametrize(
    "admission", ["Sorry, I didn't catch that.", "I'm not sure what you'd like.", "Sorry, I don't know about that."]
)
def test_a_request_reworded_after_an_admission_is_confusion(admission):
    assert last("any parking nearby", admission, "is there parking for a van")["bot_confused"]
    assert not last("any parking nearby", "Yes, behind us.", "is there parking for a van")["bot_confused"]
