"""Evaluate any bot from its logs: questionnaires, task success, costs, PARADISE, and metrics of its replies.

The names in `__all__` are the public interface. Every submodule is private.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from evaluation.coding.sheet import write_coding_sheet
    from evaluation.corpus import Corpus
    from evaluation.errors import InputError, NotEnoughData
    from evaluation.paradise.fit import fit_paradise
    from evaluation.paradise.kappa import kappa
    from evaluation.paradise.keys import kappa_from_keys
    from evaluation.paradise.model import ParadiseModel
    from evaluation.questionnaires.instruments import score_answers
    from evaluation.questionnaires.survey import Survey
    from evaluation.readers.logs import read_logs
    from evaluation.readers.survey import read_survey
    from evaluation.report.evaluating import Report, evaluate
    from evaluation.satisfaction.predicting import predict_satisfaction
    from evaluation.satisfaction.result import PredictedSatisfaction
    from evaluation.scoring.scoring import ReplyScores, score_replies
    from evaluation.scoring.validating import Validation, validate_metrics

__all__ = [
    "Corpus",
    "InputError",
    "NotEnoughData",
    "ParadiseModel",
    "PredictedSatisfaction",
    "ReplyScores",
    "Report",
    "Survey",
    "Validation",
    "evaluate",
    "fit_paradise",
    "kappa",
    "kappa_from_keys",
    "predict_satisfaction",
    "read_logs",
    "read_survey",
    "score_answers",
    "score_replies",
    "validate_metrics",
    "write_coding_sheet",
]

# Imported on first use, so that the bot and `maitre --help` don't wait for pandas and statsmodels.
_MODULES = {
    "Corpus": "corpus",
    "InputError": "errors",
    "NotEnoughData": "errors",
    "ParadiseModel": "paradise.model",
    "PredictedSatisfaction": "satisfaction.result",
    "ReplyScores": "scoring.scoring",
    "Report": "report.evaluating",
    "Survey": "questionnaires.survey",
    "Validation": "scoring.validating",
    "evaluate": "report.evaluating",
    "fit_paradise": "paradise.fit",
    "kappa": "paradise.kappa",
    "kappa_from_keys": "paradise.keys",
    "predict_satisfaction": "satisfaction.predicting",
    "read_logs": "readers.logs",
    "read_survey": "readers.survey",
    "score_answers": "questionnaires.instruments",
    "score_replies": "scoring.scoring",
    "validate_metrics": "scoring.validating",
    "write_coding_sheet": "coding.sheet",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'evaluation' has no attribute {name!r}")
    return getattr(import_module(f"evaluation.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
