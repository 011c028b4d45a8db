import gc
import gzip
import json
import shutil
import sqlite3
from contextlib import closing

import pandas as pd
import pytest

from evaluation import InputError, read_logs
from tests.evaluation.parallel.sharing import Inline, assert_identical, mingled_events, mingled_rows, read_both_ways
from tests.evaluation.readers.rasa.logged import action, bot, json_lines, store_rows, timed, user, write_store

EVENTS = mingled_events()
TRACKERS = [
    {"sender_id": sender, "events": [event for event in EVENTS[:end] if event["sender_id"] == sender]}
    for end in (300, None)
    for sender in dict.fromkeys(event["sender_id"] for event in EVENTS)
]
UNNAMED = [[{**event, "sender_id": None} for event in tracker["events"]] for tracker in TRACKERS]
LINES = json_lines(EVENTS)


@pytest.fixture
def store(tmp_path):
    return write_store(tmp_path / "rasa.db", mingled_rows())


def test_workers_fetch_a_stores_pages_and_split_its_dialogues(store):
    jobs = read_both_ways(store)
    assert jobs.keys() == {"_fetched_part", "_work_on_share"}
    assert min(jobs.values()) > 5
    assert len(read_logs(store).notes) == 5
    assert gc.isenabled()


def test_a_long_store_is_packed_in_one_process_too(store, monkeypatch):
    unpacked = read_logs(store)
    monkeypatch.setattr("evaluation.readers.rasa.store.MOST_PAGES_UNPACKED", 2)
    monkeypatch.delattr("evaluation.readers.rasa.shares._by_batches")
    assert_identical(read_logs(store), unpacked)


@pytest.mark.parametrize(
    ("change", "work"),
    [
        ("UPDATE events SET id = -id * id * id * id * id", "_fetched_part"),
        ("UPDATE events SET data = CAST(x'7b2274657874223a22e9227d' AS TEXT) WHERE id % 9 = 0", "_fetched_part"),
        ("CREATE TABLE copy AS SELECT sender_id, data FROM events WHERE id < 50", "_fetched_part"),
        ("ALTER TABLE events ADD COLUMN _rowid_ DEFAULT 'x'", "_part_of"),
    ],
    ids=["sparse ids", "not UTF-8", "a small table beside it", "no pages"],
)
def test_an_odd_store_is_shared_out_too(tmp_path, change, work):
    assert read_both_ways(write_store(tmp_path / "rasa.db", mingled_rows(), then=change))[work] > 5


@pytest.mark.parametrize("there", ["nothing", "another file"])
def test_workers_that_do_not_see_the_store_are_sent_its_rows(store, tmp_path, there):
    alone = read_logs(store)

    def hide():
        if sum(executor.jobs.values()) == 3:
            store.rename(tmp_path / "hidden")
            if there == "another file":
                write_store(store, mingled_rows(), then="UPDATE events SET sender_id = 'x' WHERE id % 32")

    assert_identical(read_logs(store, executor=(executor := Inline(hide))), alone)
    assert executor.jobs["_part_of"] > 2


@pytest.mark.parametrize(
    "content",
    [
        LINES,
        gzip.compress(LINES.encode()),
        LINES.replace("What size", "\n"),
        json_lines(TRACKERS) + LINES,
        json_lines([*UNNAMED, *TRACKERS]),
    ],
    ids=["events", "gzip", "damaged lines", "overlapping trackers", "no senders"],
)
def test_json_lines_are_shared_out(write, content):
    assert read_both_ways(write(content, "log.jsonl"))["_search_if_named"] > 4


def test_a_folder_of_large_and_small_logs_is_one_log(store, write):
    write(LINES, "logs/all.jsonl")
    write(json.dumps(TRACKERS[0]), "logs/one.json")
    folder = write(pd.DataFrame(store_rows()).to_csv(index=False, header=False), "logs/rows.csv").parent
    shutil.copy(store, folder)
    assert len(read_both_ways(folder)) == 3


def test_a_small_log_or_a_plain_table_needs_no_worker(tmp_path, write):
    assert not read_both_ways(write(json_lines(EVENTS[:9])))
    assert not read_both_ways(write("dialogue_id,speaker,text\n1,user,hi\n"))


def test_a_home_is_one_snapshot_whatever_is_written_meanwhile(home):
    for number in range(12):
        home.chat("hi", id=f"guest-{number}", answers=[("rating", [4])])
    events = timed(user("hi"), *[action("action_greet")] * 20, bot("Good evening", "utter_greet"))
    rows = store_rows({f"guest-{number}": events for number in range(12)})
    alone = read_logs(write_store(home.path / "maitre.db", rows, then="PRAGMA journal_mode=WAL"))
    with closing(sqlite3.connect(home.path / "maitre.db", isolation_level=None)) as server:
        server.execute("SELECT * FROM turns")
        executor = Inline(lambda: server.execute("DELETE FROM events WHERE id % 32"))
        assert_identical(read_logs(home.path, executor=executor), alone)
    assert (len(alone.events), len(executor.jobs)) == (240, 2)


def test_a_damaged_file_gets_the_same_message(write):
    path, messages = write(LINES.replace('"metadata"', "{", 500)), []
    for executor in (None, Inline()):
        with pytest.raises(InputError, match="line 1: the JSON is damaged") as refusal:
            read_logs(path, executor=executor)
        messages.append(str(refusal.value))
    assert messages[0] == messages[1]


def test_a_failure_in_a_worker_spoils_a_whole_folder(write, monkeypatch):
    def run_out(*_):
        raise MemoryError

    write(json.dumps(TRACKERS[0]), "logs/small.json")
    monkeypatch.setattr("evaluation.readers.rasa.json_files.as_part", run_out)
    with pytest.raises(InputError, match=r"A worker failed \(MemoryError\), so the log was not read"):
        read_logs(write(LINES, "logs/large.jsonl").parent, executor=Inline())
