from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from maitre.cli.reporting import DEFAULT_OUT, Factors, Json, NoSelect, Out, factor_names, report
from maitre.settings import DEFAULT_HOME


def evaluate(
    logs: Annotated[
        Path, typer.Argument(envvar="MAITRE_HOME", help="A Maitre home, or a folder with turns.csv and ratings.csv.")
    ] = DEFAULT_HOME,
    factors: Factors = None,
    no_select: NoSelect = False,
    satisfaction: Annotated[
        str | None, typer.Option(metavar="NAME", help="The instrument to explain: sus, cuq or rating.")
    ] = None,
    origin: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="human, simulated or scripted: the dialogues to take, or the origin of a log that states none.",
        ),
    ] = None,
    out: Out = DEFAULT_OUT,
    as_json: Json = False,
) -> None:
    """Report success, costs and ratings from logs, and fit PARADISE."""
    from evaluation.readers.logs import read_logs
    from evaluation.report.findings import findings_from_logs

    findings = findings_from_logs(
        read_logs(logs).of_origin(origin),
        logs.resolve().name,
        satisfaction=satisfaction,
        factors=factor_names(factors),
        select=not no_select,
    )
    report(findings, out, as_json=as_json)
