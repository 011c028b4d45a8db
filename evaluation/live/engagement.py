"""E, the amended length of a conversation."""

from __future__ import annotations

import pandas as pd

WEIGHTS = {"bot_confused": -2, "negative": -1, "approval": 2, "glue": 0}
UNLABELLED = 1


def exchange_scores(labels: pd.DataFrame) -> pd.Series:
    """Each exchange's part of E, from a boolean column for each label. Labels replace the default, and add up."""
    weighted = sum(labels[label].to_numpy("int8") * weight for label, weight in WEIGHTS.items())
    return pd.Series(weighted, labels.index, int).where(labels[list(WEIGHTS)].any(axis="columns"), UNLABELLED)
