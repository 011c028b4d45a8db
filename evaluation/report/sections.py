"""The body of a report, as paragraphs and tables that the terminal and the HTML page both show."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

import pandas as pd

from evaluation.estimates import Estimate, estimate_share
from evaluation.paradise.comparison import Comparison
from evaluation.paradise.factors import MEANINGS
from evaluation.paradise.model import ParadiseModel
from evaluation.paradise.regression import ALPHA
from evaluation.report.findings import Findings
from evaluation.report.summary import instrument_title, with_interval

STANDARD_PARAMETERS = {
    "users": ("Users", ""),
    "dialogues": ("Dialogues", ""),
    "tasks": ("Tasks", ""),
    "turns_per_dialogue": ("Turns in a dialogue, both sides", ".1f"),
    "dialogue_duration": ("Duration, seconds", ".1f"),
    "turn_delay": ("Wait for a reply, seconds", ".3f"),
    "dialogue_success_rate": ("Dialogues with every task met", ".0%"),
    "task_success_rate": ("Tasks met", ".0%"),
}


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: list[str] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    equation: str | None = None


def sections(findings: Findings, *, most_dialogues: int) -> Iterator[Section]:
    if findings.model:
        yield _model(findings.model)
    if cautions := [*(findings.model.warnings if findings.model else ()), *findings.notes]:
        yield Section("Cautions and exclusions", cautions)
    if findings.comparison:
        yield _comparison(findings.comparison)
    if findings.dialogues is None or findings.dialogues.empty:
        return
    if findings.satisfaction:
        yield _ratings(findings.satisfaction, len(findings.dialogues))
    yield _standard(findings)
    if findings.outcomes is not None and len(findings.outcomes):
        yield Section(
            "Tasks",
            ["A task is met when it is completed, or refused because the restaurant could not do what was asked."],
            ["Task", "Read from the", "Outcome", "Number"],
            findings.outcomes.astype(str).to_numpy().tolist(),
        )
    yield _dialogues(findings.dialogues, most_dialogues)


def _p(p: float) -> str:
    return "p < .001" if p < 0.001 else "p = " + f"{p:.3f}".removeprefix("0")


def _model(model: ParadiseModel) -> Section:
    held_out = "not available"
    if model.held_out_r2 is not None and model.held_out_interval:
        held_out = with_interval(Estimate(model.n, model.held_out_r2, *model.held_out_interval))
    paragraphs = [
        "N(x) is x in standard deviations from its mean. A weight of 0.50 says that a dialogue one standard deviation "
        "higher on that factor is rated half a standard deviation higher. Weights are associations, not causes.",
        f"R² on the fitted dialogues: {with_interval(Estimate(model.n, model.r2, *model.r2_interval))}.",
        f"R² held out, the fairer test: {held_out}.",
    ]
    if model.users < model.n:
        paragraphs.append(
            f"{model.users} people gave the ratings. Intervals and held-out folds keep each one together."
        )
    if model.dropped:
        paragraphs.append("Not in the model: " + "; ".join(f"{f} ({why})" for f, why in model.dropped.items()) + ".")
    if model.selected and len(model.weights):
        paragraphs.append(
            "These same ratings chose the factors, so the weights' intervals and p-values are optimistic."
        )
    rows = [
        [
            w.factor,
            f"{w.weight:.2f}",
            f"{w.low:.2f} to {w.high:.2f}",
            _p(w.p).removeprefix("p ").removeprefix("= "),
            MEANINGS.get(w.factor, ""),
        ]
        for w in model.weights.itertuples()
    ]
    return Section("The model", paragraphs, ["Factor", "Weight", "95% interval", "p", "Meaning"], rows, model.equation)


def _comparison(comparison: Comparison) -> Section:
    paragraphs = [
        f"{d.first} against {d.second}: {'a clear difference' if d.p <= ALPHA else 'no clear difference'} in "
        f"performance ({'paired ' * d.paired}t = {d.t:.2f}, {_p(d.p)}); on the ratings themselves, {_p(d.p_ratings)}."
        for d in comparison.differences
    ]
    if not paragraphs:
        paragraphs = ["The groups are too small, or vary too little, to test for a difference."]
    elif len(paragraphs) > 1:
        paragraphs.append("The p-values carry Holm's correction for several comparisons.")
    rows = [
        [name, with_interval(performance), with_interval(comparison.ratings[name])]
        for name, performance in comparison.performance.items()
    ]
    return Section(f"By {comparison.by}", paragraphs, [comparison.by, "Performance", "Rating"], rows)


def _ratings(satisfaction: dict[str, Estimate], dialogues: int) -> Section:
    rows = [
        [instrument_title(name), with_interval(mean, ".1f"), with_interval(estimate_share(mean.n, dialogues), ".0%")]
        for name, mean in satisfaction.items()
    ]
    some_silent = any(mean.n < dialogues for mean in satisfaction.values())
    paragraphs = ["Those who answer may not be like those who don't. No missing rating was filled in."] * some_silent
    return Section("Ratings", paragraphs, ["Instrument", "Mean", "Dialogues rated"], rows)


def _standard(findings: Findings) -> Section:
    rows = []
    for name, figure in findings.standard.items():
        label, form = STANDARD_PARAMETERS[name]
        shown = with_interval(figure, form) if isinstance(figure, Estimate) else str(figure or "not in this log")
        rows.append([label, shown])
    counted = "Messages: {user_messages} from users, {bot_messages} from the bot.".format(**findings.counts)
    return Section("The log", [counted], ["Measure", "Value"], rows)


def _dialogues(dialogues: pd.DataFrame, most: int) -> Section:
    rows = [[str(name), *map(_cell, row)] for name, *row in dialogues.tail(most).itertuples()]
    paragraphs = [f"The last {most} of {len(dialogues)}. The JSON holds them all."] * (len(dialogues) > most)
    return Section("Dialogues", paragraphs, ["dialogue", *dialogues.columns], rows)


def _cell(value: object) -> str:
    if pd.isna(value):
        return "–"
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)
