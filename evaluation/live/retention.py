"""R, the share of new users who are still there after a day, a week and a month."""

from __future__ import annotations

from dataclasses import dataclass, field

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.differences import Difference
from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE, Estimate, estimate_share
from evaluation.paradise.comparison import compare_groups

DAY = 24 * 60 * 60
# Days since a person's first message: from the first number up to, but not including, the second.
WINDOWS = {"day": (1, 2), "week": (7, 14), "month": (30, 60)}
NO_IDS = "The log doesn't say who had each dialogue, so nobody can be seen to come back."
NO_TIMES = "The log has no times for its users' dialogues, so nobody can be seen to come back."
NO_ID_TWICE = "No user id has a second dialogue. Either nobody came back, or each visit gets a new id."
TOO_SHORT = f"It needs {FEWEST_FOR_AN_ESTIMATE} people who first wrote at least two days before the log ends."


@dataclass(frozen=True)
class Retention:
    """`overall`, `too_recent`, `groups` and `differences` are by window, and every n counts people.

    too_recent: those left out, since the log ends before their window does.
    skipped, groups_skipped: why there are no figures at all, or none for the groups.
    """

    overall: dict[str, Estimate] = field(default_factory=dict)
    too_recent: dict[str, int] = field(default_factory=dict)
    groups: dict[str, dict[str, Estimate]] = field(default_factory=dict)
    differences: dict[str, list[Difference]] = field(default_factory=dict)
    skipped: str | None = None
    groups_skipped: str | None = None


def retention_of(corpus: Corpus, groups: pd.Series | None = None) -> Retention:
    dialogues = corpus.dialogues.set_index("dialogue_id")
    named = dialogues["user_id"].dropna()
    if named.empty:
        return Retention(skipped=NO_IDS)
    person = pd.Series(pd.factorize(named)[0], named.index)
    wrote = corpus.turns.loc[corpus.turns["speaker"] == "user", ["dialogue_id", "at"]].dropna()
    wrote = wrote.set_index("dialogue_id")["at"].astype(float)
    starts = dialogues["started_at"].astype(float).dropna()
    times = pd.concat([wrote, starts[~starts.index.isin(wrote.index)]])
    seen = pd.DataFrame({"person": person.reindex(times.index).to_numpy(), "at": times.to_numpy()}).dropna()
    if seen.empty:
        return Retention(skipped=NO_TIMES)
    stayed = _stayed(seen.astype({"person": int}), end=float(times.max()))
    if person.is_unique and not (stayed == 1).any(axis=None):
        return Retention(skipped=NO_ID_TWICE)
    overall = {window: _share(stayed[window]) for window in WINDOWS}
    too_recent = {window: int(stayed[window].isna().sum()) for window in WINDOWS}
    if all(estimate.value is None for estimate in overall.values()):
        return Retention(overall, too_recent, skipped=TOO_SHORT)
    if groups is None:
        return Retention(overall, too_recent)
    of_person = groups[person.index].groupby(person)
    # To leave them out would be to leave out just those who came back.
    if several := int((of_person.nunique() > 1).sum()):
        reason = f"{several} of the people are in more than one group, so a return can't be put down to one."
        return Retention(overall, too_recent, groups_skipped=reason)
    group = of_person.first()[stayed.index].astype(groups.dtype)
    by_group = {w: {str(name): _share(stayed[w][group == name]) for name in group.cat.categories} for w in WINDOWS}
    differences = compare_groups(stayed, group, stayed.index.to_series(), "group").differences
    return Retention(overall, too_recent, by_group, differences)


def _stayed(seen: pd.DataFrame, *, end: float) -> pd.DataFrame:
    """A row a person and a column a window: 1 if they wrote in it, 0 if not, and NaN if it is incomplete."""
    by_person = seen.groupby("person")["at"]
    days, watched = (seen["at"] - by_person.transform("min")) / DAY, (end - by_person.min()) / DAY
    return pd.DataFrame(
        {
            window: ((days >= start) & (days < stop)).groupby(seen["person"]).max().astype(float).where(watched >= stop)
            for window, (start, stop) in WINDOWS.items()
        }
    ).rename_axis(None)


def _share(stayed: pd.Series) -> Estimate:
    return estimate_share(int(stayed.sum()), int(stayed.count()))
