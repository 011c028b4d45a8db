import numpy as np
import pandas as pd
import pytest
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.diagnostic import linear_reset

from evaluation import evaluate, fit_paradise
from tests.evaluation.pizzeria import RULES, trade


def table(rating, n=90):
    random = np.random.default_rng(1)
    turns, noise = random.uniform(1, 20, n), random.normal(size=n)
    return pd.DataFrame({"turns": turns, "satisfaction": rating(turns, noise)})


@pytest.mark.parametrize(
    ("rating", "failed", "warning"),
    [
        (lambda x, e: x + e, None, None),
        (lambda x, e: x + e * x / 3, "even spread", "intervals may be too narrow"),
        (lambda x, e: x**2 / 10 + e, "straight line", "bend away"),
        (lambda x, e: x + np.exp(e), "normal errors", "far from normal"),
    ],
)
def test_each_fault_of_the_residuals_is_found(rating, failed, warning):
    model = fit_paradise(table(rating), factors=["turns"])
    found = [check.name for check in model.checks if not check.passed]
    assert (failed in found and warning in " ".join(model.warnings)) if failed else (found, model.warnings) == ([], ())


def test_the_checks_agree_with_statsmodels_and_find_one_dialogue_that_decides():
    rows = table(lambda x, e: e)
    rows.loc[0] = [200, 9]
    reference = OLS(rows["satisfaction"].to_numpy(), np.column_stack([np.ones(90), rows["turns"]])).fit()
    checks = {check.name: check for check in fit_paradise(rows, factors=["turns"]).checks}
    assert checks["straight line"].p == pytest.approx(float(linear_reset(reference, 2, use_f=True).pvalue))
    assert checks["no one dialogue decides"].statistic == pytest.approx(
        reference.get_influence().cooks_distance[0].max()
    )
    assert not checks["no one dialogue decides"].passed


@pytest.mark.parametrize(("failures", "warned"), [(0, True), (9, True), (10, False)])
def test_success_that_barely_varies_gets_a_warning(failures, warned):
    rows = table(lambda x, e: x + e).assign(success=[0] * failures + [1] * (90 - failures))
    assert ("Success barely varies" in " ".join(fit_paradise(rows, factors=["success", "turns"]).warnings)) is warned


@pytest.mark.parametrize(("rated", "warned"), [(0.2, True), (0.6, False)])
def test_few_rated_dialogues_get_a_warning(pizzeria, rated, warned):
    warnings = fit_paradise(pizzeria(trade(100, rated=rated), RULES)).warnings
    assert ("Few dialogues were rated" in " ".join(warnings)) is warned


def test_raters_who_differ_from_the_rest_are_pointed_out(pizzeria):
    chats = [chat.slot("rating", chat.rating) if chat.rating > 2 else chat for chat in trade(80, rated=0)]
    assert "Rated and unrated dialogues differ in task success" in " ".join(
        repr(evaluate(pizzeria(chats, RULES))).split()
    )
