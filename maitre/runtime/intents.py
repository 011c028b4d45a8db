"""The intent model as a Rasa classifier."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier as RasaIntentClassifier
from rasa.shared.exceptions import RasaException
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from evaluation.metrics.encoder import SentenceEncoder, load_encoder
from maitre.language.intents import IntentModel
from maitre.language.values import MOST_CHARACTERS
from maitre.runtime.learner import Learner

RANKING_LENGTH = 5
OUT_OF_SCOPE = "out_of_scope"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class IntentClassifier(Learner, RasaIntentClassifier):
    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"C": 30.0, "out_of_scope_threshold": 1.0}

    def train(self, training_data: TrainingData) -> Resource:
        texts = [example.get("text") for example in training_data.intent_examples]
        labels = [example.get("intent") for example in training_data.intent_examples]
        if len(set(labels)) < 2:
            raise RasaException("The intent classifier needs examples of at least two intents.")
        encoder = load_encoder()
        return self._store(IntentModel.learn(texts, labels, encoder, self._config["C"]).as_arrays(), encoder)

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            text = (message.get("text") or "")[:MOST_CHARACTERS]
            ranked = self._model.rank(text) if text.strip() else [("nlu_fallback", 0.0)]
            # No examples can cover all that is out of scope, so it needn't be the likeliest intent to be chosen.
            ranked.sort(
                key=lambda pair: not (pair[0] == OUT_OF_SCOPE and pair[1] >= self._config["out_of_scope_threshold"])
            )
            ranking = [{"name": name, "confidence": chance} for name, chance in ranked[:RANKING_LENGTH]]
            message.set("intent", ranking[0], add_to_output=True)
            message.set("intent_ranking", ranking, add_to_output=True)
        return messages

    def _restore(self, arrays: Mapping[str, np.ndarray], encoder: SentenceEncoder | None) -> None:
        self._model = IntentModel.from_arrays(arrays, encoder)
