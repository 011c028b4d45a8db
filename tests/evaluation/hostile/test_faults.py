"""Each kind of file that once ended in a traceback, or could take all the time or memory."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks import hostile_shapes as shapes
from evaluation import InputError, ParadiseModel, read_logs, read_survey
from evaluation.readers.rasa.rows import add_row, add_rows
from evaluation.readers.rasa.trails import EventLog
from evaluation.readers.table import read_table
from evaluation.readers.yaml_values import read_yaml
from tests.evaluation.parallel.sharing import mingled_rows
from tests.evaluation.pizzeria import Chat
from tests.evaluation.readers.rasa.logged import write_store

DEEP = "[" * 700 + "]" * 700


@pytest.mark.parametrize(
    "event",
    [
        f'"event": "bot", "data": {{"custom": {DEEP}}}',
        '"event": "slot", "name": "a", "value": {"$numberLong": "' + "9" * 5000 + '"}',
        '"event": "bot", "timestamp": ' + '{"$date": ' * 700 + "1" + "}" * 700,
    ],
    ids=["deep payload", "long number", "deep time"],
)
def test_an_absurd_value_spoils_nothing_else(write, event):
    corpus = read_logs(write(f'{{"sender_id": "a", "events": [{{"event": "user", "text": "hi"}}, {{{event}}}]}}'))
    assert corpus.turns.at[0, "text"] == "hi"


def test_a_number_that_would_overflow_is_refused(write):
    with pytest.raises(InputError, match='"1e308" is not a number'):
        read_table(write("a\n1e308"), ["a"]).numbers("a")
    model = json.loads((Path(__file__).parents[1] / "paradise/model_format_1.json").read_text())
    for change in ({"r2": 10**400}, {"n": 0}):
        with pytest.raises(InputError, match="the model is damaged"):
            ParadiseModel.load(write(json.dumps(model | change)))


def test_huge_ids_are_cut_and_stay_apart(write):
    senders = read_logs(write("\n".join(shapes.tracker([shapes.USER], "x" * 5000 + end) for end in "ab"))).dialogues
    assert [len(sender) for sender in senders["sender_id"].unique()] == [1000, 1000]


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data,
        lambda data: data.replace('"confidence": 0.95}', '"confidence": 0.95}, "intent_ranking": [{"name": "a"}]'),
        lambda data: data.replace('"confidence": 0.95}', '"confidence": 0.95}, "intent_ranking": [{"name": "]}}"}]'),
        lambda data: data[:-1] + ', "timestamp": 5.5}',
        lambda data: data + " x",
        lambda data: data.replace('"bot"', '"slot"'),
    ],
)
def test_the_short_way_through_rows_gives_what_the_long_way_does(change):
    rows = [(*row[:-1], change(row[-1])) for row in mingled_rows()[:120]]
    rows += [(*row[:2], None, None, None, None, row[-1]) for row in rows]
    short, long = EventLog("", ""), EventLog("", "")
    add_rows(short, rows)
    for row in rows:
        add_row(long, row)
    trails = [repr({key: trail.in_order() for key, trail in vars(log).pop("trails").items()}) for log in (short, long)]
    assert (trails[0], vars(short)) == (trails[1], vars(long))


@pytest.mark.parametrize("cell", ["tags = 'help'", "messages = '[1]'", "text = x'00'", "received_at = 'noon'"])
def test_a_homes_altered_cell_is_named(home, cell):
    home.chat("hi")
    with home.engine.begin() as connection:
        connection.exec_driver_sql(f"UPDATE turns SET {cell}")
    with pytest.raises(InputError, match=f'table turns, column "{cell.split()[0]}": a cell is not as Maitre writes'):
        read_logs(home.path)


def test_a_databases_views_and_generated_columns_are_not_run(home, tmp_path):
    overflow = "abs(-9223372036854775807 - id / id)"
    with closing(sqlite3.connect(home.path / "maitre.db")) as database:
        database.executescript("DROP TABLE answers; CREATE VIEW answers AS SELECT 1 AS id")
    with pytest.raises(InputError, match="this database holds no log"):
        read_logs(home.path)
    generated = f"ALTER TABLE events DROP intent_name; ALTER TABLE events ADD intent_name AS ({overflow})"
    assert len(read_logs(write_store(tmp_path / "rasa.db", then=generated)).dialogues) == 3


def test_a_workbook_cannot_take_the_process_with_it(write):
    with pytest.raises(InputError, match=r"over the limit of [\d,]+ cells or 500 MB"):
        read_logs(write(shapes.repeated_cells(9000)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (shapes.aliases(9), "line 1: aliases"),
        ("&a [*a]", "line 1: aliases"),
        ("[" * 300, "over 40 brackets are open"),
        ('"\\UFFFFFFFF"', "not valid YAML"),
    ],
    ids=lambda value: value[:20],
)
def test_hostile_yaml_is_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        read_yaml(write(text), example="")


def test_a_few_aliases_still_work(write):
    assert read_yaml(write("a: &x [1, 2]\nb: *x"), example="").fields("ab")["b"].items()[1].text() == "2"


@pytest.mark.parametrize(
    ("pattern", "message"), [("(a+)+$", "takes too long on the log"), ("a{99999999999}", "no regular expression")]
)
def test_a_runaway_pattern_is_stopped(pizzeria, monkeypatch, pattern, message):
    monkeypatch.setattr("evaluation.rules.conditions.FREE_SECONDS", 0.05)
    with pytest.raises(InputError, match=message):
        pizzeria([Chat("a").user("a" * 60 + "!")], f"success: {{message: {json.dumps(pattern)}}}")


def test_a_message_repeats_no_control_character(write):
    with pytest.raises(InputError, match=r"It has: a\\x1b\[2j, b\\x9b") as refusal:
        read_logs(write("a\x1b[2J,b\x9b\n", "logs/turns.csv").parent)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_logs, f"{shapes.TURNS}{shapes.each(',c#', 16_384)}\n1,user,hi", "limit of 16,384 columns"),
        (read_logs, f"{shapes.TURNS}{shapes.each(',c#', 900)}\n" + "1,user,hi\n" * 99, "one row has 903 cells"),
        (read_survey, "a," * 900 + "\n1" * 99, "one row has 901 cells"),
        (read_survey, "\n".join([shapes.SUS, *shapes.FORMS, "\n"]) * 101, "limit of 100 tables"),
    ],
    ids=["columns", "ragged table", "ragged survey", "tables"],
)
def test_a_table_over_a_limit_is_refused(write, read, text, message):
    with pytest.raises(InputError, match=message):
        read(write(text))
