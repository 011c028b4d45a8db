"""The options and the output that the analyst's commands share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evaluation.errors import InputError

if TYPE_CHECKING:
    from evaluation.report.document import Document

DEFAULT_OUT = Path("maitre-report")
LINES_ON_A_SCREEN = 40

Factors = Annotated[str | None, typer.Option(metavar="A,B", help="The factors to try, in place of the usual ones.")]
NoSelect = Annotated[bool, typer.Option("--no-select", help="Keep every factor, significant or not.")]
Ridge = Annotated[
    bool | None,
    typer.Option("--ridge/--no-ridge", help="Shrink the weights. Unless told, this is done when ratings are scarce."),
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="Where the report's files go.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


def factor_names(factors: str | None) -> list[str] | None:
    from evaluation.readers.table import column_key

    if factors is None:
        return None
    names = [column_key(name) for name in factors.split(",") if name.strip()]
    if not names:
        raise InputError("--factors names no factor. Write it as in --factors success,user_turns.")
    return names


def report(document: Document, out: Path, *, as_json: bool) -> None:
    from evaluation.report.files import write_document

    write_document(document, out)
    show(document, out, as_json=as_json)


def show(document: Document, out: Path, *, as_json: bool) -> None:
    from evaluation.report.as_json import as_json as json_of
    from evaluation.report.as_text import as_text, closing
    from evaluation.report.files import FOR_LATEX, FOR_WORD, PAGE

    if as_json:
        typer.echo(json_of(document.figures))
        return
    text, files = as_text(document), f"The full report: {out / PAGE}"
    if document.methods and text.count("\n") > LINES_ON_A_SCREEN:
        text += f"\n\n{closing(document)}"
    if document.methods and document.paper:
        files = f"The table and methods: {out / FOR_LATEX}, or for Word {out / FOR_WORD}\n{files}"
    typer.echo(f"{text}\n\n{files}")
