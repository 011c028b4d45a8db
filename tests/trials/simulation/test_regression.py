import numpy as np
import pandas as pd
import pytest

from maitre.trials.simulation.regression import compare_runs, fewest_goals_that_tell
from maitre.trials.simulation.saved import MEASURES


def run(goals=50, **columns):
    table = pd.DataFrame(0, range(4 * goals), MEASURES).assign(success=1, user_turns=6).assign(**columns)
    return table.assign(goal=table.index // 4, guest=[f"guest-{i // 4}-{i % 4}" for i in table.index])


def changed(column, rows, value):
    table = run()
    table.loc[rows, column] = value
    return table


def test_the_same_run_or_a_better_one_is_no_regression():
    worse = changed("user_turns", slice(0, 100), 9).assign(success=0, wrong_writes=1)
    assert compare_runs(worse, worse).regressions == compare_runs(worse, run()).regressions == []


@pytest.mark.parametrize("fault", ["wrong_writes", "wrong_answers", "crashes"])
def test_one_new_fault_is_one_even_where_another_went(fault):
    (regression,) = compare_runs(changed(fault, [0], 1), changed(fault, [9], 1)).regressions
    assert "guest-2-1" in regression


def test_one_unlucky_guest_is_none_but_a_goal_lost_in_every_wording_is():
    assert compare_runs(run(), changed("success", [4], 0)).regressions == []
    assert "guest-1-0" in compare_runs(run(), changed("success", [4, 5, 6, 7], 0)).regressions[0]


def test_a_cost_counts_once_enough_goals_pay_it():
    assert fewest_goals_that_tell() == 7
    assert compare_runs(run(), changed("user_turns", range(24), 7)).regressions == []
    comparison = compare_runs(run(), changed("user_turns", range(0, 28, 4), 7))
    assert "worse on 7 of 50 goals" in comparison.regressions[0]
    assert comparison.changes[1].p == pytest.approx(6 / 2**7)


def test_equally_good_bots_are_seldom_told_apart():
    random = np.random.default_rng(0)

    def noisy():
        by_goal = {cost: np.repeat(random.poisson(1, 50), 4) for cost in ("user_turns", "misunderstandings")}
        return run(
            success=(random.random(200) < 0.95).astype(int), wrong_read_backs=random.poisson(0.2, 200), **by_goal
        )

    assert sum(bool(compare_runs(noisy(), noisy()).regressions) for _ in range(100)) <= 5
