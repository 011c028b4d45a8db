"""How a database fails, and what is logged of it."""

from __future__ import annotations

import logging

import sqlalchemy as sa

OUT_OF_REACH = (sa.exc.DBAPIError, sa.exc.TimeoutError)
# It is away, full, locked, read-only, or has no connection to spare.
OUTAGES = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.InternalError, sa.exc.TimeoutError)


def cause_of(error: sa.exc.SQLAlchemyError) -> str:
    """The first line alone: PostgreSQL goes on to quote the row."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def report_failure(log: logging.Logger, what: str, error: Exception) -> None:
    """An outage is no fault in the code, and would fill the log with one traceback."""
    if isinstance(error, OUTAGES):
        log.error("%s failed, since the database did: %s", what, cause_of(error), extra={"raised": error})
    else:
        log.error("%s failed", what, exc_info=error, extra={"raised": error})
