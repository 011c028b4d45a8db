"""What the answers themselves show about the direction of each item."""

from __future__ import annotations

import math
from collections.abc import Collection

import numpy as np
import pandas as pd

from evaluation.questionnaires.instruments import Instrument

CLEAR = 0.2


def kinship(centred: pd.DataFrame, negative: Collection[int]) -> float:
    """From -1, where the `negative` items mirror the others, to 1, where they go with them.

    Answers are measured from the scale's middle rather than from their mean, so that a system which
    everyone likes shows the pattern too.
    """
    varied = _varied(centred)
    if varied.empty or not negative:
        return 0.0
    products = varied[list(negative)].mean(axis=1) * varied.drop(columns=list(negative)).mean(axis=1)
    kinship = float(products.mean() / (varied**2).mean(axis=1).mean())
    return kinship if math.isfinite(kinship) else 0.0


def support(centred: pd.DataFrame, instrument: Instrument) -> pd.DataFrame:
    """For each item, once turned, its `cosine` and its `correlation` with the rest."""
    signs = [-1 if number in instrument.reversed else 1 for number in centred]
    turned = (_varied(centred) if instrument.reversed else centred) * signs
    # A product may well be practical and dull, so each half of UEQ-S is judged apart.
    parts = list(instrument.scales.values())[:2] if instrument.name == "ueq-s" else [instrument.numbers]
    found = {}
    for items in parts:
        answers = turned[list(items)].fillna(0).to_numpy()
        # Several contrary items would cancel out the rest, so each counts in the direction that it really has.
        axis = np.linalg.eigh(answers.T @ answers)[1][:, -1]
        directions = np.sign(axis) * (1 if axis.sum() >= 0 else -1)
        for place, number in enumerate(items):
            pair = np.column_stack([answers[:, place], np.delete(answers * directions, place, axis=1).sum(axis=1)])
            found[number] = (_cosine(pair), _cosine(pair - pair.mean(axis=0)) if len(pair) else 0.0)
    return pd.DataFrame.from_dict(found, orient="index", columns=["cosine", "correlation"])


def contrary_items(centred: pd.DataFrame, instrument: Instrument) -> list[int]:
    """The items whose answers go against the rest, further than chance or a system's weak point would take them."""
    if len(centred) < 3:
        return []
    found = support(centred, instrument)
    far = found["cosine"] < -max(1.4 / math.sqrt(len(centred)), 0.25)
    return list(found.index[far & (found["correlation"] < (0.1 if len(centred) >= 10 else 0.5))])


def _varied(centred: pd.DataFrame) -> pd.DataFrame:
    """Someone who gives one answer throughout shows nothing about the items."""
    return centred[centred.max(axis=1) > centred.min(axis=1)]


def _cosine(pair: np.ndarray) -> float:
    size = float(np.sqrt((pair**2).sum(axis=0).prod()))
    return float(pair.prod(axis=1).sum()) / size if size > 1e-9 else 0.0
