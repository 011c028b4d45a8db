"""Homes as earlier versions stored them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from maitre.database.backups import COPIED


def stored_at(migration, home):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "maitre.db")) as database:
        database.executescript(Path(__file__).with_name(f"home_{migration}.sql").read_text(encoding="utf-8"))
    return home


def rows_of(database):
    with database.snapshot() as connection:
        return {t.name: connection.execute(sa.select(t).order_by(*t.primary_key)).all() for t in COPIED}
