"""How often each cause shows in a log: in its low-rated dialogues, its other rated ones, and all of them."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from evaluation.causes.association import association_p
from evaluation.causes.catalogue import CAUSES, Cause, title_in
from evaluation.causes.chats import COLUMNS, MOST_MESSAGES, Sign, chats_in
from evaluation.causes.cut import Cut, cut_of
from evaluation.causes.examples import Example, examples_of
from evaluation.corpus import Corpus
from evaluation.curation.masking import Masker
from evaluation.differences import holm
from evaluation.estimates import Estimate, estimate_rate

# For each of the three groups.
MOST_DIALOGUES = 2000
MOST_GROUP_MESSAGES = 40_000
SEED = 0
LEVEL = 0.05
GROUPS = ("low", "other", "all")


@dataclass(frozen=True)
class Tally:
    """`count` of the `share.n` dialogues that were read and could show it."""

    count: int
    share: Estimate


@dataclass(frozen=True)
class Group:
    """Where there are too many dialogues, fewer are `read`, drawn at random."""

    dialogues: int
    read: int


@dataclass(frozen=True)
class Found:
    """`tallies` has one for each of `GROUPS`. `p` compares the first two, with Holm's correction over the causes."""

    title: str
    tallies: dict[str, Tally]
    p: float | None
    examples: tuple[Example, ...]

    @property
    def leaning(self) -> int:
        """1 if it is commoner in the low-rated dialogues than chance explains, -1 if rarer, and else 0."""
        if self.p is None or self.p > LEVEL:
            return 0
        low, other = (self.tallies[group].share.value or 0 for group in GROUPS[:2])
        return 1 if low > other else -1


@dataclass(frozen=True)
class CauseFindings:
    """Each cause is either `found`, if only in no dialogue, or `unseen`, with the reason why the log can't show it.

    no_cause: the dialogues with no sign of any. off_scale: the ratings that were left out.
    """

    cut: Cut | None
    groups: dict[str, Group]
    found: dict[str, Found]
    unseen: dict[str, str]
    no_cause: dict[str, Tally]
    knows_success: bool
    off_scale: int

    def figures(self) -> dict[str, Any]:
        return asdict(self)


def find_causes(
    masker: Masker,
    ratings: pd.Series,
    users: pd.Series,
    instrument: str | None,
    *,
    success: pd.Series | None = None,
    marks: pd.DataFrame | None = None,
) -> CauseFindings:
    """The series are indexed by the dialogues of the masker's corpus.

    success: from 0 to 1, where the log says which tasks failed. marks: what `went_wrong` with each message.
    """
    corpus = masker.corpus
    rules = corpus._added.rules
    cut = cut_of(ratings, instrument, rules.rating if rules else None)
    lows = cut.lows(ratings) if cut else pd.Series(dtype=bool)
    members = dict(zip(GROUPS, (lows.index[lows], lows.index[~lows], ratings.index), strict=True))
    read = _samples(corpus, members)
    turns = _turns_of(corpus, read["all"].append([read["low"], read["other"]]).unique(), marks)
    unseen = {cause.name: reason for cause in CAUSES if (reason := cause.lacking(turns))}
    causes = [cause for cause in CAUSES if cause.name not in unseen]
    shown, signs = signs_in(turns, causes, success)

    def tallies(column: pd.Series) -> dict[str, Tally]:
        judged = {group: column.reindex(ids).dropna() for group, ids in read.items()}
        return {group: Tally(int(hits.sum()), estimate_rate(hits, users)) for group, hits in judged.items()}

    found = {}
    for cause in causes:
        rated = shown[cause.name].reindex(read["low"].append(read["other"])).dropna() > 0
        p = association_p(rated, lows.loc[rated.index], users)
        examples = examples_of(signs[cause.name], masker, ratings.loc[lows.index], lows)
        found[cause.name] = Found(title_in(cause, turns), tallies(shown[cause.name]), p, examples)
    return CauseFindings(
        cut=cut,
        groups={group: Group(len(members[group]), len(read[group])) for group in GROUPS},
        found=_corrected(found),
        unseen=unseen,
        no_cause=tallies((shown.sum(axis="columns") == 0).astype(float)),
        knows_success=success is not None,
        off_scale=int(ratings.count()) - len(lows),
    )


def signs_in(
    turns: pd.DataFrame, causes: list[Cause], success: pd.Series | None = None
) -> tuple[pd.DataFrame, dict[str, dict[str, Sign]]]:
    """A row a dialogue, with 1, 0 or NaN under each cause, and each cause's first sign in each dialogue."""
    outcomes = None if success is None else success[success.index.isin(turns["dialogue_id"])].dropna().to_dict()
    signs: dict[str, dict[str, Sign]] = {cause.name: {} for cause in causes}
    rows = {}
    for chat in chats_in(turns, outcomes):
        for cause in causes:
            if sign := cause.find(chat):
                signs[cause.name][chat.id] = sign
        rows[chat.id] = [chat.id in signs[cause.name] if cause.judges(chat) else np.nan for cause in causes]
    return pd.DataFrame(list(rows.values()), list(rows), list(signs), float), signs


def _samples(corpus: Corpus, members: dict[str, pd.Index]) -> dict[str, pd.Index]:
    """One random order serves all the groups, so that their samples overlap as far as they can."""
    everyone = members["all"]
    lengths = corpus.turns["dialogue_id"].value_counts(sort=False).clip(upper=MOST_MESSAGES)
    order = pd.Series(np.random.default_rng(SEED).permutation(len(everyone)), everyone)
    samples = {}
    for group, ids in members.items():
        drawn = order.loc[ids].nsmallest(MOST_DIALOGUES).index
        samples[group] = drawn[lengths.reindex(drawn, fill_value=0).cumsum().to_numpy() <= MOST_GROUP_MESSAGES]
    return samples


def _turns_of(corpus: Corpus, dialogues: pd.Index, marks: pd.DataFrame | None) -> pd.DataFrame:
    """Rows are chosen first, since `task_turns` would copy the whole log."""
    turns = corpus.turns[corpus.turns["dialogue_id"].isin(dialogues)]
    turns = turns[~turns["of_rating"]] if "of_rating" in turns else turns
    turns = turns[[column for column in COLUMNS if column in turns]]
    if marks is None:
        return turns
    return turns.assign(troubled=marks[marks.index.isin(turns.index)].any(axis="columns"))


def _corrected(found: dict[str, Found]) -> dict[str, Found]:
    tested = {name: one.p for name, one in found.items() if one.p is not None}
    corrected = dict(zip(tested, holm(list(tested.values())), strict=True))
    return {name: replace(one, p=corrected.get(name)) for name, one in found.items()}
