"""What a reader's marks on single turns add up to: SSA (Adiwardana et al. 2020), and the share misunderstood."""

from __future__ import annotations

from dataclasses import dataclass

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.estimates import Estimate, estimate_rate
from evaluation.study.terms import MESSAGE_MARKS, REPLY_MARKS


@dataclass(frozen=True)
class Shares:
    """Each n counts the replies, or for `misunderstood` the user's messages, that have the mark."""

    dialogues: int
    sensible: Estimate
    specific: Estimate
    ssa: Estimate
    misunderstood: Estimate


@dataclass(frozen=True)
class Marks:
    """`unmarked` counts the dialogues in which no turn has a mark."""

    overall: Shares
    groups: dict[str, Shares]
    unmarked: int


def marks_of(corpus: Corpus, users: pd.Series, groups: pd.Series | None = None) -> Marks | None:
    """`users` and `groups` give each dialogue's person and group. None where no turn has a mark."""
    marks = corpus.turns.reindex(columns=[*MESSAGE_MARKS, *REPLY_MARKS]).astype(float).dropna(how="all")
    if marks.empty:
        return None
    marks["dialogue"] = corpus.turns["dialogue_id"]
    marks["person"] = marks["dialogue"].map(users)
    # Were only sense ever judged, the senseless replies would be all that speak for specificity.
    if marks["specific"].notna().any() or not (marks["sensible"] == 1).any():
        marks["specific"] = marks["specific"].mask(marks["sensible"] == 0, 0.0)
    marks["ssa"] = (marks["sensible"] + marks["specific"]) / 2
    by_group = {}
    if groups is not None:
        belongs = marks["dialogue"].map(groups.astype(object))
        by_group = {str(name): _shares(marks[belongs == name]) for name in groups.astype("category").cat.categories}
    overall = _shares(marks)
    return Marks(overall, by_group, len(corpus.dialogues) - overall.dialogues)


def _shares(marks: pd.DataFrame) -> Shares:
    # A reply's SSA is 0, a half or 1. It varies no more than a yes or no, so Wilson's interval is wide enough.
    names = ("sensible", "specific", "ssa", "misunderstood")
    return Shares(int(marks["dialogue"].nunique()), *(estimate_rate(marks[name], marks["person"]) for name in names))
