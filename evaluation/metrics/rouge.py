"""ROUGE-N and ROUGE-L (Lin 2004), equal to rouge-score's but for keeping letters of every script."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import NO_REFERENCE, Scores, Value
from evaluation.metrics.words import TOKENISER, ngrams, tokens


class Overlap(NamedTuple):
    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, precision: float, recall: float) -> Overlap:
        return cls(precision, recall, 2 * precision * recall / (precision + recall) if precision + recall > 0 else 0.0)


def rouge(rows: Sequence[Row], run: Run, order: str, measure: str | None = None) -> Scores:
    """`order` is a digit, or "l" for the longest common subsequence. The reference with the best F1 counts."""
    measure = measure or "f1"
    values: list[Value] = []
    for row in run.over(rows, f"rouge_{order}"):
        reply = tokens(row.response)
        overlaps = [_overlap(reply, tokens(reference), order) for reference in row.references]
        values.append(getattr(max(overlaps, key=lambda found: found.f1), measure) if overlaps else NO_REFERENCE)
    signature = f"order:{order}|measure:{measure}|refs:best-f1|case:lc|tok:{TOKENISER}|stem:no|scale:1"
    return Scores(values, signature, by_reference=True)


def _overlap(reply: list[str], reference: list[str], order: str) -> Overlap:
    if order == "l":
        shared, said, wanted = LCSseq.similarity(reply, reference), len(reply), len(reference)
    else:
        ours, theirs = (Counter(ngrams(words, int(order))) for words in (reply, reference))
        shared, said, wanted = (ours & theirs).total(), ours.total(), theirs.total()
    return Overlap.of(shared / max(said, 1), shared / max(wanted, 1))
