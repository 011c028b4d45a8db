"""A winning model, with what is needed to judge it on another log."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import pandas as pd

from evaluation.paradise.model import FAR_SHIFT
from evaluation.satisfaction.acts import has_names
from evaluation.satisfaction.dialogues import Dialogues
from evaluation.satisfaction.methods import OF_ACTS, Fitted
from evaluation.study.terms import UNSTATED

PROFILED = ["user_turns", "mean_user_words", "mean_system_words"]


@dataclass(frozen=True, eq=False)
class Predictor:
    """comparison: the one that it won. named_acts: its log had intents or names of responses.

    profile: the mean and SD of its dialogues' lengths. learned_from: their digests.
    """

    method: str
    satisfaction: str
    origin: str
    fitted: Fitted
    comparison: pd.DataFrame
    named_acts: bool
    profile: dict[str, tuple[float, float]]
    learned_from: list[str]


def profile_of(dialogues: Dialogues) -> dict[str, tuple[float, float]]:
    table = dialogues.factors.reindex(columns=PROFILED).agg(["mean", "std"]).dropna(axis="columns")
    return {factor: (float(mean), float(sd)) for factor, (mean, sd) in table.items()}


def doubts(predictor: Predictor, dialogues: Dialogues, origin: str) -> Iterator[str]:
    """The signs that these dialogues are of another kind than those that it learned from."""
    if origin != predictor.origin and UNSTATED not in (origin, predictor.origin):
        yield f"The predictor is of {predictor.origin} origin, and the dialogues of {origin} origin."
    if predictor.method in OF_ACTS and predictor.named_acts != has_names(dialogues.corpus.turns):
        yield "Only one of its log and this one names intents and responses, so it knows few of these dialogue acts."
    by_chance = 3 * (1 / len(dialogues) + 1 / max(len(predictor.learned_from), 1)) ** 0.5
    means = dialogues.factors.reindex(columns=list(predictor.profile)).mean()
    signs = [
        f"{factor} averages {means[factor]:.3g} against {mean:.3g}"
        for factor, (mean, sd) in predictor.profile.items()
        if abs(means[factor] - mean) > max(FAR_SHIFT, by_chance) * sd
    ]
    if signs:
        yield f"These dialogues are unlike the predictor's own, so it may be far off: {'; '.join(signs)}."
