"""Make the tables in an empty database, or migrate those of an earlier Maitre."""

from __future__ import annotations

import logging
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.errors import InputError
from evaluation.study import tables as study
from maitre.database import tables

MIGRATIONS = Path(__file__).parent / "migrations"
# Each comes after those that it refers to.
TABLES: list[sa.Table] = [*study.metadata.sorted_tables, *tables.metadata.sorted_tables]
VERSION = sa.Table("alembic_version", sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True))


def latest_revision() -> str:
    """By the files' names, since Alembic takes a quarter of a second to import."""
    return max(file.name[:4] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    return connection.execute(sa.select(VERSION)).scalar() if sa.inspect(connection).has_table(VERSION.name) else None


def require_latest(connection: Connection, name: str) -> None:
    """For a command that works on a database as it is."""
    revision = revision_of(connection)
    if revision is None:
        raise InputError(f"{name}: Maitre has stored nothing here. Check --home or --database.")
    _refuse_a_newer(revision, name)
    if revision < latest_revision():
        raise InputError(f"{name}: an earlier Maitre wrote this. Start `maitre serve` once, to upgrade it.")


def bring_up_to_date(connection: Connection, name: str) -> None:
    revision, present = revision_of(connection), set(sa.inspect(connection).get_table_names())
    if revision is None or "bookings" not in present:
        if taken := sorted(present & {table.name for table in (*TABLES, VERSION)}):
            raise InputError(f'{name}: it has a table "{taken[0]}" that is not Maitre\'s. Give it an empty database.')
        _create(connection)
    else:
        _refuse_a_newer(revision, name)
        migrate(connection)


def _refuse_a_newer(revision: str, name: str) -> None:
    if revision > latest_revision():
        raise InputError(f"{name}: a newer Maitre wrote this database. Upgrade Maitre.")


def _create(connection: Connection) -> None:
    made = sa.MetaData()
    for table in (*TABLES, VERSION):
        for column in table.to_metadata(made).columns:
            if type(column.type) is sa.String and connection.dialect.name == "postgresql":
                column.type = sa.String()  # SQLite holds text to no length, and the two must store the same.
    made.create_all(connection, checkfirst=False)
    connection.execute(VERSION.insert().values(version_num=latest_revision()))


def migrate(connection: Connection) -> None:
    logging.getLogger("alembic").setLevel(logging.WARNING)  # It chatters even on import.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
