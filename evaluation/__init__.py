"""Evaluate any bot from its logs: questionnaires, task success, costs and PARADISE.

The names in `__all__` are the public interface. Every submodule is private.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from evaluation.corpus import Corpus
    from evaluation.errors import InputError, NotEnoughData
    from evaluation.paradise.fit import fit_paradise
    from evaluation.paradise.kappa import kappa
    from evaluation.paradise.model import ParadiseModel
    from evaluation.questionnaires.instruments import score_answers
    from evaluation.readers.logs import read_logs

__all__ = [
    "Corpus",
    "InputError",
    "NotEnoughData",
    "ParadiseModel",
    "fit_paradise",
    "kappa",
    "read_logs",
    "score_answers",
]

# Imported on first use, so that the bot and `maitre --help` don't wait for pandas and statsmodels.
_MODULES = {
    "Corpus": "corpus",
    "InputError": "errors",
    "NotEnoughData": "errors",
    "ParadiseModel": "paradise.model",
    "fit_paradise": "paradise.fit",
    "kappa": "paradise.kappa",
    "read_logs": "readers.logs",
    "score_answers": "questionnaires.instruments",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'evaluation' has no attribute {name!r}")
    return getattr(import_module(f"evaluation.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
