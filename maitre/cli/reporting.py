"""The options and the output that `evaluate` and `fit` share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evaluation.errors import InputError

if TYPE_CHECKING:
    from evaluation.report.findings import Findings

DEFAULT_OUT = Path("maitre-report")

Factors = Annotated[str | None, typer.Option(metavar="A,B", help="The factors to try, in place of the usual ones.")]
NoSelect = Annotated[bool, typer.Option("--no-select", help="Keep every factor, significant or not.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="Where report.html and report.json go.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


def factor_names(factors: str | None) -> list[str] | None:
    from evaluation.readers.table import column_key

    if factors is None:
        return None
    names = [column_key(name) for name in factors.split(",") if name.strip()]
    if not names:
        raise InputError("--factors names no factor. Write it as in --factors success,user_turns.")
    return names


def report(findings: Findings, out: Path, *, as_json: bool) -> None:
    from evaluation.report.as_html import findings_html
    from evaluation.report.as_json import findings_json
    from evaluation.report.as_text import findings_text

    page, figures = findings_html(findings), findings_json(findings)
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / "report.html").write_text(page, encoding="utf-8")
        (out / "report.json").write_text(figures + "\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"{out}: the report can't be written ({error.strerror}). Choose another --out.") from None
    typer.echo(figures if as_json else f"{findings_text(findings)}\n\nThe full report: {out / 'report.html'}")
