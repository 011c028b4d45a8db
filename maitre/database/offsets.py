"""The responders' offsets that the owner has adopted. They are in the database, so that every replica agrees."""

from __future__ import annotations

import json
import logging
import math
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.choosing.policy import FIXED_OFFSETS
from maitre.database.shared import set_value
from maitre.database.tables import shared

OFFSETS, VERSION = "offsets", 1
_STORED = sa.select(shared.c.value).where(shared.c.name == OFFSETS)
log = logging.getLogger(__name__)


def offsets_in_force(connection: Connection) -> Mapping[str, float]:
    """The adopted ones, over the fixed ones."""
    stored = connection.execute(_STORED).scalar()
    return FIXED_OFFSETS if stored is None else _parsed(stored)


def adopt_offsets(connection: Connection, offsets: Mapping[str, float] | None) -> None:
    """None goes back to the fixed ones."""
    stored = None if offsets is None else json.dumps({"version": VERSION, "offsets": dict(offsets)}, allow_nan=False)
    set_value(connection, OFFSETS, stored)


@lru_cache(maxsize=1)
def _parsed(stored: str) -> Mapping[str, float]:
    """Offsets that can't be read must not cost a guest their reply. The cache keeps the warning from recurring."""
    try:
        kept = json.loads(stored)
        adopted = {name: float(offset) for name, offset in kept["offsets"].items()}
        if kept["version"] == VERSION and all(map(math.isfinite, adopted.values())):
            return MappingProxyType({**FIXED_OFFSETS, **adopted})
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
        pass
    log.warning("The adopted offsets can't be read, so the fixed ones are in force. Run `maitre learn --reset`.")
    return FIXED_OFFSETS
