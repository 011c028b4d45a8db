"""The main job outside the checkout, from a wheel and from a git URL, as the README and two of the guides tell it."""

import json
import shutil
import time
import zipfile
from contextlib import closing

import pexpect
import pytest
from ruamel.yaml import YAML

from tests import bistro
from tests.bistro import Guest, confirmed
from tests.database.homes import stored_at
from tests.docs.commands import lines_of
from tests.docs.pages import blocks, write_files
from tests.installs.installing import Venv, built_wheel, call, committed_copy
from tests.journeys.processes import Server
from tests.shared import ROOT

pytestmark = pytest.mark.slow
OWNER, DEVELOPER = "docs/guide-owner.md", "docs/guide-developer.md"


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is no git clone, or git is not installed")
    clone = committed_copy(tmp_path_factory.mktemp("clone"))
    return {"wheel": built_wheel(clone, tmp_path_factory.mktemp("dist")).as_uri(), "git": f"git+{clone.as_uri()}"}


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """The tests below share it, and the base install comes first."""
    made = Venv.make(tmp_path_factory.mktemp("venv"))
    yield made
    shutil.rmtree(made.folder)


def commands(page):
    return [line for block in blocks(page, "sh") for line in lines_of(block)]


def serving(venv, project):
    return closing(Server(project / ".maitre", [], project, {}, venv.bin, venv.variables))


def test_the_wheel_holds_every_file_of_the_packages_and_no_other_package(sources):
    with zipfile.ZipFile(sources["wheel"].removeprefix("file://")) as wheel:
        shipped = {name for name in wheel.namelist() if ".dist-info/" not in name}
    own = set(call("git", "ls-files", "maitre", "evaluation", cwd=ROOT).split())
    assert {name for name in own - shipped if (ROOT / name).exists()} == set()
    assert {"maitre/py.typed", "evaluation/py.typed", "maitre/bundled/domain.yml"} <= shipped
    assert {name.partition("/")[0] for name in shipped} == {"maitre", "evaluation"}


@pytest.mark.parametrize("kind", ["wheel", "git"])
def test_the_base_package_evaluates_logs(kind, sources, venv, tmp_path):
    venv.install(f"maitre @ {sources[kind]}")
    assert "No module named 'rasa'" in venv.run("python -c 'import rasa'", tmp_path).stderr
    (example,) = blocks("README.md", "console")
    fitted = venv.call(lines_of(example)[-1].replace("/path/to/maitre", str(ROOT)), tmp_path)
    assert example.text.splitlines()[-1] in fitted
    stored_at("0005", tmp_path / "home")
    assert json.loads(venv.call("maitre evaluate home --json", tmp_path))["corpus"]["dialogues"] > 0
    assert "<h1" in (tmp_path / "maitre-report/report.html").read_text()
    for line, code in (("maitre init my-bistro", 2), ("maitre check", 1)):
        refused = venv.run(line, tmp_path)
        assert (refused.returncode, "[bot]" in refused.stderr, "Traceback" in refused.stderr) == (code, True, False)


