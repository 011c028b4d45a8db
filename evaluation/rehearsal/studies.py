"""The report's verdicts on many simulated studies at once. One by one, its own fit would take minutes."""

from __future__ import annotations

import numpy as np
from scipy import stats

from evaluation.estimates import Z_95
from evaluation.paradise.regression import ALPHA

# A factor may be constant in a small study, or in one without a certain guest. This gives it no weight there.
NUDGE = 1e-5


def verdicts(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each study, each weight's sign where it is significant or else 0, and whether the model is shown to predict.

    x: by study, guest, dialogue and factor. y: by study, guest and dialogue.
    """
    studies, guests, each, factors = x.shape
    x, y = x - x.mean(axis=(1, 2), keepdims=True), y - y.mean(axis=(1, 2), keepdims=True)
    design = np.concatenate([x, np.ones((studies, guests, each, 1))], axis=-1)
    rows = design.reshape(studies, guests * each, -1)
    products = rows.swapaxes(1, 2) @ rows
    varies = products.diagonal(axis1=1, axis2=2)[:, :-1] > NUDGE
    pulls = rows @ np.linalg.inv(products + np.diag([*[NUDGE] * factors, 0]))
    weights = (y.reshape(studies, 1, -1) @ pulls)[:, 0]
    residuals = y - (rows @ weights[..., None]).reshape(y.shape)
    pulls, tried = pulls.reshape(design.shape), varies.sum(axis=1, keepdims=True)
    significant = varies & (np.abs(weights) > _margins(pulls, residuals, tried))[:, :-1]
    # Each guest's errors under a model fitted without them, with no need to refit.
    leverage = pulls @ design.swapaxes(2, 3)
    missed = np.linalg.solve(np.eye(each) * (1 + 1e-12) - leverage, residuals[..., None])[..., 0]
    return np.sign(weights[:, :-1]) * significant, _predicts(y, missed, tried[:, 0])


def _margins(pulls: np.ndarray, residuals: np.ndarray, tried: np.ndarray) -> np.ndarray:
    """Half of each weight's interval: classical, or clustered where a guest rates several dialogues."""
    _, guests, each = residuals.shape
    freedom = guests * each - tried - 1
    if each == 1:
        variance = (residuals**2).sum(axis=1) / freedom * (pulls**2).sum(axis=(1, 2))
        return stats.t.isf(ALPHA / 2, freedom) * np.sqrt(variance)
    scores = (pulls * residuals[..., None]).sum(axis=2)
    variance = (scores**2).sum(axis=1) * guests / (guests - 1) * (guests * each - 1) / freedom
    return stats.t.isf(ALPHA / 2, guests - 1) * np.sqrt(variance)


def _predicts(y: np.ndarray, missed: np.ndarray, tried: np.ndarray) -> np.ndarray:
    """Whether `bootstrap.held_out_interval` lies above 0, with the delta method in place of its resamples."""
    errors, spread = (missed**2).sum(axis=2), (y**2).sum(axis=2)
    total, unexplained = spread.sum(axis=1).clip(1e-12), errors.sum(axis=1)
    share = (unexplained / total).clip(1e-12)
    error = np.sqrt(((errors - share[:, None] * spread) ** 2).sum(axis=1)) / total
    # A ratio's resamples are skewed, and near to normal in their logarithm.
    sampling = share * np.expm1(Z_95 * error / share)
    alike = ((missed.sum(axis=2) ** 2).sum(axis=1) / unexplained.clip(1e-12)).clip(1)
    luck = Z_95 * share * np.sqrt(8 * tried) * alike / y[0].size
    return (share + np.hypot(sampling, luck) < 1) & (spread.sum(axis=1) > 1e-12)
