import json

import pytest

from tests.evaluation.readers.rasa.logged import LISTEN, START, action, asks, bot, loop, slot, user

OPENING = [user("a table"), loop("booking_form"), *asks("size"), user("4"), slot("size", 4), *asks("day")]
TWO_STAGE = "action_two_stage_fallback"


def flow(name, state):
    return {"event": f"flow_{state}", "flow_id": name}


def of_users(corpus, column):
    return list(corpus.turns.loc[corpus.turns["speaker"] == "user", column])


@pytest.mark.parametrize(
    ("events", "tags"),
    [
        ([user("eh", "nlu_fallback")], ("fallback",)),
        ([user("eh"), action("action_default_fallback"), {"event": "rewind"}], ("fallback",)),
        ([user("eh"), action(TWO_STAGE), loop(TWO_STAGE)], ("fallback",)),
        ([user("eh"), action(TWO_STAGE), loop(TWO_STAGE), user("yes"), action(TWO_STAGE), loop(None)], ()),
        ([user("eh"), flow("pattern_cannot_handle", "started")], ("fallback",)),
        ([user("how?", "ask_help")], ("help",)),
        ([user("thanks", "was_helpful")], ()),
        ([user("/back", "back")], ("repair",)),
        ([*OPENING, user("hm"), asks("day")], ("reprompt",)),
        ([*OPENING, user("30 Feb"), slot("day", "30 Feb"), slot("day", None), asks("day")], ("reprompt",)),
        ([*OPENING, user("Friday"), slot("day", "Fri"), slot("day", "Friday"), asks("time")], ()),
        ([*OPENING, user("no, 5"), slot("size", 5), asks("day")], ("repair", "reprompt")),
        ([*OPENING, user("4, Friday"), slot("size", 4), slot("day", "Fri"), asks("time")], ()),
        ([*OPENING, user("5, Friday"), slot("size", 5), slot("day", "Fri"), loop(None)], ("repair",)),
        ([*OPENING, loop(None), user("again"), loop("booking_form"), asks("size"), user("6"), slot("size", 6)], ()),
        ([user("for 2"), slot("n", 2), loop("booking_form"), asks("day"), user("3"), slot("n", 3)], ("repair",)),
        ([*OPENING, user("Fri"), slot("word", "Fri"), asks("time"), user("noon"), slot("word", "noon")], ()),
        ([user("a"), slot("count", 1), loop("booking_form"), user("b"), slot("count", 2)], ()),
        ([user("a"), bot("Tea or coffee?"), user("b"), bot("Tea or coffee?")], ("reprompt",)),
        ([user("a"), bot("At 6."), bot("More?"), user("b"), bot("Yes."), bot("More?")], ()),
    ],
)
def test_the_tags_of_the_last_message(chat, events, tags):
    assert of_users(chat(*events), "tags")[-1] == tags


def test_messages_name_the_slots_that_they_serve_and_put_right(chat):
    turns = chat(*OPENING, user("no, 5"), slot("size", 5), bot("Five."), asks("day")).turns
    assert list(turns["attributes"]) == [(), ("size",), ("size",), ("day",), ("day", "size"), (), ("day",)]
    assert turns["repaired"][turns["repaired"].map(bool)].to_dict() == {4: ("size",)}


def test_a_turn_has_its_intent_response_and_delay(chat):
    turns = chat(user("hi", "greet"), action("utter_hi"), bot("Hi"), action("action_x"), bot("Well?", "utter_x")).turns
    assert turns.loc[0, ["intent", "confidence", "at"]].tolist() == ["greet", 0.75, START]
    assert list(turns["response"]) == [None, "utter_hi", "utter_x"]
    assert turns["delay"].dropna().to_dict() == {1: 2}


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ({"custom": {"blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": "Hi"}}]}}, "Hi"),
        ({"custom": {"payload": {"text": "Pick", "buttons": [{"title": "Red"}]}}}, "Pick"),
        ({"elements": [{"subtitle": "Hot", "title": "Soup"}]}, "Soup\nHot"),
        ({"custom": '{"message": "Hi"}'}, "Hi"),
        ({"image": "menu.png"}, ""),
    ],
)
def test_a_bots_words_are_found_in_its_payload(chat, data, text):
    reply = chat(user("a"), bot(None, **data)).turns.loc[1]
    assert (reply["text"], json.loads(reply["payload"])) == (text, data)


def test_oddly_typed_events_of_old_versions_are_read(chat):
    corpus = chat(
        {"event": "user", "text": 7, "parse_data": {"intent": None}, "metadata": None},
        {"event": "form", "name": "old_form"},
        {"event": "action_execution_rejected", "name": "old_form"},
        {"event": "bot", "text": "half \ud83d", "data": "null", "metadata": []},
        {"event": "user", "text": None, "parse_data": {"intent": "greet"}},
    )
    assert list(corpus.turns["text"]) == ["7", "half ?", ""]
    assert of_users(corpus, "intent") == [None, "greet"]
    assert corpus.events[["kind", "name"]].to_numpy().tolist() == [["loop", "old_form"], ["rejected", "old_form"]]


def test_flows_are_loops_and_rasas_own_patterns_are_not(chat):
    asking = [flow("pattern_collect_information", "started"), bot("How much?", "utter_ask_amount"), LISTEN]
    corpus = chat(user("pay"), flow("pay", "started"), asking, user("hm"), asking, user("no"), flow("pay", "cancelled"))
    assert corpus.events.drop(columns="dialogue_id").to_numpy().tolist() == [
        [1, "loop", "pay", None],
        [3, "loop", None, "cancelled"],
    ]
    assert of_users(corpus, "tags") == [(), ("reprompt",), ()]


def test_a_dialogue_goes_with_the_model_that_handled_most_of_it(chat):
    corpus = chat(*(user("a", metadata={"model_id": model}) for model in ("old", "new", "new")))
    assert corpus.dialogues.loc[0].tolist() == ["ann#1", "ann", "ann", "unstated", "rest", "new", START]
    assert corpus.notes[0].startswith("1 of the dialogues span two models (ann#1)")
