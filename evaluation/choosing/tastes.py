"""How guests react to each responder, and the offsets that follow from it.

A responder that mostly answers small talk gets more likes for that alone. So each feature of the reply that was sent
is taken less its mean under the logged propensities. What is left is the lot's doing, which is independent of the kind
of message and of the guest.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from evaluation.choosing.close_calls import CloseCalls, in_columns
from evaluation.choosing.policy import FIXED_OFFSETS

# Priors, in units of the share of replies that get a reaction. Contenders differ too little in merit to show its
# slope well, and an offset is divided by it.
TASTE_SPREAD = 0.3
SLOPE, SLOPE_SPREAD, LEAST_SLOPE = 0.8, 0.4, 0.3
LEVEL_SPREAD = 1.0
DIGITS = 2


@dataclass(frozen=True, eq=False)
class Tastes:
    """weights: as `_features` has them. offsets: for the responders that contended."""

    weights: np.ndarray
    offsets: dict[str, float]

    def rewards(self, calls: CloseCalls) -> np.ndarray:
        """What each contender would have earned."""
        return _features(calls) @ self.weights


def fit_tastes(calls: CloseCalls) -> Tastes:
    """A ridge regression, in which the fixed offsets are the prior. Some guest must have reacted."""
    count, reacting = len(calls.responders), float(np.abs(calls.rewards).mean())
    fixed = [SLOPE * FIXED_OFFSETS.get(name, 0.0) for name in calls.responders]
    prior = reacting * np.array([*fixed, SLOPE] + [0.0] * (count + 2))
    spread = reacting * np.array([TASTE_SPREAD] * count + [SLOPE_SPREAD] + [LEVEL_SPREAD] * (count + 2))
    penalty = np.diag(np.mean(calls.rewards**2) / spread**2)
    sent = in_columns(_features(calls), calls.chosen)
    weights = prior + np.linalg.solve(sent.T @ sent + penalty, sent.T @ (calls.rewards - sent @ prior))
    slope = max(weights[count], LEAST_SLOPE * reacting)
    seen = np.unique(calls.who[calls.filled])
    # Adding 0 turns -0.0 into 0.0.
    return Tastes(weights, {calls.responders[one]: round(float(weights[one] / slope), DIGITS) + 0.0 for one in seen})


def _features(calls: CloseCalls) -> np.ndarray:
    """For each contender: its responder and merit less their means in that call, then those means, then 1."""
    own = np.dstack([np.eye(len(calls.responders))[calls.who], np.where(calls.filled, calls.merits, 0)])
    usual = np.broadcast_to((own * calls.propensities[..., None]).sum(axis=1, keepdims=True), own.shape)
    return np.dstack([own - usual, usual, np.ones(calls.who.shape)])
