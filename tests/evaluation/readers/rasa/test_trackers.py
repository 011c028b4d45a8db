import gzip
import json

import pytest

from evaluation import InputError, read_logs
from tests.evaluation.readers.rasa.logged import (
    COUNTS,
    START,
    STORE_COLUMNS,
    TRACKERS,
    assert_same,
    bot,
    broker_events,
    json_lines,
    losses,
    store_rows,
    timed,
    tracker_list,
    user,
)

PRETTY = json.dumps(tracker_list(), indent=2, ensure_ascii=False)
LINES = json_lines(broker_events())


def as_mongo(value):
    if isinstance(value, dict):
        return {key: as_mongo(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [as_mongo(inner) for inner in value]
    return {float: {"$numberDouble": str(value)}, int: {"$numberInt": str(value)}}.get(type(value), value)


def as_dynamo(value):
    if isinstance(value, dict):
        return {"M": {key: as_dynamo(inner) for key, inner in value.items()}}
    if isinstance(value, list):
        return {"L": [as_dynamo(inner) for inner in value]}
    return {str: {"S": value}, bool: {"BOOL": value}, type(None): {"NULL": True}}.get(type(value), {"N": str(value)})


SAVINGS = {
    "pretty": PRETTY,
    "sorted keys": json.dumps(tracker_list(), sort_keys=True),
    "no indent": json.dumps(tracker_list(), indent=0),
    "a tracker a line": json_lines(tracker_list()),
    "an array with a tracker a line": "[\n" + ",\n".join(map(json.dumps, tracker_list())) + "\n]",
    "run together": "".join(map(json.dumps, tracker_list())),
    "pretty in a row": "\n".join(json.dumps(tracker, indent=1) for tracker in tracker_list()),
    "events by sender": json.dumps(TRACKERS),
    "trackers by sender": json.dumps({sender: {"events": events} for sender, events in TRACKERS.items()}),
    "wrapped": json.dumps({"total": 3, "events": 30, "conversations": tracker_list()}),
    "Botfront": json.dumps([{"_id": "x", "intents": ["a"], "tracker": tracker} for tracker in tracker_list()]),
    "Mongo": json_lines({"_id": {"$oid": "5f"}, **as_mongo(tracker)} for tracker in tracker_list()),
    "Mongo's shell": "".join(f'/* 1 */\n{{\n _id: ObjectId("5f"), {json.dumps(t)[1:]}\n' for t in tracker_list()),
    "DynamoDB": json.dumps({"Items": [as_dynamo(tracker)["M"] for tracker in tracker_list()]}),
    "Redis": json_lines({"name": sender, "events": events} for sender, events in TRACKERS.items()),
    "encoded twice": json.dumps(json.dumps(tracker_list())),
    "printed by Python": repr(tracker_list()),
    "broker": LINES,
    "broker, newest first": json.dumps(broker_events()[::-1]),
    "Kafka": json_lines({"key": e.pop("sender_id"), "payload": json.dumps(e)} for e in broker_events()),
    "table rows": json.dumps([dict(zip(STORE_COLUMNS.split(", "), row, strict=True)) for row in store_rows()[::-1]]),
    "milliseconds": json_lines({**event, "timestamp": event["timestamp"] * 1000} for event in broker_events()),
    "CRLF and blank lines": LINES.replace("\n", "\r\n\r\n"),
    "BOM": PRETTY.encode("utf-8-sig"),
    "UTF-16": PRETTY.encode("utf-16"),
    "Windows-1252": json.dumps(tracker_list()).replace("\\u00eb", "ë").encode("cp1252"),
    "gzip": gzip.compress(LINES.encode()),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_saving_gives_the_same_corpus(write, clean, saving):
    corpus = read_logs(write(SAVINGS[saving], "misnamed.csv"))
    assert_same(corpus, clean)
    assert corpus.notes == ()


def test_dialogues_stored_by_class_name_are_read(write):
    said = {"py/object": "rasa.core.events.UserUttered", "text": "hi", "intent": {"name": "greet"}}
    corpus = read_logs(
        write(json.dumps({"py/object": "rasa.core.conversation.Dialogue", "name": "a", "events": [said]}))
    )
    assert corpus.turns.loc[0, ["dialogue_id", "text", "intent"]].tolist() == ["a#1", "hi", "greet"]


@pytest.mark.parametrize("stamp", ["2023-11-14T23:13:20.25+01:00", {"$date": "2023-11-14T22:13:20.250Z"}])
def test_times_may_be_iso(write, stamp):
    assert read_logs(write(json.dumps([user("hi", timestamp=stamp)]))).turns.at[0, "at"] == START


def test_lists_with_no_sender_are_one_sender_only_if_they_start_together(write):
    corpus = read_logs(write(json_lines([TRACKERS["ann"][:5], TRACKERS["bob"], TRACKERS["ann"]]), "chats.json"))
    assert list(corpus.dialogues["dialogue_id"]) == ["chats#1", "chats#2", "chats-2#1"]
    assert corpus.counts()["user_messages"] == 4
    assert "name no sender" in corpus.notes[0]


def test_snapshots_of_a_tracker_count_once(write, clean):
    snapshots = [{"sender_id": "ann", "events": TRACKERS["ann"][cut]} for cut in (slice(9, None), slice(5), slice(12))]
    corpus = read_logs(write(json_lines([*snapshots, *tracker_list()[1:]])))
    assert_same(corpus, clean)
    assert losses(corpus)["copies from overlapping files, tables or snapshots"] == 3 + 4


def test_events_with_no_time_are_never_taken_for_copies(write):
    tracker = {"sender_id": "ann", "events": [user("hi"), bot("Hi")]}
    assert read_logs(write(json_lines([tracker, tracker]))).counts()["user_messages"] == 2


def test_a_line_that_is_there_twice_is_counted_twice_and_declared(write):
    corpus = read_logs(write(json_lines(timed(user("hi", sender_id="ann")) * 2)))
    assert corpus.counts()["user_messages"] == 2
    assert "a message twice with the same time (ann)" in corpus.notes[0]


def test_a_tracker_with_no_events_is_a_sender(write):
    assert read_logs(write(json_lines(tracker_list({**TRACKERS, "di": []})))).counts() == {**COUNTS, "senders": 4}


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (LINES + '{"sender_id": "ann", "event": "us', f"line {LINES.count(chr(10)) + 1}"),
        ('{"sender_id": "ann", "event":\n' + LINES, "line 1"),
        ('listen", "policy": null}\n' + LINES, "line 1"),
        (LINES.replace("\n", "\nbroker is down\nretrying\n", 1), "lines 2 to 3"),
        (LINES.replace("\n", '\n{"level": "info"}\n', 1), "line 2"),
        (json.dumps(tracker_list({**TRACKERS, "cy": [*TRACKERS["cy"], None]})), "event 5 of cy"),
    ],
    ids=lambda value: value[:12],
)
def test_damage_is_counted_and_named_and_the_rest_is_read(write, clean, text, place):
    corpus = read_logs(write(text))
    assert_same(corpus, clean)
    assert f"1 of the rows or lines are damaged or hold no event ({place})" in corpus.notes[0]
    assert losses(corpus)["damaged, or no event"] == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n".join(PRETTY.splitlines()[:90]), "line 90: the JSON is damaged or cut off"),
        ("[" * 100_000, "nested too deeply"),
        ('{"sender_id": "ann", "events": null, "latest_message": {"text": "hi"}}', "holds no tracker"),
        ('[{"event": "labeled"}]', "is not a log"),
        ('[{"event": "action", "name": "a"}, {"event": "user_message"}]', 'no event is of the type "user"'),
    ],
    ids=lambda value: value[:20],
)
def test_json_that_would_give_wrong_figures_is_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        read_logs(write(text))


@pytest.mark.parametrize("text", [json.dumps(tracker_list()), PRETTY], ids=["one line", "many"])
def test_a_document_over_the_limit_is_refused(write, monkeypatch, text):
    monkeypatch.setattr("evaluation.readers.streams.MOST_DOCUMENT_CHARACTERS", 1000)
    monkeypatch.setattr("evaluation.readers.rasa.documents.MOST_DOCUMENT_CHARACTERS", 1000)
    with pytest.raises(InputError, match=r"over the limit .* a line"):
        read_logs(write(text))
    assert read_logs(write(LINES)).counts() == COUNTS
