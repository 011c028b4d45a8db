"""Events in the shapes that Rasa writes, and the stores that hold them."""

import json
import sqlite3
from contextlib import closing

from pandas.testing import assert_frame_equal

START = 1_700_000_000.25
STORE_COLUMNS = "id, sender_id, type_name, timestamp, intent_name, action_name, data"
STORE_TABLE = """CREATE TABLE events (
    id INTEGER NOT NULL, sender_id VARCHAR(255) NOT NULL, type_name VARCHAR(255) NOT NULL, timestamp FLOAT,
    intent_name VARCHAR(255), action_name VARCHAR(255), data TEXT, PRIMARY KEY (id)
)"""
AWKWARD = "It's \"Zoë\";\n\ta \\ and a 🍝'); -- yes"


def user(text, intent="inform", **more):
    understood = {"intent": {"name": intent, "confidence": 0.75}, "entities": []}
    return {"event": "user", "text": text, "parse_data": understood, "input_channel": "rest", **more}


def bot(text, response=None, **data):
    metadata = {"utter_action": response} if response else {}
    return {"event": "bot", "text": text, "metadata": metadata, "data": {"buttons": None, "custom": None, **data}}


def action(name):
    return {"event": "action", "name": name, "policy": None}


def slot(name, value):
    return {"event": "slot", "name": name, "value": value}


def loop(name):
    return {"event": "active_loop", "name": name}


def asks(name):
    return [action("booking_form"), slot("requested_slot", name), bot(f"Which {name}?"), LISTEN]


def session(*carried):
    return [action("action_session_start"), {"event": "session_started"}, *carried, LISTEN]


LISTEN = action("action_listen")


def timed(*events, start=START):
    """Stamp events a second apart. A number among them is a further wait, and a list is spliced in."""
    stamped, at = [], start
    for event in events:
        if isinstance(event, int | float):
            at += event
            continue
        for one in event if isinstance(event, list) else [event]:
            stamped.append({**one, "timestamp": at})
            at += 1
    return stamped


TRACKERS = {
    "ann": timed(
        session(),
        user("a table", "book"),
        {"event": "user_featurization", "use_text_for_featurization": False},
        loop("booking_form"),
        asks("size"),
        user(AWKWARD),
        slot("size", 4),
        loop(None),
        bot("Booked", "utter_booked", buttons=[{"title": "Thanks", "payload": "/thank"}]),
        3600,
        user("hello", "greet"),
        bot("Hello"),
    ),
    "bob": timed(session(), user("help", "help"), action("utter_help"), bot(AWKWARD), LISTEN, start=START + 0.5),
    "cy": timed(session(), bot("Welcome")),
}
COUNTS = {"senders": 3, "dialogues": 3, "user_messages": 4, "bot_messages": 5}


def tracker_list(trackers=TRACKERS):
    return [{"sender_id": sender, "slots": {}, "events": events} for sender, events in trackers.items()]


def broker_events(trackers=TRACKERS):
    return [{"sender_id": sender, **event} for sender, events in trackers.items() for event in events]


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def store_rows(trackers=TRACKERS):
    return [
        (number, event.pop("sender_id"), event["event"], event["timestamp"], None, event.get("name"), json.dumps(event))
        for number, event in enumerate(broker_events(trackers), 1)
    ]


def write_store(path, rows=None, *, then=""):
    with closing(sqlite3.connect(path)) as store:
        store.execute("PRAGMA synchronous=OFF")
        store.execute(STORE_TABLE)
        store.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", store_rows() if rows is None else rows)
        store.executescript(then)
    return path


def assert_same(corpus, clean):
    assert corpus.counts() == clean.counts()
    for table in ("dialogues", "turns", "events"):
        assert_frame_equal(getattr(corpus, table), getattr(clean, table))


def losses(corpus):
    return {step.reason: step.left_out for step in corpus.steps if step.left_out}
