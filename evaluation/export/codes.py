"""Fetch a home's completion codes, which its corpus leaves out. A study may choose any word for one."""

from __future__ import annotations

from pathlib import Path

import sqlalchemy as sa

from evaluation.readers.database import locate, open_server, open_sqlite
from evaluation.study.tables import participants
from evaluation.study.terms import DATABASE_FILE


def completion_codes(source: str) -> set[str]:
    """`source` has been read already, and holds a study."""
    place = locate(source)
    if isinstance(place, Path) and place.is_dir():
        place = place / DATABASE_FILE
        if not place.is_file():  # The folder holds a backup under another name.
            return set()
    with open_sqlite(place) if isinstance(place, Path) else open_server(place) as database:
        return {str(code) for (code,) in database.fetch(sa.select(participants.c.code).distinct())}
