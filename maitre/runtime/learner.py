"""What the two trained components share: a few arrays on disk, and the sentence encoder that they were made with."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.exceptions import RasaException

from evaluation.metrics import encoder as encoder_module
from evaluation.metrics.encoder import SentenceEncoder, load_encoder
from maitre import language

LEARNING_CODE = (
    "intents.py", "grams.py", "regression.py", "tagger.py", "references.py", "words.py", "slips.py",
    "everyday_words.txt",
)  # fmt: skip
Self = TypeVar("Self", bound="Learner")


def learning_fingerprint() -> str:
    """Rasa's training cache sees a component's class, but neither the code that it calls nor the encoder."""
    encoder = load_encoder()
    files = [
        Path(__file__),
        Path(encoder_module.__file__),
        *(Path(language.__file__).with_name(n) for n in LEARNING_CODE),
    ]
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest() + (encoder.identity if encoder else "")


class Learner(GraphComponent, ABC):
    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource

    @abstractmethod
    def _restore(self, arrays: Mapping[str, np.ndarray], encoder: SentenceEncoder | None) -> None: ...

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return learning_fingerprint()

    @classmethod
    def create(
        cls: type[Self],
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> Self:
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls: type[Self],
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> Self:
        with model_storage.read_from(resource) as folder, np.load(folder / "arrays.npz") as stored:
            arrays = dict(stored)
        identity = str(arrays.pop("encoder"))
        encoder = load_encoder() if identity else None
        if identity and (encoder is None or encoder.identity != identity):
            raise RasaException("This model needs a sentence encoder that is not at hand. Run `rasa train` again.")
        loaded = cls(config, model_storage, resource)
        loaded._restore(arrays, encoder)
        return loaded

    def _store(self, arrays: Mapping[str, np.ndarray], encoder: SentenceEncoder | None) -> Resource:
        self._restore(arrays, encoder)
        with self._storage.write_to(self._resource) as folder:
            np.savez(folder / "arrays.npz", encoder=encoder.identity if encoder else "", **arrays)
        return self._resource
