"""A small sound file for every reader, with the call that reads it and the command that takes it."""

import gzip
import io
import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from evaluation import ParadiseModel, read_logs, read_survey, score_replies
from evaluation.acts.reading import read_acts
from evaluation.consistency.references_file import read_references
from evaluation.consistency.replies_file import read_replies
from evaluation.consistency.scenario_file import read_scenarios
from evaluation.questionnaires.wording import AGREEMENT, SUS_ITEMS
from evaluation.readers.factors import read_factor_table
from tests.evaluation.conftest import Home
from tests.evaluation.pizzeria import save, trade
from tests.evaluation.readers.rasa.logged import (
    STORE_COLUMNS,
    TRACKERS,
    broker_events,
    json_lines,
    store_rows,
    tracker_list,
    write_store,
)
from tests.evaluation.studies import MadeUpStudy

FILE = "{}"
RULES = """
success:
  any: [{action: action_submit_*}, {slots: {size: [large, small]}}]
  not: {reply: "sorry|closed"}
  key: {topping: ham}
attempted: {form: order_form}
rating: {slot: rating, scale: 1..5, values: {good: 5}}
costs: {lost: {intent: nlu_fallback}}
crash: {last_reply: error}
low_confidence: 0.6
declare: {user_type: 80% NAIVE (PUBLIC), users: 12}
"""
SCENARIOS = """
name: Colours
now: 2027-03-16 10:00
scenarios:
  red:
    - say: [I like red, "red, please"]
      holds: [[red, crimson]]
      references: ["So you like red.", "Noted: red."]
    - {say: Which was it?, lacks: sorry, needs_context: yes}
"""
REPLIES = 'id,reply,verdict,trial,system\nred_1,"Noted: red.",1,1,a\nred_2,"Red, I think",0,1,a\nred_1,Hm,no,1,b\n'
TURNS = "dialogue_id,turn,speaker,text,timestamp,confidence,tags,attributes,repaired,origin\n" + "".join(
    f'd{n // 4},{n},{"user" if n % 2 else "bot"},"I am Ann, {n}",2026-03-02 10:00:{n:02},0.{n},help,size,size,human\n'
    for n in range(12)
)
EXCHANGES = "user_id;question;answer;time\n" + "".join(f"u{n % 2};hi;Yes?;1{n}/03/2026 18:3{n}\n" for n in range(5))
SCORED = [
    {
        "response": "At 7 pm.",
        "references": ["At seven.", "No."],
        "weights": [1, -0.5],
        "context": ["When?"],
        "fact": "Open",
    },
    {"response": "Yes", "system": "a", "slots": {"time": "7 pm"}, "votes": [1, 0], "ratings": {"overall": [4, 5]}},
    {"response": "No", "reference": "No", "candidates": [{"text": "No", "score": 0.5}], "token_logprobs": [-1.5]},
    {"dialogue": [{"speaker": "user", "text": "Hi"}, "Hello"], "topics": ["hi", None], "sensible": True},
]
QUICK_METRICS = (
    "bleu,delta_bleu,rouge_l,slots_kept,recall_at_1,weak_agreement,ssa,repetitiveness,topic_depth,perplexity"
)
ACTS = [
    {"requested": ["date"], "acts": ["inform:date"], "dialogue_id": 1, "origin": "human"},
    {"requested": "time", "spans": [{"slot": "time", "start": 0}]},
]


@dataclass(frozen=True)
class Sample:
    content: bytes
    read: Callable[[Path], object]
    command: tuple[object, ...]


def samples(folder):
    """By the name that the file must have in `folder`. `FILE` stands for it in a command."""
    log = save(folder / "pizzeria.jsonl", trade(6))
    corpus = read_logs(log)
    for name, text in [("turns.csv", TURNS), ("sound.yml", SCENARIOS), ("sound.csv", REPLIES)]:
        (folder / name).write_text(text)
    (folder / "rated.yml").write_text(RULES.replace("scale: 1..5, ", ""))
    (keyed := folder / "keyed.yml").write_text("success: {key: keys.csv}")
    senders = list(corpus.dialogues["sender_id"])
    ratings = "dialogue_id,satisfaction,success,wait,user_id\nd0,4,1,2.5,a\nd1,2,0,7,b\nd2,5,yes,1,a\n"
    factors = (Path(__file__).parents[3] / "examples/walker1997.csv").read_text()
    model = (Path(__file__).parents[1] / "paradise/model_format_1.json").read_text()
    learned = json.loads((Path(__file__).parents[1] / "metrics/learned_format_1.json").read_text())
    learned["models"] = {"perplexity": learned["models"]["perplexity"]}
    scored = ("consistency", "--no-own-bot", "--replies")
    kinds = [
        (lambda file: read_logs(file).factors(), ("evaluate", FILE), _logs(folder)),
        (read_survey, ("survey", FILE), _surveys(senders)),
        (corpus.with_survey, ("evaluate", log, "--survey", FILE), {"joined.csv": _surveys(senders)["numbers.csv"]}),
        (lambda _: read_logs(folder).factors(), ("evaluate", folder), {"ratings.csv": ratings}),
        (
            lambda file: read_logs(file).with_rules(folder / "rated.yml"),
            ("evaluate", FILE, "--rules", folder / "rated.yml"),
            {"orders.jsonl": log.read_text()},
        ),
        (corpus.with_rules, ("evaluate", log, "--rules", FILE), {"rules.yml": RULES}),
        (
            lambda _: corpus.with_rules(keyed),
            ("evaluate", log, "--rules", keyed),
            {"keys.csv": "sender_id,size,topping\n" + "".join(f"{sender},large,ham\n" for sender in senders)},
        ),
        (
            corpus.with_coding,
            ("evaluate", log, "--coded", FILE),
            {"coded.csv": "dialogue_id,success,success_bo,coder\n" + "".join(f"{s}#1,yes,0,al\n" for s in senders)},
        ),
        (
            lambda file: repr(ParadiseModel.load(file)),
            ("evaluate", log, "--model", FILE),
            {"model.json": model.replace("kappa", "repeats").replace("utterances", "user_turns")},
        ),
        (
            lambda file: read_factor_table(file, "satisfaction", None, None),
            ("fit", FILE, "--by", "agent"),
            {"factors.csv": factors},
        ),
        (read_scenarios, (*scored, folder / "sound.csv", FILE), {"scenarios.yml": SCENARIOS}),
        (read_replies, (*scored, FILE, folder / "sound.yml"), {"replies.csv": REPLIES, "bare.csv": "red_1,Red\n"}),
        (
            read_references,
            (*scored, folder / "sound.csv", "--references", FILE),
            {"references.json": json.dumps({"red_1": ["So you like red.", "Red."], "red_2": "Red"})},
        ),
        (
            lambda file: repr(score_replies(file, QUICK_METRICS)),
            ("score", FILE, "--metrics", QUICK_METRICS),
            {"scored.jsonl": json_lines(SCORED), "scored.csv": pd.DataFrame(SCORED[:3]).to_csv(index=False)},
        ),
        (
            lambda file: score_replies(SCORED[:1], "embedding_greedy", vectors=file),
            (),
            {"vectors.txt": "at 1 0.5\nseven -1 2e-1\n"},
        ),
        (lambda file: score_replies(SCORED[:1], "perplexity", learned=file), (), {"learned.json": json.dumps(learned)}),
        (lambda file: read_acts(str(file)), (), {"acts.jsonl": json_lines(ACTS), "logged.jsonl": log.read_text()}),
    ]
    return {
        name: Sample(content.encode() if isinstance(content, str) else content, read, command)
        for read, command, contents in kinds
        for name, content in contents.items()
    }


