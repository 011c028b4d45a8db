"""`score_replies`, and what it returns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from evaluation.metrics.learned.storage import load_models
from evaluation.metrics.measuring import measure
from evaluation.metrics.run import LIGHT, Run
from evaluation.parallel.collector import collector_paused
from evaluation.progress import Progress
from evaluation.readers.replies.reading import Source, read_replies
from evaluation.report.document import Document
from evaluation.scoring.measured import Measured, Result
from evaluation.scoring.request import MetricNames, Place, metrics_of, options_of, path_of, require_ratings
from evaluation.scoring.scores_document import differences_table, scores_document, systems_table
from evaluation.scoring.systems import Layout, SystemDifference, SystemScore, system_differences, system_scores


@dataclass(frozen=True, eq=False, repr=False)
class ReplyScores(Result):
    """Each table is a DataFrame. What wasn't scored, or is too little to estimate, is NaN."""

    _systems: list[SystemScore]
    _differences: list[SystemDifference]

    @property
    def missing(self) -> pd.DataFrame:
        """`row`, `metric` and `reason`, for each score that is NaN."""
        return pd.DataFrame(self._measured.missing(), columns=["row", "metric", "reason"])

    @property
    def systems(self) -> pd.DataFrame:
        """`metric`, `system`, `n`, `score`, `low` and `high`. Where the score pools counts, there is the `mean` too."""
        return systems_table(self._systems)

    @property
    def differences(self) -> pd.DataFrame:
        """`metric`, `first`, `second`, `paired`, `n`, `difference`, `low`, `high`, `p` and `p_uncorrected`."""
        return differences_table(self._differences)

    @property
    def signatures(self) -> dict[str, str]:
        return self._measured.signatures

    @cached_property
    def _document(self) -> Document:
        return scores_document(self._measured, self._systems, self._differences)


def score_replies(
    replies: Source,
    metrics: MetricNames = None,
    *,
    dialogues: bool = False,
    judge: str = LIGHT,
    judge_model: str | None = None,
    aspects: Mapping[str, str] | None = None,
    cache: Place = None,
    language_model: str | None = None,
    vectors: Place = None,
    learned: Place = None,
    rating: str | None = None,
    origin: str | None = None,
    seed: int = 0,
    progress: bool = True,
) -> ReplyScores:
    """Score each reply, and each system with its interval, and test the differences between systems.

    replies: a file, several files, a log, a Corpus, a DataFrame, or a list of dicts with a `response`.
    metrics: names, or functions of `(response, references, context, fact)` that return a number or None.
    dialogues: score each dialogue whole. aspects: your own yes/no questions for the `judge`, by name.
    learned: a file of saved models to use. rating: the one that ADEM learns.
    """
    options = options_of(
        judge=judge,
        judge_model=judge_model,
        aspects=aspects,
        cache=cache,
        language_model=language_model,
        vectors=vectors,
        rating=rating,
        seed=seed,
    )
    saved = load_models(path) if (path := path_of(learned)) else {}
    with collector_paused():
        read = read_replies(replies, whole=dialogues, origin=origin, progress=progress)
    require_ratings([options.rating] if options.rating else [], read.rows, read.name)
    chosen, layout = metrics_of(metrics, read.rows, options), Layout.of(read.rows, seed)
    with Progress(shown=progress) as shown:
        run = Run(options, shown, saved)
        scores = {metric.name: measure(metric, read.rows, run) for metric in chosen}
    return ReplyScores(
        Measured(read, chosen, scores, layout, saved | run.fitted),
        [found for metric in chosen for found in system_scores(metric, scores[metric.name], layout)],
        [found for metric in chosen for found in system_differences(metric, scores[metric.name], layout)],
    )
