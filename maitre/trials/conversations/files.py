"""Write a command's files."""

from __future__ import annotations

from pathlib import Path

from evaluation.errors import InputError


def write_file(path: Path, text: str, *, overwrite: bool = True) -> None:
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        with path.open("w" if overwrite else "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(f"{path}: this file exists. Name another with --out, or pass --force to replace it.") from None
    except OSError as error:
        raise InputError(f"{path}: this can't be written ({error.strerror}). Name another file.") from None
