"""Fit the weights of the detector of confusion to the written exchanges in confusion.yml."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

from evaluation.live.confusion import BASE, exchanges_in, implied_confusion, open_exchanges
from evaluation.live.remarks import remarks_in
from evaluation.live.signs import bearing, outline, wording
from evaluation.live.thread import thread_of

TUNING = Path(__file__).with_name("confusion.yml")
HEADER = (
    "# What each sign in signs.py adds to the log odds of confusion. _ is a word of the topic, and | is punctuation.\n"
    "# Made by `python -m benchmarks.confusion --fit`, from model-written and model-labelled exchanges.\n"
)
INVERSE_PENALTY = 3
# Words are many and each is rare, so they are scaled down, which penalises their weights more.
WORDING_SCALE = 0.3
FEWEST_USES = 12
# Real logs are nearly all untroubled, and the written exchanges are not.
UNTROUBLED_WEIGHT = 4


def labelled(part: str) -> Any:
    return yaml.safe_load(TUNING.read_text(encoding="utf-8"))[part]


def turns_of(lines: Iterable[str]) -> pd.DataFrame:
    """Each line is a dialogue that ends with the user."""
    turns = [
        (number, "user" if (line.count(" | ") - place) % 2 == 0 else "system", text)
        for number, line in enumerate(lines)
        for place, text in enumerate(line.split(" | "))
    ]
    return pd.DataFrame(turns, columns=["dialogue_id", "speaker", "text"])


def cases_of(part: Mapping[str, str]) -> pd.DataFrame:
    cases = [(line, label == "confused") for label, lines in part.items() for line in lines.splitlines()]
    return pd.DataFrame(cases, columns=["exchange", "confused"])


def tuning_cases() -> pd.DataFrame:
    parts = [cases_of(part).assign(writer=writer) for writer, part in labelled("tuning").items()]
    return pd.concat(parts, ignore_index=True)


def new_topics(cases: pd.DataFrame) -> list[str]:
    """A request, its proper reply, and then another case's request. Writers seldom think of so plain an `other`."""
    chats = [line.split(" | ") for line in cases.loc[~cases["confused"], "exchange"] if line.count(" | ") == 2]
    others = random.Random(0).sample(chats, len(chats))
    return [" | ".join([*chat[:2], other[0]]) for chat, other in zip(chats, others, strict=True) if chat != other]


def fit(cases: pd.DataFrame) -> dict[str, float]:
    """Learn from the last message of each case and new topic, and from every message of the untroubled chats."""
    from sklearn.linear_model import LogisticRegression

    lines = [*cases["exchange"], *new_topics(cases)]
    thread = thread_of(turns_of([*lines, *labelled("untroubled").splitlines()]))
    remarks, untroubled = remarks_in(thread), thread.dialogue_ids >= len(lines)
    chosen = open_exchanges(thread, remarks) & (untroubled | ~np.append(thread.follows[1:], False))
    exchanges = list(exchanges_in(thread, chosen))
    said = [wording(outline(exchange.now.words)) for exchange in exchanges]
    common = sorted(sign for sign, uses in Counter(s for signs in said for s in signs).items() if uses >= FEWEST_USES)
    signs = pd.DataFrame(map(bearing, exchanges))
    words = np.array([[sign in signs for sign in common] for signs in said]) * WORDING_SCALE
    model = LogisticRegression(C=INVERSE_PENALTY, solver="newton-cg", tol=1e-8, random_state=0).fit(
        np.hstack([signs.to_numpy(float), words]),
        cases["confused"].reindex(thread.dialogue_ids[chosen], fill_value=False),
        np.where(untroubled[chosen], UNTROUBLED_WEIGHT, 1),
    )
    weights = [*model.intercept_, *model.coef_[0] * ([1] * signs.shape[1] + [WORDING_SCALE] * len(common))]
    return {sign: round(float(w), 2) for sign, w in zip([BASE, *signs, *common], weights, strict=True)}


def as_text(weights: Mapping[str, float]) -> str:
    return HEADER + "".join(f"{weight:+.2f}\t{sign}\n" for sign, weight in weights.items())


def cross_validated() -> pd.DataFrame:
    """The tuning cases, each `flagged` or not by weights that were fitted without its writer."""
    cases = tuning_cases()
    thread = thread_of(turns_of(cases["exchange"]))
    remarks, flagged = remarks_in(thread), pd.Series(False, cases.index)
    for writer in cases["writer"].unique():
        own = cases["writer"] == writer
        found = remarks["complaint"] | implied_confusion(thread, remarks, fit(cases[~own].reset_index()))
        flagged |= own & pd.Series(found).groupby(thread.dialogue_ids).last()
    return cases.assign(flagged=flagged)
