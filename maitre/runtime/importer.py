"""A project's own domain, data and tasks, laid over the built-in bot's, so that an upgrade reaches it."""

from __future__ import annotations

import copy
import functools
from pathlib import Path
from typing import Any

from rasa.shared.core.constants import DEFAULT_INTENTS
from rasa.shared.core.domain import Domain
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.io import read_model_configuration

from evaluation.errors import InputError
from maitre.bundle import BUNDLE, FOR_TASKS
from maitre.tasks.examples import OF_A_TASK, examples_of
from maitre.tasks.loading import load_tasks, place_of

MOVES_OF_TASKS = ["task", "respond_and_task"]


class Importer(RasaFileImporter):
    """With `built_in: false`, the project holds the whole bot itself, as Maitre's checkout does."""

    def __init__(
        self,
        config_file: str | None = None,
        domain_path: str | None = None,
        training_data_paths: list[str] | str | None = None,
        built_in: bool = True,
    ) -> None:
        self._built_in, self._tasks = built_in, load_tasks(Path(config_file or "config.yml").parent)
        paths = [training_data_paths] if isinstance(training_data_paths, str | Path) else training_data_paths or []
        added = [BUNDLE / "data"] * built_in + [FOR_TASKS / "rules.yml"] * bool(self._tasks)
        super().__init__(config_file, domain_path, [str(path) for path in (*added, *paths) if path])

    def get_config(self) -> dict[str, Any]:
        """A project needs a pipeline or policies only to have others than the built-in ones."""
        own = {key: value for key, value in super().get_config().items() if value is not None}
        return read_model_configuration(BUNDLE / "config.yml") | own if self._built_in else own

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        examples = [
            Message.build(text, task.name, example_metadata=OF_A_TASK)
            for task in self._tasks
            for text in examples_of(task)
        ]
        data = super().get_nlu_data(language)
        return data.merge(TrainingData(examples)) if examples else data

    def get_domain(self) -> Domain:
        return self._domain

    @functools.cached_property
    def _domain(self) -> Domain:
        """Rasa's own importer would only warn of a faulty domain, and train without it."""
        own = Domain.load(self._domain_path) if self._domain_path else Domain.empty()
        if not self._built_in and (own.is_empty() or not self._tasks):
            return own
        whole = (Domain.load(BUNDLE / "domain.yml") if self._built_in else own).as_dict()
        if self._tasks:
            whole = _merged(whole, Domain.load(FOR_TASKS / "domain.yml").as_dict())
            whole["slots"]["move"]["values"] += MOVES_OF_TASKS
        if self._built_in:
            self._refuse_clashes(whole, own.as_dict())
            whole = _merged(whole, own.as_dict())
        # So that `requested_slot` names a slot of the domain's. The answers themselves are kept in `job`.
        asked = {key: {"type": "any", "mappings": [{"type": "custom"}]} for task in self._tasks for key in task.asks}
        whole["slots"] |= {key: slot for key, slot in asked.items() if key not in whole["slots"]}
        taken = {*map(_name, whole["intents"]), *DEFAULT_INTENTS, "booking", "change", "cancellation", "question"}
        for task in self._tasks:
            if task.name in taken:
                raise InputError(f'{place_of(task)}: the bot has an intent or task "{task.name}" already. Rename it.')
        return Domain.from_dict(whole | {"intents": [*whole["intents"], *(task.name for task in self._tasks)]})

    def _refuse_clashes(self, built_in: dict[str, Any], own: dict[str, Any]) -> None:
        """`rasa interactive` writes the built-in ones out again, which changes nothing."""
        for section, part in (("slots", "mappings"), ("forms", "required_slots")):
            for name, given in (own.get(section) or {}).items():
                if name in built_in[section] and given.get(part) != built_in[section][name][part]:
                    raise InputError(f'{self._domain_path}, "{section}": the booking uses "{name}". Rename yours.')


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """A response of the same name takes the other's place, which is how a project rewords the bot."""
    merged = copy.deepcopy(under)
    for section in ("slots", "forms"):
        merged[section] = (over.get(section) or {}) | merged.get(section, {})
    merged["responses"] = merged["responses"] | (over.get("responses") or {})
    for section in ("intents", "entities", "actions"):
        had = set(map(_name, merged[section]))
        merged[section] += [entry for entry in over.get(section) or () if _name(entry) not in had]
    return merged


def _name(entry: str | dict[str, Any]) -> str:
    return entry if isinstance(entry, str) else next(iter(entry))
