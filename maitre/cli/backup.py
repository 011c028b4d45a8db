from __future__ import annotations

import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from maitre import settings
from maitre.cli.project import DatabaseUrl, Home, require_one_database, require_the_bot, tell, unwind_when_stopped
from maitre.cli.reporting import Json

if TYPE_CHECKING:
    from maitre.database.backups import Copy


def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A new file, such as maitre-2027-03-10.db.")],
    home: Home = settings.DEFAULT_HOME,
    database: DatabaseUrl = None,
    as_json: Json = False,
) -> None:
    """Copy all that is stored into one file. Servers may go on meanwhile."""
    _prepare(context, database)
    from maitre.database.backups import back_up
    from maitre.database.connection import Database

    with closing(Database(home, database or None, as_it_is=True)) as source:
        made = back_up(source, file)
    _report(made, f"Backed up {made.database} to {file}", as_json)


def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="What `maitre backup` wrote.")],
    home: Home = settings.DEFAULT_HOME,
    database: DatabaseUrl = None,
    as_json: Json = False,
) -> None:
    """Fill a new home or an empty database from a backup. Nothing is overwritten."""
    _prepare(context, database)
    from maitre.database import backups

    made = backups.restore(file, home, database or None)
    _report(made, f"Restored {file} into {made.database}", as_json)
    tell("If a server was running on it, restart that server.")


def _prepare(context: typer.Context, database: str | None) -> None:
    require_the_bot()
    require_one_database(context, database)
    unwind_when_stopped()


def _report(made: Copy, what: str, as_json: bool) -> None:
    told = ", ".join(f"{name} {made.rows[name]:,}" for name in ("bookings", "conversations", "turns", "answers"))
    token = "and the staff token" if made.has_token else "but no staff token"
    print(json.dumps(vars(made)) if as_json else f"{what}: {told}, {token}.")
