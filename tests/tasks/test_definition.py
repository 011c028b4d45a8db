import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from maitre import Task, TaskRequest
from maitre.booking.intent import BUILT_IN
from maitre.tasks.definition import fault_of, is_named_in
from maitre.tasks.examples import examples_of
from tests.shared import ROOT

SOUND = {
    "name": "voucher",
    "examples": [f"a voucher, take {n}" for n in range(5)],
    "keywords": ["gift card"],
    "asks": {"name": "Who for?", "amount": "How much?"},
    "choices": {"amount": ["£20", "£50"]},
    "read_back": "{amount} for {name}?",
    "run": lambda self, request: "Done.",
}


def task(**changes):
    """No subclass of Task, which every bot in this process would then know of."""
    return type("Voucher", (), {key: value for key, value in (SOUND | changes).items() if value is not ...})


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"name": ...}, "no name"),
        ({"name": "Gift Voucher"}, "won't do as a name"),
        ({"examples": ...}, "at least 5"),
        ({"examples": "a voucher please"}, "at least 5"),
        ({"examples": ["the same"] * 9}, "at least 5"),
        ({"keywords": "voucher"}, "must be a list"),
        ({"asks": ["name"]}, "its question"),
        ({"asks": {"confirm": "Sure?"}}, "won't do as a key"),
        ({"read_back": "{amount} for {guest}?"}, "{guest}, which is not in"),
        ({"read_back": "{amount}?"}, "leaves out {name}"),
        ({"read_back": "{amount for {name}?"}, "must be a text"),
        ({"choices": {"name": ["Ada"]}}, "keys of your own"),
        ({"choices": {"amount": "£20"}}, "a list each"),
        ({"read_back": ..., "readback": "{amount}?"}, "Did you mean `read_back`?"),
        ({"run": Task.run}, "no `run`"),
    ],
)
def test_a_faulty_declaration_is_named(changes, fault):
    assert fault_of(task()) is None
    assert fault in fault_of(task(**changes))


def test_a_keyword_counts_only_as_whole_words():
    texts = ("A GIFT-CARD?", "gift  card", "regift cardboard")
    assert [is_named_in(task(), text) for text in texts] == [True, True, False]


def test_the_examples_are_the_same_each_time_and_get_only_values_that_are_asked_for():
    examples = examples_of(task())
    assert (examples, examples[:5]) == (examples_of(task()), SOUND["examples"])
    assert [any(part in text for text in examples) for part in ("Priya", "Friday")] == [True, False]


def test_costs_add_up_and_must_be_numbers():
    request = TaskRequest(values={}, words={}, id="id", now=datetime(2027, 6, 2), home=Path(), is_real=False)
    request.count("calls")
    request.count("calls", 1.5)
    assert request._effects.costs == {"calls": 2.5}
    for cost, amount in (("Days in doubt", 1), ("days", "3"), ("days", float("nan"))):
        with pytest.raises(ValueError, match="cost"):
            request.count(cost, amount)


def test_the_built_in_intents_are_those_of_the_domain():
    assert sorted(BUILT_IN) == sorted(YAML(typ="safe").load(ROOT / "domain.yml")["intents"])


@pytest.mark.parametrize(
    ("module", "cause"),
    [
        ("x = (\n", "mine.py, line 1: this can't be imported. SyntaxError"),
        ("\nimport nothing_of_the_kind\n", "mine.py, line 2: this can't be imported. ModuleNotFoundError"),
        ("from maitre import Task\nclass Mine(Task): pass\n", "mine.py, class Mine: it has no name"),
    ],
)
def test_a_faulty_module_is_named_with_its_line(tmp_path, module, cause):
    (tmp_path / "actions").mkdir()
    for name, text in (("__init__.py", ""), ("mine.py", module)):
        (tmp_path / "actions" / name).write_text(text)
    loading = "import pathlib, maitre.tasks.loading as tasks; tasks.load_tasks(pathlib.Path())"
    done = subprocess.run([sys.executable, "-c", loading], cwd=tmp_path, capture_output=True, text=True)
    assert f"InputError: {tmp_path}/actions/{cause}" in done.stderr
