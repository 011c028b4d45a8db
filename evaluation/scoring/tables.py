"""What the reports of scores and of their validation share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from evaluation.estimates import Estimate
from evaluation.metrics.catalogue import OWN
from evaluation.report.document import Document, Section, Table
from evaluation.report.wording import ORIGIN_SENTENCES
from evaluation.scoring.measured import Measured
from evaluation.scoring.resampling import RESAMPLES

ORIGINS = ORIGIN_SENTENCES | {
    "unstated": "Origin: the data doesn't say whether it comes from real people. State it with --origin."
}


def document_of(
    measured: Measured,
    title: str,
    summary: list[str],
    sections: list[Section],
    *,
    figures: dict[str, Any],
    tables: dict[str, pd.DataFrame],
    paper: Table,
) -> Document:
    """Sections and tables that are empty are left out."""
    origin = measured.replies.origin
    return Document(
        title=f"{title}: {measured.replies.name}",
        origin=ORIGINS[origin],
        summary=summary,
        sections=[section for section in sections if section.blocks],
        figures={"summary": summary, "origin": origin, **figures},
        sheets={"replies": measured.sheet(), **{name: table for name, table in tables.items() if len(table)}},
        paper=paper,
    )


def columns_of(name: str, estimate: Estimate | None, prefix: str = "") -> dict[str, float]:
    ends = (estimate.value, estimate.low, estimate.high) if estimate else (None,) * 3
    keys = (name, f"{prefix}low", f"{prefix}high")
    return {key: float("nan") if value is None else value for key, value in zip(keys, ends, strict=True)}


def cautions(measured: Measured, notes: Sequence[str] = ()) -> list[str]:
    """Metrics that have the same thing to say share a sentence."""
    by_note: dict[str, list[str]] = {}
    for name, scores in measured.scores.items():
        for note in scores.notes:
            by_note.setdefault(note, []).append(name)
    total = len(measured.replies.rows)
    return [
        *(
            f"{', '.join(names)}: {'none' if count == total else f'{count} of {total} not'} scored, because {reason}."
            for (reason, count), names in measured.reasons().items()
        ),
        *(f"{', '.join(names)}: {note}" for note, names in by_note.items()),
        *(
            f"The rows have a column {name}, but Maitre's own {name} was worked out. To use the column, rename it."
            for name in (metric.name for metric in measured.metrics if metric.family != OWN)
            if any(name in row.given for row in measured.replies.rows)
        ),
        *notes,
        *measured.replies.notes,
    ]


def signatures_section(measured: Measured, more: str = "") -> Section:
    sharing: dict[str, list[str]] = {}
    for name, signature in _signatures(measured):
        sharing.setdefault(signature, []).append(name)
    rows = [[", ".join(names), signature] for signature, names in sharing.items()]
    method = (
        f"Intervals come from {RESAMPLES:,} resamples of the contexts, or of a log's users, with seed "
        f"{measured.layout.seed}. {more}"
    )
    table = Table(["metric", "settings"], rows, "Compare two figures only if these are the same.")
    return Section("Signatures, to quote with the figures", [table, method.strip()])


def _signatures(measured: Measured) -> Iterator[tuple[str, str]]:
    for name, scores in measured.scores.items():
        if scores.pooling and scores.pooling.signature not in ("", scores.signature):
            yield from ((f"{name} of a system", scores.pooling.signature), (f"{name} of a reply", scores.signature))
        else:
            yield name, scores.signature
