from __future__ import annotations

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from maitre import settings
from maitre.cli.project import DatabaseUrl, Home, require_the_bot

AsJson = Annotated[bool, typer.Option("--json", help="Print the rows of each table, as one JSON object.")]


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, such as maitre-2027-03-10.db.")],
    home: Home = settings.DEFAULT_HOME,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Copy all that is stored into one file. Servers may go on meanwhile."""
    require_the_bot()
    from maitre.database.backups import back_up
    from maitre.database.connection import Database

    with closing(Database(home, database or None, as_it_is=True)) as source:
        _report(back_up(source, file), f"Backed up to {file}", as_json)


def restore(
    file: Annotated[Path, typer.Argument(help="What `maitre backup` wrote.")],
    home: Home = settings.DEFAULT_HOME,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Fill a new home or an empty database from a backup. Nothing is overwritten."""
    require_the_bot()
    from maitre.database import backups

    _report(backups.restore(file, home, database or None), f"Restored from {file}", as_json)


def _report(rows: dict[str, int], what: str, as_json: bool) -> None:
    told = ", ".join(f"{name} {rows[name]:,}" for name in ("bookings", "conversations", "turns", "answers"))
    print(json.dumps({"rows": rows}) if as_json else f"{what}: {told}.")
