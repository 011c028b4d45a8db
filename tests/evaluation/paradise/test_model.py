import pandas as pd
import pytest

from evaluation import InputError, fit_paradise


@pytest.fixture(scope="module")
def model(walker_file):
    return fit_paradise(pd.read_csv(walker_file), factors=["kappa", "utterances", "repairs"])


def test_golden_performance_of_each_user(golden, model, walker):
    expected = golden("paradise_expected")["performance"]["per_user"]
    assert list(model.performance(walker)) == pytest.approx(expected, abs=1e-6)


def test_new_dialogues_are_scored_on_the_scale_of_the_fit(model, walker):
    mean, sd = walker[["kappa", "repairs"]].mean(), walker[["kappa", "repairs"]].std()
    new = pd.DataFrame([mean, mean + sd * [1, 0], mean + sd * [0, 1]])
    assert list(model.performance(new)) == pytest.approx([0, 0.40, -0.78], abs=0.005)


def test_a_dialogue_that_lacks_a_factor_has_no_performance(model):
    assert model.performance(pd.DataFrame({"kappa": [float("nan")], "repairs": [3]})).isna().all()


def test_a_table_that_lacks_a_factor_is_refused(model, walker):
    with pytest.raises(InputError, match='needs a column "repairs"'):
        model.performance(walker[["kappa"]])


def test_a_notebook_shows_the_equation_the_fit_and_the_warnings(model):
    assert repr(model).splitlines() == [
        "Performance = 0.40 * N(kappa) - 0.78 * N(repairs)",
        "n = 16 (simulated origin), R² 0.92, held-out R² 0.78",
        "Held out: success alone 0.20, costs alone 0.68",
        *model.warnings,
    ]
