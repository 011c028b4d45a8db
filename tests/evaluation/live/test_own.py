from functools import partial

import numpy as np
import pytest

from evaluation import InputError
from evaluation.live.own import load_metric
from tests.evaluation.live.chats import corpus_of, findings_of

CORPUS = corpus_of(["please", "Yes?", "now"], ["please", "Yes?"], ["now"], [], arm=[*"aabb"])
FILE = """\
from __future__ import annotations
from dataclasses import dataclass

@dataclass
class Words:
    polite: str = "please"

def politeness(turns):
    print("looking")
    return turns.loc[turns["speaker"] == "user", "text"].str.contains(Words().polite).mean()

def broken(turns):
    return 1 if len(turns) > 1 else turns["mood"]

nameless = lambda turns: 1
"""


def returning(value, name="mine"):
    def metric(turns):
        return value

    metric.__name__ = name
    return metric


def test_a_function_in_a_file_becomes_a_column(write, capsys):
    live = findings_of(CORPUS, by="arm", metrics=[load_metric(f"{write(FILE, 'my.py')}:politeness")])
    assert list(live.table) == ["engagement", "sentiment", "explicit", "politeness"]
    assert live.table["politeness"].dropna().to_dict() == {"d0": 0.5, "d1": 1, "d2": 0}
    assert live.figures()["own"]["politeness"]["value"] == 0.5
    assert live.comparison.means["politeness"]["a"].n == 2
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("value", "column"), [(None, []), (np.nan, []), (np.True_, [1] * 3), (np.int8(2), [2] * 3)])
def test_any_number_or_none_will_do(value, column):
    assert list(findings_of(CORPUS, metrics=[returning(value)]).table["mine"].dropna()) == column


def test_a_metric_cannot_spoil_the_turns():
    def spoiler(turns):
        turns.loc[0, "text"] = "spoilt"

    def spoilt(turns):
        return turns["text"][0] == "spoilt"

    assert findings_of(CORPUS, metrics=[spoiler, spoilt]).table["spoilt"].sum() == 0
    assert "spoilt" not in set(CORPUS.turns["text"])


def test_a_failure_names_the_dialogue_and_the_line(write):
    with pytest.raises(InputError, match=r"""my\.py, line 13: broken failed on dialogue "d2" with KeyError: 'mood'"""):
        findings_of(CORPUS, metrics=[load_metric(f"{write(FILE, 'my.py')}:broken")])


@pytest.mark.parametrize(
    ("content", "ending", "message"),
    [
        (FILE, "", "Write FILE.py:FUNCTION"),
        (FILE, "x:politeness", r"my\.pyx: No such file"),
        (FILE, ":manners", r'no function "manners"\. Choose from: politeness, broken'),
        (FILE, ":nameless", "a lambda has none"),
        ("x = 1\ndef f(:\n", ":f", r"my\.py, line 2: SyntaxError"),
        ("\nimport no_such_thing\n", ":f", r"my\.py, line 2: ModuleNotFoundError"),
        ("raise SystemExit(3)\n", ":f", r"my\.py, line 1: SystemExit"),
    ],
)
def test_a_metric_that_cannot_be_loaded_is_refused(write, content, ending, message):
    with pytest.raises(InputError, match=message):
        load_metric(f"{write(content, 'my.py')}{ending}")


@pytest.mark.parametrize(
    ("metrics", "message"),
    [
        ([returning("3")], 'mine returned a str for dialogue "d0"'),
        ([returning(np.array([1, 2]))], "mine returned a ndarray"),
        ([returning(np.inf)], "mine returned inf"),
        ([returning(1), returning(2)], 'already a metric "mine"'),
        ([returning(1, "sentiment")], 'already a column "sentiment"'),
        ([lambda turns: 1], "a lambda has none"),
        ([partial(len)], "a partial has none"),
        (["my.py:politeness"], "not a str"),
        (returning(1), "a list of functions"),
    ],
)
def test_what_is_no_metric_is_refused(metrics, message):
    with pytest.raises(InputError, match=message):
        findings_of(CORPUS, metrics=metrics)
