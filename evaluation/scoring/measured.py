"""Rows with their scores: what both scoring and validating start from."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from evaluation.errors import InputError
from evaluation.metrics.catalogue import Metric
from evaluation.metrics.learned.storage import FILE, save_models
from evaluation.metrics.run import Model
from evaluation.metrics.shape import Missing, Scores
from evaluation.readers.replies.reading import Replies
from evaluation.report.as_text import as_text
from evaluation.report.document import Document
from evaluation.scoring.evidence import Evidence, evidence_for
from evaluation.scoring.systems import Layout


@dataclass(frozen=True, eq=False)
class Measured:
    """`models` are those that were fitted or loaded."""

    replies: Replies
    metrics: list[Metric]
    scores: dict[str, Scores]
    layout: Layout
    models: dict[str, Model]
    models_file: str = FILE

    @property
    def unit(self) -> str:
        return "dialogues" if all(row.whole for row in self.replies.rows) else "replies"

    @property
    def signatures(self) -> dict[str, str]:
        return {name: scores.signature for name, scores in self.scores.items()}

    @cached_property
    def evidence(self) -> dict[str, Evidence | None]:
        whole = self.unit == "dialogues"
        return {name: evidence_for(name, scores, of_dialogues=whole) for name, scores in self.scores.items()}

    def values(self) -> pd.DataFrame:
        return pd.DataFrame({name: scores.numbers for name, scores in self.scores.items()})

    def missing(self) -> Iterator[dict[str, Any]]:
        """`row` counts from 0."""
        for name, scores in self.scores.items():
            for place, value in enumerate(scores.values):
                if isinstance(value, Missing):
                    yield {"row": place, "metric": name, "reason": value.reason}

    def reasons(self) -> dict[tuple[str, int], list[str]]:
        """The metrics that left so many rows unscored for one reason."""
        found: dict[tuple[str, int], list[str]] = {}
        for (name, reason), count in Counter((gap["metric"], gap["reason"]) for gap in self.missing()).items():
            found.setdefault((reason, count), []).append(name)
        return found

    def sheet(self) -> pd.DataFrame:
        """A line for each row: what it is, its scores, and whatever explains them."""
        rows = self.replies.rows
        remarks: list[list[str]] = [[] for _ in rows]
        for name, scores in self.scores.items():
            for place, value in enumerate(scores.values):
                if remark := value.reason if isinstance(value, Missing) else scores.remarks.get(place):
                    remarks[place].append(f"{name}: {remark}")
        about = pd.DataFrame(
            {"row": range(1, len(rows) + 1), "id": [row.id for row in rows], "system": [row.system for row in rows]}
        )
        about["reply"] = list(map(self.replies.shown, range(len(rows))))
        said = pd.Series(list(map("; ".join, remarks)), name="remarks")
        table = pd.concat([about.dropna(axis="columns", how="all"), self.values(), said], axis="columns")
        return table.loc[:, ~table.columns.duplicated(keep="last")]


@dataclass(frozen=True, eq=False, repr=False)
class Result(ABC):
    """What `score_replies` and `validate_metrics` both return."""

    _measured: Measured

    @property
    def rows(self) -> pd.DataFrame:
        """A line for each reply, in the order given, and a column for each metric."""
        return self._measured.values()

    def write(self, out: str | os.PathLike[str]) -> None:
        """The command's files: the page, JSON, CSV, LaTeX, and any learned models."""
        from evaluation.report.files import write_document

        write_document(self._document, folder := Path(out).expanduser())
        if self._measured.models:
            self.save_models(folder / self._measured.models_file)

    def save_models(self, path: str | os.PathLike[str]) -> None:
        """As JSON, which `learned` takes."""
        if not self._measured.models:
            raise InputError("No metric here was learned, so there is no model to save.")
        save_models(self._measured.models, Path(path).expanduser())

    @cached_property
    @abstractmethod
    def _document(self) -> Document: ...

    def __repr__(self) -> str:
        return as_text(self._document)
