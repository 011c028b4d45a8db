"""Put off importing the parts of Rasa that a turn never uses. They still load, unchanged, if anything asks for them."""

from __future__ import annotations

import importlib.util
import sys
from types import ModuleType
from typing import Any

UNUSED = (
    "rasa.utils.train_utils",  # Every policy imports it for the sake of TED and DIET, and it imports TensorFlow.
    "rasa.core.channels",  # The package imports Slack's client, Telegram's and a dozen more.
    "rasa.core.jobs",
    "rasa.telemetry",
    "rasa.utils.plotting",
    "dask",
)


def defer_unused_imports() -> None:
    for name in UNUSED:
        if name not in sys.modules:
            _defer(name)


def _defer(name: str) -> None:
    """Python's own LazyLoader won't do: on 3.10 a second `import` of the module loads it."""
    spec = importlib.util.find_spec(name)
    assert spec and spec.loader
    module, loader = importlib.util.module_from_spec(spec), spec.loader

    def load(attribute: str) -> Any:
        if attribute.startswith("__"):  # Python looks for these in every module, as when it shows a warning.
            raise AttributeError(attribute)
        # A package mostly hands on its modules' names, and one that is loaded may have it already.
        for part in [part for part in vars(module).values() if isinstance(part, ModuleType)]:
            if getattr(vars(part).get(attribute), "__module__", None) == part.__name__:
                return vars(part)[attribute]
        del vars(module)["__getattr__"]
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load
    sys.modules[name] = module
    package, _, child = name.rpartition(".")
    if package:
        setattr(sys.modules[package], child, module)
