"""Write a new project: the sample restaurant, and a thin Rasa project over the built-in bot."""

from __future__ import annotations

import shutil
from pathlib import Path

from evaluation.errors import InputError
from maitre.bundle import BUNDLE

TEMPLATE = Path(__file__).parent / "template"
AS_BUILT_IN = ("restaurant.yml", "pictures", "endpoints.yml", "credentials.yml", "actions/__init__.py")
RENAMED = {"gitignore": ".gitignore"}  # Under its own name, it would rule this repository too.
YIELDING = (".gitignore", "README.md")  # A folder may have its own already.


def create_project(folder: Path) -> None:
    """The folder may hold other things, such as a virtual environment. Nothing in it is replaced."""
    files = {folder / name: source for name, source in sources().items()}
    files = {file: source for file, source in files.items() if not (file.name in YIELDING and file.exists())}
    if taken := [file for file in files if file.exists() or file.is_symlink()]:
        raise InputError(f"{taken[0]}: this is there already, so nothing was written. Name a new folder.")
    try:
        for file in files:
            file.parent.mkdir(parents=True, exist_ok=True)
        for file, source in files.items():
            shutil.copyfile(source, file)
    except OSError as error:
        raise InputError(f"{error.filename}: this can't be written ({error.strerror}). Name another folder.") from None


def sources() -> dict[str, Path]:
    """By their names in the project."""
    found = {}
    for root, names in ((BUNDLE, AS_BUILT_IN), (TEMPLATE, (".",))):
        for name in names:
            for file in sorted((root / name).rglob("*")) if (root / name).is_dir() else [root / name]:
                if not file.is_dir():
                    found[RENAMED.get(file.name) or file.relative_to(root).as_posix()] = file
    return found
