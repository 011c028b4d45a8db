import csv
import json
import re

import pandas as pd
import pytest

from evaluation.bots import Reply
from evaluation.study import tables
from evaluation.study.log import ConversationLog, Turn
from evaluation.study.plan import Arm
from evaluation.study.register import Register
from tests.evaluation.pizzeria import NAMES, save, trade
from tests.evaluation.studies import MadeUpStudy

PROLIFIC_ID = "5f3a9c1234567b00d4e6aa01"
LEVELS = {"plain": 0.8, "deaf": 0.4}


@pytest.fixture
def study(home):
    return MadeUpStudy(home.engine.begin)


@pytest.fixture
def export(home, maitre, tmp_path):
    def export(*options, logs=home.path):
        assert maitre("export", logs, "--out", "open", "--json", *options).json["files"]
        return tmp_path / "open"

    return export


def table(folder, name):
    return pd.read_csv(folder / f"{name}.csv")


def records(folder):
    return [json.loads(line) for line in (folder / "dialogues.jsonl").read_text().splitlines()]


def everything(folder):
    return "\n".join(file.read_text(encoding="utf-8") for file in folder.iterdir())


def change(home, table, which=True, **values):
    with home.engine.begin() as connection:
        connection.execute(table.update().where(which).values(values))


def group_means(report):
    means = report["comparison"]["means"] | report["live"]["groups"]["means"]
    return {(measure, group): e["value"] for measure, groups in means.items() for group, e in groups.items()}


@pytest.mark.parametrize("design", ["between", "within"])
@pytest.mark.slow
def test_evaluate_reads_the_export_back_to_the_same_figures(home, maitre, export, design):
    study = MadeUpStudy(home.engine.begin, design=design)
    study.fill(30, LEVELS)
    for tags in (["repair"], ["misheard"], ["crashed"]):
        said = ["I am Ada Nwosu, on +44 7700 900 801", " =1+1", "thanks, great"]
        study.chat(study.join()[0], said=said, tags=tags)
    change(home, tables.turns, delay=0.25 + tables.turns.c.id % 7)
    change(home, tables.turns, tables.turns.c.id % 3 == 0, reaction="like")
    change(home, tables.turns, tables.turns.c.id % 5 == 0, reaction="baffled")
    options = ["--by", "arm", "--factors", "kappa,user_turns,mean_delay", "--no-select", "--json"]
    source, copy = (maitre("evaluate", logs, *options).json for logs in (home.path, export()))
    means, again = group_means(source), group_means(copy)
    assert {"rating", "success", "kappa", "mean_user_words", "duration", "repairs", "lost_replies", "explicit"} <= {
        measure for measure, _ in means
    }
    lost = {key for key in means if key[0] == "crash rate"}
    assert {key: again[key] for key in means.keys() - lost} == pytest.approx({k: means[k] for k in means.keys() - lost})
    assert copy["corpus"] == source["corpus"]
    assert copy["paradise"]["weights"] == pytest.approx(source["paradise"]["weights"])


