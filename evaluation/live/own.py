"""An analyst's own metric: one function from a dialogue's turns to a number."""

from __future__ import annotations

import contextlib
import inspect
import math
import sys
import traceback
from collections.abc import Callable, Sequence
from decimal import Decimal
from numbers import Real
from pathlib import Path
from types import ModuleType

import numpy as np
import pandas as pd

from evaluation.errors import InputError

Metric = Callable[[pd.DataFrame], float | None]
TAKEN = ("engagement", "sentiment", "explicit", "retention", "dialogue_id")
LONGEST_QUOTED = 200


def load_metric(named: str) -> Metric:
    """The function in "my_metrics.py:politeness". This runs the file."""
    file, _, name = named.rpartition(":")
    if not file or not name.isidentifier():
        raise InputError(f'--metric: "{named}" names no function. Write FILE.py:FUNCTION, as in metrics.py:politeness.')
    path = Path(file).expanduser()
    module = _run(path)
    if not callable(metric := getattr(module, name, None)):
        own = [n for n, f in vars(module).items() if inspect.isfunction(f) and f.__module__ == module.__name__]
        mend = f"Choose from: {', '.join(own)}." if own else f"Write one, as def {name}(turns)."
        raise InputError(f'{path}: there is no function "{name}". {mend}')
    metric_names([metric])
    return metric


def _run(path: Path) -> ModuleType:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Give --metric the path of a Python file.") from error
    module = ModuleType(f"_own_metrics_{path.stem}")
    module.__file__ = str(path)
    # Dataclasses look their module up by name, and a script expects to import the files beside it.
    sys.modules[module.__name__] = module
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        with contextlib.redirect_stdout(sys.stderr):
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise InputError(f"{_place(error, str(path))}: {_told(error)}. Correct the file.") from error
    return module


def metric_names(metrics: Sequence[Metric]) -> list[str]:
    """Refuses what can't be a metric, so it is worth calling before a long read."""
    if callable(metrics) or isinstance(metrics, str):
        raise InputError("metrics takes a list of functions. Write metrics=[function].")
    names: list[str] = []
    for metric in metrics:
        if not callable(metric):
            raise InputError(f"A metric is a function, not a {type(metric).__name__}. Pass the function itself.")
        name = getattr(metric, "__name__", "")
        if not name.isidentifier():
            what = "a lambda" if name == "<lambda>" else f"a {type(metric).__name__}"
            raise InputError(f"A metric goes by its function's name, and {what} has none. Write it with def.")
        if name in (*TAKEN, *names):
            raise InputError(f'There is already a {"metric" if name in names else "column"} "{name}". Rename yours.')
        names.append(name)
    return names


def own_table(turns: pd.DataFrame, metrics: Sequence[Metric]) -> pd.DataFrame:
    """A row a dialogue and a column a metric. Each call gets a copy of the turns, which it may change."""
    names = metric_names(metrics)
    rows = {}
    # What a metric prints must not land in the middle of --json.
    with contextlib.redirect_stdout(sys.stderr):
        for dialogue, own in turns.groupby("dialogue_id", sort=False) if names else ():
            rows[dialogue] = [_measured(metric, own.reset_index(drop=True), dialogue) for metric in metrics]
    return pd.DataFrame(list(rows.values()), list(rows), names, float)


def _measured(metric: Metric, turns: pd.DataFrame, dialogue: object) -> float:
    try:
        value = metric(turns)
        if value is None or value is pd.NA:
            return math.nan
        if isinstance(value, Real | Decimal | np.bool_) and not math.isinf(value):
            return float(value)
    except (Exception, SystemExit) as error:
        place = _place(error, getattr(getattr(inspect.unwrap(metric), "__code__", None), "co_filename", "A metric"))
        raise InputError(
            f'{place}: {metric.__name__} failed on dialogue "{dialogue}" with {_told(error)}. '
            "It takes one dialogue's turns, and returns None where it has no value."
        ) from error
    what = value if isinstance(value, float) else f"a {type(value).__name__}"
    raise InputError(f'{metric.__name__} returned {what} for dialogue "{dialogue}". Return one finite number, or None.')


def _place(error: BaseException, file: str) -> str:
    """The last line of the analyst's own file, and not one deep inside pandas."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    if isinstance(error, SyntaxError) and error.lineno and not lines:
        lines = [error.lineno]
    return f"{file}, line {lines[-1]}" if lines else file


def _told(error: BaseException) -> str:
    said = " ".join(str(error.msg if isinstance(error, SyntaxError) else error).split())[:LONGEST_QUOTED].rstrip(".")
    return type(error).__name__ + f": {said}" * bool(said)
