"""`validate_metrics`, and what it returns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from evaluation.errors import InputError, NotEnoughData
from evaluation.metrics.catalogue import BLEND, Metric, metric_named
from evaluation.metrics.learned.folds import clusters_of
from evaluation.metrics.learned.storage import BLEND_FILE, FILE, load_models
from evaluation.metrics.measuring import measure, readable
from evaluation.metrics.rows import Row, given_names, main_rating, rating_names
from evaluation.metrics.run import LIGHT, Run
from evaluation.metrics.shape import Scores
from evaluation.progress import Progress
from evaluation.readers.replies.reading import Replies, Source, read_replies
from evaluation.report.document import Document
from evaluation.scoring.agreement import (
    BY_REPLY,
    BY_SYSTEM,
    FEWEST_CONTEXTS,
    MEAN,
    Agreement,
    Yardstick,
)
from evaluation.scoring.measured import Measured, Result
from evaluation.scoring.request import MetricNames, Place, metrics_of, names_in, options_of, path_of, require_ratings
from evaluation.scoring.systems import Layout
from evaluation.scoring.validation_document import FITTED_BLEND, agreements_table, validation_document

MOST_RATINGS = 30
OPPOSITE = -0.3
LENGTH = "length"


@dataclass(frozen=True, eq=False, repr=False)
class Validation(Result):
    """`turns` and `systems` are DataFrames with a line for each metric and rating, and one for their `mean`.

    Their columns are `metric`, `rating`, `n`, `contexts`, `spearman`, `low`, `high`, `chance` and `verdict`; and
    `pearson`, `length` and `over_length`, each with its `_low` and `_high`. In `rows`, a fitted blend's scores are held
    out, in a column `blend_RATING` for each rating.
    """

    _agreements: list[Agreement]
    _notes: tuple[str, ...]

    @property
    def turns(self) -> pd.DataFrame:
        return agreements_table(self._agreements, BY_REPLY)

    @property
    def systems(self) -> pd.DataFrame:
        return agreements_table(self._agreements, BY_SYSTEM)

    @cached_property
    def _document(self) -> Document:
        return validation_document(self._measured, self._agreements, self._notes)


def validate_metrics(
    replies: Source,
    metrics: MetricNames = None,
    *,
    ratings: str | Iterable[str] | None = None,
    blend: bool = False,
    dialogues: bool = False,
    judge: str = LIGHT,
    judge_model: str | None = None,
    aspects: Mapping[str, str] | None = None,
    cache: Place = None,
    language_model: str | None = None,
    vectors: Place = None,
    learned: Place = None,
    origin: str | None = None,
    seed: int = 0,
    progress: bool = True,
) -> Validation:
    """Correlate metrics with people's ratings, by turn and by system, beside reply length and chance.

    ratings: which of the rows' ratings to use, if not all. blend: also fit the metrics together to each rating.
    The rest is as in `score_replies`.
    """
    options = options_of(
        judge=judge,
        judge_model=judge_model,
        aspects=aspects,
        cache=cache,
        language_model=language_model,
        vectors=vectors,
        rating=None,
        seed=seed,
    )
    saved = load_models(path) if (path := path_of(learned)) else {}
    read = read_replies(replies, whole=dialogues, origin=origin, progress=progress)
    rows, (names, notes) = read.rows, _telling(read.rows, _ratings(read, ratings))
    chosen = metrics_of(metrics, rows, options)
    if metrics is None:  # What people voted would only be set against itself.
        chosen = [metric for metric in chosen if metric.name != "ssa"]
    if blend and any(metric.name.startswith(BLEND) for metric in chosen):
        raise InputError("A saved blend can't be part of a new one. Leave out --blend, or leave it out of --metrics.")
    chosen = [*(metric for metric in chosen if metric.name != LENGTH), metric_named(LENGTH)]
    options = replace(options, rating=main_rating(names))
    with Progress(shown=progress) as shown:
        # A new blend takes the place of a saved one.
        run = Run(
            options, shown, {name: model for name, model in saved.items() if not (blend and name.startswith(BLEND))}
        )
        return _validated(read, chosen, names, run, notes, blend=blend)


def _ratings(read: Replies, asked: str | Iterable[str] | None) -> list[str]:
    names = rating_names(read.rows) if asked is None else names_in(asked)
    if not names:
        columns = given_names(read.rows)
        mend = (
            f"Name its column with --ratings, from: {', '.join(columns[:20])}."
            if columns
            else ('Give rows a "rating", or "ratings" by aspect. For a log whose dialogues are rated, add --dialogues.')
        )
        raise NotEnoughData(f"No reply in {read.name} is rated. {mend}")
    require_ratings(names, read.rows, read.name)
    if len(names) > MOST_RATINGS:
        raise InputError(
            f"{read.name} has more kinds of rating than the limit of {MOST_RATINGS}. Choose with --ratings."
        )
    if MEAN in names and len(names) > 1:
        raise InputError(f'{read.name} has a rating "{MEAN}", as the mean over ratings is called. Check it on its own.')
    return names


def _telling(rows: Sequence[Row], names: list[str]) -> tuple[list[str], list[str]]:
    """Without the ratings that would spoil the mean over ratings, and with a note on each."""
    table = pd.DataFrame({name: [row.rating(name) for row in rows] for name in names})
    contexts = table.notna().groupby(clusters_of(rows)).any().sum()
    reasons = {
        name: f"it never varies, or covers fewer than {FEWEST_CONTEXTS} contexts"
        for name in names
        if contexts[name] < FEWEST_CONTEXTS or table[name].nunique() < 2
    }
    if len(reasons) == len(names):
        return names, []
    main = main_rating([name for name in names if name not in reasons])
    for name, correlation in table.corr("spearman")[main].items():
        if correlation < OPPOSITE:
            reasons[str(name)] = f'it runs against "{main}", and the two would cancel. Check it alone with --ratings'
    notes = [f'The rating "{name}" is left out: {reason}.' for name, reason in reasons.items()]
    return [name for name in names if name not in reasons], notes


def _validated(
    read: Replies, metrics: list[Metric], names: list[str], run: Run, notes: list[str], *, blend: bool
) -> Validation:
    rows, layout = read.rows, Layout.of(read.rows, run.options.seed)
    scores = {metric.name: measure(metric, rows, run) for metric in metrics}
    copies, everything = _copies_of_references(rows, layout), np.ones(len(rows), bool)
    by_reference = any(found.by_reference for found in scores.values())
    tested = [(m.name, m.better, _by_rating(m, scores[m.name], rows, names, run)) for m in metrics]
    if blend:
        blends = dict(_blends(rows, metrics, names, run, ~copies if by_reference else everything))
        scores |= {f"{BLEND}_{name}": found for name, found in blends.items()}
        tested.insert(0, (FITTED_BLEND, 1, blends))
    yardstick = Yardstick.of(rows, names, scores[LENGTH].numbers, layout)
    agreements: list[Agreement] = []
    for name, better, own in run.over(tested, "Correlating"):
        agreements += yardstick.agreements(name, better, own, ~copies if own[names[0]].by_reference else everything)
    if copies.any() and by_reference:
        notes.append(
            f"{copies.sum()} of the replies are their own references. They are left out for the metrics that compare "
            "a reply with a reference, which would give them full marks."
        )
    measured = Measured(read, metrics, scores, layout, {**run.saved, **run.fitted}, BLEND_FILE if blend else FILE)
    return Validation(measured, agreements, tuple(notes))


def _by_rating(metric: Metric, scores: Scores, rows: Sequence[Row], names: list[str], run: Run) -> dict[str, Scores]:
    """ADEM learns each rating that it is set against."""
    if metric.name != "adem" or "adem" in run.saved:
        return dict.fromkeys(names, scores)
    others = (replace(run.options, rating=name) for name in names if name != run.options.rating)
    refitted = {options.rating: metric.work(readable(rows, run), run.with_options(options)) for options in others}
    return {name: refitted.get(name, scores) for name in names}


def _blends(
    rows: Sequence[Row], metrics: list[Metric], names: list[str], run: Run, teaches: np.ndarray
) -> Iterator[tuple[str, Scores]]:
    from evaluation.metrics.learned.blend import blend

    for name in run.over(names, "Fitting blends"):
        yield name, blend(readable(rows, run), run, [m for m in metrics if m.name != name], name, teaches)


def _copies_of_references(rows: Sequence[Row], layout: Layout) -> np.ndarray:
    """The rows of a system that is nothing but the references. A bot that hits one now and then has earned its marks.

    Where no system is named, it is the reference scored beside other replies to its context, in most contexts.
    """
    copies = np.array([row.is_reference for row in rows])
    if len(layout.names) > 1:
        return np.isin(layout.systems, [n for n in range(len(layout.names)) if copies[layout.systems == n].all()])
    beside_others = np.intersect1d(layout.pairs[copies], layout.pairs[~copies])
    return copies & (2 * len(beside_others) > len(np.unique(layout.pairs)))
