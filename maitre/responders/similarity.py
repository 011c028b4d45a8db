"""How alike two texts are, by sentence encoder and TF-IDF character n-grams together, and a vote by that."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from evaluation.metrics.encoder import SentenceEncoder
from maitre.language.grams import Grams, letter_runs

ENCODER_SHARE = 0.85
CUT = functools.partial(letter_runs, shortest=3, longest=5)


@dataclass(frozen=True, eq=False)
class Similarity:
    """Compares any text with a fixed list of known ones."""

    grams: Grams
    by_gram: sparse.csr_matrix  # a row for each n-gram, and a column for each known text
    meanings: np.ndarray  # a row for each known text, which is empty without an encoder
    encoder: SentenceEncoder | None

    @classmethod
    def among(
        cls, known: Sequence[str], encoder: SentenceEncoder | None, encoded: Mapping[str, np.ndarray] | None = None
    ) -> Similarity:
        """`encoded` has the vectors that are at hand already."""
        grams, meanings = Grams.learn(CUT, known), np.zeros((len(known), 0))
        if encoder:
            vectors = dict(encoded or {})
            new = [text for text in dict.fromkeys(known) if text not in vectors]
            vectors.update(zip(new, encoder.encode(new), strict=True))
            meanings = np.array([vectors[text] for text in known])
        return cls(grams, grams.matrix(known).T.tocsr(), meanings, encoder)

    def among_known(self) -> np.ndarray:
        grams = (self.by_gram.T @ self.by_gram).toarray()
        return _blended(grams, self.meanings @ self.meanings.T) if self.encoder else grams

    def to_known(self, text: str) -> np.ndarray:
        rows, values = self.grams.vector(text)
        # As `by_gram[rows].T @ values`, whose checks take several times as long as this.
        starts, counts = self.by_gram.indptr[rows], self.by_gram.indptr[rows + 1] - self.by_gram.indptr[rows]
        cells = np.arange(counts.sum()) + np.repeat(starts + counts - counts.cumsum(), counts)
        products = self.by_gram.data[cells] * np.repeat(values, counts)
        grams = np.bincount(self.by_gram.indices[cells], products, len(self.meanings))
        return _blended(grams, self.meanings @ self.encoder.encode([text])[0]) if self.encoder else grams

    def as_arrays(self) -> dict[str, np.ndarray]:
        by_gram = {name: getattr(self.by_gram, name) for name in ("data", "indices", "indptr")}
        return self.grams.as_arrays() | by_gram | {"meanings": self.meanings}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray], encoder: SentenceEncoder | None) -> Similarity:
        grams, meanings = Grams.from_arrays(CUT, arrays), arrays["meanings"]
        rows = (arrays["data"], arrays["indices"], arrays["indptr"])
        return cls(grams, sparse.csr_matrix(rows, shape=(len(grams.idf), len(meanings))), meanings, encoder)


def fit_votes(likeness: np.ndarray, owners: np.ndarray, ridge: float | Sequence[float], *, power: int) -> np.ndarray:
    """Kernel ridge regression: a row for each owner, with the weight of each known text. Each owner must have one."""
    kernel = _kernel(likeness, power)
    kernel[np.diag_indices(len(owners))] += ridge
    return np.linalg.solve(kernel, np.eye(owners.max() + 1)[owners]).T.astype(np.float32, order="C")


def count_votes(votes: np.ndarray, likeness: np.ndarray, *, power: int) -> np.ndarray:
    """The score of each row, from one text's likeness to the known ones."""
    return votes @ _kernel(likeness, power).astype(np.float32)


def _kernel(likeness: np.ndarray, power: int) -> np.ndarray:
    return np.maximum(likeness, 0) ** power


def _blended(grams: np.ndarray, meanings: np.ndarray) -> np.ndarray:
    return (1 - ENCODER_SHARE) * grams + ENCODER_SHARE * meanings
