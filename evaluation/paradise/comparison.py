"""Compare agents, releases, channels or weeks: on success, costs, ratings and performance."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.differences import Difference, compare, holm
from evaluation.errors import InputError
from evaluation.estimates import Estimate, estimate_mean, estimate_rate
from evaluation.paradise.factors import SUCCESS_NAME
from evaluation.readers.table import column_key
from evaluation.rules.conditions import last_values, subjects

MOST_GROUPS = 20
MOST_IN_TURN = 120
PERIODS = {"day": "%Y-%m-%d", "week": "%G-W%V", "month": "%Y-%m"}
IN_TURN = ("model", *PERIODS)
BLANK = "(blank)"
RATING, PERFORMANCE, RATED, CRASH_RATE = "rating", "performance", "rated", "crash rate"


@dataclass(frozen=True)
class Comparison:
    """`means` and `differences` are by measure. `in_turn`: each group is tested only against the one before.

    shares: the measures that are a yes or no.
    Holm's correction runs over all pairs of each outcome, and over all pairs of all the costs together.
    """

    by: str
    sizes: dict[str, int]
    in_turn: bool
    shares: list[str]
    means: dict[str, dict[str, Estimate]]
    differences: dict[str, list[Difference]]


def is_outcome(measure: str) -> bool:
    return measure in (RATING, PERFORMANCE, RATED, CRASH_RATE) or bool(SUCCESS_NAME.search(measure))


def groups_of(corpus: Corpus, by: str) -> pd.Series:
    """Each dialogue's group: a period, a column of the dialogues, or a slot. Releases come in order of first use."""
    dialogues = corpus.dialogues.set_index("dialogue_id")
    starts = pd.to_datetime(dialogues["started_at"].astype(float), unit="s", errors="coerce")
    slots = {column_key(slot): slot for slot in subjects("slot", corpus).unique()}
    choices = {c: dialogues[c] for c in dialogues if c not in ("started_at", "origin") and dialogues[c].notna().any()}
    if by in choices:
        labels = choices[by]
    elif by in PERIODS and starts.notna().any():
        labels = starts.dt.strftime(PERIODS[by])
    elif by in slots:
        labels = last_values(corpus, slots[by]).reindex(dialogues.index)
    else:
        names = [*choices, *(PERIODS if starts.notna().any() else ()), *slots]
        raise InputError(f'--by: the log gives no "{by}". Choose from: {", ".join(names[:40])}.')
    return as_groups(labels, by, order=starts if by in IN_TURN else None)


def as_groups(labels: pd.Series, by: str, *, order: pd.Series | None = None) -> pd.Series:
    labels = labels.astype(object).map(_label, na_action="ignore").fillna(BLANK)
    names = sorted(set(labels)) if order is None else list(labels[order.sort_values(kind="stable").index].unique())
    if len(names) > (most := MOST_GROUPS if order is None else MOST_IN_TURN):
        raise InputError(
            f'A comparison takes up to {most} groups, and "{by}" has {len(names)}. Group by something else.'
        )
    return labels.astype(pd.CategoricalDtype(sorted(names, key=BLANK.__eq__), ordered=order is not None))


def _label(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def compare_groups(
    measures: pd.DataFrame, groups: pd.Series, people: pd.Series, by: str, *, places: pd.Series | None = None
) -> Comparison:
    """Performance gets Student's test, as in the paper. The rest don't assume equal variances."""
    measures = measures.dropna(axis="columns", how="all")
    in_turn = bool(groups.cat.ordered) and len(groups.cat.categories) > 3
    members = {name: groups.index[groups == name] for name in groups.cat.categories}
    known = groups.cat.remove_categories([BLANK]) if BLANK in members else groups
    known = known.cat.reorder_categories([name for name in members if name != BLANK])
    differences = {
        measure: compare(values, known, people, pooled=measure == PERFORMANCE, in_turn=in_turn, places=places)
        for measure, values in measures.items()
    }
    costs = [measure for measure in differences if not is_outcome(measure)]
    corrected = iter(holm([d.p_uncorrected for measure in costs for d in differences[measure]]))
    for measure in costs:
        differences[measure] = [replace(d, p=next(corrected)) for d in differences[measure]]
    means = {
        measure: {name: mean_of(measures[measure], people, among=rows) for name, rows in members.items()}
        for measure in measures
    }
    shares = [measure for measure, values in measures.items() if is_share(measure, values)]
    return Comparison(by, {name: len(rows) for name, rows in members.items()}, in_turn, shares, means, differences)


def mean_of(values: pd.Series, people: pd.Series, *, among: pd.Index | None = None) -> Estimate:
    """Wilson's interval for a yes or no, else a t interval that stays on the side of 0 that all the values are."""
    known = values.dropna()
    chosen = known if among is None else values[among]
    if is_share(str(values.name), known):
        return estimate_rate(chosen, people)
    mean = estimate_mean(chosen, people)
    if SUCCESS_NAME.search(str(values.name)) and known.between(0, 1).all():
        return mean.within(0, 1)
    if values.name == "kappa" and (known <= 1).all():
        return mean.within(-math.inf, 1)
    return mean.within(0) if (known >= 0).all() else mean


def is_share(measure: str, values: pd.Series) -> bool:
    return measure != PERFORMANCE and is_outcome(measure) and bool(values.dropna().isin([0, 1]).all())
