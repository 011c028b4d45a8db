"""In the manner of Kannan and Vinyals (2017): a classifier that tells people's replies from the bot's."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import sparse, special
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LogisticRegression

from evaluation.metrics.learned.encoded import at_most, encoded
from evaluation.metrics.learned.folds import Learned, Learner, learned
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Model, Run
from evaluation.metrics.shape import Missing, Scores, Value
from evaluation.metrics.words import mended, ngrams, tokens

FEWEST_OF_EACH = 15
HASHES = 2**14
TOO_FEW_OF_EACH = Missing(
    f"learning it takes {FEWEST_OF_EACH} replies by the bot in each fold, and as many references or replies by people"
)
NO_PAIR = Missing("the row lacks a bot's reply, or a person's reference to set against it")


def adversarial(rows: Sequence[Row], run: Run) -> Scores:
    """The chance that a person wrote the reply."""
    found = run.once("adversarial", lambda: _discriminated(rows, run))
    return Scores(
        [found.missing or float(chance) for chance in found.outputs[:, 0]], found.signature, notes=found.notes
    )


def adversarial_accuracy(rows: Sequence[Row], run: Run) -> Scores:
    """How often it is right, with the reply and the row's references counting alike. At a half, it can't tell."""
    found = run.once("adversarial", lambda: _discriminated(rows, run))
    values: list[Value] = [
        found.missing or (NO_PAIR if _by_person(row) or np.isnan(known) else ((chance < 0.5) + known) / 2)
        for row, (chance, known) in zip(rows, found.outputs.tolist(), strict=True)
    ]
    return Scores(values, found.signature, notes=found.notes, by_reference=True)


def _by_person(row: Row) -> bool:
    return row.by_human or row.is_reference


def _discriminated(rows: Sequence[Row], run: Run) -> Learned:
    """For each row the reply's chance of being a person's, and the share of its references that are known for such."""
    texts = [*(row.response for row in rows), *(text for row in rows for text in row.references)]
    owners = np.array([*range(len(rows)), *(place for place, row in enumerate(rows) for _ in row.references)], int)
    by_person = np.array([*map(_by_person, rows), *[True] * (len(texts) - len(rows))])
    # Every system's row has the same references, which must count once.
    firsts = {
        (rows[owner].pair, text, person): at
        for at, (owner, text, person) in enumerate(zip(owners, texts, by_person, strict=True))
    }
    teaches = np.isin(np.arange(len(texts)), list(firsts.values()))
    terms = _terms(texts, owners, rows, run)

    def fit(places: np.ndarray) -> Model | Missing:
        chosen = at_most(np.flatnonzero(teaches & np.isin(owners, places)), run.options.seed)
        if np.bincount(by_person[chosen], minlength=2).min() < FEWEST_OF_EACH:
            return TOO_FEW_OF_EACH
        fitted = LogisticRegression(class_weight="balanced", solver="liblinear", random_state=0)
        fitted.fit(terms[chosen], by_person[chosen])
        return {"weights": fitted.coef_[0].round(6), "intercept": float(fitted.intercept_[0])}

    def predict(model: Model, places: np.ndarray) -> np.ndarray:
        chances = special.expit(terms @ model["weights"] + model["intercept"])
        references = np.bincount(owners[len(rows) :], minlength=len(rows))
        known = np.bincount(owners[len(rows) :], chances[len(rows) :] >= 0.5, len(rows)) / np.maximum(references, 1)
        return np.column_stack([chances[places], np.where(references > 0, known, np.nan)[places]])

    return learned(Learner("adversarial", f"model:{run.encoder_name}|words:1-2", fit, predict, width=2), rows, run)


def _terms(texts: list[str], owners: np.ndarray, rows: Sequence[Row], run: Run) -> sparse.csr_matrix:
    """Words, word pairs and length; and with the encoder, the text's vector and its nearness to the context.

    Case and spacing are left out, since they tell only how the two kinds of text were stored.
    """
    words = [tokens(mended(text)) for text in texts]
    hashed = HashingVectorizer(n_features=HASHES, analyzer=_runs, alternate_sign=False, binary=True).transform(words)
    dense = [np.log1p([[len(each)] for each in words]) - 2]
    if not isinstance(run.encoder, Missing):
        known, contexts = run.vectors(texts), encoded(rows, run).context[owners]
        vectors = np.array([known[text] for text in texts])
        dense += [vectors, (vectors * contexts).sum(axis=1, keepdims=True)]
    return sparse.hstack([2 * hashed, sparse.csr_matrix(np.hstack(dense))], format="csr")


def _runs(words: list[str]) -> list[str]:
    return [*words, *map(" ".join, ngrams(["^", *words, "$"], 2))]
