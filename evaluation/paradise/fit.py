"""Fit the performance function, and say what stands against trusting it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
from statsmodels.regression.linear_model import OLS

from evaluation.corpus import Corpus
from evaluation.errors import InputError, NotEnoughData
from evaluation.paradise import regression
from evaluation.paradise.factors import USUAL_FACTORS, choose_instrument, factor_table, people_in, scores
from evaluation.paradise.model import ROWS_A_FACTOR, ParadiseModel
from evaluation.study.terms import UNSTATED

FEWEST_CLUSTERS = 30
HIGHEST_VIF = 5


def fit_paradise(
    data: Corpus | pd.DataFrame,
    *,
    satisfaction: str | None = None,
    factors: Sequence[str] | None = None,
    select: bool = True,
) -> ParadiseModel:
    """Regress satisfaction on success and costs, all as z-scores.

    data: a corpus, or a table with a row a dialogue. A table's `user_id` or `user` column groups the dialogues
        of one person, and its `origin` column says who rated.
    satisfaction: the corpus's instrument, or the table's column ("satisfaction" unless named).
    factors: by default a corpus's success and usual costs. A table's must be named.
    select: drop insignificant factors one at a time, and refit.

    Raises NotEnoughData, saying how many more ratings it needs, when no model can be fitted.
    """
    if isinstance(data, pd.DataFrame):
        if factors is None:
            raise InputError('Name the table\'s factors, as in factors=["success", "user_turns"].')
        return fit_table(data, satisfaction or "satisfaction", factors, select=select, named=True)
    corpus = data.of_origin()
    instrument = choose_instrument(corpus, satisfaction)
    model = fit_corpus(corpus, factor_table(corpus), instrument, factors, select=select)
    return replace(model, warnings=corpus.notes[len(data.notes) :] + model.warnings)


def fit_corpus(
    corpus: Corpus, table: pd.DataFrame, instrument: str | None, factors: Sequence[str] | None, *, select: bool
) -> ParadiseModel:
    """`corpus` is of one origin, and `table` is its `factor_table`."""
    named = factors is not None
    if factors is None:
        factors = [factor for factor in USUAL_FACTORS if factor in table or not len(table)]
    if len(table):
        if refused := [factor for factor in factors if factor in corpus._refusals and factor not in table]:
            raise InputError(corpus._refusals[refused[0]])
        _require(table, factors)
    dialogues = corpus.dialogues.set_index("dialogue_id")
    target = instrument or "satisfaction"
    table = table.reindex(columns=list(dict.fromkeys(factors))).assign(**{target: scores(corpus, instrument)})
    return fit_table(table.join(dialogues[["user_id", "origin"]]), target, factors, select=select, named=named)


def fit_table(
    table: pd.DataFrame, satisfaction: str, factors: Sequence[str], *, select: bool, named: bool
) -> ParadiseModel:
    """Factors that nobody `named` may be set aside when they duplicate others. Named ones are refused instead."""
    factors = list(dict.fromkeys(factors))
    if satisfaction in factors:
        raise InputError(f'"{satisfaction}" can\'t explain itself. Take it out of the factors.')
    _require(table, [satisfaction, *factors])
    figures = _figures(table[[satisfaction, *factors]]).reset_index(drop=True)
    rated = figures[satisfaction].notna().to_numpy()
    origin = _origin(table[rated])
    complete = figures.notna().all(axis="columns").to_numpy()
    table, gaps, figures = table[complete], figures[rated & ~complete], figures[complete]
    usable, dropped = _screen(figures, satisfaction, factors, named=named, incomplete=len(gaps))

    x, y = figures[usable].to_numpy(), figures[satisfaction].to_numpy()
    z_x, z_y = regression.standardise(x), regression.standardise(y)
    kept = regression.eliminate(z_x, z_y) if select else list(range(len(usable)))
    dropped |= {factor: "not significant at .05" for i, factor in enumerate(usable) if i not in kept}

    each_row = np.arange(len(y))
    groups = people_in(table, besides=factors).to_numpy()
    users = len(set(groups))
    if users < 2:
        raise NotEnoughData("One person gave every rating. A model needs ratings from several people.")
    fit = OLS(z_y, np.column_stack([np.ones(len(y)), z_x[:, kept]])).fit()
    robust = fit.get_robustcov_results("cluster", groups=groups, use_t=True) if users < len(y) and kept else fit
    weights = pd.DataFrame(
        {
            "factor": [usable[i] for i in kept],
            "weight": fit.params[1:],
            "low": robust.conf_int()[1:, 0],
            "high": robust.conf_int()[1:, 1],
            "p": robust.pvalues[1:],
            "se": robust.bse[1:],
            "classical_se": fit.bse[1:],
            "vif": _inflation(z_x[:, kept]),
            "mean": x[:, kept].mean(axis=0),
            "sd": x[:, kept].std(axis=0, ddof=1),
        }
    )
    fitted = y.mean() + y.std(ddof=1) * fit.fittedvalues
    held_out = regression.held_out_predictions(x, y, groups, select=select)
    by_row = held_out if users == len(y) else regression.held_out_predictions(x, y, each_row, select=select)
    return ParadiseModel(
        satisfaction=satisfaction,
        origin=origin,
        n=len(y),
        users=users,
        selected=select,
        weights=weights,
        r2=regression.r_squared(y, fitted),
        r2_interval=regression.fitted_interval(z_x[:, kept], z_y, groups),
        adjusted_r2=float(fit.rsquared_adj),
        held_out_r2=None if held_out is None else regression.r_squared(y, held_out),
        held_out_interval=None if held_out is None else regression.held_out_interval(y, held_out, groups),
        loo_r2=None if by_row is None else regression.r_squared(y, by_row),
        dropped=dropped,
        warnings=tuple(_warnings(len(y), users, dict(zip(usable, _inflation(z_x), strict=True)), gaps)),
        rows=pd.DataFrame({"actual": y, "fitted": fitted, "held_out": held_out}, table.index),
    )


def _require(table: pd.DataFrame, columns: Sequence[str]) -> None:
    for column in columns:
        if column not in table:
            raise InputError(f'There is no figure "{column}". Choose from: {", ".join(map(str, table.columns))}.')


def _figures(table: pd.DataFrame) -> pd.DataFrame:
    figures = table.apply(pd.to_numeric, errors="coerce").astype(float)
    for column in table:
        wrong = table[column][(table[column].notna() & ~np.isfinite(figures[column])).to_numpy()]
        if len(wrong):
            raise InputError(f'Row {wrong.index[0]}, column "{column}": {wrong.iloc[0]!r} is not a number.')
    return figures


def _origin(table: pd.DataFrame) -> str:
    origins = list(table["origin"].dropna().unique()) if "origin" in table else []
    if len(origins) > 1:
        raise InputError(f"The rows are of {' and '.join(origins)} origin, which are not pooled. Fit each apart.")
    return str(origins[0]) if origins else UNSTATED


def _screen(
    figures: pd.DataFrame, satisfaction: str, factors: list[str], *, named: bool, incomplete: int
) -> tuple[list[str], dict[str, str]]:
    """Return the factors that can be fitted, and why the others can't. Refuse what can carry no model."""
    n = len(figures)
    varying = [factor for factor in factors if regression.varies(figures[factor].to_numpy())]
    # Among a handful of dialogues, a factor that is constant so far may yet vary.
    count = max(len(varying if named or n >= ROWS_A_FACTOR else factors) if n > 2 else len(factors), 1)
    fewest = count + 2 if named else max(count + 2, ROWS_A_FACTOR)
    if n < fewest:
        left_out = f" ({incomplete} more lack a factor)" if incomplete else ""
        raise NotEnoughData(
            f"Too few ratings for a model: {n} so far{left_out}. A first fit needs {fewest - n} more, and one to rely "
            f"on needs {count * ROWS_A_FACTOR - n} more ({ROWS_A_FACTOR} for each factor)."
        )
    if not regression.varies(figures[satisfaction].to_numpy()):
        raise NotEnoughData(f"All {n} ratings are the same, so there is nothing to explain.")
    if not varying:
        raise NotEnoughData(f"No factor varies among the {n} rated dialogues, so none can explain the ratings.")
    usable = [varying[i] for i in regression.usable_columns(figures[varying].to_numpy())]
    redundant = [factor for factor in varying if factor not in usable]
    if redundant and named:
        raise InputError(f'"{redundant[0]}" is fixed by the other factors, so its weight is undefined. Leave it out.')
    constant = {factor: "the same in every rated dialogue" for factor in factors if factor not in varying}
    return usable, constant | dict.fromkeys(redundant, "fixed by the other factors")


def _inflation(z: np.ndarray) -> np.ndarray:
    """Each standardised column's variance inflation factor."""
    return np.diag(np.linalg.inv(z.T @ z / (len(z) - 1)))


def _warnings(n: int, users: int, inflation: dict[str, float], gaps: pd.DataFrame) -> Iterator[str]:
    wanted = ROWS_A_FACTOR * len(inflation)
    if n < wanted:
        yield (
            f"{n} ratings are too few to rely on: {wanted - n} more would give {ROWS_A_FACTOR} for each factor tried."
        )
    if users < min(n, FEWEST_CLUSTERS):
        yield f"The ratings come from only {users} people. Below {FEWEST_CLUSTERS}, the intervals may be too narrow."
    if tangled := [f"{factor} (VIF {vif:.1f})" for factor, vif in inflation.items() if vif > HIGHEST_VIF]:
        yield f"These move closely with other factors, so their effects are hard to tell apart: {', '.join(tangled)}."
    if len(gaps):
        lacking = ", ".join(gaps.columns[gaps.isna().any()])
        yield f"Left out of the fit: {len(gaps)} of the rated dialogues, with no value for {lacking}."
