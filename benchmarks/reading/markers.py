"""Time `rasa evaluate markers` on the first senders of a store: python -m benchmarks.reading.markers STORE SENDERS"""

from __future__ import annotations

import json
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, redirect_stdout
from importlib import import_module
from pathlib import Path

from benchmarks.reading.stores import INTENTS, SLOTS

DOMAIN = {
    "version": "3.1",
    "intents": [*INTENTS, "nlu_fallback"],
    "slots": {slot: {"type": "text", "mappings": [{"type": "custom"}]} for slot in (*SLOTS, "requested_slot")},
    "actions": ["action_book"],
    "forms": {"booking_form": {"required_slots": list(SLOTS)}},
}
# The nearest that markers come to success and to costs.
MARKERS = {
    "booked": {"action": "action_book"},
    "fallback": {"intent": "nlu_fallback"},
    "help": {"intent": "help"},
}


def seconds_for(store: Path, senders: int) -> float:
    """The command itself, run in this process, so that a later call pays nothing for Rasa's imports."""
    with tempfile.TemporaryDirectory() as scratch:
        endpoints = {"tracker_store": {"type": "SQL", "dialect": "sqlite", "db": str(store)}}
        sys.argv = ["rasa", "evaluate", "markers", "first_n", str(senders), f"{scratch}/markers.csv"]
        sys.argv += ["--stats-file-prefix", f"{scratch}/stats"]
        for option, content in [("domain", DOMAIN), ("config", MARKERS), ("endpoints", endpoints)]:
            Path(scratch, f"{option}.yml").write_text(json.dumps(content))
            sys.argv += [f"--{option}", f"{scratch}/{option}.yml"]
        started = time.perf_counter()
        with redirect_stdout(sys.stderr):
            import_module("rasa.__main__").main()
        seconds = time.perf_counter() - started
        if senders > 100 and "booked" not in Path(scratch, "markers.csv").read_text():
            raise RuntimeError("Rasa found no marker, so it can't have read the store.")
        return seconds


def main(store: Path, senders: int) -> None:
    with closing(sqlite3.connect(store)) as database:
        ((all_senders,),) = database.execute("SELECT count(DISTINCT sender_id) FROM events")
    seconds_for(store, 1)
    fixed, part = seconds_for(store, 1), seconds_for(store, senders + 1)
    print(json.dumps({"seconds": (part - fixed) / senders * all_senders, "senders": all_senders}))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]))
