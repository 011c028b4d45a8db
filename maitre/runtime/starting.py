"""Put off importing the parts of Rasa that a turn never uses. They still load, unchanged, if anything asks for them."""

from __future__ import annotations

import importlib.util
import sys
from typing import Any

# Every policy imports this for the sake of TED and DIET, and it imports TensorFlow.
UNUSED = ("rasa.utils.train_utils",)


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
        del vars(module)["__getattr__"]
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load
    sys.modules[name] = module
    package, _, child = name.rpartition(".")
    if package:
        setattr(sys.modules[package], child, module)
