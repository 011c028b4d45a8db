"""Recognise a log, and hand it to its reader."""

from __future__ import annotations

import os
from pathlib import Path

from evaluation.corpus import Corpus
from evaluation.errors import InputError
from evaluation.readers.home import read_home
from evaluation.readers.plain import read_plain_tables
from evaluation.study.terms import DATABASE_FILE

KINDS = f"Give a Maitre home (a folder with {DATABASE_FILE}), or a folder with turns.csv and ratings.csv."


def read_logs(source: str | os.PathLike[str]) -> Corpus:
    """Read a Maitre home or its database, or a folder with `turns.csv` and, optionally, `ratings.csv`."""
    path = Path(source).expanduser()
    try:
        if not path.is_dir():
            with path.open("rb") as file:
                if file.read(15) == b"SQLite format 3":
                    return read_home(path)
            raise InputError(f"{path}: this file is not a log that can be read on its own. {KINDS}")
        files = {file.name.casefold(): file for file in path.iterdir()}
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. {KINDS}") from None
    if DATABASE_FILE in files:
        return read_home(files[DATABASE_FILE])
    if "turns.csv" in files:
        return read_plain_tables(files["turns.csv"], files.get("ratings.csv"))
    raise InputError(f"{path}: the folder holds no log. {KINDS}")
