import bz2
import gzip
import json

import pytest

from evaluation import InputError, read_logs
from tests.evaluation.readers.rasa.logged import COUNTS, TRACKERS, broker_events, json_lines, losses, write_store
from tests.shared import shared


@pytest.mark.parametrize("name", ["botfront-export", "jsonl-events", "rasa3-sqlite"])
def test_real_logs_give_their_known_figures_alone_and_in_their_folder(name):
    folder = shared(f"data/trackers/{name}")
    expected = json.loads((folder / "expected.json").read_text())
    for source in (folder / expected.pop("file"), folder):
        assert read_logs(source).counts().items() >= expected.items()


@pytest.mark.parametrize("source", ["", "maitre.db"])
def test_a_home_or_its_database_is_recognised_under_any_name(home, source):
    home.chat("hi")
    home.engine.dispose()
    moved = home.path.rename(home.path.with_name("café #2, 100%"))
    assert read_logs(moved / source).counts()["dialogues"] == 1


def test_plain_tables_are_recognised_in_any_case(write):
    write("dialogue_id,satisfaction\n1,4\n", "logs/RATINGS.CSV")
    logs = write("dialogue_id,speaker,text\n1,user,hi\n", "logs/Turns.csv").parent
    assert list(read_logs(logs).answers["score"]) == [4]


@pytest.mark.parametrize(
    ("source", "message"),
    [("absent", "No such file"), ("logs", "the folder holds no log"), ("logs/ratings.csv", "not a log")],
)
def test_anything_else_is_refused_with_the_kinds_that_can_be_read(write, tmp_path, source, message):
    write("dialogue_id,satisfaction\n1,4\n", "logs/ratings.csv")
    with pytest.raises(InputError, match=f"{source}: .*{message}.* Give a Maitre home"):
        read_logs(tmp_path / source)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (bytes(range(256)), "not a log"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (b"\x30\0\0\0\x07_id\0", "bsondump"),
        (bz2.compress(b"{}"), "an archive. Unpack it"),
        (b"PK\x03\x04 and so on", "zip|archive|workbook"),
        (gzip.compress(json_lines(broker_events()).encode())[:-40], "gzip file is damaged or cut off"),
        (gzip.compress(b"{}" + (b" " * 9999 + b"\n") * 1200), "unpacks to over the limit"),
        (b'1,ann,user,1.5,"{""event"": ""user""}"\n', "have no header. Add one"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_gets_one_line_with_the_cause(write, content, message):
    with pytest.raises(InputError, match=f"^[^\\n]*trackers.json.*({message})[^\\n]*$"):
        read_logs(write(content, "trackers.json"))


def test_a_folder_is_one_log_in_which_overlaps_count_once(write):
    folder = write(json.dumps({"sender_id": "bob", "events": TRACKERS["bob"]}), "logs/bob.json").parent
    write(gzip.compress(json_lines(broker_events()[:6]).encode()), "logs/old/monday.gz")
    write_store(folder / "old" / "rasa.db")
    write('# Notes\n\nFor example:\n\n{"sender_id": "x", "event": "user"}\n', "logs/README.md")
    write('{"senders": 3}', "logs/figures.json")
    write('{"sender_id": "di", "events": [{"event": "us', "logs/cut.json")
    corpus = read_logs(folder)
    assert corpus.counts() == COUNTS
    assert losses(corpus)["copies from overlapping files, tables or snapshots"] == 7 + 5
    assert "cut.json, line 1: the JSON is damaged" in corpus.notes[0]
    assert corpus.notes[1] == "Passed over: 2 of the files, which are not logs (README.md, figures.json)."


def test_a_folders_one_table_of_turns_may_have_any_name(write):
    write("conversation_id,satisfaction\n1,4\n", "logs/ratings.csv")
    folder = write("conversation_id,role,content\n1,user,hi\n", "logs/export.txt").parent
    assert list(read_logs(folder).answers["score"]) == [4]
    write("conversation_id,role,content\n2,user,hi\n", "logs/more.txt")
    with pytest.raises(InputError, match=r"export\.txt and more\.txt both hold turns"):
        read_logs(folder)
