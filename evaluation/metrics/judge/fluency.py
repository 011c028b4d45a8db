"""How garbled a text is, by a linear probe of its vector."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files

import numpy as np

PROBE_FILE = "fluency.json"
FEWEST_WORDS = 5  # A shorter reply may be a fragment and still be right.
DOUBT, MOST = 1.0, 4.0  # log odds. Below the first, it takes too much casual writing for garbled.


def garbled(vector: np.ndarray, words: int) -> float:
    """The log odds that words were shuffled, dropped or replaced, beyond a doubt."""
    weights, intercept = probe()
    return float(np.clip(vector @ weights + intercept - DOUBT, 0, MOST)) if words >= FEWEST_WORDS else 0.0


@cache
def probe() -> tuple[np.ndarray, float]:
    """`python -m benchmarks.judge.fit` writes the file."""
    stored = json.loads(files(__package__).joinpath(PROBE_FILE).read_bytes())
    return np.array(stored["weights"]), stored["intercept"]
