"""Intents by logistic regression on the sentence encoder's vector and character n-grams."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Any

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier as RasaIntentClassifier
from rasa.shared.exceptions import RasaException
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from scipy import sparse, special
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from evaluation.metrics import encoder as encoder_module
from evaluation.metrics.encoder import SentenceEncoder, load_encoder
from maitre.language.values import MOST_CHARACTERS

RANKING_LENGTH = 5


def classifier_fingerprint() -> str:
    """Rasa's training cache sees this class, but neither the code that it calls nor the encoder."""
    encoder = load_encoder()
    code = Path(__file__).read_bytes() + Path(encoder_module.__file__).read_bytes()
    return hashlib.sha256(code).hexdigest() + (encoder.identity if encoder else "")


def _grams(**fitted: Any) -> TfidfVectorizer:
    return TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True, **fitted)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class IntentClassifier(GraphComponent, RasaIntentClassifier):
    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource
        self._encoder: SentenceEncoder | None = None
        self._grams = _grams()
        self._intents: list[str] = []
        self._weights = self._intercepts = np.empty(0)

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"C": 30.0}

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return classifier_fingerprint()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> IntentClassifier:
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> IntentClassifier:
        loaded = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder, np.load(folder / "arrays.npz") as arrays:
            saved = json.loads((folder / "names.json").read_text("utf-8"))
            loaded._intents, loaded._grams = saved["intents"], _grams(vocabulary=saved["grams"])
            loaded._grams.idf_, loaded._weights, loaded._intercepts = (arrays[n] for n in ("idf", "weights", "bias"))
        if saved["encoder"]:
            loaded._encoder = load_encoder()
            if not loaded._encoder or loaded._encoder.identity != saved["encoder"]:
                raise RasaException("This model needs a sentence encoder that is not at hand. Run `rasa train` again.")
        return loaded

    def train(self, training_data: TrainingData) -> Resource:
        texts = [example.get("text") for example in training_data.intent_examples]
        labels = [example.get("intent") for example in training_data.intent_examples]
        if len(set(labels)) < 2:
            raise RasaException("The intent classifier needs examples of at least two intents.")
        self._encoder, self._grams = load_encoder(), _grams().fit(texts)
        model = LogisticRegression(C=self._config["C"], class_weight="balanced", max_iter=1000)
        model.fit(self._features(texts), labels)
        weights, bias = model.coef_, model.intercept_
        if len(model.classes_) == 2:  # scikit-learn then keeps one row, for the second class.
            weights, bias = np.vstack([0 * weights, weights]), np.append(0, bias)
        names = {
            "intents": model.classes_.tolist(),
            "grams": self._grams.get_feature_names_out().tolist(),
            "encoder": self._encoder and self._encoder.identity,
        }
        with self._storage.write_to(self._resource) as folder:
            np.savez(folder / "arrays.npz", idf=self._grams.idf_, weights=weights.T.copy(), bias=bias)
            (folder / "names.json").write_text(json.dumps(names), "utf-8")
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            text = (message.get("text") or "")[:MOST_CHARACTERS]
            if not text.strip():  # FallbackClassifier needs an intent to turn down.
                message.set("intent", {"name": None, "confidence": 0.0}, add_to_output=True)
                continue
            chances = special.softmax((self._features([text]) @ self._weights)[0] + self._intercepts)
            best = np.argsort(-chances)[:RANKING_LENGTH]
            ranking = [{"name": self._intents[i], "confidence": float(chances[i])} for i in best]
            message.set("intent", ranking[0], add_to_output=True)
            message.set("intent_ranking", ranking, add_to_output=True)
        return messages

    def _features(self, texts: list[str]) -> sparse.csr_matrix:
        grams = self._grams.transform(texts)
        return sparse.hstack([grams, self._encoder.encode(texts)], format="csr") if self._encoder else grams
