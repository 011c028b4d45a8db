"""A reply against its references by the vectors of their words: average, greedy matching, extrema and BERTScore."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import islice

import numpy as np

from evaluation.metrics.encoder import MOST_TOKENS
from evaluation.metrics.rouge import Overlap
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run, unit
from evaluation.metrics.shape import FOREIGN, NO_REFERENCE, Missing, Scores, Value
from evaluation.metrics.words import TOKENISER, is_foreign, tokens
from evaluation.readers.vectors import read_vectors

NO_KNOWN_WORD = Missing("no word of the reply has a vector")
NO_KNOWN_REFERENCE = Missing("no word of its references has a vector")


def average(reply: np.ndarray, reference: np.ndarray) -> float:
    return float(unit(reply.mean(axis=0)) @ unit(reference.mean(axis=0)))


def greedy(reply: np.ndarray, reference: np.ndarray) -> float:
    matched = _matched(reply, reference)
    return (matched.precision + matched.recall) / 2


def extrema(reply: np.ndarray, reference: np.ndarray) -> float:
    return float(unit(_extreme(reply)) @ unit(_extreme(reference)))


def _extreme(vectors: np.ndarray) -> np.ndarray:
    highest, lowest = vectors.max(axis=0), vectors.min(axis=0)
    return np.where(highest >= -lowest, highest, lowest)


def _matched(reply: np.ndarray, reference: np.ndarray, own: slice = slice(None)) -> Overlap:
    """The mean best cosine, each way. Only a text's `own` vectors seek a match, but any may be one."""
    cosines = np.minimum(unit(reply) @ unit(reference).T, 1)
    return Overlap.of(float(cosines.max(axis=1)[own].mean()), float(cosines.max(axis=0)[own].mean()))


COMPARISONS: dict[str, Callable[[np.ndarray, np.ndarray], float]] = {
    "average": average,
    "greedy": greedy,
    "extrema": extrema,
}


def by_word_vectors(rows: Sequence[Row], run: Run, comparison: str) -> Scores:
    known, source = run.once("word vectors", lambda: _word_vectors(rows, run))
    signature = f"vectors:{source}|refs:best|case:lc|tok:{TOKENISER}|unknown:skipped"
    if isinstance(known, Missing):
        return Scores([known] * len(rows), signature, by_reference=True)
    values: list[Value] = []
    for row in run.over(rows, comparison):
        reply, *references = (
            np.array([known[word] for word in tokens(text) if word in known], float)
            for text in (row.response, *row.references)
        )
        if not references or not len(reply):
            values.append(NO_KNOWN_WORD if references else NO_REFERENCE)
        else:
            found = [min(COMPARISONS[comparison](reply, vectors), 1.0) for vectors in references if len(vectors)]
            values.append(max(found) if found else NO_KNOWN_REFERENCE)
    return Scores(values, signature, by_reference=True)


def _word_vectors(rows: Sequence[Row], run: Run) -> tuple[Mapping[str, np.ndarray] | Missing, str]:
    """From the user's file, or else the encoder's vector for each word on its own."""
    wanted = {
        word for row in rows if row.references for text in (row.response, *row.references) for word in tokens(text)
    }
    if path := run.options.vectors:
        return read_vectors(path, wanted, run.progress), path.name
    if not wanted:
        return {}, "none"
    if isinstance(run.encoder, Missing):
        return run.encoder, run.encoder_name
    legible = sorted(word for word in wanted if not is_foreign(word))
    known = run.vectors(legible)
    return {word: known[word] for word in legible}, run.encoder_name


def bertscore(rows: Sequence[Row], run: Run, measure: str | None = None) -> Scores:
    measure = measure or "f1"
    signature = (
        f"model:{run.encoder_name}|layer:last|measure:{measure}|refs:best-f1|idf:no|rescale:no|max:{MOST_TOKENS}"
    )
    found = run.once("bertscore", lambda: _bertscores(rows, run))
    values = [each if isinstance(each, Missing) else getattr(each, measure) for each in found]
    return Scores(values, signature, by_reference=True)


def _bertscores(rows: Sequence[Row], run: Run) -> list[Overlap | Missing]:
    if isinstance(run.encoder, Missing):
        return [run.encoder] * len(rows)
    pieces = run.pieces([text for row in rows if row.references for text in (row.response, *row.references)])
    found: list[Overlap | Missing] = []
    for row in rows:
        if not row.references:
            found.append(NO_REFERENCE)
            continue
        reply, *references = islice(pieces, 1 + len(row.references))
        legible = [
            v for v, text in zip(references, row.references, strict=True) if tokens(text) and not is_foreign(text)
        ]
        if not legible or is_foreign(row.response):
            found.append(FOREIGN if any(map(is_foreign, (row.response, *row.references))) else NO_KNOWN_REFERENCE)
        elif min(len(reply), *map(len, legible)) <= 2 or not tokens(row.response):
            found.append(Overlap.of(0, 0))  # As in the bert-score package. Otherwise silence would raise a mean.
        else:
            found.append(max((_matched(reply, other, slice(1, -1)) for other in legible), key=lambda match: match.f1))
    return found
