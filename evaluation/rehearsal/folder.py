"""Keep a rehearsal's files apart from real ones."""

from __future__ import annotations

import os
from pathlib import Path

from evaluation.errors import InputError
from evaluation.report.files import PAGE
from evaluation.study.terms import DATABASE_FILE

OPENING = b'{\n  "synthetic": true'


def require_apart(out: Path, home: Path) -> None:
    """Refuse a folder that can't be written, that is a home, or that holds a real report."""
    place = out.resolve()
    around = [place, *place.parents]
    try:
        nearest = next(folder for folder in around if folder.exists())
        is_home = home.resolve() == place or (place / DATABASE_FILE).exists()
        holds_real = (place / "model.json").exists() or _has_a_real_report(place)
    except OSError as error:
        raise InputError(f"{out}: the report can't be written ({error.strerror}). Choose another --out.") from None
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"{out}: the report can't be written there. Choose another --out.")
    if is_home or holds_real:
        what = "is a Maitre home" if is_home else "holds a report on real data"
        raise InputError(f"{out}: this folder {what}, and synthetic ratings are kept apart. Choose another --out.")


def _has_a_real_report(folder: Path) -> bool:
    if not (folder / "report.json").is_file():
        return (folder / PAGE).exists()
    with (folder / "report.json").open("rb") as file:
        return not file.read(100).replace(b"\r", b"").startswith(OPENING)
