"""Train a model for a project, unless one for exactly these files is there."""

from __future__ import annotations

import contextlib
import hashlib
import io
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import rasa
from rasa.shared.exceptions import RasaException

from evaluation.errors import InputError
from maitre.bundle import BUNDLE, FOR_TASKS
from maitre.runtime.learner import learning_fingerprint
from maitre.tasks.examples import examples_of
from maitre.tasks.loading import load_tasks

PROJECT_FILES = ("config.yml", "domain.yml", "data")


def ensure_model(project: Path, tell: Callable[[str], None]) -> Path:
    """Return the model's path. It is kept in the project's `models`, where `rasa shell` and `rasa test` look."""
    model = model_of(project)
    if not model.exists():
        from filelock import FileLock

        model.parent.mkdir(exist_ok=True)
        with FileLock(model.parent / ".training"):  # Of two commands started together, one trains and one waits.
            if not model.exists():
                tell("Training the assistant. This takes under a minute, and is done again only when its data changes.")
                _train(project, model)
    os.utime(model)  # Rasa's own commands take the newest.
    return model


def check_training_data(project: Path) -> None:
    """Read all that training would, unless a model of these very files shows that it can be."""
    if model_of(project).exists():
        return
    from rasa.shared.importers.importer import TrainingDataImporter

    config, domain, data = (str(project / name) for name in PROJECT_FILES)
    with _blaming(project):
        importer = TrainingDataImporter.load_from_config(config, domain, [data])
        if "action_hear" not in importer.get_domain().action_names_or_texts:
            raise InputError(f"{config}: the built-in bot is left out. Name maitre.components.Importer in `importers`.")
        importer.get_config(), importer.get_stories(), importer.get_nlu_data()


@contextlib.contextmanager
def _blaming(project: Path) -> Iterator[None]:
    try:
        yield
    except RasaException as error:
        raise InputError(f"{project}: Rasa can't train on this. {error}") from None


def model_of(project: Path) -> Path:
    return project / "models" / f"maitre-{_fingerprint(project)}.tar.gz"


def _train(project: Path, model: Path) -> None:
    from rasa.model_training import train

    config, domain, data = (str(project / name) for name in PROJECT_FILES)
    # Rasa prints where it saved the model, which is about to be untrue.
    with tempfile.TemporaryDirectory(dir=model.parent) as unfinished, contextlib.redirect_stdout(io.StringIO()):
        with _blaming(project):
            trained = train(domain, config, [data], output=unfinished).model
        if not trained:
            raise InputError(f"{project}: there is nothing to train on. Put NLU examples and rules in data/.")
        shutil.move(trained, model)


def _fingerprint(project: Path) -> str:
    digest = hashlib.sha256(f"{rasa.__version__} {learning_fingerprint()}".encode())
    own_tasks, sources = load_tasks(project), [(folder, name) for folder in (project, BUNDLE) for name in PROJECT_FILES]
    sources.append((Path(__file__).parent, "importer.py"))
    sources += [(FOR_TASKS, name) for name in ("domain.yml", "rules.yml") if own_tasks]
    for folder, name in sources:
        for file in sorted([folder / name, *(folder / name).rglob("*")]):
            if file.is_file():
                digest.update(file.relative_to(folder).as_posix().encode() + b"\0" + file.read_bytes())
    digest.update(repr([(task.name, [*task.asks], examples_of(task)) for task in own_tasks]).encode())
    return digest.hexdigest()[:12]
