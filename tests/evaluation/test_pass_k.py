import json

import pandas as pd
import pytest

from evaluation.estimates import estimate_share
from evaluation.pass_k import pass_k
from tests.shared import shared


def attempts(successes, trials=4):
    rows = [(trial < hits, task) for task, hits in enumerate(successes) for trial in range(trials)]
    return map(pd.Series, zip(*rows, strict=True))


def test_the_checked_values():
    golden = json.loads(shared("golden/statistics.json").read_text())["pass_hat_k"]
    for k, expected in golden["expected"].items():
        found = pass_k(*attempts(golden["successes_per_task"], golden["trials"]), int(k))
        assert found.value == pytest.approx(expected, abs=1e-6)


def test_it_draws_without_replacement_and_counts_tasks():
    found = pass_k(*attempts([3, 3, 3]), 2)
    assert (found.n, found.value) == (3, 0.5)  # and not .75 squared


def test_no_failure_still_leaves_doubt():
    assert pass_k(*attempts([4] * 20), 4) == estimate_share(20, 20)


def test_it_is_undefined_past_the_number_of_trials():
    assert pass_k(*attempts([4] * 20), 5).value is None
