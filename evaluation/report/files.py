"""Write a document in each of its formats."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from evaluation.errors import InputError
from evaluation.report.as_csv import file_pieces
from evaluation.report.as_html import as_html, paper_as_html
from evaluation.report.as_json import as_json, json_pieces
from evaluation.report.as_latex import as_latex
from evaluation.report.document import Document

PAGE, FOR_LATEX, FOR_WORD = "report.html", "report.tex", "report-paper.html"
PREDICTOR, EARLIER_PREDICTOR = "predictor.json", "predictor-earlier.json"
# One that an earlier report left would pass for this report's, and might be unmasked.
SHEETS = (
    *("weights", "dialogues", "subdialogues", "groups", "unjoined", "forms", "scores", "items", "comparisons"),
    *("systems", "turns", "prompts", "replies", "guests", "messages"),
)


def write_document(document: Document, out: Path) -> None:
    files: dict[str, Iterable[str]] = {PAGE: [as_html(document)]}
    files["report.json"] = chain(json_pieces(document.figures), "\n")
    files |= {f"report-{name}.csv": file_pieces(sheet) for name, sheet in document.sheets.items()}
    if document.paper:
        files[FOR_LATEX] = [as_latex(document.paper, document.methods)]
        files[FOR_WORD] = [paper_as_html(document.paper, document.methods, document.title)]
    if document.model:
        files["model.json"] = [as_json(document.model), "\n"]
    if document.predictor:
        files[PREDICTOR] = [as_json(document.predictor), "\n"]
    try:
        out.mkdir(parents=True, exist_ok=True)
        # It must not pass for this report's, but the ratings that it learned from may be gone.
        if "predicted_satisfaction" in document.figures and not document.predictor and (out / PREDICTOR).exists():
            (out / PREDICTOR).replace(out / EARLIER_PREDICTOR)
        for name in (FOR_LATEX, FOR_WORD, *(f"report-{sheet}.csv" for sheet in SHEETS)):
            (out / name).unlink(missing_ok=True)
        for name, pieces in files.items():
            with (out / name).open("w", encoding="utf-8", errors="replace") as file:
                file.writelines(pieces)
    except OSError as error:
        raise _unwritable(out, error) from None


def check_folder(out: Path) -> None:
    """Before a long run, whose results would have nowhere to go."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise _unwritable(out, error) from None


def _unwritable(out: Path, error: OSError) -> InputError:
    return InputError(f"{out}: the report can't be written ({error.strerror}). Choose another --out.")
