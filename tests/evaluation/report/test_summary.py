from dataclasses import replace

import pytest

from evaluation.estimates import Estimate
from evaluation.paradise.fit import Settings
from evaluation.report.findings import findings_from_table
from evaluation.report.summary import summary


@pytest.fixture(scope="module")
def findings(walker_file):
    return findings_from_table(walker_file, Settings(), satisfaction="satisfaction")


@pytest.mark.parametrize(
    ("held_out", "interval", "verdict", "trusted"),
    [
        (0.4, (0.1, 0.6), "accounts for 40% of the variation", True),
        (0.4, (-0.1, 0.6), "The data can't show that the model predicts anything", False),
        (-0.1, (-0.3, 0.1), "The model predicts nothing", False),
        (None, None, "too few ratings to test the model", False),
    ],
)
def test_a_factor_is_named_only_when_the_model_holds_for_new_people(findings, held_out, interval, verdict, trusted):
    model = replace(findings.model, held_out_r2=held_out, held_out_interval=interval)
    said = " ".join(summary(replace(findings, model=model)))
    assert verdict in said
    assert model.predicts is trusted
    assert ("goes most with the number of corrections: the higher that is, the lower the rating" in said) is trusted


@pytest.mark.parametrize(("held_out", "p", "lead"), [(0.2, 0.001, True), (0.2, 0.03, False), (-0.1, 0.001, False)])
def test_a_model_not_yet_shown_to_predict_gives_a_lead_only_if_that_is_beyond_luck(findings, held_out, p, lead):
    weights = findings.model.weights.assign(p=p)
    model = replace(findings.model, weights=weights, held_out_r2=held_out, held_out_interval=(-0.2, 0.5))
    said = summary(replace(findings, model=model))[1]
    assert said.startswith("The best lead so far is the number of corrections" if lead else "Nothing that was")


def test_no_factor_is_named_unless_it_is_significant(findings):
    model = replace(findings.model, weights=findings.model.weights.assign(low=-1.0, high=1.0))
    assert "No one factor stands out clearly from the others." in summary(replace(findings, model=model))


@pytest.mark.parametrize(
    ("instrument", "n", "adapted", "ending"),
    [
        ("sus", 10, False, "n = 10), which is grade B where the norm is 68."),
        ("sus", 10, True, "the items were reworded, so take the grade as a rough guide."),
        ("sus", 9, True, "SUS (0 to 100) is 75.0 (95% interval 70.0 to 80.0, n = 9)."),
        ("cuq", 10, True, "CUQ (0 to 100) is 75.0 (95% interval 70.0 to 80.0, n = 10)."),
    ],
)
def test_only_sus_is_graded_and_only_from_ten_answers(findings, instrument, n, adapted, ending):
    means = {instrument: Estimate(n, 75, 70, 80)}
    rated = replace(findings, instrument=instrument, satisfaction=means, adapted_wording=adapted)
    assert summary(rated)[0].endswith(ending)


def test_a_grade_from_our_own_wording_says_so(home, findings_of):
    for _ in range(10):
        home.chat("hi", answers=[("sus", [4, 2] * 5)])
    assert "the items were reworded" in summary(findings_of(home.path))[0]
