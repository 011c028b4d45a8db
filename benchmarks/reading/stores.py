"""Make a Rasa SQLite tracker store of any size: a few guests' events as Rasa 3 writes them, copied inside SQLite."""

from __future__ import annotations

import json
import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from typing import Any

SLOTS = ("party_size", "date", "time", "name", "phone")
INTENTS = ("inform", "book", "affirm", "deny", "greet", "thank", "goodbye", "help", "cancel", "ask_hours")
METADATA = {"model_id": "5f0c" * 8, "assistant_id": "20250101-120000-table-bot"}
EMPTY_DATA = dict.fromkeys(["elements", "quick_replies", "buttons", "attachment", "image", "custom"])
GUESTS_AT_ONCE = 8
BLOCK_EVENTS = 10_000
BLOCK_SECONDS = 20_000
# Each copy has its own number here, so that no sender, answer or confirmation comes twice.
COPY = "<copy>"
SCHEMA = """
    CREATE TABLE events (
        id INTEGER NOT NULL, sender_id VARCHAR(255) NOT NULL, type_name VARCHAR(255) NOT NULL, timestamp FLOAT,
        intent_name VARCHAR(255), action_name VARCHAR(255), data TEXT, PRIMARY KEY (id)
    );
    CREATE TEMP TABLE block (sender, type_name, second, fraction, intent, name, rest, varies);
"""
COPY_BLOCK = f"""
    INSERT INTO events SELECT
        NULL, sender || printf('%06x', :copy), type_name, (second + :shift) || fraction, intent, name,
        '{{"event": "' || type_name || '", "timestamp": ' || (second + :shift) || fraction || ', '
            || CASE WHEN varies THEN replace(rest, '{COPY}', :copy) ELSE rest END
    FROM block ORDER BY rowid LIMIT :rows
"""

Event = dict[str, Any]


def write_store(path: Path, events: int) -> Path:
    with closing(sqlite3.connect(path)) as store, store:
        store.executescript(f"PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; {SCHEMA}")
        store.executemany("INSERT INTO block VALUES (?, ?, ?, ?, ?, ?, ?, ?)", islice(_rows(), BLOCK_EVENTS))
        for copy, done in enumerate(range(0, events, BLOCK_EVENTS)):
            store.execute(COPY_BLOCK, {"copy": copy, "shift": copy * BLOCK_SECONDS, "rows": events - done})
        store.execute("CREATE INDEX ix_events_sender_id ON events (sender_id)")
    return path


def _rows() -> Iterator[tuple[Any, ...]]:
    """Several guests chat at once, so a sender's rows lie among other senders'."""
    generator, at = random.Random(0), 1.7e9
    chats: dict[str, Iterator[list[Event]]] = {}
    for _ in count():
        while len(chats) < GUESTS_AT_ONCE:
            chats[f"{generator.getrandbits(104):026x}"] = _booking(generator)
        sender = generator.choice(list(chats))
        if not (turn := next(chats[sender], None)):
            del chats[sender]
            continue
        at += 3 * generator.random()
        for event in turn:
            at += generator.random() / 50
            kind, intent = event.pop("event"), event.get("parse_data", {}).get("intent", {}).get("name")
            rest = json.dumps({**event, "metadata": event.get("metadata", {}) | METADATA})[1:]
            yield sender, kind, int(at), f"{at % 1:.6f}"[1:], intent, event.get("name"), rest, COPY in rest


def _booking(generator: random.Random) -> Iterator[list[Event]]:
    """One guest's turns in a form. Some aren't understood, and some guests leave."""

    def action(name: str) -> Event:
        predicted = {"policy": "RulePolicy", "confidence": 1.0, "action_text": None, "hide_rule_turn": False}
        return {"event": "action", "metadata": {}, "name": name, **predicted}

    def slot(name: str, value: str | None) -> Event:
        return {"event": "slot", "metadata": {}, "name": name, "value": value}

    def bot(response: str, text: str) -> Event:
        return {"event": "bot", "metadata": {"utter_action": response}, "text": text, "data": EMPTY_DATA}

    def asks(name: str) -> list[Event]:
        return [slot("requested_slot", name), bot(f"utter_ask_{name}", f"And what {name} shall I put down?"), listen()]

    def listen() -> Event:
        return action("action_listen")

    start = [action("action_session_start"), {"event": "session_started"}, listen()]
    opening = [action("booking_form"), {"event": "active_loop", "metadata": {}, "name": "booking_form"}]
    yield [*start, *_message(generator, "I'd like to book a table", "book"), *opening, *asks(SLOTS[0])]
    for name, following in zip(SLOTS, [*SLOTS[1:], None], strict=True):
        if generator.random() < 0.05:
            return
        if generator.random() < 0.1:
            lost = [action("action_default_fallback"), bot("utter_default", "Sorry, I didn't get that.")]
            yield [*_message(generator, "erm, what?", "nlu_fallback"), *lost, action("booking_form"), *asks(name)]
        value = f"{generator.randrange(1000)}-{COPY}"
        turn = [*_message(generator, f"make it {value} please", "inform"), slot(name, value), action("booking_form")]
        if following:
            yield [*turn, *asks(following)]
        else:
            closed = [slot("requested_slot", None), {"event": "active_loop", "metadata": {}, "name": None}]
            booked = [action("action_book"), bot("utter_booked", f"Booked. Your reference is {value}."), listen()]
            yield [*turn, *closed, *booked]


def _message(generator: random.Random, text: str, intent: str) -> list[Event]:
    others = [name for name in INTENTS if name != intent][:9]
    ranking = [{"name": intent, "confidence": 0.4 + 0.6 * generator.random()}]
    ranking += [{"name": name, "confidence": generator.random() / 50} for name in others]
    message_id = f"{generator.getrandbits(128):032x}"
    understood: Event = {"intent": ranking[0], "entities": [], "text": text, "message_id": message_id, "metadata": {}}
    understood |= {"text_tokens": [[0, 4], [5, 7], [8, 14], [15, 21]], "intent_ranking": ranking}
    said = {"text": text, "parse_data": understood, "input_channel": "rest", "message_id": message_id}
    return [
        {"event": "user", "metadata": {}, **said},
        {"event": "user_featurization", "metadata": {}, "use_text_for_featurization": False},
    ]
