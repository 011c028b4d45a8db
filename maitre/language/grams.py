"""TF-IDF, as scikit-learn's with `sublinear_tf`. Its checks alone take a millisecond for each text."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

Cutter = Callable[[str], list[str]]


@dataclass(frozen=True, eq=False)
class Grams:
    cut: Cutter
    columns: dict[str, int]
    idf: np.ndarray

    @classmethod
    def learn(cls, cut: Cutter, texts: Sequence[str]) -> Grams:
        counts = Counter(term for text in texts for term in set(cut(text)))
        terms = sorted(counts)
        idf = np.array([1 + math.log((1 + len(texts)) / (1 + counts[term])) for term in terms])
        return cls(cut, {term: column for column, term in enumerate(terms)}, idf)

    def vector(self, text: str) -> tuple[np.ndarray, np.ndarray]:
        """The columns and values of a unit vector, which is empty if no term is known."""
        counts = Counter(map(self.columns.get, self.cut(text)))
        counts.pop(None, None)
        columns = np.fromiter(counts, int, len(counts))
        values = (1 + np.log(np.fromiter(counts.values(), float, len(counts)))) * self.idf[columns]
        return columns, values / math.sqrt(values @ values or 1)

    def matrix(self, texts: Sequence[str]) -> sparse.csr_matrix:
        columns, values = zip(*map(self.vector, texts), strict=True)
        rows = (np.concatenate(values), np.concatenate(columns), np.cumsum([0, *map(len, columns)]))
        return sparse.csr_matrix(rows, shape=(len(texts), len(self.idf)))

    def as_arrays(self, suffix: str = "") -> dict[str, np.ndarray]:
        return {f"terms{suffix}": np.array(list(self.columns), dtype=str), f"idf{suffix}": self.idf}

    @classmethod
    def from_arrays(cls, cut: Cutter, arrays: Mapping[str, np.ndarray], suffix: str = "") -> Grams:
        terms = arrays[f"terms{suffix}"].tolist()
        return cls(cut, {term: column for column, term in enumerate(terms)}, arrays[f"idf{suffix}"])


def letter_runs(text: str, *, shortest: int, longest: int) -> list[str]:
    """The character n-grams within each word, counting a space at either end."""
    words = [f" {word} " for word in text.lower().split()]
    sizes = range(shortest, longest + 1)
    return [word[at : at + size] for word in words for size in sizes for at in range(len(word) - size + 1)]
