"""Intents by logistic regression on the sentence encoder's vectors, character n-grams and words."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from maitre.language.grams import Cutter, Grams, letter_runs
from maitre.language.references import without_references
from maitre.language.tagger import PieceEncoder
from maitre.language.words import mended

QUESTIONS = ("ask_hours", "ask_address", "ask_phone", "ask_menu", "ask_question")
# Each part's weight in the likeness of two messages, chosen by cross-validation on training examples alone.
GRAMS, WORDS, MEAN, PEAK, OPENING = 0.5, 0.5, 1.0, 0.3, 0.2
TERM_SCALES, VECTOR_SCALES = np.sqrt([GRAMS, WORDS]), np.sqrt([[MEAN], [PEAK], [OPENING]], dtype=np.float32)
WORD = re.compile(r"[\w']+|[?^$]")
DIGITS = re.compile(r"\d+")


@dataclass(frozen=True, eq=False)
class IntentModel:
    intents: list[str]
    terms: tuple[Grams, ...]  # one for each of CUTTERS
    centres: np.ndarray  # of the training examples' peak and opening vectors
    weights: np.ndarray  # a row for each term, then for each of the vectors' parts. The last row is the intercepts
    encoder: PieceEncoder | None

    @classmethod
    def learn(cls, texts: Sequence[str], labels: Sequence[str], encoder: PieceEncoder | None, c: float) -> IntentModel:
        from maitre.language.regression import fit

        intents, columns = np.unique(labels, return_inverse=True)
        # An intent's name is one more example of it.
        texts = [*map(_tidied, texts), *(intent.replace("_", " ") for intent in intents)]
        columns = np.append(columns, range(len(intents)))
        terms = tuple(Grams.learn(cut, texts) for cut in CUTTERS)
        rare = sparse.hstack([t.matrix(texts) * scale for t, scale in zip(terms, TERM_SCALES, strict=True)], "csr")
        pooled = np.zeros((len(texts), 3, 0))
        if encoder:
            pooled = np.array([_pooled(pieces) for _, pieces in encoder.pieces_of_many(texts)])
        centres = pooled[:, 1:].mean(axis=0)
        counts = np.bincount(columns)
        # Halfway to balanced: a small intent is heard, and a large one is still the likelier.
        balance = np.sqrt(counts.mean() / counts)
        weights = fit(rare, np.array([_scaled(one, centres) for one in pooled]), columns, balance[columns], c)
        return cls(intents.tolist(), terms, centres, weights.astype(np.float32), encoder)

    def rank(self, text: str) -> list[tuple[str, float]]:
        text, scores, row = _tidied(text), self.weights[-1].astype(float), 0
        for terms, scale in zip(self.terms, TERM_SCALES, strict=True):
            columns, values = terms.vector(text)
            scores += scale * values @ self.weights[row + columns]
            row += len(terms.idf)
        if self.encoder:
            scores += _scaled(_pooled(self.encoder.pieces(text)[1]), self.centres) @ self.weights[row:-1]
        odds = np.exp(scores - scores.max())
        return sorted(zip(self.intents, (odds / odds.sum()).tolist(), strict=True), key=lambda pair: -pair[1])

    def as_arrays(self) -> dict[str, np.ndarray]:
        arrays = {"intents": np.array(self.intents), "centres": self.centres, "weights": self.weights}
        for i, terms in enumerate(self.terms):
            arrays |= terms.as_arrays(str(i))
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray], encoder: PieceEncoder | None) -> IntentModel:
        terms = tuple(Grams.from_arrays(cut, arrays, str(i)) for i, cut in enumerate(CUTTERS))
        return cls(arrays["intents"].tolist(), terms, arrays["centres"], arrays["weights"], encoder)


def _tidied(text: str) -> str:
    return mended(without_references(text))


def _words_and_pairs(text: str) -> list[str]:
    words = ["^", *WORD.findall(DIGITS.sub("0", text.lower().replace("’", "'"))), "$"]
    return [*words, *map(" ".join, pairwise(words))]


CUTTERS: tuple[Cutter, ...] = (functools.partial(letter_runs, shortest=2, longest=4), _words_and_pairs)


def _pooled(pieces: np.ndarray) -> np.ndarray:
    """The mean says what a message is about. The peak keeps one telling word, and the first piece its mood."""
    return np.array([pieces.mean(axis=0), pieces.max(axis=0), pieces[1]])


def _scaled(pooled: np.ndarray, centres: np.ndarray) -> np.ndarray:
    parts = np.vstack([pooled[:1], pooled[1:] - centres])
    return (parts * VECTOR_SCALES / np.maximum(np.linalg.norm(parts, axis=1, keepdims=True), 1e-12)).ravel()
