"""Intents by logistic regression on the sentence encoder's vectors, character n-grams and words."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import linalg, sparse, special
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from maitre.language.references import without_references
from maitre.language.tagger import PieceEncoder
from maitre.language.words import mended

# Each part's weight in the likeness of two messages, chosen by cross-validation on training examples alone.
GRAMS, WORDS, MEAN, PEAK, OPENING = 0.5, 0.5, 1.0, 0.3, 0.2
MOST_FOR_THE_SHORT_CUT = 8000


@dataclass(frozen=True, eq=False)
class IntentModel:
    intents: list[str]
    vectorizers: tuple[TfidfVectorizer, TfidfVectorizer]
    centres: np.ndarray  # of the training examples' peak and opening vectors
    weights: np.ndarray  # the last row is the intercepts
    encoder: PieceEncoder | None

    @classmethod
    def learn(cls, texts: Sequence[str], labels: Sequence[str], encoder: PieceEncoder | None, c: float) -> IntentModel:
        intents = sorted(set(labels))
        # An intent's name is one more example of it.
        texts = [*map(_tidied, texts), *(intent.replace("_", " ") for intent in intents)]
        labels = [*labels, *intents]
        grams, words = _vectorizers()
        vectorizers, pooled = (grams.fit(texts), words.fit(texts)), _pooled(texts, encoder)
        centres = pooled[:, 1:].mean(axis=0)
        counts = np.array([labels.count(intent) for intent in intents])
        # Halfway to balanced: a small intent is heard, and a large one is still the likelier.
        balance = dict(zip(intents, np.sqrt(counts.mean() / counts), strict=True))
        model = LogisticRegression(C=c, class_weight=balance, max_iter=1000, tol=0.01)
        weights = _fit(model, _features(texts, vectorizers, pooled, centres), labels)
        if len(intents) == 2:  # scikit-learn then keeps one column, for the second class.
            weights = np.hstack([0 * weights, weights])
        return cls(intents, vectorizers, centres, weights.astype(np.float32), encoder)

    def rank(self, text: str) -> list[tuple[str, float]]:
        texts = [_tidied(text)]
        features = _features(texts, self.vectorizers, _pooled(texts, self.encoder), self.centres)
        chances = special.softmax(features.data @ self.weights[features.indices] + self.weights[-1])
        return [(self.intents[i], float(chances[i])) for i in np.argsort(-chances)]

    def as_arrays(self) -> dict[str, np.ndarray]:
        arrays = {"intents": np.array(self.intents), "centres": self.centres, "weights": self.weights}
        for i, vectorizer in enumerate(self.vectorizers):
            arrays |= {f"terms{i}": vectorizer.get_feature_names_out().astype(str), f"idf{i}": vectorizer.idf_}
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray], encoder: PieceEncoder | None) -> IntentModel:
        vectorizers = _vectorizers()
        for i, vectorizer in enumerate(vectorizers):
            vectorizer.vocabulary = arrays[f"terms{i}"].tolist()
            vectorizer.idf_ = arrays[f"idf{i}"]
        return cls(arrays["intents"].tolist(), vectorizers, arrays["centres"], arrays["weights"], encoder)


def _tidied(text: str) -> str:
    return mended(without_references(text))


def _vectorizers() -> tuple[TfidfVectorizer, TfidfVectorizer]:
    words: dict[str, Any] = {"preprocessor": _between_ends, "token_pattern": r"[\w']+|[?^$]"}
    return (
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True),
        TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, **words),
    )


def _between_ends(text: str) -> str:
    return "^ " + re.sub(r"\d+", "0", text.lower().replace("’", "'")) + " $"


def _pooled(texts: Sequence[str], encoder: PieceEncoder | None) -> np.ndarray:
    """The mean says what a message is about. The peak keeps one telling word, and the first piece its mood."""
    if encoder is None:
        return np.zeros((len(texts), 3, 0))
    each = (encoder.pieces(text)[1] for text in texts)
    return np.array([(pieces.mean(axis=0), pieces.max(axis=0), pieces[1]) for pieces in each])


def _features(
    texts: Sequence[str], vectorizers: Sequence[TfidfVectorizer], pooled: np.ndarray, centres: np.ndarray
) -> sparse.csr_matrix:
    parts = [vectorizer.transform(texts) for vectorizer in vectorizers]
    if pooled.size:
        parts += map(normalize, (pooled[:, 0], pooled[:, 1] - centres[0], pooled[:, 2] - centres[1]))
    shares = np.sqrt([GRAMS, WORDS, MEAN, PEAK, OPENING])
    return sparse.hstack([part * share for part, share in zip(parts, shares, strict=False)], format="csr")


def _fit(model: LogisticRegression, features: sparse.csr_matrix, labels: Sequence[str]) -> np.ndarray:
    """With far fewer examples than features, the same fit is much quicker in the space that the examples span."""
    if len(labels) > MOST_FOR_THE_SHORT_CUT:
        return np.vstack([model.fit(features, labels).coef_.T, model.intercept_])
    common = features.getnnz(axis=0) > len(labels) / 10
    dense, rare = features[:, common].toarray(), features[:, ~common]
    basis = linalg.cholesky(dense @ dense.T + (rare @ rare.T).toarray() + 1e-6 * np.eye(len(labels)), lower=True)
    model.fit(basis, labels)
    return np.vstack([features.T @ linalg.solve_triangular(basis.T, model.coef_.T), model.intercept_])
