"""Train a model for a project, unless one for exactly these files is there."""

from __future__ import annotations

import contextlib
import hashlib
import io
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import rasa
from rasa.shared.exceptions import RasaException

from evaluation.errors import InputError
from maitre.runtime.learner import learning_fingerprint

PROJECT_FILES = ("config.yml", "domain.yml", "data")


def ensure_model(project: Path, tell: Callable[[str], None]) -> Path:
    """Return the model's path. It is kept in the project's `models`, where `rasa shell` and `rasa test` look."""
    model = project / "models" / f"maitre-{_fingerprint(project)}.tar.gz"
    if not model.exists():
        from filelock import FileLock

        model.parent.mkdir(exist_ok=True)
        with FileLock(model.parent / ".training"):  # Of two commands started together, one trains and one waits.
            if not model.exists():
                tell("Training the assistant. This takes under a minute, and is done again only when its data changes.")
                _train(project, model)
    os.utime(model)  # Rasa's own commands take the newest.
    return model


def _train(project: Path, model: Path) -> None:
    from rasa.model_training import train

    config, domain, data = (str(project / name) for name in PROJECT_FILES)
    # Rasa prints where it saved the model, which is about to be untrue.
    with tempfile.TemporaryDirectory(dir=model.parent) as unfinished, contextlib.redirect_stdout(io.StringIO()):
        try:
            trained = train(domain, config, [data], output=unfinished).model
        except RasaException as error:
            raise InputError(f"{project}: training failed. {error}") from None
        if not trained:
            raise InputError(f"{project}: there is nothing to train on. Put NLU examples and rules in data/.")
        shutil.move(trained, model)


def _fingerprint(project: Path) -> str:
    digest = hashlib.sha256(f"{rasa.__version__} {learning_fingerprint()}".encode())
    for name in PROJECT_FILES:
        for file in sorted([project / name, *(project / name).rglob("*")]):
            if file.is_file():
                digest.update(file.relative_to(project).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()[:12]