def test_nothing_leads_back_to_a_person_or_a_server(home, study, export):
    with study.writing() as connection:
        register = Register(connection, study.plan)
        person = register.enrol(PROLIFIC_ID, study.dice, origin="human", code="BLUEFISH")
        [chat] = register.chats_of(person)
    said = [
        f"my id is {PROLIFIC_ID.upper()}, or {PROLIFIC_ID}@email.prolific.com. Is the code BLUEFISH?",
        f"my name is zorvath quill, 07700 900801. I am at /study/{person.secret} in {chat.conversation_id}",
    ]
    study.chat(chat, level=1, said=said, at=1_900_000_000)
    buttons = [{"title": "Zorvath Quill", "payload": "cancel CD3FH4 for 07700900801"}]
    reply = Reply([{"text": "Booked as cd3 fh4", "buttons": buttons, "image": "http://bot.internal:5005/a.png"}])
    with study.writing() as connection:
        ConversationLog(connection, chat.conversation_id).add_turn(
            Turn("last", "ok", reply, 1_900_000_020, 1_900_000_021)
        )
        key = {"name": "Ixchel Brandywine", "phone": "900456", "time": "19:00"}
        booked = key | {"name": "Threlfall", "time": "ring ib@example.org"}
        Register(connection, study.plan).update(chat, key=key, booked=booked, goal="Book for ixchel, 07700 900456.")
    folder = export()
    hidden = [PROLIFIC_ID[:6], PROLIFIC_ID[-6:], person.id, person.secret, chat.conversation_id, "bluefish", "prolific"]
    hidden += ["zorvath", "quill", "900801", "900456", "cd3", "fh4", "internal", "ixchel", "threlfall", "example.org"]
    assert [word for word in hidden if word.lower() in everything(folder).lower()] == []
    assert not re.search(r"\b1\d{9}\b|20\d\d-\d\d", everything(folder))
    assert list(table(folder, "turns")["seconds"]) == [0, 1, 5, 6, 20, 21]
    keys = table(folder, "keys")
    assert (list(keys["key"]), list(keys["correct"])) == (["[name]", "[phone]", "19:00"], [0, 1, 0])
    assert records(folder)[0]["exchanges"][1]["user"].startswith("my name is [name], [phone]. I am at")


def test_pseudonyms_follow_neither_ids_nor_arrival_and_join_the_files(study, export):
    for number in range(20):
        study.chat(study.join(f"P{number}")[0], level=number % 5 / 4, said=[f"number {number}"])
    drawn = []
    for _ in range(2):
        folder = export()
        turns, ratings, answers = (table(folder, name) for name in ("turns", "ratings", "answers"))
        joined = turns[turns["turn"] == 1].merge(ratings).merge(answers[answers["item"] == 1])
        numbers = joined["text"].str.split().str[1].astype(int)
        assert list(joined["satisfaction"]) == list(numbers % 5 * 25) == list((joined["answer"] - 1) * 25)
        drawn += [tuple(numbers), tuple(numbers[joined["user_id"].argsort()])]
    assert len({*drawn, tuple(range(20))}) == 5
    assert set(answers["wording"]) == {"maitre-1"}


def test_the_reward_goes_to_the_reply_that_earned_it(home, study, export):
    said = ["a table please", "you don't understand me", "two at noon", "thanks, that's perfect"]
    study.chat(study.join()[0], level=0.75, right=False, said=said)
    change(home, tables.turns, tables.turns.c.message_id == "m0", reaction="dislike")
    change(home, tables.turns, tables.turns.c.message_id == "m3", reaction="like")
    folder = export()
    assert [tuple(exchange["reward"].values()) for exchange in records(folder)[0]["exchanges"]] == [
        (-1, -1, None, None, -2),
        (None, 0, None, None, 0),
        (None, 1, None, None, 1),
        (1, None, -1, 0.5, 0.5),
    ]
    rewarded = table(folder, "turns").dropna(subset="reward")
    assert dict(zip(rewarded["text"], rewarded["reward"], strict=True)) == {
        "Reply 0": -2, "Reply 1": 0, "Reply 2": 1, "Reply 3": 0.5
    }  # fmt: skip


def test_a_lost_reply_is_a_turn_with_a_reward(study, export):
    study.chat(study.join()[0], level=0, right=False, said=["hello"], tags=["crashed"])
    [exchange] = records(export())[0]["exchanges"]
    assert (exchange["bot"], exchange["reward"]["total"]) == ([], -2)


def test_participants_include_those_who_dropped_out(home, export):
    study = MadeUpStudy(home.engine.begin, design="within", participants=1, arms=(Arm("a"), Arm("b", remote=True)))
    late, early, halfway, _ = (study.join() for _ in range(4))
    for chats, level, at in ((late, 0, 2e9), (early, 1, 1e9), (halfway[:1], 0.5, 1e9)):
        for chat in chats:
            study.chat(chat, level=level, at=at)
    study.chat(study.join(origin="scripted")[0], origin="scripted")
    folder = export()
    people, ratings = table(folder, "participants").set_index("user_id"), table(folder, "ratings")
    assert sorted(people["status"]) == ["dropped_out", "finished", "finished", "never_started"]
    [first] = people.index[people["in_planned_sample"] == 1]
    theirs = ratings[ratings["user_id"] == first].sort_values("position")
    assert list(theirs["satisfaction"]) == [100, 100]
    assert people.loc[first, "arms"] == "; ".join(theirs["arm"]) == "; ".join(chat.arm for chat in early)
    assert json.loads((folder / "plan.json").read_text())["design"] == "within"
    assert "Participants: finished 2" in (folder / "README.md").read_text()


