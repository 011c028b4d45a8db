import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluation import fit_paradise

FACTORS = ["success", "turns", "noise"]
quick = settings(derandomize=True, max_examples=5, deadline=None, database=None)


@st.composite
def tables(draw):
    random, n = np.random.default_rng(draw(st.integers(0, 2**16))), draw(st.integers(12, 24))
    table = pd.DataFrame(random.normal(size=(n, 3)), columns=FACTORS)
    return table.assign(satisfaction=table @ [2, -1, 0] + random.normal(size=n), user=np.arange(n) // 2)


def figures(table, factors=FACTORS):
    model = fit_paradise(table, factors=factors)
    weights = model.weights.set_index("factor")[["weight", "se", "p"]].unstack().to_dict()
    return {**weights, "r2": model.r2, "held_out_r2": model.held_out_r2}


@quick
@given(tables(), st.sampled_from([*FACTORS, "satisfaction"]), st.floats(1e-3, 1e6), st.floats(-100, 100))
def test_units_do_not_matter(table, column, scale, shift):
    rescaled = table.assign(**{column: table[column] * scale + shift})
    assert figures(rescaled) == pytest.approx(figures(table), abs=1e-6)


@quick
@given(tables(), st.integers(0, 2**16), st.permutations(FACTORS))
def test_the_order_of_rows_and_factors_does_not_matter(table, seed, factors):
    assert figures(table.sample(frac=1, random_state=seed), factors) == pytest.approx(figures(table), abs=1e-6)


@quick
@given(tables())
def test_a_fixed_model_does_no_better_on_rows_that_it_has_not_seen(table):
    model = fit_paradise(table, factors=FACTORS, select=False)
    assert model.loo_r2 <= model.r2 <= 1


@quick
@given(tables())
def test_performance_is_the_fitted_rating_as_a_z_score(table):
    model, ratings = fit_paradise(table, factors=FACTORS), table["satisfaction"]
    expected = (model.rows["fitted"] - ratings.mean()) / ratings.std()
    assert list(model.performance(table)) == pytest.approx(list(expected), abs=1e-6)
