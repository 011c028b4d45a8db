"""Whether a study has a winner: one test of one outcome, on the sample that was planned.

Testing whenever someone looks would name a false winner far more often than once in twenty. So there is no test before
the sample is in, and participants who finish later don't change it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
from scipy import stats

from evaluation.differences import Difference, compare
from evaluation.paradise.regression import ALPHA
from evaluation.study.plan import Plan

MISMATCH = 0.001
State = Literal["under_way", "mismatch", "uneven_loss", "untestable", "no_winner", "winner"]


@dataclass(frozen=True)
class Check:
    """A chi-square test on counts of people, by arm. `p` is None while there is nothing to test."""

    counts: dict[str, int]
    chi_square: float | None = None
    p: float | None = None

    @property
    def fails(self) -> bool:
        return self.p is not None and self.p < MISMATCH


@dataclass(frozen=True, eq=False)
class Verdict:
    """counted: the participants who have finished, and have the outcome for each of their chats.

    progress: people by arm: `assigned`, `started`, `finished` and `counted`. The erased are among the assigned.
    sample_ratio: of the arms that people were assigned, or in a within design were to meet first.
    loss: whether the share who are counted differs by arm. differences: on the planned sample, once that is in.
    """

    state: State
    winner: str | None
    counted: int
    progress: pd.DataFrame
    sample_ratio: Check
    loss: Check
    differences: list[Difference]


def judge(plan: Plan, chats: pd.DataFrame, erased: Mapping[str, int]) -> Verdict:
    """`chats` has a row for each that was asked for: participant, arm, position, started, finished_at and outcome."""
    chats, counted = _with_stages(chats), counted_in_order(chats)
    progress = _progress(plan, chats, erased)
    first = chats.loc[chats["position"] == 0, "arm"].value_counts()
    ratio = sample_ratio({arm: int(first.get(arm, 0)) + erased.get(arm, 0) for arm in plan.names})
    loss = _loss(progress)
    differences, winner = [], None
    state: State
    if len(counted) < plan.participants:
        state = "under_way"
    elif ratio.fails or loss.fails:
        state = "mismatch" if ratio.fails else "uneven_loss"
    else:
        sample = chats[chats["participant"].isin(counted[: plan.participants])]
        arms = sample["arm"].astype(pd.CategoricalDtype(plan.names))
        differences = compare(sample["outcome"], arms, sample["participant"], places=places_of(plan, sample))
        winner = next((arm for arm in plan.names if _beaten(arm, differences) == len(plan.arms) - 1), None)
        state = "winner" if winner else "no_winner" if differences else "untestable"
    return Verdict(state, winner, len(counted), progress, ratio, loss, differences)


def counted_in_order(chats: pd.DataFrame) -> pd.Index:
    """The participants who count, as they finished. The first so many are the planned sample."""
    people = _with_stages(chats).groupby("participant", sort=False)
    return people["finished_at"].max()[people["counted"].all().astype(bool)].sort_values(kind="stable").index


def _with_stages(chats: pd.DataFrame) -> pd.DataFrame:
    finished = chats["finished_at"].notna()
    return chats.assign(finished=finished, counted=finished & chats["outcome"].notna())


def places_of(plan: Plan, chats: pd.DataFrame) -> pd.Series | None:
    return chats["position"] if plan.design == "within" else None


def sample_ratio(counts: dict[str, int]) -> Check:
    """Against equal shares."""
    return Check(counts, *map(float, stats.chisquare(list(counts.values())))) if any(counts.values()) else Check(counts)


def _beaten(arm: str, differences: list[Difference]) -> int:
    return sum(d.p <= ALPHA and arm == (d.first if d.t > 0 else d.second) for d in differences)


def _progress(plan: Plan, chats: pd.DataFrame, erased: Mapping[str, int]) -> pd.DataFrame:
    stages = {"started": "any", "finished": "all", "counted": "all"}
    reached = chats.groupby(["arm", "participant"]).agg(stages).assign(assigned=True).astype(int)
    table = reached.groupby(level="arm").sum().reindex(plan.names, fill_value=0)[["assigned", *stages]]
    gone = [sum(erased.values()) if plan.design == "within" else erased.get(arm, 0) for arm in plan.names]
    return table.assign(assigned=table["assigned"] + gone).astype(int)


def _loss(progress: pd.DataFrame) -> Check:
    counts = {str(arm): int(count) for arm, count in progress["counted"].items()}
    table = np.array([progress["counted"], progress["assigned"] - progress["counted"]])
    if not (table.sum(axis=0).all() and table.sum(axis=1).all()):
        return Check(counts)
    return Check(counts, *map(float, stats.chi2_contingency(table, correction=False)[:2]))
