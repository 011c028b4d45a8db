"""The researcher's guide, from a new project to open data. tests/evaluation/test_notebook.py runs its notebook."""

import re
import shlex
import shutil
from random import Random

import pytest

from evaluation import read_logs
from evaluation.study.file import read_study
from tests.docs.commands import lines_of
from tests.docs.pages import ROOT, blocks, write_files
from tests.journeys.processes import run, serving
from tests.web.studies import Participant

PAGE = "docs/guide-researcher.md"
PEOPLE = 12


def take_part(client, number, dice):
    """Agree to whatever is read back, and answer by how many messages that took."""
    person = Participant(client, f"?participant=me{number}")
    size, day, phone = re.search(r"table for (\d) on (\w+) .*?(07700 \d+)", person.reads).groups()
    said = person.say(f"A table for {size} on {day} at 7 pm, name Sam Okafor, {phone}")
    while "You're booked" not in said and person.sent < 12:
        said = person.say("8:45 pm" if "I can offer" in said else "yes")
    person.send("chat")
    liking = min(max(6 - person.sent // 2 + dice.choice([-1, 0, 1]), 1), 5)
    return person.answer(*[liking, 6 - liking] * 5)


def test_the_remote_arm_can_stand_in_the_study_as_the_page_says(tmp_path):
    write_files(PAGE, tmp_path)
    (remote,) = re.findall(r"`(\{name: theirs.*?)`", (ROOT / PAGE).read_text())
    file = tmp_path / "study.yml"
    file.write_text(re.sub(r"\{name: check-each.*", remote, file.read_text().partition("  - name: full house")[0]))
    assert [arm.remote for arm in read_study(file).plan.arms] == [False, True]


@pytest.mark.slow
def test_the_commands_run_a_study_and_compare_its_arms(model, tmp_path, monkeypatch):
    from maitre.runtime.training import model_of

    lines = [shlex.split(line) for block in blocks(PAGE, "sh") for line in lines_of(block)]
    init, cd, serve, evaluate, *for_jupyter, export = lines
    assert (ROOT / for_jupyter[2][1].removeprefix("/path/to/maitre/")).is_file()
    assert run(*init, cwd=tmp_path).returncode == 0
    project, dice = tmp_path / cd[1], Random(0)
    write_files(PAGE, project)
    # A new project adds nothing to the built-in bot, so that model saves a training.
    (project / "models").mkdir()
    shutil.copy(model, model_of(project))
    place = {"cwd": project, "MAITRE_RESTAURANT": project / "restaurant.yml"}
    with serving(project / ".maitre", *serve[2:], **place) as server:
        server.client.follow_redirects = True
        assert all("Your completion code" in take_part(server.client, number, dice) for number in range(PEOPLE))
        script, python, joining = blocks(PAGE, "python")
        exec(script.text.replace("http://localhost:5005", str(server.client.base_url)), {})
        compared = run(*evaluate, **place)
    assert compared.stdout.startswith(f"No winner yet: {PEOPLE} of the 128 planned participants are in.")
    assert "read-back & check-each" in (project / "maitre-report/report.tex").read_text()

    monkeypatch.chdir(project)
    exec(python.text, names := {})
    means = names["report"].tables["groups"].set_index(["measure", "group"])["value"]
    assert means["user_turns", "check-each"] > means["user_turns", "read-back"]

    assert any("Left out: 6 of scripted origin" in note for note in names["report"].figures["notes"])
    scripted = names["corpus"].of_origin("scripted")
    assert (len(scripted.answers), set(scripted.dialogues["arm"])) == (6, {"read-back", "check-each"})
    assert "abandoned" not in set(scripted.tasks["outcome"])

    (project / "pre-survey.csv").write_text("participant,age\n" + "".join(f"me{n},{20 + n}\n" for n in range(PEOPLE)))
    exec(joining.text, names)
    assert dict(names["chats"][["user_id", "age"]].to_numpy()) == {f"me{n}": 20 + n for n in range(PEOPLE)}
    assert names["chats"].groupby("group")["sus"].mean().to_dict() == pytest.approx(means["rating"].to_dict())

    assert run(*export, **place).returncode == 0
    shared = names["evaluate"](read_logs("open-data"), by="arm").tables["groups"].set_index(["measure", "group"])
    for measure in ("rating", "success", "user_turns"):
        assert shared["value"][measure].to_dict() == pytest.approx(means[measure].to_dict())
