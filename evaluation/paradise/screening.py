"""Refuse a table that can carry no model, and set aside the factors that can't be in one."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pandas as pd

from evaluation.errors import InputError, NotEnoughData
from evaluation.paradise import regression
from evaluation.paradise.factors import ROWS_A_FACTOR, ROWS_TO_PREDICT
from evaluation.study.terms import UNSTATED


def require(table: pd.DataFrame, columns: Sequence[str]) -> None:
    for column in columns:
        if column not in table:
            raise InputError(f'There is no figure "{column}". Choose from: {", ".join(map(str, table.columns))}.')


def as_figures(table: pd.DataFrame) -> pd.DataFrame:
    figures = table.apply(pd.to_numeric, errors="coerce").astype(float)
    for column in table:
        wrong = table[column][(table[column].notna() & ~np.isfinite(figures[column])).to_numpy()]
        if len(wrong):
            raise InputError(f'Row {wrong.index[0]}, column "{column}": {wrong.iloc[0]!r} is not a number.')
    return figures


def origin_of(table: pd.DataFrame) -> str:
    origins = list(table["origin"].dropna().unique()) if "origin" in table else []
    if len(origins) > 1:
        raise InputError(f"The rows are of {' and '.join(origins)} origin, which are not pooled. Fit each apart.")
    return str(origins[0]) if origins else UNSTATED


def screen(
    figures: pd.DataFrame, satisfaction: str, factors: list[str], *, named: bool, ridge: bool, incomplete: int
) -> tuple[list[str], dict[str, str]]:
    """Return the factors that can be fitted, and why the others can't. Refuse what can carry no model."""
    n = len(figures)
    varying = [factor for factor in factors if regression.varies(figures[factor].to_numpy())]
    # Among a handful of dialogues, a factor that is constant so far may yet vary.
    count = max(len(varying if named or n >= ROWS_A_FACTOR else factors) if n > 2 else len(factors), 1)
    fewest = ROWS_A_FACTOR if ridge else count + 2 if named else max(count + 2, ROWS_A_FACTOR)
    if n < fewest:
        left_out = f" ({incomplete} more lack a factor)" if incomplete else ""
        raise NotEnoughData(
            f"Too few ratings for a model: {n} so far{left_out}. A first fit needs {fewest - n} more, and showing "
            f"that it predicts mostly takes about {max(ROWS_TO_PREDICT, count * ROWS_A_FACTOR)} in all."
            + " Or try fewer --factors, or --ridge."
            * (n >= ROWS_A_FACTOR)
        )
    if not regression.varies(figures[satisfaction].to_numpy()):
        raise NotEnoughData(f"All {n} ratings are the same, so there is nothing to explain.")
    if not varying:
        raise NotEnoughData(f"No factor varies among the {n} rated dialogues, so none can explain the ratings.")
    usable = varying if ridge else [varying[i] for i in regression.usable_columns(figures[varying].to_numpy())]
    redundant = [factor for factor in varying if factor not in usable]
    if redundant and named:
        raise InputError(f'"{redundant[0]}" is fixed by the other factors, so its weight is undefined. Leave it out.')
    constant = {factor: "the same in every rated dialogue" for factor in factors if factor not in varying}
    return usable, constant | dict.fromkeys(redundant, "fixed by the other factors")
