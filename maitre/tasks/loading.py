"""Import a project's `actions`, and find the tasks that it declares."""

from __future__ import annotations

import importlib
import inspect
import pkgutil
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path

from evaluation.errors import InputError
from maitre.tasks.definition import Task, fault_of, subclasses

PACKAGE = "actions"


def load_tasks(project: Path) -> list[type[Task]]:
    """In order of name."""
    folder = project.resolve() / PACKAGE
    if not folder.is_dir():
        return []
    with redirect_stdout(sys.stderr):  # A module may print, and spoil --json.
        _import_all(folder)
    found: dict[str, type[Task]] = {}
    for task in dict.fromkeys(subclasses(Task)):
        fault = fault_of(task)
        if not fault and "name" in vars(task) and found.setdefault(task.name, task) is not task:
            fault = f'{found[task.name].__name__} is named "{task.name}" too. Rename one.'
        if fault:
            raise InputError(f"{place_of(task)}: {fault}")
    return [found[name] for name in sorted(found)]


def place_of(task: type[Task]) -> str:
    return f"{inspect.getfile(task)}, class {task.__name__}"


def _import_all(folder: Path) -> None:
    if str(folder.parent) not in sys.path[:1]:
        sys.path.insert(0, str(folder.parent))
    try:
        package = importlib.import_module(PACKAGE)
        for module in pkgutil.walk_packages(package.__path__, f"{PACKAGE}."):
            importlib.import_module(module.name)
    except Exception as error:
        raise InputError(f"{_place(error, folder)}: this can't be imported. {type(error).__name__}: {error}") from None


def _place(error: Exception, folder: Path) -> str:
    if isinstance(error, SyntaxError):
        return f"{error.filename}, line {error.lineno}"
    own = [frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename).is_relative_to(folder)]
    return f"{own[-1].filename}, line {own[-1].lineno}" if own else str(folder)
