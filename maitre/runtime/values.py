"""The value grammars and the name tagger as a Rasa entity extractor."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from evaluation.metrics.encoder import SentenceEncoder, load_encoder
from maitre.language.tagger import Example, NameTagger
from maitre.language.values import read_values
from maitre.runtime.learner import Learner
from maitre.tasks.examples import OF_A_TASK


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class ValueReader(Learner, EntityExtractorMixin):
    def train(self, training_data: TrainingData) -> Resource:
        examples = [
            Example(
                m.get("text"), tuple((e["start"], e["end"]) for e in m.get("entities", []) if e["entity"] == "name")
            )
            for m in training_data.intent_examples
            if (m.get("metadata") or {}).get("example") != OF_A_TASK  # So a task changes no name that is found.
        ]
        lookups = {table["name"]: table["elements"] for table in training_data.lookup_tables}
        encoder = load_encoder()
        tagger = NameTagger.learn(sorted(examples, key=lambda example: example.text), lookups, encoder)
        return self._store({"weights": tagger.weights} if tagger else {}, encoder)

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        asked = tracker.get_slot("requested_slot") if tracker and "requested_slot" in tracker.slots else None
        for message in messages:
            found = [span.as_entity() for span in read_values(message.get("text") or "", asked, self._tagger)]
            entities = [*message.get("entities", []), *self.add_extractor_name(found)]
            message.set("entities", entities, add_to_output=True)
        return messages

    def _restore(self, arrays: Mapping[str, np.ndarray], encoder: SentenceEncoder | None) -> None:
        self._tagger = NameTagger(arrays["weights"], encoder) if arrays else None
