"""How often 95% intervals hold the truth, and how often noise passes for a model: python -m benchmarks.coverage [RUNS]

Every study is simulated from a seed, with four factors whose true weights are known.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence

import numpy as np
import pandas as pd

from benchmarks.measures import share
from evaluation import fit_paradise
from evaluation.estimates import estimate_mean, estimate_rate

FACTORS = ["success", "turns", "words", "repairs"]
WEIGHTS = (0.5, -0.3, 0.0, 0.0)
NOISE = (0.0, 0.0, 0.0, 0.0)
SUCCESS_RATE = 0.7
DESIGNS = {"40 people, one dialogue each": (40, 1), "120 people, one each": (120, 1), "40 people, three each": (40, 3)}


def study(seed: int, people: int, each: int, weights: Sequence[float]) -> pd.DataFrame:
    """Every column has a variance of 1. Half of that is the person's own, so their dialogues are alike."""
    random, users = np.random.default_rng(seed), np.repeat(np.arange(people), each)
    draws = (random.normal(size=(people, 5))[users] + random.normal(size=(len(users), 5))) / np.sqrt(2)
    # Success is a yes or no. A standard normal is below 0.5244 seven times in ten.
    draws[:, 0] = ((draws[:, 0] < 0.5244) - SUCCESS_RATE) / np.sqrt(SUCCESS_RATE * (1 - SUCCESS_RATE))
    rating = draws[:, :4] @ weights + draws[:, 4] * np.sqrt(1 - np.dot(weights, weights))
    return pd.DataFrame(draws[:, :4], columns=FACTORS).assign(satisfaction=rating, user_id=users)


def covered(table: pd.DataFrame, weights: Sequence[float]) -> dict[str, list[bool]]:
    """Whether each interval of a fit without selection holds its true value."""
    model, truth = fit_paradise(table, factors=FACTORS, select=False), np.array(weights)
    assert model.r2_interval and model.held_out_interval
    found = model.weights
    slopes = (found["weight"] / found["sd"] * model.ratings["sd"]).to_numpy()
    offset = model.ratings["mean"] - slopes @ found["mean"].to_numpy()
    on_new_people = truth @ truth - (slopes - truth) @ (slopes - truth) - offset**2
    mean = estimate_mean(table["satisfaction"], table["user_id"])
    rate = estimate_rate(table["success"] > 0, table["user_id"])
    assert mean.low is not None and mean.high is not None and rate.low is not None and rate.high is not None
    return {
        "weights": list((found["low"] < truth) & (truth < found["high"])),
        "R²": [model.r2_interval[0] <= truth @ truth <= model.r2_interval[1]],
        "held-out R²": [model.held_out_interval[0] <= on_new_people <= model.held_out_interval[1]],
        "mean rating": [mean.low < 0 < mean.high],
        "success rate": [rate.low < SUCCESS_RATE < rate.high],
    }


def main(runs: int = 500) -> None:
    for name, (people, each) in DESIGNS.items():
        print(name)
        results = [covered(study(seed, people, each, WEIGHTS), WEIGHTS) for seed in range(runs)]
        for figure in results[0]:
            hits = [hit for result in results for hit in result[figure]]
            print(f"  {figure} covered: {share(sum(hits), len(hits))}")
        for label, weights in (("noise", NOISE), ("a real link", WEIGHTS)):
            claims = sum(
                fit_paradise(study(seed, people, each, weights), factors=FACTORS).predicts for seed in range(runs)
            )
            print(f"  {label} reported as a model that predicts: {share(claims, runs)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
