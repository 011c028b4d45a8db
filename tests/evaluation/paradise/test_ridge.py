import numpy as np
import pandas as pd
import pytest

from evaluation import NotEnoughData, fit_paradise
from evaluation.paradise import regression


def crowded(rows, factors, seed=0):
    random = np.random.default_rng(seed)
    table = pd.DataFrame(random.normal(size=(rows, factors)) + random.normal(size=(rows, 1))).add_prefix("cost")
    return table.assign(satisfaction=random.normal(size=rows) - table.mean(axis="columns")), list(table)


def test_the_penalty_is_the_best_by_refitting_without_each_row():
    table, factors = crowded(15, 6)
    x, y = (regression.standardise(table[columns].to_numpy()) for columns in (factors, "satisfaction"))
    design = np.column_stack([x, np.ones(15)])

    def weights(rows, penalty):
        return np.linalg.solve(design[rows].T @ design[rows] + np.diag([penalty] * 6 + [0]), design[rows].T @ y[rows])

    def error(penalty):
        return sum((y[out] - design[out] @ weights(np.arange(15) != out, penalty)) ** 2 for out in range(15))

    model = fit_paradise(table, factors=factors)
    assert model.ridge_penalty == pytest.approx(min(regression.PENALTIES * 15, key=error))
    assert list(model.weights["weight"]) == pytest.approx(weights(slice(None), model.ridge_penalty)[:6])
    assert (model.weights["p"].count(), (model.weights["low"] < model.weights["high"]).all()) == (0, True)


@pytest.mark.parametrize(
    ("rows", "factors", "options", "is_ridge"),
    [
        (29, 6, {}, True),
        (30, 6, {}, False),
        (12, 3, {}, False),
        (20, 6, {"select": False}, False),
        (20, 6, {"ridge": False}, False),
        (60, 2, {"ridge": True}, True),
    ],
)
def test_ridge_takes_over_where_ratings_are_scarce(rows, factors, options, is_ridge):
    table, names = crowded(rows, factors)
    assert (fit_paradise(table, factors=names, **options).ridge_penalty is not None) is is_ridge


def test_more_factors_than_rows_are_refused_unless_ridge_is_asked_for():
    table, factors = crowded(12, 15)
    with pytest.raises(NotEnoughData, match="or --ridge"):
        fit_paradise(table, factors=factors)
    model = fit_paradise(table, factors=factors, ridge=True)
    assert (len(model.weights), model.held_out_r2 is not None) == (15, True)


def test_ridge_predicts_better_than_selection_from_few_ratings():
    def held_out(table, factors, method):
        x, y = table[factors].to_numpy(), table["satisfaction"].to_numpy()
        return regression.r_squared(y, regression.held_out_predictions(x, y, np.arange(len(y)), method))

    samples = [crowded(20, 8, seed) for seed in range(20)]
    ridge, selected = (
        np.mean([held_out(*s, method) for s in samples]) for method in (regression.ridge, regression.selected)
    )
    assert ridge > selected + 0.1
