import gzip
import json

import numpy as np
import pandas as pd
import pytest

from evaluation import InputError, read_logs
from evaluation.metrics.rows import Turn
from evaluation.readers.replies.reading import read_replies
from tests.evaluation.pizzeria import save, trade

ROWS = [
    {
        "response": "À sept heures",
        "references": ["At 7", "Seven"],
        "context": ["Hi", "When?"],
        "ratings": {"overall": 4.5},
    },
    {"response": "", "references": ["No"], "context": ["Dogs?"], "ratings": {"overall": 1}},
]
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)
TABLE = (
    'Response;Reference 1;Reference 2;Context;Rating Overall\nÀ sept heures;At 7;Seven;"Hi\nWhen?";4,5\n;No;;Dogs?;1\n'
)


def gist(replies):
    return [(row.response, row.references, row.context, row.ratings) for row in replies.rows]


@pytest.mark.parametrize(
    "content",
    [
        LINES.encode("utf-16"),
        LINES.encode("cp1252"),
        "\ufeff\n" + LINES.replace("\n", "\r\n\r\n"),
        gzip.compress(LINES.encode()),
        json.dumps(ROWS, indent=2),
        "\n".join(json.dumps(row, indent=2) for row in ROWS),
        LINES.replace('"response"', '"Reply"')
        .replace('"ratings"', '"scores"')
        .replace('["Hi", "When?"]', '"Hi\\nWhen?"'),
        f"```json\n# Made up\n{LINES}```",
        LINES.replace("À", "A\u0300").replace("4.5", '[4, "5", "NA", null, NaN]'),
        TABLE,
        f"```\n{TABLE}```\n",
        pd.DataFrame(ROWS).to_csv(index=False),
        pd.DataFrame([row | {"references": np.array(row["references"])} for row in ROWS]).to_csv(),
        pd.json_normalize(ROWS).to_csv(sep="\t"),
    ],
    ids=range(14),
)
def test_a_file_as_people_save_it_reads_like_the_rows(write, content):
    assert gist(read_replies(write(content, "replies"))) == gist(read_replies(ROWS))


def test_so_do_a_workbook_and_a_data_frame(tmp_path):
    pd.json_normalize(ROWS).astype({"references": str, "context": str}).to_excel(tmp_path / "replies.xlsx")
    frame = pd.DataFrame(ROWS).replace({"response": {"": float("nan")}})
    assert gist(read_replies(tmp_path / "replies.xlsx")) == gist(read_replies(frame)) == gist(read_replies(ROWS))


def test_speakers_alternate_back_from_the_user_unless_they_are_named():
    chat = [
        {"role": "system", "content": "Be brief"},
        {"role": "user", "content": "a"},
        {"role": "assistant", "content": "b"},
    ]
    plain, named, whole = read_replies(
        [{"response": "c", "context": ["a", "b"]}, {"response": "c", "context": chat}, {"messages": [*chat, chat[1]]}]
    ).rows
    assert plain.context == (Turn("a", True), Turn("b", False))
    assert named.context == whole.turns == (Turn("a", False), Turn("b", True))
    assert whole.whole and not named.whole


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('{"response": "cut', "line 3: this is not JSON"),
        ('"just text"', "line 3: this is not an object"),
        ('{"text": "x"}', 'line 3: there is no "response"'),
        ('{"response": null}', 'line 3: "response" can\'t be read'),
        ('{"response": "x", "references": [1]}', '"references" can\'t be read. Write a text, or a list'),
        ('{"response": "x", "references": ["a"], "weights": [1, 1]}', "a weight for each of the 1 references"),
        ('{"response": "x", "references": ["a"], "weights": [2]}', "from -1 to 1"),
        ('{"response": "x", "context": [{"who": "me"}]}', '"context" can\'t be read'),
        ('{"response": "x", "rating": "good"}', '"rating" can\'t be read'),
        ('{"response": "x", "votes": [3]}', "a yes or no from each judge"),
        ('{"response": "x", "token_probabilities": [1.5]}', "from 0 to 1"),
        ('{"response": "x", "topics": ["a", "b"]}', "each of the 1 turns"),
        ('{"dialogue": [{"speaker": "user", "text": "x"}]}', 'one speaker is "bot"'),
        ('{"dialogue": [{"speaker": "Ann", "text": "x"}]}', 'one speaker is "bot"'),
        ('{"response": "x", "origin": "human"} {"response": "x", "origin": "scripted"}', "are not pooled"),
    ],
)
def test_a_bad_row_is_refused_with_its_place_and_the_mend(write, line, fault):
    with pytest.raises(InputError, match=r"replies\.jsonl") as refusal:
        read_replies(write(f"{LINES}{line}\n{LINES}", "replies.jsonl"))
    assert fault in str(refusal.value)


