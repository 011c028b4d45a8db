"""How alike two texts are, by sentence encoder and TF-IDF character n-grams together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer

from evaluation.metrics.encoder import SentenceEncoder

ENCODER_SHARE = 0.85


@dataclass(frozen=True)
class Vectors:
    grams: sparse.csr_matrix
    meanings: np.ndarray | None


class Similarity:
    """Compares any text with a fixed list of known ones."""

    def __init__(self, known: Sequence[str], encoder: SentenceEncoder | None) -> None:
        self._encoder = encoder
        self._grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True).fit(known)
        self._known = self._vectors(known)

    def among_known(self) -> np.ndarray:
        return self._cosines(self._known)

    def to_known(self, text: str) -> np.ndarray:
        return self._cosines(self._vectors([text]))[0]

    def _vectors(self, texts: Sequence[str]) -> Vectors:
        return Vectors(self._grams.transform(texts), self._encoder.encode(texts) if self._encoder else None)

    def _cosines(self, vectors: Vectors) -> np.ndarray:
        grams = (self._known.grams @ vectors.grams.T).toarray().T
        if vectors.meanings is None or self._known.meanings is None:
            return grams
        return (1 - ENCODER_SHARE) * grams + ENCODER_SHARE * (vectors.meanings @ self._known.meanings.T)
