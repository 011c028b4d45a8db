import gzip
import json
import shutil
import sqlite3
from contextlib import closing

import pandas as pd
import pytest

from evaluation import InputError, read_logs
from tests.evaluation.readers.rasa.logged import (
    COUNTS,
    START,
    STORE_COLUMNS,
    assert_same,
    store_rows,
    tracker_list,
    user,
    write_store,
)

RASA_X = """
    CREATE TABLE conversation (sender_id, number_user_messages);
    CREATE TABLE conversation_event AS SELECT id, sender_id AS conversation_id, type_name, timestamp, intent_name,
        action_name, NULL AS policy, 0 AS is_flagged, data FROM events;
"""
SHAPES = {
    "store": "",
    "broker": "CREATE TABLE b AS SELECT id, sender_id, data FROM events; DROP TABLE events",
    "Rasa X": RASA_X + "DROP TABLE events",
    "Rasa X beside a store": RASA_X + "DELETE FROM conversation_event WHERE id > 9",
    "another name": 'ALTER TABLE events RENAME TO "old chats"',
    "beside another program's table": "CREATE TABLE mail AS SELECT 'zed' AS sender_id, 'Dear all' AS data",
    "rounded times": "UPDATE events SET timestamp = 1.7e9 - 5000",
    "data as bytes": "UPDATE events SET data = CAST(data AS BLOB)",
    "no row ids": "CREATE TABLE b (id PRIMARY KEY, sender_id, data) WITHOUT ROWID;"
    "INSERT INTO b SELECT id, sender_id, data FROM events; DROP TABLE events",
}


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_table_of_events_gives_the_same_corpus(tmp_path, clean, monkeypatch, shape):
    monkeypatch.setattr("evaluation.readers.pages.PAGE_ROWS", 7)
    assert_same(read_logs(write_store(tmp_path / "rasa.json", then=SHAPES[shape])), clean)


def test_a_store_is_read_by_url_and_through_gzip(tmp_path, write, clean):
    store = write_store(tmp_path / "rasa.db")
    assert_same(read_logs(f"sqlite:///{store}"), clean)
    assert_same(read_logs(write(gzip.compress(store.read_bytes()), "packed")), clean)


@pytest.mark.parametrize("save", ["to_csv", "to_excel"])
@pytest.mark.parametrize("columns", [STORE_COLUMNS.split(", "), ["sender_id", "data"]], ids=["store", "broker"])
def test_an_exported_table_gives_the_same_corpus(tmp_path, clean, save, columns):
    table = pd.DataFrame(store_rows()[::-1], columns=STORE_COLUMNS.split(", "))[columns]
    getattr(table, save)(tmp_path / "events.xlsx", index=False)
    assert_same(read_logs(tmp_path / "events.xlsx"), clean)


def test_a_stores_rows_need_no_header(write, clean):
    assert_same(read_logs(write(pd.DataFrame(store_rows()).to_csv(index=False, header=False))), clean)


def test_a_table_may_have_a_tracker_in_each_row(write, clean):
    table = pd.DataFrame(tracker_list())[["sender_id", "events"]]
    assert_same(read_logs(write(table.to_csv())), clean)
    table.loc[1, "events"] = '[{"event": "us'
    with pytest.raises(InputError, match='line 3, column "events": this is no whole list'):
        read_logs(write(table.to_csv()))


def test_events_flattened_into_columns_are_read(write):
    corpus = read_logs(write("sender_id,event,name,text\na,user,,hi\na,action,utter_hi,\na,bot,,Hi\n"))
    assert corpus.turns[["text", "response"]].to_numpy().tolist() == [["hi", None], ["Hi", "utter_hi"]]


def test_rows_that_rasa_did_not_write_count_by_their_type(tmp_path):
    rows = [
        (1, "a", "user", START, "greet", None, '{"text": "hi", "intent": {"confidence": 0.5}}'),
        (2, "a", "bot", START + 1, None, "utter_hi", '{"event": "bot", "text": "cut o'),
        (3, "b", "user_featurization", START, None, None, "never parsed"),
    ]
    corpus = read_logs(write_store(tmp_path / "rasa.db", rows))
    assert corpus.counts() == {"senders": 2, "dialogues": 1, "user_messages": 1, "bot_messages": 1}
    assert corpus.turns.loc[0, ["text", "intent", "confidence"]].tolist() == ["hi", "greet", 0.5]
    assert "1 of the rows have no data that can be read (id 2)" in corpus.notes[0]
    assert '1 of the rows have no "event" key, so Rasa did not write them (id 1)' in corpus.notes[1]


def test_a_brokers_damaged_row_is_named(tmp_path):
    corpus = read_logs(write_store(tmp_path / "b.db", then=SHAPES["broker"] + "; INSERT INTO b VALUES (99, 'a', '{')"))
    assert corpus.counts() == COUNTS
    assert "damaged or hold no event (id 99)" in corpus.notes[0]


def test_ids_stay_when_the_log_grows(tmp_path, clean):
    more = [(90, "al", "user", START, None, None, "{}"), (91, "bob", "user", START + 9000, None, None, "{}")]
    turns = read_logs(write_store(tmp_path / "rasa.db", store_rows() + more)).turns
    old = turns[~turns["dialogue_id"].isin(["al#1", "bob#2"])]
    assert old[["dialogue_id", "text"]].to_numpy().tolist() == clean.turns[["dialogue_id", "text"]].to_numpy().tolist()


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_nothing_is_written_or_left_beside_a_store(tmp_path, mode):
    store = write_store(tmp_path / "rasa.db", then=f"PRAGMA journal_mode={mode}")
    before = contents(tmp_path)
    assert read_logs(store).counts() == COUNTS
    assert contents(tmp_path) == before


@pytest.mark.parametrize("copied", [("", "-wal"), ("", "-wal", "-shm")])
def test_rows_still_in_the_write_ahead_log_are_read_and_left_there(tmp_path, copied):
    store, folder = write_store(tmp_path / "rasa.db", then="PRAGMA journal_mode=WAL"), tmp_path / "copy"
    folder.mkdir()
    with closing(sqlite3.connect(store, isolation_level=None)) as running:
        running.execute("INSERT INTO events VALUES (99, 'di', 'user', 1, '', '', ?)", [json.dumps(user("late"))])
        for suffix in copied:
            shutil.copy(f"{store}{suffix}", folder)
    before = contents(folder)
    assert read_logs(folder).turns["text"].iloc[-1] == "late"
    assert contents(folder) == before


def test_an_empty_or_damaged_store_is_refused(tmp_path, write):
    with pytest.raises(InputError, match="table events: it holds no Rasa events"):
        read_logs(write_store(tmp_path / "empty.db", []))
    with pytest.raises(InputError, match=r"cut\.db: the database can't be read .*cut off"):
        read_logs(write(write_store(tmp_path / "rasa.db").read_bytes()[:-100], "cut.db"))
