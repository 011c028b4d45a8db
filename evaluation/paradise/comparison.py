"""Compare agents by their mean performance, and by their raw ratings."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

import pandas as pd
from scipy import stats
from statsmodels.stats.multitest import multipletests

from evaluation.errors import InputError
from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE, Estimate, estimate_mean
from evaluation.paradise.factors import people_in
from evaluation.paradise.model import ParadiseModel

MOST_GROUPS = 20


@dataclass(frozen=True)
class Difference:
    """t tests of two groups. With more than two groups, `p` and `p_ratings` carry Holm's correction."""

    first: str
    second: str
    paired: bool
    t: float
    p: float
    p_ratings: float


@dataclass(frozen=True)
class Comparison:
    by: str
    performance: dict[str, Estimate]
    ratings: dict[str, Estimate]
    differences: list[Difference]


def compare_groups(model: ParadiseModel, table: pd.DataFrame, by: str) -> Comparison:
    """Each person counts once in a group's test, by their mean."""
    table = table.loc[model.rows.index]
    rows = pd.DataFrame({"performance": model.performance(table), "rating": model.rows["actual"]})
    rows["user"] = people_in(table, besides=[by])
    groups = {str(name): group for name, group in rows.groupby(table[by].fillna("(blank)"))}
    if not 2 <= len(groups) <= MOST_GROUPS:
        raise InputError(f'A comparison needs 2 to {MOST_GROUPS} groups, and column "{by}" has {len(groups)}.')
    means = {name: group.groupby("user").mean() for name, group in groups.items()}
    pairs = [(a, b, test) for a, b in combinations(means, 2) if (test := _test(means[a], means[b]))]
    p, p_ratings = (_holm([test[i] for *_, test in pairs]) for i in (2, 3))
    return Comparison(
        by,
        {name: estimate_mean(group["performance"], group["user"]) for name, group in groups.items()},
        {name: estimate_mean(group["rating"], group["user"]) for name, group in groups.items()},
        [Difference(a, b, test[0], test[1], float(p[i]), float(p_ratings[i])) for i, (a, b, test) in enumerate(pairs)],
    )


def _holm(p_values: list[float]) -> list[float]:
    return list(multipletests(p_values, method="holm")[1]) if p_values else []


def _test(first: pd.DataFrame, second: pd.DataFrame) -> tuple[bool, float, float, float] | None:
    """Paired over the people who met both agents if most did, else Student's test over those who met one."""
    shared = first.index.intersection(second.index)
    paired = 2 * len(shared) >= len(first.index.union(second.index))
    first, second = (group.loc[shared] if paired else group.drop(shared) for group in (first, second))
    spread = (first - second).std() if paired else first.std() + second.std()
    rounding = 1e-12 * pd.concat([first, second]).abs().max()
    if min(len(first), len(second)) < FEWEST_FOR_AN_ESTIMATE or not (spread > rounding).all():
        return None
    test = stats.ttest_rel if paired else stats.ttest_ind
    performance, rating = (test(first[column], second[column]) for column in ("performance", "rating"))
    return paired, float(performance.statistic), float(performance.pvalue), float(rating.pvalue)
