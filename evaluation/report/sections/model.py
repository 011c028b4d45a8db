"""The sections on the model: its weights, its two halves, and its checks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import pandas as pd

from evaluation.estimates import Estimate
from evaluation.paradise.cautions import FEWEST_FOR_CHECKS
from evaluation.paradise.factors import HIGHEST_VIF, MEANINGS
from evaluation.paradise.model import ParadiseModel
from evaluation.paradise.ratings import instrument_title
from evaluation.report.document import Block, Code, Plot, Section, Table
from evaluation.report.sections.plots import predictions_plot, residuals_plot, weights_plot
from evaluation.report.wording import NOT_OF_PEOPLE, in_a_paper, in_brackets, number, p_value, with_interval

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
    rows = [[row.factor, *_weight(row), row.source, MEANINGS.get(row.factor, "")] for row in model.weights.itertuples()]
    yield Table(["Factor", "Weight", "95% interval", "p", "Source", "Meaning"], rows)
    if model.ridge_penalty is not None:
        yield SHRUNK
    elif model.selected and len(model.weights):
        yield OPTIMISTIC
    if model.dropped:
        yield _left_out(model.dropped)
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
    return [number(row.weight), _span(row.low, row.high), p]


def _span(low: float, high: float) -> str:
    return f"{number(low)} to {number(high)}"


def _left_out(dropped: dict[str, str]) -> str:
    if not dropped:
        return ""
    reasons = pd.Series(list(dropped), dropped.values()).groupby(level=0, sort=False).agg(", ".join)
    return "Not in the model: " + "; ".join(f"{names} ({why})" for why, names in reasons.items()) + "."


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
                f"largest variance inflation factor (VIF) of those kept {vifs.max():.1f}",
            ]
        )
    blocks: list[Block] = [Table(["Check", "Result", "Test"], rows)]
    if not model.checks:
        blocks.append(f"Residuals are checked only for least squares, with a factor and {FEWEST_FOR_CHECKS} ratings.")
    elif len(model.rows):
        caption = "What the model missed. A short rating scale makes stripes; a curve or a funnel is a fault."
        blocks.append(Plot(caption, partial(residuals_plot, model)))
    return Section("Checks of the model", blocks, page_only=True)


def paper_table(model: ParadiseModel) -> Table:
    """It must stand alone, so its caption says whose ratings these are and what else was tried."""
    users = f" from {model.users} users" * (model.users < model.n)
    caption = [
        f"PARADISE model of {instrument_title(model.satisfaction)}: standardised weights, fitted to n = {model.n} "
        f"ratings{users}, of {model.origin} origin. Held-out R² is for users left out of the fit.",
        "Factors marked as rated come from people's answers, not from the log."
        * bool((model.weights["source"] == "rated").any()),
        _left_out({in_a_paper(factor): why for factor, why in model.dropped.items()}),
        SHRUNK if model.ridge_penalty is not None else OPTIMISTIC * bool(model.selected and len(model.weights)),
        NOT_OF_PEOPLE * (model.origin in ("simulated", "scripted")),
    ]
    rows = [
        [in_a_paper(row.factor).capitalize() + " (rated)" * (row.source == "rated"), *_weight(row)]
        for row in model.weights.itertuples()
    ]
    halves = model.baselines.drop("full model").dropna(subset="held_out_r2")
    fits = [
        ("R²", model.r2, model.r2_interval),
        ("Held-out R²", model.held_out_r2, model.held_out_interval),
        *((f"with {row.Index}", row.held_out_r2, (row.low, row.high)) for row in halves.itertuples()),
    ]
    footer = [[name, number(value), _span(*interval) if interval else "–", ""] for name, value, interval in fits]
    footer.append(["Ratings (n)", str(model.n), "", ""])
    return Table(
        ["Factor", "Weight", "95% interval", "p"], rows, " ".join(filter(None, caption)), footer, "tab:paradise"
    )
