"""METEOR (Banerjee and Lavie 2005), by NLTK."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from types import SimpleNamespace
from typing import Any

import nltk
from nltk.corpus import wordnet
from nltk.translate.meteor_score import meteor_score

from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import NO_REFERENCE, Missing, Scores, Value
from evaluation.metrics.words import TOKENISER, stem, tokens

NO_WORDNET = Missing("WordNet is not installed. Get it with: python -m nltk.downloader wordnet")
NO_SYNONYMS = SimpleNamespace(synsets=lambda _: ())
STEMMER = SimpleNamespace(stem=stem)


def meteor(rows: Sequence[Row], run: Run) -> Scores:
    """Words and stems alone, so that the figure is the same on every machine."""
    return _meteor(rows, run, NO_SYNONYMS, "none")


def meteor_wordnet(rows: Sequence[Row], run: Run) -> Scores:
    try:
        version = wordnet.get_version()
    except LookupError:
        return Scores([NO_WORDNET] * len(rows), "synonyms:wordnet", by_reference=True)
    return _meteor(rows, run, SimpleNamespace(synsets=cache(wordnet.synsets)), f"wordnet-{version}")


def _meteor(rows: Sequence[Row], run: Run, synonyms: Any, named: str) -> Scores:
    values: list[Value] = [
        float(meteor_score(map(tokens, row.references), tokens(row.response), stemmer=STEMMER, wordnet=synonyms))
        if row.references
        else NO_REFERENCE
        for row in run.over(rows, "meteor")
    ]
    signature = f"synonyms:{named}|stem:porter|case:lc|tok:{TOKENISER}|scale:1|nltk:{nltk.__version__}"
    return Scores(values, signature, by_reference=True)
