"""A log's live-user metrics, overall and for each group."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import pandas as pd

from evaluation.corpus import Corpus, task_turns
from evaluation.estimates import Estimate, estimate_mean, estimate_rate
from evaluation.live.engagement import WEIGHTS
from evaluation.live.exchanges import exchange_table
from evaluation.live.explicit import estimate_explicit, reactions_in
from evaluation.live.own import Metric, own_table
from evaluation.live.retention import WINDOWS, Retention, retention_of
from evaluation.paradise.comparison import Comparison, compare_groups, mean_of


@dataclass(frozen=True, eq=False)
class LiveFindings:
    """`table` has a row a dialogue: `engagement`, `sentiment`, `explicit`, and a column for each own metric.

    overall: the mean of each column. labels: the share of the user's messages that have each label.
    reactions: the count of each. reacted: the share of replies that got any.
    """

    table: pd.DataFrame
    overall: dict[str, Estimate]
    labels: dict[str, Estimate]
    reactions: dict[str, int]
    reacted: Estimate
    retention: Retention
    comparison: Comparison | None

    @property
    def own(self) -> list[str]:
        return list(self.table.columns[3:])

    def figures(self) -> dict[str, Any]:
        means = {measure: asdict(estimate) for measure, estimate in self.overall.items()}
        return {
            "engagement": {**means["engagement"], "labels": {name: asdict(e) for name, e in self.labels.items()}},
            "sentiment": means["sentiment"],
            "explicit": {**means["explicit"], "reactions": self.reactions, "reacted": asdict(self.reacted)},
            "retention": {"windows": WINDOWS, **asdict(self.retention)},
            "own": {name: means[name] for name in self.own},
            "groups": asdict(self.comparison) if self.comparison else None,
        }


def live_findings(
    corpus: Corpus,
    users: pd.Series,
    groups: pd.Series | None = None,
    by: str | None = None,
    metrics: Sequence[Metric] = (),
) -> LiveFindings:
    """`users` and `groups` give each dialogue's person and group, and `by` names the grouping."""
    turns = task_turns(corpus)
    own, reactions, exchanges = own_table(turns, metrics), reactions_in(turns, users), exchange_table(corpus)
    ids = pd.Index(corpus.dialogues["dialogue_id"])
    dialogue = ids.get_indexer(exchanges["dialogue_id"])
    places = range(len(ids))
    table = pd.DataFrame(
        {
            "engagement": exchanges["score"].groupby(dialogue).sum().reindex(places, fill_value=0).to_numpy(),
            "sentiment": exchanges["sentiment"].groupby(dialogue).mean().reindex(places).to_numpy(),
            "explicit": reactions.means.reindex(ids).to_numpy(),
            **{name: own[name].reindex(ids).to_numpy() for name in own},
        },
        ids,
        dtype=float,
    )
    writers = pd.Series(users.reindex(ids).to_numpy()[dialogue], exchanges.index)
    return LiveFindings(
        table=table,
        overall={measure: _mean(table[measure], users) for measure in table},
        labels={label: estimate_rate(exchanges[label], writers) for label in WEIGHTS},
        reactions=reactions.counts,
        reacted=reactions.share,
        retention=retention_of(corpus, groups),
        comparison=_comparison(table, users, groups, by or "group") if groups is not None and len(table) else None,
    )


def _mean(values: pd.Series, users: pd.Series, among: pd.Index | None = None) -> Estimate:
    chosen = values if among is None else values[among]
    if values.name == "explicit":
        return estimate_explicit(chosen, users)
    if values.name == "sentiment":
        return estimate_mean(chosen, users).within(-1, 1)
    return estimate_mean(chosen, users) if values.name == "engagement" else mean_of(values, users, among=among)


def _comparison(table: pd.DataFrame, users: pd.Series, groups: pd.Series, by: str) -> Comparison:
    comparison = compare_groups(table, groups, users, by)
    members = {name: groups.index[groups == name] for name in comparison.sizes}
    means = {m: {name: _mean(table[m], users, rows) for name, rows in members.items()} for m in comparison.means}
    return replace(comparison, means=means)
