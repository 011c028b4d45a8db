"""Synthetic ratings, and the weights that they truly have once they are on the instrument's scale."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import special

from evaluation.paradise.regression import least_squares
from evaluation.questionnaires.instruments import Instrument

# As shares of the scale. They are near what SUS gives, so ratings crowd the top as real ones do.
CENTRE, SPREAD = 0.68, 0.2
# The share of the noise's variance that is a guest's own leniency, the same in all their dialogues.
LENIENCY = 0.3


@dataclass(frozen=True, eq=False)
class Raters:
    """A rating is a dialogue's `merit` plus normal `noise`, put on the nearest score that a form can have.

    merit: a row a guest and a column a dialogue. It and the noise are in shares of the scale.
    """

    merit: np.ndarray
    noise: float
    instrument: Instrument

    @staticmethod
    def planted(z: np.ndarray, weights: np.ndarray, noise: float, instrument: Instrument) -> Raters:
        """`z` holds the standardised factors, by guest, dialogue and factor."""
        signal = z @ weights
        unit = SPREAD / (np.hypot(signal.std(ddof=1), noise) or 1)
        return Raters(CENTRE + unit * signal, unit * noise, instrument)

    @property
    def steps(self) -> int:
        low, high = self.instrument.answer_range
        return (high - low) * len(self.instrument.items)

    def rate(self, guests: np.ndarray, random: np.random.Generator) -> np.ndarray:
        """Fresh ratings of these guests' dialogues. A guest who is named twice is two people with like dialogues."""
        merit = self.merit[guests]
        own, passing = random.standard_normal((*guests.shape, 1)), random.standard_normal(merit.shape)
        felt = merit + self.noise * (np.sqrt(LENIENCY) * own + np.sqrt(1 - LENIENCY) * passing)
        lowest, highest = self.instrument.score_range
        return lowest + np.rint(felt.clip(0, 1) * self.steps) * (highest - lowest) / self.steps

    def truth(self, z: np.ndarray) -> tuple[np.ndarray, float]:
        """The standardised weights and the R² that endless ratings of these dialogues would give."""
        points = np.arange(self.steps + 1)
        edges = np.array([-np.inf, *(points[1:] - 0.5) / self.steps, np.inf])
        chances = np.diff(special.ndtr((edges - self.merit.reshape(-1, 1)) / max(self.noise, 1e-12)))
        expected = chances @ points
        sd = np.sqrt(expected.var(ddof=1) + np.mean(chances @ points**2 - expected**2))
        rows = z.reshape(len(expected), -1)
        weights = least_squares(rows, (expected - expected.mean()) / sd)
        return weights, float((rows @ weights).var(ddof=1))
