"""Everything that a report says, worked out once for all its formats."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.errors import NotEnoughData
from evaluation.estimates import Estimate, estimate_mean
from evaluation.paradise.comparison import Comparison, compare_groups
from evaluation.paradise.factors import USUAL_FACTORS, choose_instrument, factor_table, people, people_in, scores
from evaluation.paradise.fit import fit_corpus, fit_table
from evaluation.paradise.model import ParadiseModel
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.readers.factors import read_factor_table
from evaluation.report.standard import StandardReport, standard_report
from evaluation.study.terms import UNSTATED


@dataclass(frozen=True, eq=False)
class Findings:
    source: str
    origin: str
    instrument: str | None
    satisfaction: dict[str, Estimate]
    model: ParadiseModel | None
    skipped: str | None = None
    notes: tuple[str, ...] = ()
    comparison: Comparison | None = None
    # The rest is known only from logs, not from a ready table of factors.
    counts: dict[str, int] = field(default_factory=dict)
    standard: StandardReport = field(default_factory=dict)
    outcomes: pd.DataFrame | None = None
    dialogues: pd.DataFrame | None = None
    adapted_wording: bool = False


def findings_from_logs(
    corpus: Corpus, source: str, *, satisfaction: str | None, factors: Sequence[str] | None, select: bool
) -> Findings:
    """`corpus` is of one origin."""
    instrument = choose_instrument(corpus, satisfaction)
    table = factor_table(corpus)
    model, skipped = None, None
    try:
        model = fit_corpus(corpus, table, instrument, factors, select=select)
    except NotEnoughData as reason:
        skipped = str(reason)
    dialogues = corpus.dialogues.set_index("dialogue_id")
    users = people(dialogues["user_id"])
    table = table.drop(columns=[c for c in table if c in dialogues and c not in (*USUAL_FACTORS, *(factors or ()))])
    rated = {name: scores(corpus, name) for name in sorted(corpus.answers["instrument"].unique(), reverse=True)}
    known = corpus.tasks.dropna(subset=["outcome"])
    return Findings(
        source=source,
        origin=dialogues["origin"].iloc[0] if len(dialogues) else UNSTATED,
        instrument=instrument,
        satisfaction={name: _mean_score(name, values, users) for name, values in rated.items()},
        model=model,
        skipped=skipped,
        notes=corpus.notes,
        counts=corpus.counts(),
        standard=standard_report(corpus, table, users),
        outcomes=known.groupby(["kind", "source", "outcome"]).size().rename("tasks").reset_index(),
        dialogues=dialogues[["channel"]].dropna(axis="columns", how="all").join(table).assign(**rated),
        adapted_wording=any(str(wording).startswith("maitre") for wording in corpus.answers["wording"]),
    )


def findings_from_table(
    path: Path, *, satisfaction: str, factors: Sequence[str] | None, select: bool, by: str | None
) -> Findings:
    table, candidates, notes = read_factor_table(path, satisfaction, factors, by)
    model = fit_table(table, satisfaction, candidates, select=select, named=factors is not None)
    if unrated := int(table[satisfaction].isna().sum()):
        notes += (f"Left out: {unrated} of the rows, with no value for {satisfaction}.",)
    return Findings(
        source=path.name,
        origin=model.origin,
        instrument=satisfaction,
        satisfaction={satisfaction: _mean_score(satisfaction, table[satisfaction], people_in(table))},
        model=model,
        notes=notes,
        comparison=compare_groups(model, table, by) if by else None,
    )


def _mean_score(instrument: str, values: pd.Series, users: pd.Series | None) -> Estimate:
    """The interval stops at the ends of the instrument's scale, which the true mean can't pass."""
    mean = estimate_mean(values, users)
    if instrument not in INSTRUMENTS or mean.low is None or mean.high is None:
        return mean
    lowest, highest = INSTRUMENTS[instrument].score_range
    if not values.dropna().between(lowest, highest).all():
        return mean
    return replace(mean, low=max(mean.low, lowest), high=min(mean.high, highest))
