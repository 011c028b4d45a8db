"""What the metrics of one run share: the user's choices, the encoder's work, and the models that were learned."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from evaluation.metrics.encoder import MOST_TOKENS, SentenceEncoder, encoder_or_cause
from evaluation.metrics.shape import Missing
from evaluation.metrics.words import mended
from evaluation.progress import Progress

LIGHT = "light"
LONGEST_ENCODED = 20 * MOST_TOKENS  # characters, beyond which the encoder has long stopped reading

Item = TypeVar("Item")
# Arrays, numbers and text by name, and so all that JSON can hold.
Model = dict[str, Any]


@dataclass(frozen=True)
class Options:
    """`aspects` are the analyst's own questions, by name. `rating` is the one that ADEM learns."""

    judge: str = LIGHT
    judge_model: str | None = None
    aspects: Mapping[str, str] = field(default_factory=dict)
    cache: Path | None = None
    language_model: str | None = None
    vectors: Path | None = None
    rating: str | None = None
    seed: int = 0


@dataclass(eq=False)
class Run:
    """`saved` are models from an earlier run, which are used as they are. `fitted` gathers this run's."""

    options: Options = field(default_factory=Options)
    progress: Progress = field(default_factory=lambda: Progress(shown=False))
    saved: Mapping[str, Model] = field(default_factory=dict)
    fitted: dict[str, Model] = field(default_factory=dict)
    _done: dict[Hashable, Any] = field(default_factory=dict)
    _vectors: dict[str, np.ndarray] = field(default_factory=dict)

    def once(self, key: Hashable, work: Callable[[], Item]) -> Item:
        """For work on the run's rows that several metrics need."""
        if key not in self._done:
            self._done[key] = work()
        return self._done[key]

    def with_options(self, options: Options) -> Run:
        """For another look at the same rows. It shares this run's work, and what it fits is not kept."""
        other = replace(self, options=options, fitted={})
        other.encoder = self.encoder
        return other

    def over(self, items: Sequence[Item], what: str) -> Iterator[Item]:
        return self.progress.over(items, what, lambda count: count / len(items))

    @cached_property
    def encoder(self) -> SentenceEncoder | Missing:
        found = encoder_or_cause()
        return Missing(f"there is no sentence encoder ({found})") if isinstance(found, str) else found

    @property
    def encoder_name(self) -> str:
        return "none" if isinstance(self.encoder, Missing) else f"minilm-{self.encoder.identity[:8]}"

    def pieces(self, texts: Sequence[str]) -> Iterator[np.ndarray]:
        """For each text, the vector of each word piece in its context. The first and last mark its ends."""
        if isinstance(self.encoder, Missing):
            raise LookupError(self.encoder.reason)
        read = self.encoder.pieces_of_many([mended(text[:LONGEST_ENCODED]) for text in texts])
        return self.progress.over((vectors for _, vectors in read), "Encoding", lambda count: count / len(texts))

    def vectors(self, texts: Sequence[str]) -> Mapping[str, np.ndarray]:
        """A unit vector for each of these texts, among others. None is encoded twice."""
        new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
        for text, pieces in zip(new, self.pieces(new), strict=True):
            self._vectors[text] = unit(pieces.mean(axis=0))
        return self._vectors

    def forget_beyond(self, most: int) -> None:
        """For a run that lasts as long as a server. The oldest vectors go."""
        for text in list(islice(self._vectors, max(len(self._vectors) - most, 0))):
            del self._vectors[text]


def unit(vectors: np.ndarray) -> np.ndarray:
    """Each vector along the last axis at length 1. A zero stays zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
