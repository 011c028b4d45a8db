"""Run a trained model's NLU on messages that belong to no conversation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.engine.constants import PLACEHOLDER_MESSAGE, PLACEHOLDER_TRACKER
from rasa.shared.core.slots import AnySlot
from rasa.shared.core.trackers import DialogueStateTracker

from maitre.language.values import MOST_CHARACTERS
from maitre.runtime.quick import load_model

SLOTS = ("party_size", "date", "time", "name", "phone", "reference")


def parse(model: Path, messages: Sequence[tuple[str, str | None]]) -> list[dict[str, Any]]:
    """Each message is a text, and the slot that was asked for."""
    metadata, runner = load_model(model)
    turns = []
    for text, asked in messages:
        tracker = DialogueStateTracker("", [AnySlot("requested_slot", [], initial_value=asked)])
        message = UserMessage()
        message.text = as_text(text[:MOST_CHARACTERS])  # The constructor would strip it, and so move the spans.
        inputs = {PLACEHOLDER_MESSAGE: [message], PLACEHOLDER_TRACKER: tracker}
        (parsed,) = runner.run(inputs, [metadata.nlu_target])[metadata.nlu_target]
        entities = [entity for entity in parsed.get("entities", []) if entity["entity"] in SLOTS]
        spans = [{"slot": entity["entity"], "start": entity["start"], "end": entity["end"]} for entity in entities]
        ranking = {intent["name"]: intent["confidence"] for intent in parsed.get("intent_ranking", [])}
        turns.append({"intent": parsed.get("intent")["name"], "ranking": ranking, "spans": spans})
    return turns


def as_text(text: str) -> str:
    """A guest's "/restart" or "/affirm" is no command. Spaces take the slashes' place, so that offsets hold."""
    return re.sub(r"^[\s/]+", lambda slashes: " " * len(slashes[0]), text)
