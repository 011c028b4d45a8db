import json
from dataclasses import replace
from random import Random

import pandas as pd
import pytest
import statsmodels.formula.api as smf

from benchmarks.winners import BETWEEN, WITHIN, simulated_chats, winners
from evaluation.study.plan import Arm
from evaluation.study.verdict import judge, sample_ratio
from tests.shared import shared

SMALL = replace(BETWEEN, participants=8)
GOOD, POOR = [80, 85, 90, 95], [40, 45, 50, 55]


def chats(**outcomes):
    """The arms' participants finish by turns. None is one who left."""
    rows = [
        (f"{arm}{number}", arm, 0, True, None if outcome is None else float(number), outcome)
        for arm, given in outcomes.items()
        for number, outcome in enumerate(given)
    ]
    return pd.DataFrame(rows, columns=["participant", "arm", "position", "started", "finished_at", "outcome"])


def test_no_winner_is_named_one_participant_short_however_large_the_gap():
    verdict = judge(SMALL, chats(a=GOOD, b=[*POOR[:3], None]), {})
    assert (verdict.state, verdict.winner, verdict.counted, verdict.differences) == ("under_way", None, 7, [])
    assert judge(SMALL, chats(a=GOOD, b=POOR), {}).winner == "a"
    assert judge(SMALL, chats(a=POOR, b=GOOD), {}).winner == "b"


def test_those_who_finish_after_the_planned_sample_do_not_change_the_verdict():
    verdict = judge(SMALL, chats(a=[*GOOD, *GOOD * 9], b=[*GOOD, *POOR * 9]), {})
    assert (verdict.state, verdict.counted, verdict.differences[0].difference.n) == ("no_winner", 80, 8)


def test_a_winner_must_beat_every_other_arm():
    three = replace(BETWEEN, arms=(Arm("a"), Arm("b"), Arm("c")), participants=12)
    assert judge(three, chats(a=POOR, b=GOOD, c=POOR), {}).winner == "b"
    assert judge(three, chats(a=POOR, b=GOOD, c=GOOD), {}).state == "no_winner"


def test_answers_that_never_vary_are_not_tested():
    assert judge(SMALL, chats(a=[75] * 4, b=[75] * 4), {}).state == "untestable"


def test_a_lopsided_split_or_a_lopsided_loss_withholds_the_winner():
    assert judge(SMALL, chats(a=GOOD * 10, b=POOR), {}).state == "mismatch"
    assert judge(SMALL, chats(a=GOOD * 10, b=[*POOR, *[None] * 36]), {}).state == "uneven_loss"


def test_the_erased_were_assigned_all_the_same():
    verdict = judge(SMALL, chats(a=GOOD * 10, b=POOR), {"b": 36})
    assert (verdict.sample_ratio.counts, verdict.state) == ({"a": 40, "b": 40}, "uneven_loss")


def test_the_sample_ratio_check_gives_the_checked_value():
    golden = json.loads(shared("golden/statistics.json").read_text())["sample_ratio"]
    check = sample_ratio(dict(zip("ab", golden["counts"], strict=True)))
    assert (check.chi_square, check.p, check.fails) == (golden["chi2"], pytest.approx(golden["p"]), True)


def test_the_paired_test_is_that_of_a_regression_on_person_place_and_arm():
    table = simulated_chats(WITHIN, Random(1), lead=5)
    table = table[table.groupby("participant")["outcome"].transform("count") == 2]
    (found,) = judge(replace(WITHIN, participants=len(table) // 2), table, {}).differences
    fitted = smf.ols("outcome ~ C(participant) + position + arm", table).fit()
    assert (found.paired, found.df) == (True, fitted.df_resid)
    assert (found.difference.value, found.p) == pytest.approx((-fitted.params["arm[T.b]"], fitted.pvalues["arm[T.b]"]))


@pytest.mark.many_studies
@pytest.mark.parametrize("plan", [BETWEEN, WITHIN], ids=["between", "within"])
@pytest.mark.slow
def test_of_a_thousand_studies_of_identical_arms_about_one_in_twenty_names_a_winner(plan):
    named = winners(plan, 1000)
    assert 32 <= named["a"] + named["b"] <= 68  # 99% of such counts, if the rate is 5%
    assert winners(plan, 40, lead=15)["a"] > 30
