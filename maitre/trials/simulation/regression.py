"""Hold a run against a baseline on the same goals, and tell a regression from a reshuffle."""

from __future__ import annotations

from dataclasses import dataclass

import pandas as pd
from scipy import stats

from evaluation.differences import holm
from evaluation.estimates import Estimate, estimate_mean
from maitre.trials.simulation.measures import COSTS, FAULTS
from maitre.trials.simulation.running import TRIALS

ALPHA = 0.05
TESTED = ("success", *COSTS)


@dataclass(frozen=True)
class Change:
    """One measure, as a mean for each guest. `worse` and `better` count goals, and `p` has Holm's correction."""

    measure: str
    before: float
    after: float
    difference: Estimate
    worse: int
    better: int
    p: float


@dataclass(frozen=True)
class Comparison:
    """`regressions` says each in a sentence."""

    changes: list[Change]
    regressions: list[str]


def compare_runs(before: pd.DataFrame, after: pd.DataFrame) -> Comparison:
    """Both have a row for each guest, in order. A run that ended early is compared as far as it got."""
    before, goals = before.iloc[: len(after)], after["goal"]
    regressions = []
    for fault in FAULTS:
        if hit := list(after.loc[after[fault] > before[fault], "guest"]):
            regressions.append(f"New {_words(fault)}: {len(hit)} of {len(after)} guests met one, such as {hit[0]}.")
    served = pd.DataFrame({"before": before["success"], "after": after["success"]}).groupby(goals).sum()
    if broken := list(served.index[(served["before"] == TRIALS) & (served["after"] == 0)]):
        regressions.append(
            f"Broken goals: {len(broken)} of {len(served)} were met in all {TRIALS} wordings and are now met in none, "
            f"such as that of guest-{broken[0]}-0."
        )
    changes = _changes(before, after)
    for change in changes:
        if change.p < ALPHA and (change.after < change.before) == (change.measure == "success"):
            regressions.append(
                f"{_words(change.measure).capitalize()} went from {change.before:.2f} to {change.after:.2f} a guest: "
                f"worse on {change.worse} of {len(served)} goals, and better on {change.better}."
            )
    return Comparison(changes, regressions)


def fewest_goals_that_tell() -> int:
    """How many must get worse, and none better, before a cost counts as a regression."""
    return next(goals for goals in range(1, 100) if len(TESTED) * 0.5**goals < ALPHA)


def _changes(before: pd.DataFrame, after: pd.DataFrame) -> list[Change]:
    """A sign test over goals, since a change to the bot moves all the guests of one goal together."""
    found, p_values = [], []
    for measure in TESTED:
        gaps = after[measure] - before[measure]
        harm = gaps.groupby(after["goal"]).sum() * (-1 if measure == "success" else 1)
        worse, better = int((harm > 0).sum()), int((harm < 0).sum())
        p_values.append(float(stats.binom.sf(worse - 1, worse + better, 0.5)))
        means = float(before[measure].mean()), float(after[measure].mean())
        found.append((measure, *means, estimate_mean(gaps, after["goal"]), worse, better))
    return [Change(*change, p) for change, p in zip(found, holm(p_values), strict=True)]


def _words(measure: str) -> str:
    return measure.replace("read_backs", "read-backs").replace("_", " ")
