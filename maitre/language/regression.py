"""Logistic regression on sparse and dense features together. Only training imports this.

The losses are scikit-learn's. Its solver wants one matrix in double precision, and takes several times as long.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from scipy import linalg, optimize, sparse, special

MOST_FOR_THE_SHORT_CUT = 8000
TOLERANCE, YES_OR_NO_TOLERANCE = 0.01, 0.5  # the steepest slope at which a descent ends
MOST_STEPS = 1000
JITTER = 1e-3  # Two examples may be the same, and single precision must still tell them apart.


def fit(rare: sparse.csr_matrix, dense: np.ndarray, labels: np.ndarray, shares: np.ndarray, c: float) -> np.ndarray:
    """Return a column of weights for each label: for `rare`'s features, for `dense`'s, and last the intercept.

    `labels` count from 0, and `shares` weigh the examples.
    """
    if len(labels) > MOST_FOR_THE_SHORT_CUT:
        return _descend(sparse.hstack([rare, dense], format="csr"), labels, shares, c)
    # With far fewer examples than features, the same fit is much quicker in the space that the examples span.
    common = rare.getnnz(axis=0) > len(labels) / 10
    full, rest = np.hstack([rare[:, common].toarray(), dense]).astype(np.float32), rare[:, ~common].astype(np.float32)
    likeness = full @ full.T + (rest @ rest.T).toarray()
    to_centre = likeness.mean(axis=0, dtype=float)
    likeness -= to_centre[:, None] + to_centre - to_centre.mean()
    likeness[np.diag_indices(len(labels))] += JITTER
    basis = linalg.cholesky(likeness.T, lower=True, overwrite_a=True, check_finite=False)
    found = _descend(_Triangle(basis), labels, shares, c)
    by_example = linalg.solve_triangular(basis, found[:-1].astype(np.float32), lower=True, trans="T").astype(float)
    by_example -= by_example.mean(axis=0)
    return np.vstack([rare.T @ by_example, dense.T @ by_example, found[-1] - to_centre @ by_example])


def fit_yes_or_no(rare: sparse.csr_matrix, dense: np.ndarray, labels: np.ndarray, c: float) -> np.ndarray:
    """Return the weights of `rare`'s features, those of `dense`'s, and last the intercept."""

    def loss_and_slope(flat: np.ndarray) -> tuple[float, np.ndarray]:
        of_rare, of_dense, intercept = np.split(flat, [rare.shape[1], -1])
        scores = rare @ of_rare + dense @ of_dense.astype(dense.dtype) + intercept
        errors = special.expit(scores) - labels
        loss = flat[:-1] @ flat[:-1] / (2 * c) + np.logaddexp(0, scores).sum() - scores[labels].sum()
        slope = np.concatenate([rare.T @ errors, errors.astype(dense.dtype) @ dense]) + flat[:-1] / c
        return loss, np.append(slope, errors.sum())

    return _lowest(loss_and_slope, rare.shape[1] + dense.shape[1] + 1, YES_OR_NO_TOLERANCE)


class _Triangle:
    """A lower triangular matrix or its transpose, which multiplies in half the time of a full one."""

    def __init__(self, lower: np.ndarray, *, transposed: bool = False) -> None:
        self._lower, self._transposed, self.shape = lower, transposed, lower.shape

    def transpose(self) -> _Triangle:
        return _Triangle(self._lower, transposed=not self._transposed)

    def __matmul__(self, other: np.ndarray) -> np.ndarray:
        return linalg.blas.strmm(1.0, self._lower, other, lower=True, trans_a=self._transposed).astype(float)


def _descend(features: sparse.csr_matrix | _Triangle, labels: np.ndarray, shares: np.ndarray, c: float) -> np.ndarray:
    wanted = np.eye(labels.max() + 1)[labels]
    shape = (features.shape[1] + 1, wanted.shape[1])

    def loss_and_slope(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights, intercepts = np.vsplit(flat.reshape(shape), [-1])
        logs = special.log_softmax(features @ weights + intercepts, axis=1)
        errors = (np.exp(logs) - wanted) * shares[:, None]
        loss = (weights**2).sum() / (2 * c) - shares @ (logs * wanted).sum(axis=1)
        return loss, np.vstack([features.transpose() @ errors + weights / c, errors.sum(axis=0)]).ravel()

    return _lowest(loss_and_slope, shape[0] * shape[1], TOLERANCE).reshape(shape)


def _lowest(
    loss_and_slope: Callable[[np.ndarray], tuple[float, np.ndarray]], size: int, tolerance: float
) -> np.ndarray:
    options = {"gtol": tolerance, "maxiter": MOST_STEPS}
    return optimize.minimize(loss_and_slope, np.zeros(size), method="L-BFGS-B", jac=True, options=options).x
