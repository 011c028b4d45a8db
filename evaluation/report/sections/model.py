"""The sections on the model: its weights, its two halves, and its checks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import pandas as pd

from evaluation.estimates import Estimate
from evaluation.paradise.cautions import FEWEST_FOR_CHECKS
from evaluation.paradise.factors import HIGHEST_VIF, MEANINGS
from evaluation.paradise.model import ParadiseModel
from evaluation.report.document import Block, Code, Plot, Section, Table
from evaluation.report.sections.plots import predictions_plot, residuals_plot, weights_plot
from evaluation.report.wording import in_brackets, number, p_value, with_interval

OPTIMISTIC = "These same ratings chose the factors, so the weights' intervals and p-values are optimistic."
SHRUNK = (
    "This is a ridge fit, for too few ratings or too many factors. It shrinks every weight and its interval towards "
    "zero, so read the weights for their order rather than their size."
)


def model_section(model: ParadiseModel, *, saved: bool) -> Section:
    return Section("The saved model" if saved else "The model", list(_model(model)))


def _model(model: ParadiseModel) -> Iterator[Block]:
    yield Code(model.equation)
    yield (
        "N(x) is x in standard deviations from its mean. A weight of 0.50 says that a dialogue one standard deviation "
        "higher on that factor is rated half a standard deviation higher. Weights are associations, not causes."
    )
    rows = [[*_weight(row), row.source, MEANINGS.get(row.factor, "")] for row in model.weights.itertuples()]
    yield Table(["Factor", "Weight", "95% interval", "p", "Source", "Meaning"], rows)
    if model.ridge_penalty is not None:
        yield SHRUNK
    elif model.selected and len(model.weights):
        yield OPTIMISTIC
    if model.dropped:
        reasons = pd.Series(list(model.dropped), model.dropped.values()).groupby(level=0, sort=False).agg(", ".join)
        yield "Not in the model: " + "; ".join(f"{names} ({why})" for why, names in reasons.items()) + "."
    if model.users < model.n:
        yield f"{model.users} people gave the ratings. Intervals and held-out folds keep each one together."
    if len(model.weights):
        caption = "Each factor's weight with its 95% interval. A bar that crosses zero shows no clear link."
        yield Plot(caption, partial(weights_plot, model))
    if model.held_out_r2 is not None and len(model.weights) and len(model.rows):
        caption = "Each dialogue's rating, predicted without it. A good model's dots follow the line."
        yield Plot(caption, partial(predictions_plot, model))
    yield _baselines(model)
    if model.r2_interval:
        yield f"R² on the fitted dialogues is {with_interval(Estimate(model.n, model.r2, *model.r2_interval))}."


def _weight(row: pd.Series) -> list[str]:
    p = "–" if pd.isna(row.p) else p_value(row.p, bare=True)
    return [row.factor, number(row.weight), f"{number(row.low)} to {number(row.high)}", p]


def _held_out(model: ParadiseModel, row: pd.Series) -> str:
    if not row.factors:
        return "not in the data, or never varies"
    return (
        "too few ratings"
        if pd.isna(row.held_out_r2)
        else in_brackets(Estimate(model.n, row.held_out_r2, row.low, row.high))
    )


def _baselines(model: ParadiseModel) -> Table:
    rows = [[row.Index.capitalize(), _held_out(model, row), number(row.r2)] for row in model.baselines.itertuples()]
    caption = (
        f"R² is the share of the variation in the {model.n} ratings that a model accounts for. Held out, on people "
        "that it has not seen, is the fairer test: 0 or less is no better than guessing the average."
    )
    return Table(["Predicted from", "Held-out R² [95% interval]", "Fitted R²"], rows, caption)


def checks_section(model: ParadiseModel) -> Section:
    rows = [
        [
            check.name.capitalize(),
            "passed" if check.passed else "in doubt",
            f"{check.test} {check.statistic:.2f}" + ("" if check.p is None else f", {p_value(check.p)}"),
        ]
        for check in model.checks
    ]
    if len(vifs := model.weights["vif"].dropna()) > 1:
        rows.append(
            [
                "Factors can be told apart",
                "passed" if vifs.max() <= HIGHEST_VIF else "in doubt",
                f"largest VIF of those kept {vifs.max():.1f}",
            ]
        )
    blocks: list[Block] = [Table(["Check", "Result", "Test"], rows)]
    if not model.checks:
        blocks.append(f"Residuals are checked only for least squares, with a factor and {FEWEST_FOR_CHECKS} ratings.")
    elif len(model.rows):
        caption = "What the model missed. A short rating scale makes stripes; a curve or a funnel is a fault."
        blocks.append(Plot(caption, partial(residuals_plot, model)))
    return Section("Checks of the model", blocks, page_only=True)


def paper_table(model: ParadiseModel, title: str) -> Table:
    halves = "; ".join(f"{row.Index} {_held_out(model, row)}" for row in model.baselines.itertuples())
    how = SHRUNK if model.ridge_penalty is not None else OPTIMISTIC if model.selected else ""
    users = f" from {model.users} users" * (model.users < model.n)
    caption = (
        f"PARADISE model of {title}: standardised weights (n = {model.n}{users}, {model.origin} origin). "
        f"R² = {number(model.r2)}. Held-out R² with 95% interval: {halves}. {how}"
    )
    rows = [[*_weight(row), row.source] for row in model.weights.itertuples()]
    return Table(["Factor", "Weight", "95% interval", "p", "Source"], rows, caption.strip())