def test_no_cell_runs_as_a_formula_and_training_gets_the_text_itself(home, study, export, maitre):
    said = ["=cmd|' /C calc'!A0", "\t@SUM(A1)", "-2+3", 'nul \x00 and\r\nlines "quoted"']
    study.chat(study.join()[0], level=1, said=said)
    change(home, tables.assignments, booked={"time": "=1+1"}, goal="+goal")
    folder = export()
    for file in folder.glob("*.csv"):
        with file.open(encoding="utf-8-sig", newline="") as lines:
            cells = [cell for row in csv.reader(lines, quoting=csv.QUOTE_NONNUMERIC) for cell in row]
        assert [cell for cell in cells if isinstance(cell, str) and re.match(r"\s*[=+@-]", cell)] == []
    assert records(folder)[0]["exchanges"][0]["user"] == said[0]
    assert maitre("evaluate", folder, "--json").json["corpus"]["user_messages"] == 4


def test_another_bots_log_is_exported_and_read_back(export, maitre, tmp_path):
    logs = save(tmp_path / "pizzeria.jsonl", trade(12))
    folder = export(logs=logs)
    assert sorted(file.name for file in folder.iterdir()) == [
        "README.md",
        "dialogues.jsonl",
        "ratings.csv",
        "turns.csv",
    ]
    assert [word for name in NAMES for word in name.split() if word in everything(folder)] == []
    source, copy = (maitre("evaluate", one, "--json").json["corpus"] for one in (logs, folder))
    assert copy == source


def test_columns_that_came_with_the_ratings_are_left_behind(export, folder):
    logs = folder(
        "dialogue_id,speaker,text\na,bot,Hello\na,user,great\na,bot,Bye\nb,user,hi\nb,bot,Hi\nb,user,bye\n",
        "dialogue_id,satisfaction,born,street\na,7,1961,Fennel Street\nb,1,1972,Mint Road\n",
    )
    out = export(logs=logs)
    assert list(table(out, "ratings")) == ["dialogue_id", "satisfaction"]
    totals = {r["satisfaction"]: [e["reward"] and e["reward"]["total"] for e in r["exchanges"]] for r in records(out)}
    assert totals == {7: [1, 1], 1: [-1, None]}


def test_the_latest_study_is_taken_and_an_earlier_export_replaced(home, study, export, maitre):
    study.fill(2, LEVELS)
    MadeUpStudy(home.engine.begin, name="later").fill(3, LEVELS)
    home.chat("hello")
    assert [len(records(export(*chosen))) for chosen in ([], ["--study", "trial"], ["--study", "none"])] == [3, 2, 1]
    assert not (export("--study", "none") / "plan.json").exists()
    assert 'no study "nope"' in maitre("export", home.path, "--out", "open", "--study", "nope").refusal


@pytest.mark.parametrize(("exported", "name"), [(False, "turns.csv"), (False, "README.md"), (True, "notes.txt")])
def test_a_folder_with_other_things_is_left_alone(home, study, export, maitre, write, exported, name):
    study.fill(1, LEVELS)
    if exported:
        export()
    before = everything(folder := write("mine", f"open/{name}").parent)
    assert f"holds {name}" in maitre("export", home.path, "--out", folder, "--json").refusal
    assert everything(folder) == before


def test_a_file_for_a_folder_and_a_log_with_no_dialogue_are_refused(home, study, maitre, write, tmp_path):
    study.join()
    assert "can't be written" in maitre("export", home.path, "--out", write("mine")).refusal
    assert "no dialogue yet" in maitre("export", home.path, "--out", "open").refusal
    assert not (tmp_path / "open").exists()