def test_an_empty_file_and_too_many_rows_are_refused(write, monkeypatch):
    with pytest.raises(InputError, match="there is no reply in it"):
        read_replies(write("\n"))
    monkeypatch.setattr("evaluation.readers.replies.reading.MOST_ROWS", 3)
    with pytest.raises(InputError, match="more replies than the limit of 3"):
        read_replies(write(LINES * 2))


def test_files_are_systems_and_rows_pair_by_context_or_else_by_reference_and_order(write):
    lines = LINES + '{"response": "x", "reference": "y"}\n' * 2
    rows = read_replies([write(lines, "old.jsonl"), write(lines, "new.jsonl")]).rows
    assert [row.system for row in rows] == ["old"] * 4 + ["new"] * 4
    assert [row.pair for row in rows[:4]] == [row.pair for row in rows[4:]]
    assert len({row.cluster for row in rows}) == 4


def test_a_log_gives_each_reply_with_its_context_and_what_people_made_of_it(folder):
    turns = "dialogue_id,speaker,text,rating,reaction\nd,user,Hi,,\nd,bot,Hello,4,\nd,bot,Name?,2,like\n"
    logs = folder(
        turns + "d,user,My name is Ann Lee,,\nd,bot,Thanks Ann,,dislike\nd,user,Bye,,\n",
        "dialogue_id,satisfaction,fun\nd,5,2\n",
    )
    replies = read_replies(logs)
    assert [(row.id, row.response, len(row.context), row.ratings) for row in replies.rows] == [
        ("d/1", "Hello\nName?", 1, {"rating": 3, "reaction": 1}),
        ("d/2", "Thanks Ann", 3, {"reaction": 0}),
    ]
    assert replies.shown(1) == "Thanks [name]"
    [whole] = read_replies(read_logs(logs), whole=True).rows
    assert (whole.texts, whole.ratings) == (["Hello\nName?", "Thanks Ann"], {"satisfaction": 5})
    assert whole.rating("fun") == 2
    assert len(read_replies(logs / "turns.csv").rows) == 2


def test_so_do_rasas_events_and_a_home(tmp_path, home):
    assert len({row.cluster for row in read_replies(save(tmp_path / "log.jsonl", trade(6))).rows}) == 6
    home.chat("hello", "a table")
    for place in (home.path, home.path / "maitre.db"):
        replies = read_replies(place)
        assert (replies.origin, [row.response for row in replies.rows]) == ("human", ["Good evening"] * 2)


ASKED = (Turn("a", False), Turn("b", True), Turn("c", False))


@pytest.mark.parametrize(
    "fields",
    [
        {"context": "User: a\nBot: b\nUser: c"},
        {"messages": ["a", "b", "c"]},
        {"dialogue": ["a", "b", "c", "d"]},
        {"context": [{"speaker": name, "text": turn.text} for name, turn in zip("XYX", ASKED, strict=True)]},
        {"context": [{"speaker": "Maitre" if turn.by_bot else "guest", "text": turn.text} for turn in ASKED]},
    ],
)
def test_the_ways_of_giving_a_context(fields):
    assert read_replies([{"response": "d", **fields}]).rows[0].context == ASKED


def test_instructions_are_no_turn_and_a_dialogue_may_end_with_the_user():
    chat = [{"role": "system", "content": "Be brief"}, {"role": "user", "content": "a"}]
    first, whole = read_replies([{"response": "b", "context": chat}, {"dialogue": "User: a\nBot: b\nUser: c"}]).rows
    assert first.turns == whole.turns == ASKED[:2]


def test_no_field_is_dropped_in_silence():
    row = {"response": "x", "reference": "a", "references": ["b"], "rating_natural": "4", "rating_1": 2, "rating_2": 3}
    replies = read_replies([row | {"mine": "0.5", "Wanted": "c"}])
    [read] = replies.rows
    assert (read.references, read.ratings, read.given) == (("b", "a"), {"natural": 4, "rating": 2.5}, {"mine": 0.5})
    assert replies.notes[0].startswith("No metric reads the fields wanted.")


def test_two_files_of_one_model_stay_apart_and_two_sheets_are_refused(write, tmp_path):
    files = [write('{"response": "x", "model": "m"}', f"{name}.jsonl") for name in ("old", "new")]
    assert [row.system for row in read_replies(files).rows] == ["old: m", "new: m"]
    with pd.ExcelWriter(tmp_path / "two.xlsx") as workbook:
        for name in ("old", "new"):
            pd.DataFrame({"response": ["x"]}).to_excel(workbook, sheet_name=name)
    with pytest.raises(InputError, match='the sheets "old" and "new" both hold replies'):
        read_replies(tmp_path / "two.xlsx")


def test_one_user_id_for_all_rows_is_no_cluster():
    assert len({row.cluster for row in read_replies([row | {"user_id": "me"} for row in ROWS]).rows}) == 2
