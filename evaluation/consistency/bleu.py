"""Kren's four weightings of BLEU, for one reply at a time."""

from __future__ import annotations

import string
import unicodedata
from collections.abc import Sequence

import nltk
from nltk.translate.bleu_score import SmoothingFunction, corpus_bleu

# Kren names each after its weights. The value is the longest run of words that it compares.
ORDERS = {"bleu_05": 2, "bleu_033": 3, "bleu_025": 4, "bleu_002": 5}
SIGNATURE = (
    "corpus_bleu:per-reply|weights:uniform-2,3,4,5|smooth:method1|case:mixed|punct:removed|tok:whitespace"
    f"|scale:100|round:1|nltk:{nltk.__version__}"
)


def bleu(reply: str, references: Sequence[str]) -> dict[str, float]:
    weights = [(1 / order,) * order for order in ORDERS.values()]
    scores = corpus_bleu([[_tokens(r) for r in references]], [_tokens(reply)], weights, SmoothingFunction().method1)
    return {name: round(100.0 * score, 1) for name, score in zip(ORDERS, scores, strict=True)}


def _tokens(text: str) -> list[str]:
    """Curly quotes and dashes go too, or a reply would lose by its typography."""
    return "".join(c for c in text if c not in string.punctuation and unicodedata.category(c)[0] != "P").split()
