"""Fit the performance function."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from statsmodels.regression.linear_model import OLS

from evaluation.corpus import Corpus, require_corpus
from evaluation.errors import InputError, NotEnoughData
from evaluation.paradise import bootstrap, regression
from evaluation.paradise.cautions import cautions, inflation, residual_checks, response_caution
from evaluation.paradise.factors import SUCCESS_NAME, factor_table, usual_factors
from evaluation.paradise.model import ParadiseModel
from evaluation.paradise.ratings import choose_instrument, people_in, raters, scores
from evaluation.paradise.screening import as_figures, origin_of, require, screen
from evaluation.paradise.sources import looks_rated, rated_factors

# With fewer rows for each of so many factors, selection keeps whichever were lucky.
RIDGE_BELOW_ROWS, RIDGE_FROM_FACTORS = 5, 4


@dataclass(frozen=True)
class Settings:
    """See `fit_paradise`."""

    factors: Sequence[str] | None = None
    select: bool = True
    ridge: bool | None = None


def fit_paradise(
    data: Corpus | pd.DataFrame,
    *,
    satisfaction: str | None = None,
    factors: Sequence[str] | None = None,
    select: bool = True,
    ridge: bool | None = None,
) -> ParadiseModel:
    """Regress satisfaction on success and costs, all as z-scores.

    data: a corpus, or a table with a row a dialogue. A table's `user_id` or `user` column groups the dialogues
        of one person, and its `origin` column says who rated.
    satisfaction: the corpus's instrument, or the table's column ("satisfaction" unless named).
    factors: by default a corpus's success and usual costs. A table's must be named.
    select: drop insignificant factors one at a time, and refit.
    ridge: keep every factor and shrink the weights. Unless given, this takes the place of selection where four or
        more factors have fewer than five ratings each.

    Raises NotEnoughData, saying how many more ratings it needs, when no model can be fitted.
    """
    settings = Settings([factors] if isinstance(factors, str) else factors, select, ridge)
    if isinstance(data, pd.DataFrame):
        if settings.factors is None:
            raise InputError('Name the table\'s factors, as in factors=["success", "user_turns"].')
        return fit_table(data, satisfaction or "satisfaction", settings.factors, settings, rated=None)
    require_corpus(data)
    corpus = data.of_study().of_origin()
    model = fit_corpus(corpus, factor_table(corpus), choose_instrument(corpus, satisfaction), settings)
    return replace(model, warnings=corpus.notes[len(data.notes) :] + model.warnings)


def fit_corpus(corpus: Corpus, table: pd.DataFrame, instrument: str | None, settings: Settings) -> ParadiseModel:
    """`corpus` is of one origin, and `table` is its `factor_table`.

    A form that covers several dialogues is one row, with the means of their factors.
    """
    forms = raters(corpus, instrument)
    rows = table.loc[forms.index].groupby(forms.to_numpy(), sort=False).mean().rename_axis("dialogue_id")
    factors = usual_factors(corpus, rows) if settings.factors is None else settings.factors
    if len(table):
        if refused := [factor for factor in factors if factor in corpus._refusals and factor not in table]:
            raise InputError(corpus._refusals[refused[0]])
        require(table, factors)
    target = instrument or "satisfaction"
    rows = rows.reindex(columns=list(dict.fromkeys(factors)))
    rows[target] = scores(corpus, instrument).reindex(rows.index)
    rows = rows.join(corpus.dialogues.set_index("dialogue_id")[["user_id", "origin"]])
    model = fit_table(rows, target, factors, settings, rated=rated_factors(corpus))
    return replace(model, warnings=model.warnings + response_caution(len(forms), len(table)))


def fit_table(
    table: pd.DataFrame, satisfaction: str, factors: Sequence[str], settings: Settings, *, rated: Collection[str] | None
) -> ParadiseModel:
    """`rated` names the factors that people gave. Where that is unknown, it is told from their names and values.

    Factors that nobody named may be set aside when they duplicate others. Named ones are refused instead.
    """
    factors = list(dict.fromkeys(factors))
    if satisfaction in factors:
        raise InputError(f'"{satisfaction}" can\'t explain itself. Take it out of the factors.')
    require(table, [satisfaction, *factors])
    figures = as_figures(table[[satisfaction, *factors]]).reset_index(drop=True)
    is_rated = figures[satisfaction].notna().to_numpy()
    origin = origin_of(table[is_rated])
    complete = figures.notna().all(axis="columns").to_numpy()
    table, gaps, figures = table[complete], figures[is_rated & ~complete], figures[complete]
    named = settings.factors is not None
    usable, dropped = screen(
        figures, satisfaction, factors, named=named, ridge=bool(settings.ridge), incomplete=len(gaps)
    )
    groups = people_in(table, besides=factors).to_numpy()
    if (users := len(set(groups))) < 2:
        raise NotEnoughData("One person gave every rating. A model needs ratings from several people.")

    x, y = figures[usable].to_numpy(), figures[satisfaction].to_numpy()
    method = method_for(settings, *x.shape)
    z_x, z_y = regression.standardise(x), regression.standardise(y)
    kept = regression.eliminate(z_x, z_y) if method is regression.selected else list(range(len(usable)))
    dropped |= {factor: "not significant at .05" for i, factor in enumerate(usable) if i not in kept}
    weights = (_shrunk if method is regression.ridge else _least_squares)(z_x[:, kept], z_y, groups)
    profile = figures[usable].agg(["mean", "std", "min", "max"]).T.rename(columns={"std": "sd"}).rename_axis("factor")
    rated = [factor for factor in usable if looks_rated(factor, figures[factor])] if rated is None else rated
    profile["source"] = ["rated" if factor in rated else "logged" for factor in usable]
    weights.insert(0, "factor", profile.index[kept])
    fitted = y.mean() + y.std(ddof=1) * z_x[:, kept] @ weights["weight"].to_numpy()
    r2 = regression.r_squared(y, fitted)
    held_out, figures_held_out = _held_out(x, y, groups, method)
    by_row = held_out if users == len(y) else regression.held_out_predictions(x, y, np.arange(len(y)), method)
    plain = method is not regression.ridge
    checks = residual_checks(z_x[:, kept], y) if plain else ()
    return ParadiseModel(
        satisfaction=satisfaction,
        origin=origin,
        n=len(y),
        users=users,
        selected=method is regression.selected,
        weights=weights.join(profile[["mean", "sd", "source"]], on="factor"),
        r2=r2,
        r2_interval=bootstrap.fitted_interval(z_x[:, kept], z_y, groups) if plain else None,
        adjusted_r2=1 - (1 - r2) * (len(y) - 1) / (len(y) - len(kept) - 1) if plain else None,
        held_out_r2=figures_held_out[0],
        held_out_interval=None if held_out is None else figures_held_out[1:],
        loo_r2=None if by_row is None else regression.r_squared(y, by_row),
        dropped=dropped,
        warnings=tuple(cautions(figures[factors], profile, users, gaps, checks, list(weights["factor"]))),
        rows=pd.DataFrame({"actual": y, "fitted": fitted, "held_out": held_out}, table.index),
        ridge_penalty=None if plain else regression.ridge_penalty(z_x, z_y),
        ratings={"mean": y.mean(), "sd": y.std(ddof=1), "min": y.min(), "max": y.max()},
        profile=profile,
        baselines=_baselines(figures[usable], y, groups, method, full=(r2, *figures_held_out)),
        checks=checks,
    )


def method_for(settings: Settings, rows: int, factors: int) -> regression.Method:
    crowded = settings.select and factors >= RIDGE_FROM_FACTORS and rows < RIDGE_BELOW_ROWS * factors
    if settings.ridge or (settings.ridge is None and crowded):
        return regression.ridge
    return regression.selected if settings.select else regression.least_squares


def _least_squares(z_x: np.ndarray, z_y: np.ndarray, groups: np.ndarray) -> pd.DataFrame:
    fit = OLS(z_y, np.column_stack([np.ones(len(z_y)), z_x])).fit()
    repeats = len(set(groups)) < len(z_y) and z_x.shape[1]
    robust = fit.get_robustcov_results("cluster", groups=groups, use_t=True) if repeats else fit
    low, high = robust.conf_int().T
    columns = {"weight": fit.params, "low": low, "high": high, "p": robust.pvalues, "se": robust.bse}
    return pd.DataFrame({**columns, "classical_se": fit.bse})[1:].reset_index(drop=True).assign(vif=inflation(z_x))


def _shrunk(z_x: np.ndarray, z_y: np.ndarray, groups: np.ndarray) -> pd.DataFrame:
    low, high = bootstrap.ridge_interval(z_x, z_y, groups)
    weights = pd.DataFrame({"weight": regression.ridge(z_x, z_y), "low": low, "high": high})
    return weights.assign(p=np.nan, se=np.nan, classical_se=np.nan, vif=inflation(z_x))


def _held_out(
    x: np.ndarray, y: np.ndarray, groups: np.ndarray, method: regression.Method
) -> tuple[np.ndarray | None, tuple[Any, Any, Any]]:
    """The predictions, and their R² with its interval."""
    predicted = regression.held_out_predictions(x, y, groups, method)
    if predicted is None:
        return None, (None, None, None)
    return predicted, (
        regression.r_squared(y, predicted),
        *bootstrap.held_out_interval(y, predicted, groups, x.shape[1]),
    )


def _baselines(
    figures: pd.DataFrame, y: np.ndarray, groups: np.ndarray, method: regression.Method, *, full: tuple[Any, ...]
) -> pd.DataFrame:
    """Each half on the same rows, with all its factors: selection would only leave a weak half empty."""
    method = regression.ridge if method is regression.ridge else regression.least_squares
    success = [factor for factor in figures if SUCCESS_NAME.search(str(factor))]
    rows: dict[str, tuple[Any, ...]] = {}
    for name, factors in {"success alone": success, "costs alone": [f for f in figures if f not in success]}.items():
        rows[name] = (factors, None, None, None, None)
        if factors:
            x = figures[factors].to_numpy()
            z_x, z_y = regression.standardise(x), regression.standardise(y)
            rows[name] = (
                factors,
                regression.r_squared(z_y, z_x @ method(z_x, z_y)),
                *_held_out(x, y, groups, method)[1],
            )
    rows["full model"] = (list(figures), *full)
    columns = ["factors", "r2", "held_out_r2", "low", "high"]
    baselines = pd.DataFrame.from_dict(rows, "index", columns=columns).rename_axis("model")
    return baselines.astype(dict.fromkeys(columns[1:], float))
