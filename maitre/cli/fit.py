from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from evaluation.errors import InputError
from maitre.cli.reporting import DEFAULT_OUT, Factors, Json, NoSelect, Out, Ridge, factor_names, report


def fit(
    table: Annotated[Path, typer.Argument(help="A CSV file or workbook with a row for each dialogue.")],
    satisfaction: Annotated[str, typer.Option(metavar="COL", help="The column of ratings.")] = "satisfaction",
    factors: Factors = None,
    no_select: NoSelect = False,
    ridge: Ridge = None,
    by: Annotated[str | None, typer.Option(metavar="COL", help="Compare the groups in this column.")] = None,
    out: Out = DEFAULT_OUT,
    as_json: Json = False,
) -> None:
    """Fit PARADISE to a ready table of ratings and costs."""
    from evaluation.paradise.fit import Settings
    from evaluation.readers.table import column_key
    from evaluation.report.composing import compose
    from evaluation.report.findings import findings_from_table

    try:
        findings = findings_from_table(
            table,
            Settings(factor_names(factors), not no_select, ridge),
            satisfaction=column_key(satisfaction),
            by=column_key(by) if by else None,
        )
    except InputError as error:
        if f'no column "{column_key(satisfaction)}"' in str(error):
            raise InputError(f"{error} Name the ratings with --satisfaction.") from None
        raise error if str(table) in str(error) else InputError(f"{table}: {error}") from None
    report(compose(findings), out, as_json=as_json)
