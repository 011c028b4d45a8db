"""Quick seeded runs of what `benchmarks.coverage` measures at length."""

import numpy as np
import pytest

from benchmarks.coverage import FACTORS, NOISE, WEIGHTS, covered, study
from evaluation import fit_paradise
from evaluation.paradise import bootstrap, fit

pytestmark = [pytest.mark.many_studies, pytest.mark.slow]


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    """The baselines are two more models beside the one that is checked here."""
    monkeypatch.setattr(fit, "_baselines", lambda *_, **__: None)
    monkeypatch.setattr(bootstrap, "RESAMPLES", 100)


@pytest.mark.parametrize(("people", "each"), [(50, 1), (40, 3)], ids=["one each", "repeat users"])
def test_95_percent_intervals_cover_about_95_percent(people, each):
    results = [covered(study(seed, people, each, WEIGHTS), WEIGHTS) for seed in range(150)]
    rates = {figure: np.mean([result[figure] for result in results]) for figure in results[0]}
    assert 0.925 < rates.pop("weights") < 0.975
    assert all(0.88 < rate < 0.995 for rate in rates.values()), rates


def test_intervals_that_ignored_repeat_users_would_not():
    tables = [study(seed, 20, 8, WEIGHTS) for seed in range(25)]
    results = [covered(table.assign(user_id=range(len(table))), WEIGHTS)["weights"] for table in tables]
    assert np.mean(results) < 0.85


@pytest.mark.parametrize(("people", "each"), [(15, 1), (40, 1), (20, 4)], ids=["ridge", "selection", "repeat users"])
def test_noise_is_reported_as_noise(people, each):
    models = [fit_paradise(study(seed, people, each, NOISE), factors=FACTORS) for seed in range(50)]
    assert sum(len(model.weights) > 0 for model in models) > 3  # Selection alone is often fooled.
    assert sum(model.predicts for model in models) <= 1


def test_a_real_link_is_not():
    assert sum(fit_paradise(study(seed, 60, 3, WEIGHTS), factors=FACTORS).predicts for seed in range(10)) >= 8
