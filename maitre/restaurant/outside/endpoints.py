"""Load the booking system that a project's endpoints.yml names."""

from __future__ import annotations

import contextlib
import difflib
import functools
import importlib
import inspect
import os
import re
import sys
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, ScalarNode

from evaluation.readers.text import read_text
from evaluation.readers.yaml_values import MOST_MEGABYTES, Value, read_yaml
from maitre.restaurant.outside.caller import LONGEST_SECONDS, Caller, SystemFailed

FILE, KEY, TIME_LIMIT = "endpoints.yml", "booking_system", "time_limit"
METHODS = ("availability", "create", "change", "cancel")
USUAL_SECONDS, FEWEST_SECONDS, MOST_SECONDS = 3, 0.1, 10
MENTIONED = re.compile(r"^[^#\n]*book", re.MULTILINE | re.IGNORECASE)
VARIABLE = re.compile(r"\$\{([^}]*)\}")
SHORTEST_SECRET = 8
EXAMPLE = "actions.my_system.MySystem"


def load_booking_system(project: Path) -> Caller | None:
    """Import the class and make its instance, or raise `InputError`. None means that the project names none."""
    if (entry := _entry(project / FILE)) is None:
        return None
    fields = {key.text(): value for key, value in entry.pairs()} if entry.is_mapping else {}
    if "type" not in fields:
        raise entry.error(f'"type" is missing. Add an indented line under this one, as in "type: {EXAMPLE}".')
    named, seconds = fields.pop("type"), _seconds(fields.pop(TIME_LIMIT, None))
    secrets: list[str] = []
    arguments = {name: _plain(value, secrets) for name, value in fields.items()}
    kind = _imported(named, project)
    if mismatch := _mismatch(kind, **arguments):
        raise entry.error(f"{kind.__name__} can't be made of these keys ({mismatch}). Match them to its __init__.")
    caller = Caller(functools.partial(kind, **arguments), seconds, secrets)
    try:
        fault = caller.run("__init__", _fault_in, LONGEST_SECONDS)
    except SystemFailed as failure:
        cause = caller.quote(failure.__cause__) if failure.__cause__ else f"it took over {LONGEST_SECONDS} s"
        raise entry.error(f"{kind.__name__} couldn't be made ({cause}). Mend its __init__, or these keys.") from None
    if fault:
        raise named.error(fault)
    return caller


def _entry(path: Path) -> Value | None:
    """The rest of the file is Rasa's, so one that can't be naming a system isn't judged."""
    if not (
        path.is_file() and path.stat().st_size and MENTIONED.search(read_text(path, most_megabytes=MOST_MEGABYTES))
    ):
        return None
    for key, value in read_yaml(path, example=FILE).pairs():
        if key.text() == KEY:
            return value
        if difflib.get_close_matches(key.text().lower(), [KEY], cutoff=0.8):
            raise key.error(f'this key is unknown. Did you mean "{KEY}"?')
        for inner, _ in value.pairs() if value.is_mapping else ():
            if inner.text() == KEY:
                raise inner.error("this belongs at the top level. Take away its indentation.")
    return None


def _seconds(value: Value | None) -> float:
    seconds = _plain(value, []) if value else USUAL_SECONDS
    with contextlib.suppress(TypeError, ValueError):
        if FEWEST_SECONDS <= float(seconds) <= MOST_SECONDS:
            return float(seconds)
    assert value
    raise value.error(f"this won't do. Write a number of seconds from {FEWEST_SECONDS} to {MOST_SECONDS}.")


def _plain(value: Value, secrets: list[str]) -> Any:
    """As Rasa reads it: numbers and truth values are typed, and ${NAME} is text from the environment."""

    def expanded(variable: re.Match[str]) -> str:
        if (text := os.environ.get(variable[1])) is None:
            raise value.error(f"the environment variable {variable[1]} is not set. Set it, or write the value here.")
        secrets.extend([text] * (len(text) >= SHORTEST_SECRET))
        return text

    if value.is_mapping:
        return {key.text(): _plain(inner, secrets) for key, inner in value.pairs()}
    if not isinstance(value.node, ScalarNode):
        return [_plain(item, secrets) for item in value.items()]
    text = value.node.value
    if value.node.style or VARIABLE.search(text):
        return VARIABLE.sub(expanded, text)
    with contextlib.suppress(Exception):
        if isinstance(typed := YAML(typ="safe", pure=True).load(text), int | float):
            return typed
    return None if value.is_empty else text


def _imported(named: Value, project: Path) -> type:
    module, _, name = named.text().rpartition(".")
    if not all(part.isidentifier() for part in (*module.split("."), name)):
        raise named.error(f'"{named.text()}" is not the path of a class. Write it as in {EXAMPLE}.')
    if (folder := str(project.resolve())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        kind = getattr(importlib.import_module(module), name, None)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            file = project / f"{module.replace('.', '/')}.py"
            raise named.error(f"there is no module {module}. Write the class in {file}, or mend this path.") from None
        raise named.error(f"importing {module} raised {type(error).__name__}: {error}. Mend that module.") from None
    if not isinstance(kind, type):
        raise named.error(f"{module} has no class {name}. Check its spelling.")
    return kind


def _fault_in(system: object) -> str | None:
    name = type(system).__name__
    for method in METHODS:
        found = getattr(system, method, None)
        # A subclass of the protocol inherits methods that do nothing, and so would take every booking.
        if not callable(found) or getattr(found, "__module__", None) == "maitre.restaurant.system":
            return f"{name} has no method {method}. Give it all of {', '.join(METHODS)}."
        if mismatch := _mismatch(found, None):
            return f"{name}.{method} can't be called ({mismatch}). Let it take one argument after self."
    return None


def _mismatch(function: Any, /, *arguments: object, **keywords: object) -> str | None:
    try:
        inspect.signature(function).bind(*arguments, **keywords)
    except TypeError as error:
        return str(error)
    except ValueError:  # Python can't tell what it takes.
        pass
    return None
