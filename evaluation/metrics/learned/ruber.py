"""In the manner of RUBER (Tao et al. 2018): likeness to the reference, with a scorer taught against random replies."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from sklearn.linear_model import LogisticRegression

from evaluation.metrics.learned.encoded import at_most, why_not
from evaluation.metrics.learned.folds import Learned, Learner, learned
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Model, Run, unit
from evaluation.metrics.shape import Missing, Scores
from evaluation.metrics.words import is_foreign

FEWEST_PAIRS = 30
RANDOM_REPLIES = 3
TOO_FEW_PAIRS = Missing(f"learning it takes {FEWEST_PAIRS} turns in each fold, with the turn or reference that follows")
BLENDS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "mean": lambda both: both.mean(axis=1),
    "min": lambda both: both.min(axis=1),
    "max": lambda both: both.max(axis=1),
    "referenced": lambda both: both[:, 0],
    "unreferenced": lambda both: both[:, 1],
}


def ruber(rows: Sequence[Row], run: Run, blend: str | None = None) -> Scores:
    blend = blend or "mean"
    if isinstance(run.encoder, Missing):
        return Scores([run.encoder] * len(rows), "model:none")
    found = run.once("ruber", lambda: _both_scores(rows, run))
    by_reference = blend != "unreferenced"
    values = [
        found.missing
        or (why_not(row, by_reference=by_reference) if np.isnan(value) or is_foreign(row.response) else float(value))
        for row, value in zip(rows, BLENDS[blend](found.outputs), strict=True)
    ]
    return Scores(values, f"blend:{blend}|{found.signature}", notes=found.notes, by_reference=by_reference)


def _both_scores(rows: Sequence[Row], run: Run) -> Learned:
    likeness = _likeness(rows, run)
    asked = [(row.context[-1].text, row.response) if row.context else None for row in rows]
    true = [_true_pairs(row) for row in rows] if "ruber" not in run.saved else []
    known = run.vectors([text for pairs in (*true, filter(None, asked)) for pair in pairs for text in pair])

    def fitness(weights: np.ndarray, places: np.ndarray) -> np.ndarray:
        pairs = [asked[place] for place in places]
        return np.array([_terms(known[pair[0]], known[pair[1]]) @ weights if pair else np.nan for pair in pairs])

    def fit(places: np.ndarray) -> Model | Missing:
        pairs = list(dict.fromkeys(pair for place in places for pair in true[place]))
        if len({reply for _, reply in pairs}) < FEWEST_PAIRS:
            return TOO_FEW_PAIRS
        chosen = [pairs[place] for place in at_most(np.arange(len(pairs)), run.options.seed)]
        queries, replies = (np.array([known[text] for text in texts]) for texts in zip(*chosen, strict=True))
        weights = _ranking_weights(queries, replies, run.options.seed)
        ends = [_ends(scores) for scores in (likeness[places], fitness(weights, places))]
        return {"weights": weights, "ends": np.array(ends)}

    def predict(model: Model, places: np.ndarray) -> np.ndarray:
        both, (lowest, highest) = (
            np.column_stack([likeness[places], fitness(model["weights"], places)]),
            model["ends"].T,
        )
        return np.clip((both - lowest) / (highest - lowest), 0, 1)

    return learned(Learner("ruber", f"model:{run.encoder_name}", fit, predict, width=2), rows, run)


def _likeness(rows: Sequence[Row], run: Run) -> np.ndarray:
    """The cosine with the nearest reference, each text as the highest and lowest values of its word pieces."""
    texts = list(dict.fromkeys(text for row in rows if row.references for text in (row.response, *row.references)))
    pooled = {
        text: unit(np.concatenate([pieces.max(axis=0), pieces.min(axis=0)]))
        for text, pieces in zip(texts, run.pieces(texts), strict=True)
    }
    return np.array(
        [max((pooled[row.response] @ pooled[text] for text in row.references), default=np.nan) for row in rows]
    )


def _true_pairs(row: Row) -> list[tuple[str, str]]:
    """A turn and what really followed it. The reply that is being scored is never among them."""
    turns = [turn.text for turn in row.context]
    good = [
        text
        for text, weight in zip(row.references, row.weights or [1] * len(row.references), strict=True)
        if weight > 0
    ]
    return [*pairwise(turns), *((last, text) for last in turns[-1:] for text in good)]


def _terms(queries: np.ndarray, replies: np.ndarray) -> np.ndarray:
    """The product in each dimension, and their sum, the cosine. On little data, the penalty leaves only that."""
    products = queries * replies
    return np.concatenate([products, products.sum(axis=-1, keepdims=True)], axis=-1) * 5


def _ranking_weights(queries: np.ndarray, replies: np.ndarray, seed: int) -> np.ndarray:
    """Those by which the true reply most surely outscores a random one."""
    random = np.random.default_rng(seed)
    true = _terms(queries, replies)
    leads = np.vstack([true - _terms(queries, random.permutation(replies)) for _ in range(RANDOM_REPLIES)])
    signs = np.resize([1, -1], len(leads))
    scorer = LogisticRegression(fit_intercept=False, max_iter=1000).fit(leads * signs[:, None], signs)
    return scorer.coef_[0].astype(float)


def _ends(scores: np.ndarray) -> tuple[float, float]:
    """What becomes 0, and what 1."""
    scores = scores[~np.isnan(scores)]
    return (float(scores.min()), float(scores.max())) if len(scores) and np.ptp(scores) > 1e-6 else (0.0, 1.0)
