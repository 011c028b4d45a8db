import json

import pytest

from evaluation import InputError
from maitre.cli.messages import read_messages
from tests.journeys.processes import run


def test_understand_gives_intents_and_spans(model, encoder, maitre, tmp_path):
    rows = [
        {"text": " Table for 4 tomorrow at 8pm, I'm Ada Nwosu, 07700 900801", "requested": []},
        {"text": "six", "requested": ["people"]},
        {"text": "six", "requested": ["time"]},
        {"text": "/restart"},
        {"text": ""},
    ]
    file = tmp_path / "messages.jsonl"
    file.write_text("\r\n".join(map(json.dumps, rows)), "utf-8-sig")
    turns = maitre("understand", file, "--json").json["turns"]
    found = [
        [(s["slot"], row["text"][s["start"] : s["end"]]) for s in t["spans"]]
        for row, t in zip(rows, turns, strict=True)
    ]
    assert found == [
        [("party_size", "4"), ("date", "tomorrow"), ("time", "8pm"), ("name", "Ada Nwosu"), ("phone", "07700 900801")],
        [("party_size", "six")],
        [("time", "six")],
        [],
        [],
    ]
    assert turns[0]["intent"] == "book_table"


def test_a_terminal_without_a_letter_still_gets_the_line(model, tmp_path):
    (tmp_path / "name.jsonl").write_text('{"text": "a\u00a0table\u00a0for\u00a0four, under Zoë Park"}', "utf-8")
    done = run("maitre", "understand", tmp_path / "name.jsonl", PYTHONIOENCODING="ascii")
    assert done.returncode == 0, done.stderr
    assert "party_size" in done.stdout
    assert "Zo\\xeb Park" in done.stdout


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "no message"),
        ('{"text": "hi"}\n\nhello', "line 3: this is not JSON"),
        ('{"txt": "hi"}', 'line 1: there is no "text"'),
        ('{"text": "hi", "requested": [1]}', 'line 1: "requested" is not a list'),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, content, problem):
    (tmp_path / "bad.jsonl").write_text(content)
    with pytest.raises(InputError, match=problem):
        read_messages(tmp_path / "bad.jsonl")
