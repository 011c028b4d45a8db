"""Read people's turns from a file of labelled ones, or from a log."""

from __future__ import annotations

from pathlib import Path

from evaluation.acts.labelled import SHAPE, is_labelled, read_labelled
from evaluation.acts.logged import logged_acts
from evaluation.acts.terms import HumanActs
from evaluation.errors import InputError
from evaluation.readers.database import locate
from evaluation.readers.formats import NotALog
from evaluation.readers.logs import read_logs


def read_acts(source: str) -> HumanActs:
    """`source` is JSON Lines with `requested` and either `spans` or `acts`, or anything that `read_logs` takes."""
    place = locate(source)
    if isinstance(place, Path) and is_labelled(place):
        return read_labelled(place)
    # A URL may hold a password.
    name = place.resolve().name if isinstance(place, Path) else "the database"
    try:
        return logged_acts(read_logs(source), name)
    except NotALog as error:
        raise InputError(f"{error} Or give labelled turns. {SHAPE}") from None
