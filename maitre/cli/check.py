from __future__ import annotations

import json
import os
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from evaluation.errors import InputError
from maitre import settings
from maitre.cli.project import DatabaseUrl, Home, RestaurantFile, find_project, quieten_rasa
from maitre.cli.reporting import Json

if TYPE_CHECKING:
    from maitre.project.findings import Finding


def check(
    restaurant: RestaurantFile = settings.DEFAULT_RESTAURANT,
    home: Home = settings.DEFAULT_HOME,
    database: DatabaseUrl = None,
    as_json: Json = False,
) -> None:
    """Find mistakes in restaurant.yml and the installation.

    It exits with 2 for a mistake in a file, and with 1 for one in the installation. Warnings change nothing.
    """
    from evaluation.text import say_count
    from maitre.project.installation import check_packages

    summary: list[str] = []
    with redirect_stdout(sys.stderr):  # A project's actions may print.
        findings = list(check_packages())
        try:
            findings += _of_the_bot(restaurant, home, database or None, summary)
        except ImportError:
            if not findings:
                raise
    mistakes, warnings = ([one for one in findings if one.level == level] for level in ("mistake", "warning"))
    if as_json:
        print(json.dumps({"ok": not mistakes, "findings": [asdict(one) for one in (*mistakes, *warnings)]}))
    else:
        for line in (*summary, *(f"Warning: {one.message}" for one in warnings)):
            print(line, end="\n\n", flush=True)
        for one in mistakes:
            print(f"Mistake: {one.message}", end="\n\n", file=sys.stderr, flush=True)
        found = say_count(len(mistakes), "mistake") if mistakes else "no mistakes"
        print(f"Found {found}" + f", and {say_count(len(warnings), 'warning')}" * bool(warnings) + ".")
    if mistakes:
        raise typer.Exit(1 if all(one.part == "installation" for one in mistakes) else 2)


def _of_the_bot(file: Path, home: Path, database: str | None, summary: list[str]) -> list[Finding]:
    quieten_rasa()
    from maitre.project import checking
    from maitre.project.findings import Finding
    from maitre.project.installation import check_encoder
    from maitre.project.summary import summary_of

    restaurant, findings = checking.check_restaurant(file)
    summary += [summary_of(restaurant)] if restaurant else []
    try:
        findings += checking.check_project(Path(os.path.relpath(find_project())), _read_training_data, summary.append)
    except InputError as error:
        findings.append(Finding("mistake", "project", str(error)))
    findings += [*checking.check_home(home, database, restaurant), *checking.check_environment(restaurant)]
    return [*findings, *check_encoder()]


def _read_training_data(project: Path) -> None:
    from maitre.runtime.training import check_training_data

    check_training_data(project)