def _logs(folder):
    store, rows = write_store(folder / "sound.db"), pd.DataFrame(store_rows(), columns=STORE_COLUMNS.split(", "))
    with closing(sqlite3.connect(store)) as database:
        dump = "\n".join(database.iterdump())
    copied = "".join(
        "\t".join(r"\N" if cell is None else str(cell).replace("\\", "\\\\") for cell in row) + "\n"
        for row in store_rows()
    )
    home = Home(folder / "home")
    home.chat({"messages": [{"text": "Hi", "buttons": [{"title": "Red"}]}], "heard": 0.5, "tags": ["help"]}, id="bob")
    home.rated_chats([1, 5, 2])
    MadeUpStudy(home.engine.begin, questionnaire="ueq-s").fill(4, {"plain": 0.8, "deaf": 0.4})
    home.engine.dispose()
    return {
        "rasa.db": store.read_bytes(),
        "maitre-home.db": write_store(home.path / "maitre.db").read_bytes(),
        "trackers.json": json.dumps(tracker_list(), indent=1),
        "printed.json": repr(tracker_list()),
        "dynamo.json": json.dumps({"Items": [_dynamo(tracker)["M"] for tracker in tracker_list()]}),
        "keyed.json": json.dumps({sender: json.dumps(events) for sender, events in TRACKERS.items()}),
        "events.jsonl": json_lines(broker_events()),
        "events.jsonl.gz": gzip.compress(json_lines(broker_events()).encode()),
        "rows.json": rows.to_json(orient="records"),
        "sqlite.sql": dump,
        "mysql.sql": "-- MySQL dump\n" + dump.replace("\\", "\\\\"),
        "postgres.sql": f"COPY public.events ({STORE_COLUMNS}) FROM stdin;\n{copied}\\.\n",
        "events.csv": rows.to_csv(index=False),
        "headless.csv": rows.to_csv(index=False, header=False),
        "trackers.csv": pd.DataFrame(tracker_list()).to_csv(index=False),
        "messages.csv": TURNS,
        "messages.xlsx": _workbook(pd.read_csv(io.StringIO(TURNS))),
        "exchanges.csv": EXCHANGES,
    }


def _surveys(senders):
    answers = [[(4 if item % 2 else 1) + (item + form) // 3 % 2 for item in range(1, 11)] for form in range(6)]
    numbers = pd.DataFrame(answers, pd.Index(senders, name="sender_id"), [f"SUS{item}" for item in range(1, 11)])
    words = numbers.replace(dict(enumerate(AGREEMENT, 1))).set_axis(SUS_ITEMS, axis="columns")
    packed = pd.DataFrame({"response": [json.dumps(row) for row in numbers.to_dict("records")]}, numbers.index)
    return {
        "numbers.csv": numbers.assign(condition=["a", "b"] * 3).to_csv(),
        "words.csv": words.to_csv(sep=";"),
        "long.csv": numbers.rename_axis(columns="item").stack().rename("answer").to_csv(),
        "transposed.csv": numbers.T.to_csv(),
        "packed.csv": packed.to_csv(),
        "forms.xlsx": _workbook(words.reset_index()),
    }


def _workbook(table):
    table.to_excel(file := io.BytesIO(), index=False)
    return file.getvalue()


def _dynamo(value):
    if isinstance(value, dict):
        return {"M": {key: _dynamo(part) for key, part in value.items()}}
    if isinstance(value, list):
        return {"L": list(map(_dynamo, value))}
    return {"N": str(value)} if isinstance(value, float) else {"S": value}