def test_an_owner_goes_from_the_wheel_to_tomorrows_bookings(sources, venv, model, tmp_path):
    venv.install(f"maitre[bot] @ {sources['wheel']}")
    assert "maitre init" in venv.run("maitre serve", tmp_path).stderr
    init, enter, check, serve, evaluate = commands(OWNER)
    assert (enter, serve) == ("cd my-bistro", "maitre serve")
    venv.call(init, tmp_path)
    project = tmp_path / "my-bistro"
    write_files(OWNER, project)
    assert "Found no mistakes, and 1 warning." in venv.call(check, project)  # of the tests' clock
    if (ROOT / ".rasa").is_dir():  # Rasa's cache spares this training. The developer's starts from nothing.
        shutil.copytree(ROOT / ".rasa", project / ".rasa")
    stored_at("0002", project / ".maitre")  # So the migrations must have come too.

    with serving(venv, project) as server:
        client, earlier = server.wait().client, len(confirmed(server.client))
        assert "Chez Sample" in client.get("/").text
        assert [client.get(path).status_code for path in ("/widget.js", "/docs")] == [200, 200]
        guest = Guest(client)
        assert "behind the church" in guest.say("can I park nearby?")
        assert "reference" in guest.say("A table for 2 tomorrow at 7pm, name Ada Nwosu, 07700 900801", "yes")
        assert guest.post("survey", instrument="sus", answers=[4, 2] * 5).json()["score"] == 75
        assert len(confirmed(client)) == earlier + 1
        today = client.get(server.login, follow_redirects=True).text
        assert '?day=2027-06-03">Tomorrow<' in today
        assert "Ada Nwosu" in client.get("/staff?day=2027-06-03").text

    shell = pexpect.spawn(str(venv.bin / "maitre"), ["shell"], cwd=project, env=venv.variables | {"TERM": "dumb"})
    with closing(shell):  # It runs `rasa shell` and Rasa's action server.
        for line, answer in (("table for 4 on Friday at 8pm, Bo Li, 07700 900802", "Shall I"), ("yes", "reference")):
            shell.expect("Your input", timeout=300)
            time.sleep(0.3)  # The prompt is drawn before it listens.
            shell.send(f"{line}\r")
            shell.expect(answer, timeout=60)
        shell.expect("Your input")
        time.sleep(0.3)
        shell.send("/stop\r")
        shell.expect("How was this chat", timeout=60)
        shell.send("5\rn\r")
        shell.expect(pexpect.EOF)
    dialogues = json.loads(venv.call(f"{evaluate} --origin human --json", project))["dialogues"]
    assert [(one["channel"], one["success"], one["rating"]) for one in dialogues][-1] == ("cmdline", 1, 5)


def test_a_developer_goes_from_git_to_a_task_with_its_test_and_its_cost(sources, venv, tmp_path):
    venv.install(f"maitre[bot] @ {sources['git']}")
    init, enter, test = commands(DEVELOPER)
    assert enter == "cd my-bistro"
    venv.call(init, tmp_path)
    project, yaml = tmp_path / "my-bistro", YAML()
    write_files(DEVELOPER, project)
    shutil.copytree(ROOT / "tests/tasks/added", project, dirs_exist_ok=True)
    shutil.copy(ROOT / "tests/tasks/conversations.yml", project / "tests/conversations")
    domain = yaml.load(project / "domain.yml")
    for section, more in yaml.load(project / "more_domain.yml").items():
        domain[section] = [*domain[section], *more] if section == "intents" else {**domain.get(section, {}), **more}
    yaml.dump(domain, project / "domain.yml")

    venv.call("rasa train", project)  # Maitre's own training then takes it all from Rasa's cache.
    played = venv.call(test, project)
    assert " 0 failed" in played
    assert "utter_a_pity" not in played  # Its coverage is of the project's own names.
    assert "Tasks of your own: lost_property, waiting_list." in venv.call("maitre check", project)
    (example,) = blocks(DEVELOPER, "console")
    assert example.text.endswith(venv.call(" && ".join(lines_of(example)), project))

    with serving(venv, project) as server:
        client = server.wait().client
        waiting, booking, unlucky, refused = (Guest(client, "human") for _ in range(4))
        assert "on the list" in waiting.say("waiting list for 4 on Saturday, name Jo Park, 07700 900111", "yes")
        assert "reference" in booking.say(bistro.WHOLE_REQUEST, "yes")
        assert "can't tell whether" in unlucky.say("I lost my hat", "one with a dragon", "07700 900112")
        assert "don't keep" in refused.say("I lost my hat", "it has a ticket in it", "07700 900113")
        assert "Waiting list: 4 people on Saturday 5 June" in client.get("/staff/questions", headers=bistro.STAFF).text
    (keeping_it,) = [line for block in blocks(DEVELOPER, "text") for line in lines_of(block) if "--factors" in line]
    report = json.loads(venv.call(f"{keeping_it} --json", project))
    assert [(one["success"], one["days_in_doubt"]) for one in report["dialogues"]] == [(1, 3), (1, 0), (0, 0), (1, 0)]
