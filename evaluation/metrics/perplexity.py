"""exp(-mean ln p) over a reply's tokens, by the rows' own probabilities, a language model, or the corpus's bigrams."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

import numpy as np

from evaluation.metrics.bigrams import Bigrams
from evaluation.metrics.learned.folds import Learner, learned
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Model, Run
from evaluation.metrics.shape import NO_WORDS, Missing, Scores, Value, adding, ratio
from evaluation.metrics.words import TOKENISER, mended, tokens

FEWEST_WORDS = 200
LARGEST_SURPRISE = 700  # Beyond it, exp overflows.
NOT_GIVEN = Missing("it has no token probabilities, and other rows do")
INFINITE = Missing("a token has a probability of 0, which makes it infinite")
TOO_LITTLE_TEXT = Missing(
    f"the other rows' contexts and references have under {FEWEST_WORDS} words to learn from. Name a --language-model"
)

Chances = Sequence[float] | Missing


def perplexity(rows: Sequence[Row], run: Run) -> Scores:
    """One source serves all rows, since figures by two tokenisers can't be compared."""
    chances: Sequence[Chances]
    if run.options.language_model:
        from evaluation.metrics.language_model import log_chances

        chances, signature = log_chances(rows, run.options.language_model, run.progress)
    elif any(row.log_chances for row in rows):
        chances, signature = [row.log_chances or NOT_GIVEN for row in rows], "model:given"
    else:
        return _by_bigrams(rows, run)
    counts = np.array([(0, 0) if isinstance(each, Missing) else (-sum(each), len(each)) for each in chances], float)
    return _scores(counts, [each if isinstance(each, Missing) else None for each in chances], signature)


def _scores(
    counts: np.ndarray, reasons: Sequence[Missing | None], signature: str, notes: tuple[str, ...] = ()
) -> Scores:
    """`counts` are each row's summed surprise and its tokens."""
    values: list[Value] = [
        reason or (float(np.exp(mean)) if mean < LARGEST_SURPRISE else INFINITE)
        for mean, reason in zip(ratio(counts), reasons, strict=True)
    ]
    return Scores(values, signature, adding(counts, lambda sums: np.exp(ratio(sums))), notes=notes)


def _by_bigrams(rows: Sequence[Row], run: Run) -> Scores:
    said = [list(filter(None, map(_hashed, row.texts))) for row in rows]
    # In a log a reply comes again in later contexts, but those share its cluster, and so its fold.
    sources = [(*row.references, *(turn.text for turn in row.context)) for row in rows]
    words = {text: _hashed(text) for text in set().union(*sources)}

    def fit(places: np.ndarray) -> Model | Missing:
        messages = [words[text] for text in dict.fromkeys(text for place in places for text in sources[place])]
        if sum(map(len, messages)) < FEWEST_WORDS:
            return TOO_LITTLE_TEXT
        bigrams = Bigrams.of(messages, len({word for message in messages for word in message}) + 2)
        pairs = np.array([(*pair, count) for pair, count in bigrams.pairs.items()], float)
        return {"pairs": pairs, "vocabulary": bigrams.vocabulary}

    def predict(model: Model, places: np.ndarray) -> np.ndarray:
        pairs = {(before, word): count for before, word, count in model["pairs"].astype(np.int64).tolist()}
        bigrams = Bigrams(pairs, int(model["vocabulary"]))
        chances = [[chance for words in said[place] for chance in bigrams.log_chances(words)] for place in places]
        return np.array([(-sum(each), len(each)) for each in chances], float).reshape(-1, 2)

    found = learned(Learner("perplexity", f"model:bigrams|tok:{TOKENISER}|case:lc", fit, predict, width=2), rows, run)
    reasons = [found.missing or (None if messages else NO_WORDS) for messages in said]
    return _scores(found.outputs, reasons, found.signature, found.notes)


def _hashed(text: str) -> list[int]:
    """So that a saved model doesn't spell out what users wrote. None is 0, which marks a message's edge."""
    return [zlib.crc32(word.encode(errors="replace")) + 1 for word in tokens(mended(text))]
