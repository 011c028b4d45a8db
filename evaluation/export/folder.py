"""Write an export's files, over nothing but an earlier export."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from evaluation.errors import InputError

DATASHEET = "README.md"
FILES = (
    DATASHEET, "turns.csv", "ratings.csv", "dialogues.jsonl",
    "participants.csv", "answers.csv", "keys.csv", "plan.json",
)  # fmt: skip
SIGNATURE = "<!-- Written by `maitre export`, which replaces this folder's files for as long as this line is here. -->"


def require_free(out: Path) -> None:
    try:
        held = sorted(file.name for file in out.iterdir()) if out.exists() else []
        is_ours = DATASHEET in held and (out / DATASHEET).read_bytes().startswith(SIGNATURE.encode())
    except OSError as error:
        raise _unwritable(out, error) from None
    if others := [name for name in held if not (is_ours and name in FILES)]:
        raise InputError(f"{out}: this folder holds {others[0]}, which no export wrote. Choose a new or empty --out.")


def write_folder(out: Path, files: Mapping[str, Iterable[str]]) -> None:
    """All are written aside first, since the pseudonyms of two exports don't match."""
    require_free(out)
    try:
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".maitre-", dir=out) as aside:
            for name, pieces in files.items():
                with Path(aside, name).open("w", encoding="utf-8", errors="replace", newline="") as file:
                    file.writelines(pieces)
            for name in FILES:
                if name in files:
                    Path(aside, name).replace(out / name)
                else:
                    (out / name).unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(out, error) from None


def _unwritable(out: Path, error: OSError) -> InputError:
    return InputError(f"{out}: the export can't be written ({error.strerror}). Choose another --out.")
