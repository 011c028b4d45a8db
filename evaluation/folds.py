"""Deal groups of rows into folds."""

from __future__ import annotations

import numpy as np


def dealt(groups: np.ndarray, folds: int, seed: int) -> np.ndarray:
    """Each entry's fold. Groups are dealt out whole, and as evenly as they go."""
    distinct, group = np.unique(groups, return_inverse=True)
    return np.random.default_rng(seed).permutation(len(distinct))[group] % folds
