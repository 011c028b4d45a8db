"""The analyst's whole job in one call."""

from __future__ import annotations

import html
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from evaluation.corpus import Corpus, require_corpus
from evaluation.errors import InputError
from evaluation.paradise.fit import Settings
from evaluation.paradise.model import ParadiseModel
from evaluation.readers.table import column_key
from evaluation.report.as_html import as_html
from evaluation.report.as_json import plain
from evaluation.report.as_text import as_text
from evaluation.report.composing import compose
from evaluation.report.document import Document
from evaluation.report.files import PAGE, write_document
from evaluation.report.findings import Findings, findings_from_logs
from evaluation.satisfaction.predicting import apply_predictor, fit_predictors, saved_predictor, unpredicted
from evaluation.satisfaction.predictor import Predictor
from evaluation.satisfaction.result import PredictedSatisfaction


@dataclass(frozen=True, eq=False, repr=False)
class Report:
    """A notebook shows it as the page, and `print` as the terminal does. `model` is None where none could be fitted.

    `predicted` is what `predict_satisfaction` gives.
    """

    model: ParadiseModel | None
    _document: Document
    predicted: PredictedSatisfaction

    @property
    def figures(self) -> dict[str, Any]:
        """What `report.json` holds."""
        return plain(self._document.figures)

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        """What the CSV files hold, under their names: "dialogues", and with a model "weights".

        Where groups or arms are compared, "groups" has their means and "comparisons" each `first` less `second`.
        """
        return dict(self._document.sheets)

    def save(self, folder: str | os.PathLike[str]) -> Path:
        """Write every format, and return the page's path."""
        write_document(self._document, Path(folder).expanduser())
        return Path(folder).expanduser() / PAGE

    def __repr__(self) -> str:
        return as_text(self._document)

    def _repr_html_(self) -> str:
        # A page with no address of its own would send its links to the notebook's.
        page = html.escape(as_html(self._document).replace("<main>", "<style>nav { display: none }</style><main>", 1))
        style = "width: 100%; height: 45rem; border: 0; background: #fff"
        return f'<iframe sandbox title="Report" style="{style}" srcdoc="{page}"></iframe>'


def evaluate(
    corpus: Corpus,
    *,
    satisfaction: str | None = None,
    factors: Sequence[str] | None = None,
    select: bool = True,
    ridge: bool | None = None,
    by: str | None = None,
    model: ParadiseModel | None = None,
    predictor: PredictedSatisfaction | str | os.PathLike[str] | None = None,
    show_personal: bool = False,
    title: str = "logs",
    metrics: Sequence[Callable[[pd.DataFrame], float | None]] = (),
) -> Report:
    """Report on a corpus, with or without ratings. The first four options are `fit_paradise`'s.

    by: compare groups by "model", "channel", "day", "week", "month", a column that came with the ratings, or a slot.
    model: score the dialogues with this model, and fit none.
    predictor: predict ratings with this result of `predict_satisfaction` or its file, and compare no others.
    show_personal: leave names, phone numbers and e-mail addresses unmasked.
    metrics: functions of your own, each of which takes one dialogue's turns and returns a number or None.

    Of a home with studies it takes the latest, and compares its arms. `corpus.of_study` chooses another.
    """
    require_corpus(corpus)
    if model and (factors is not None or not select or ridge is not None):
        raise InputError(
            "--model scores with a saved model and fits none. Leave out --factors, --no-select and --ridge."
        )
    saved = None if predictor is None else saved_predictor(predictor)
    settings = Settings([factors] if isinstance(factors, str) else factors, select, ridge)
    findings = findings_from_logs(
        corpus.of_study().of_origin(),
        title,
        settings,
        satisfaction=satisfaction,
        by=column_key(by) if by else None,
        saved=model,
        show_personal=show_personal,
        metrics=[metrics] if callable(metrics) else metrics,
    )
    predicted = _predicted(findings, settings, saved)
    return Report(findings.model, compose(replace(findings, predicted=predicted)), predicted)


def _predicted(findings: Findings, settings: Settings, saved: Predictor | None) -> PredictedSatisfaction:
    assert findings.log is not None
    corpus, table = findings.log.corpus, findings.log.factors
    if saved:
        return apply_predictor(corpus, table, saved)
    if findings.saved:
        return unpredicted(corpus, findings.instrument, "No predictors were compared, since --model fits nothing.")
    return fit_predictors(corpus, table, findings.instrument, settings)
