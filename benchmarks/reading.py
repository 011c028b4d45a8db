"""How long a large SQLite tracker store takes to read, and how much memory: python -m benchmarks.reading [EVENTS]"""

from __future__ import annotations

import json
import random
import resource
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from typing import Any

from evaluation import read_logs

SLOTS = ("party_size", "date", "time", "name", "phone")
METADATA = {"model_id": "5f0c" * 8, "assistant_id": "benchmark"}
EMPTY_DATA = dict.fromkeys(["elements", "quick_replies", "buttons", "attachment", "image", "custom"])


def form_events(generator: random.Random) -> Iterator[dict[str, Any]]:
    """One guest filling in a form, with events of the size that Rasa 3 writes."""
    yield {"event": "action", "name": "action_session_start"}
    yield {"event": "session_started"}
    for slot in SLOTS:
        answer = f"make it {generator.randrange(10**6)} please"
        ranking = [{"name": f"intent_{rank}", "confidence": generator.random()} for rank in range(10)]
        understood = {"intent": ranking[0], "entities": [], "text": answer, "intent_ranking": ranking}
        yield {"event": "action", "name": "action_listen"}
        yield {"event": "user", "text": answer, "parse_data": understood, "input_channel": "rest"}
        yield {"event": "slot", "name": slot, "value": answer[8:14]}
        yield {"event": "user_featurization", "use_text_for_featurization": False}
        yield {"event": "action", "name": "booking_form"}
        yield {"event": "slot", "name": "requested_slot", "value": slot}
        yield {"event": "bot", "text": f"And the {slot}?", "data": EMPTY_DATA}


def store_rows() -> Iterator[tuple[Any, ...]]:
    generator, at = random.Random(0), 1.7e9
    for guest in count():
        for event in form_events(generator):
            at += generator.random()
            data = json.dumps({**event, "timestamp": at, "metadata": METADATA})
            yield f"guest-{guest}", event["event"], at, event.get("name"), data


def main(events: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "rasa.db")
        with closing(sqlite3.connect(path)) as store, store:
            store.execute(
                "CREATE TABLE events (id INTEGER PRIMARY KEY, sender_id, type_name, timestamp, action_name, data)"
            )
            store.executemany("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?)", islice(store_rows(), events))
        started = time.perf_counter()
        counts = read_logs(path).counts()
        seconds = time.perf_counter() - started
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        print(
            f"{events:,} events, {path.stat().st_size / 1e6:.0f} MB: {seconds:.1f} s, {peak:.0f} MB at most. {counts}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
