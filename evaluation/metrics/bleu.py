"""BLEU and chrF by sacreBLEU, NLTK's BLEU, and ΔBLEU (Galley et al. 2015)."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import sacrebleu
from sacrebleu.metrics import BLEU, CHRF

from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import NO_REFERENCE, Missing, Scores, Value, adding
from evaluation.metrics.words import TOKENISER, UNSPACED, ngrams, tokens

ORDER = 4
NO_WEIGHTS = Missing("its references have no weights")
NO_GOOD_REFERENCE = Missing("no reference has a weight above 0")
NO_LONG_RUN = f"No reply has {ORDER} tokens, so corpus BLEU is 0 however well they match. Use chrf, or the rows' mean."


def bleu(rows: Sequence[Row], run: Run, lower: str | None = None) -> Scores:
    settings: dict[str, Any] = {"tokenize": _tokeniser(rows), "force": True, "lowercase": bool(lower)}
    alone, pooled = BLEU(effective_order=True, **settings), BLEU(**settings)
    alone.tokenizer = _word_by_word(alone.tokenizer)
    values, counts = _counted(alone, 2 + 2 * ORDER, rows, run, "bleu")
    is_short = counts.any() and not counts[:, -1].any()
    return _scores(values, counts, alone, pooled, rows, notes=(NO_LONG_RUN,) * bool(is_short))


def chrf(rows: Sequence[Row], run: Run, with_words: str | None = None) -> Scores:
    metric = CHRF(word_order=2 if with_words else 0)
    return _scores(*_counted(metric, 3 * metric.order, rows, run, "chrf"), metric, metric, rows)


def _tokeniser(rows: Sequence[Row]) -> str:
    """sacreBLEU's usual one takes a Chinese sentence for one word."""
    references = [reference for row in rows for reference in row.references]
    unspaced = sum(not reference.isascii() and bool(UNSPACED.search(reference)) for reference in references)
    return "char" if 2 * unspaced > len(references) else "13a"


def _word_by_word(tokenise: Callable[[str], str]) -> Callable[[str], str]:
    """Words recur where lines don't, so the tokeniser's own cache serves them. Only its rule for "-\\n" spans a gap."""
    return lambda line: tokenise(line) if "\n" in line else " ".join(map(tokenise, line.split()))


def _counted(metric: Any, width: int, rows: Sequence[Row], run: Run, name: str) -> tuple[list[Value], np.ndarray]:
    """What `sentence_score` does, keeping the counts that it throws away."""
    values: list[Value] = [NO_REFERENCE] * len(rows)
    counts = np.zeros((len(rows), width))
    for place, row in enumerate(run.over(rows, name)):
        if row.references:
            [found] = metric._extract_corpus_statistics([row.response], [[text] for text in row.references])
            counts[place], values[place] = found, min(metric._compute_score_from_stats(found).score, 100.0)
    return values, counts


def _scores(
    values: list[Value], counts: np.ndarray, alone: Any, pooled: Any, rows: Sequence[Row], notes: tuple[str, ...] = ()
) -> Scores:
    numbers = {len(row.references) for row in rows} - {0}
    alone.num_refs = pooled.num_refs = numbers.pop() if len(numbers) == 1 else -1  # sacreBLEU's sign for "varies"
    score = _by_line(lambda sums: min(pooled._compute_score_from_stats(sums).score, 100.0))
    pooling = adding(counts, score, str(pooled.get_signature()))
    return Scores(values, str(alone.get_signature()), pooling, notes=notes, by_reference=True)


def _by_line(score: Callable[[list[float]], float]) -> Callable[[np.ndarray], np.ndarray]:
    return lambda sums: np.array([score(line) for line in sums.tolist()])


def nltk_bleu(rows: Sequence[Row], run: Run, order: str | None = None) -> Scores:
    """With no order it is NLTK's default, which papers often report. With one, it is smoothed."""
    import nltk
    from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu

    longest = int(order or ORDER)
    weights, smoothing = (1 / longest,) * longest, SmoothingFunction().method1 if order else None
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # It warns of every reply that lacks a matching 4-gram.
        values: list[Value] = [
            round(float(sentence_bleu(list(map(tokens, row.references)), tokens(row.response), weights, smoothing)), 30)
            if row.references
            else NO_REFERENCE
            for row in run.over(rows, "nltk_bleu")
        ]
    smooth = "method1" if order else "none"
    signature = f"order:{longest}|case:lc|tok:{TOKENISER}|smooth:{smooth}|scale:1|nltk:{nltk.__version__}"
    return Scores(values, signature, by_reference=True)


def delta_bleu(rows: Sequence[Row], run: Run, order: str | None = None) -> Scores:
    longest, name = int(order or ORDER), _tokeniser(rows)
    tokenise = BLEU(tokenize=name).tokenizer
    values: list[Value] = []
    counts = np.zeros((len(rows), 2 + 2 * longest))
    for place, row in enumerate(run.over(rows, "delta_bleu")):
        if not row.weights or max(row.weights) <= 0:
            values.append(NO_GOOD_REFERENCE if row.weights else NO_WEIGHTS if row.references else NO_REFERENCE)
            continue
        reply, *references = (tokenise(text.rstrip()).split() for text in (row.response, *row.references))
        counts[place] = _weighted_counts(reply, references, row.weights, longest)
        # Smoothing adds a share of one match, so a match must be worth one.
        scaled = [*counts[place, :2], *counts[place, 2:] / max(row.weights)]
        values.append(_weighted_bleu(scaled, longest, effective_order=True))
    signature = f"order:{longest}|case:mixed|eff:{{}}|tok:{name}|smooth:exp|version:{sacrebleu.__version__}"
    score = _by_line(lambda sums: _weighted_bleu(sums, longest, effective_order=False))
    return Scores(values, signature.format("yes"), adding(counts, score, signature.format("no")), by_reference=True)


def _weighted_counts(
    reply: list[str], references: list[list[str]], weights: Sequence[float], longest: int
) -> list[float]:
    earned, possible = [], []
    for order in range(1, longest + 1):
        said, known = Counter(ngrams(reply, order)), [Counter(ngrams(words, order)) for words in references]
        earned.append(
            sum(
                max(
                    (w * min(count, has[gram]) for w, has in zip(weights, known, strict=True) if gram in has), default=0
                )
                for gram, count in said.items()
            )
        )
        possible.append(max(weights) * said.total())
    closest = min(map(len, references), key=lambda length: (abs(length - len(reply)), length))
    return [len(reply), closest, *earned, *possible]


def _weighted_bleu(sums: Sequence[float], longest: int, *, effective_order: bool) -> float:
    """Matches with bad references can outweigh the rest. That order then counts as having no match."""
    earned: list[Any] = [max(x, 0) for x in sums[2 : 2 + longest]]  # sacreBLEU declares whole counts, and takes any.
    possible: list[Any] = list(sums[2 + longest :])
    found = BLEU.compute_bleu(earned, possible, int(sums[0]), int(sums[1]), "exp", None, effective_order, longest)
    return min(float(found.score), 100.0)
