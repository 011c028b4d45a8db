"""What needs no reference and no model: length, distinct n-grams (Li et al. 2015), and repetitiveness."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np

from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import NO_WORDS, Missing, Pooling, Scores, Value, ratio
from evaluation.metrics.words import TOKENISER, mended, ngrams, tokens
from evaluation.repetition import sentences

Grams = list[tuple[str, ...]]


def length(rows: Sequence[Row], run: Run) -> Scores:
    """In words. A whole dialogue has the mean of its replies."""
    lengths = [[len(tokens(mended(text).replace("'", ""))) for text in row.texts] for row in rows]
    return Scores([sum(each) / len(each) for each in lengths], f"tok:{TOKENISER}")


def distinct(rows: Sequence[Row], run: Run, order: str) -> Scores:
    n = int(order)
    grams = [[gram for text in row.texts for gram in ngrams(tokens(text), n)] for row in rows]
    too_short = NO_WORDS if n == 1 else Missing(f"the reply has fewer than {n} words")
    values = [len(set(said)) / len(said) if said else too_short for said in grams]
    pooling = Pooling(lambda places, clusters: _shares([grams[place] for place in places], clusters), ratio, highest=1)
    note = "It falls as replies are added, so compare it only between systems with as many replies."
    return Scores(values, f"order:{n}|over:all-ngrams|case:lc|tok:{TOKENISER}", pooling, notes=(note,))


def _shares(grams: list[Grams], clusters: np.ndarray) -> np.ndarray:
    """The distinct n-grams, shared out among the rows, beside each row's n-grams in all.

    Counting them afresh in a resample would find too few, since it repeats rows. So a row gets those that would go if
    its cluster went, as in the jackknife, and the rest are shared by length.
    """
    first: dict[tuple[str, ...], int] = {}
    common = set()
    for place, said in enumerate(grams):
        common |= {gram for gram in said if clusters[first.setdefault(gram, place)] != clusters[place]}
    own = Counter(place for gram, place in first.items() if gram not in common)
    sizes = np.array(list(map(len, grams)), float)
    return np.column_stack([[own[place] for place in range(len(grams))] + len(common) * sizes / sizes.sum(), sizes])


def repetitiveness(rows: Sequence[Row], run: Run) -> Scores:
    """The share of the bot's sentences that it, or the user, has said before (Shen et al. 2023)."""
    values: list[Value] = []
    remarks, sentences_of = {}, cache(sentences)  # In a log, each turn is in the context of many rows.
    for place, row in enumerate(run.over(rows, "repetitiveness")):
        earlier: set[str] = set()
        found: list[str] = []
        for number, turn in enumerate(row.turns):
            said = sentences_of(turn.text)
            if turn.by_bot and (row.whole or number == len(row.context)):
                found += [
                    "itself" if sentence in said[:at] else "an earlier turn" if sentence in earlier else ""
                    for at, sentence in enumerate(said)
                ]
            earlier.update(said)
        repeats = list(filter(None, found))
        values.append(len(repeats) / len(found) if found else NO_WORDS)
        if repeats:
            remarks[place] = f"repeats {' and '.join(dict.fromkeys(repeats))}"
    return Scores(values, "unit:sentence|match:exact|case:lc", remarks=remarks)
