"""Rasa's processor, less the work that changes no event. All that leans on Rasa's private names is in this module.

On every call of a custom action, Rasa checks its own JSON Schema for mistakes. For every event that it reads, it
searches the event classes. And it copies slots and events for debug logs that nobody prints. Forms and slot extraction
build their own actions, so each needs a subclass.
"""

from __future__ import annotations

import functools
import json
import logging
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jsonschema.validators import validator_for
from rasa.core.actions.action import Action, ActionExtractSlots, RemoteAction, action_for_name_or_text
from rasa.core.actions.forms import FormAction
from rasa.core.channels.channel import OutputChannel
from rasa.core.nlg import NaturalLanguageGenerator
from rasa.core.policies.policy import PolicyPrediction
from rasa.core.processor import MessageProcessor
from rasa.engine.loader import load_predict_graph_runner
from rasa.engine.runner.interface import GraphRunner
from rasa.engine.storage.local_model_storage import MODEL_ARCHIVE_METADATA_FILE, LocalModelStorage
from rasa.engine.storage.storage import ModelMetadata
from rasa.shared.core.constants import ACTION_EXTRACT_SLOTS, ACTION_LISTEN_NAME, REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActionExecutionRejected, BotUttered, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException
from rasa.utils.endpoints import ClientResponseError, EndpointConfig

from maitre.runtime.graph import DirectRunner
from maitre.runtime.in_process import InProcessActions

SCHEMA = RemoteAction.action_response_format_spec()
VALIDATOR = validator_for(SCHEMA)(SCHEMA)

logger = logging.getLogger(__name__)
_event_class = functools.cache(Event.resolve_by_type)


def read_events(stored: Iterable[dict[str, Any]]) -> list[Event]:
    return [_event_class(event["event"])._from_parameters(event) for event in stored]


def load_model(model: Path) -> tuple[ModelMetadata, GraphRunner]:
    with tempfile.TemporaryDirectory() as folder:
        return load_predict_graph_runner(Path(folder), model, _PredictingStorage, DirectRunner)


class _PredictingStorage(LocalModelStorage):
    @staticmethod
    def _load_metadata(directory: Path) -> ModelMetadata:
        """Less the training graph, whose classes import TensorFlow."""
        stored = json.loads((directory / MODEL_ARCHIVE_METADATA_FILE).read_bytes())
        return ModelMetadata.from_dict(stored | {"train_schema": {"nodes": {}}})


class QuickProcessor(MessageProcessor):
    @staticmethod
    def _load_model(model_path: Path) -> tuple[str, ModelMetadata, GraphRunner]:
        return model_path.name, *load_model(model_path)

    @staticmethod
    def _log_slots(tracker: DialogueStateTracker) -> None:
        pass

    def _check_for_unseen_features(self, parse_data: dict[str, Any]) -> None:
        """Training has warned of these already."""

    async def _update_tracker_session(self, tracker: DialogueStateTracker, *turn: Any) -> None:
        is_listening = tracker.events and getattr(tracker.events[-1], "action_name", None) == ACTION_LISTEN_NAME
        if not is_listening or self._has_session_expired(tracker):
            await super()._update_tracker_session(tracker, *turn)

    def _log_action_on_tracker(
        self, tracker: DialogueStateTracker, action: Action, events: list[Event] | None, prediction: PolicyPrediction
    ) -> None:
        if not any(isinstance(event, ActionExecutionRejected) for event in events or ()):
            tracker.update_with_events(prediction.events, self.domain)
            tracker.update(action.event_for_successful_execution(prediction))
        tracker.update_with_events(events or [], self.domain)

    def predict_next_with_tracker_if_should(self, tracker: DialogueStateTracker) -> tuple[Action, PolicyPrediction]:
        action, prediction = super().predict_next_with_tracker_if_should(tracker)
        return _quickened(action, self.action_endpoint), prediction

    async def run_action_extract_slots(
        self, output_channel: OutputChannel, tracker: DialogueStateTracker
    ) -> DialogueStateTracker:
        action = _named(ACTION_EXTRACT_SLOTS, self.domain, self.action_endpoint)
        events = await action.run(output_channel, self.nlg, tracker, self.domain)
        await self._send_bot_messages(events, tracker, output_channel)
        tracker.update_with_events(events, self.domain)
        return tracker


class _CustomAction(RemoteAction):
    async def run(
        self,
        output_channel: OutputChannel,
        nlg: NaturalLanguageGenerator,
        tracker: DialogueStateTracker,
        domain: Domain,
    ) -> list[Event]:
        """A project's own action is held against the schema on each call. Ours are, by stock Rasa, in the tests."""
        endpoint = self.action_endpoint
        if not (isinstance(endpoint, InProcessActions) and endpoint.is_built_in(self.name())):
            return await super().run(output_channel, nlg, tracker, domain)
        answer = await endpoint.request(json=self._action_call_format(tracker, domain))
        said = await self._utter_responses(answer["responses"], output_channel, nlg, tracker)
        return [*said, *read_events(answer["events"])]

    def _validate_action_result(self, result: dict[str, Any]) -> bool:
        return VALIDATOR.is_valid(result) or super()._validate_action_result(result)  # Rasa words the error.


class _Extraction(ActionExtractSlots):
    async def _run_custom_action(self, custom_action: str, *turn: Any) -> list[Event]:
        try:
            events = await _CustomAction(custom_action, self._action_endpoint).run(*turn)
        except (RasaException, ClientResponseError) as error:
            logger.warning("The slot mapping %s failed, and filled no slot: %s", custom_action, error)
            return []
        return [event for event in events if isinstance(event, SlotSet | BotUttered)]


class _Form(FormAction):
    async def activate(
        self,
        output_channel: OutputChannel,
        nlg: NaturalLanguageGenerator,
        tracker: DialogueStateTracker,
        domain: Domain,
    ) -> list[Event]:
        extraction = _named(ACTION_EXTRACT_SLOTS, domain, self.action_endpoint)
        extracted = await extraction.run(output_channel, nlg, tracker, domain)
        tracker.update_with_events(extracted, domain)
        values = {slot: tracker.get_slot(slot) for slot in self.required_slots(domain)}
        filled = {slot: value for slot, value in values.items() if value is not None}
        validated = await self.validate_slots(filled, tracker, domain, output_channel, nlg)
        settled = {event.key for event in validated if isinstance(event, SlotSet)}
        return validated + [event for event in extracted if isinstance(event, SlotSet) and event.key not in settled]

    async def _validate_if_required(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        output_channel: OutputChannel,
        nlg: NaturalLanguageGenerator,
    ) -> list[Event]:
        is_an_answer = tracker.latest_action_name == ACTION_LISTEN_NAME and not tracker.is_active_loop_interrupted
        if is_an_answer or not tracker.active_loop:
            return await self.validate(tracker, domain, output_channel, nlg)
        return await self.validate_slots({}, tracker, domain, output_channel, nlg)

    def _temporary_tracker(
        self, current_tracker: DialogueStateTracker, additional_events: list[Event], domain: Domain
    ) -> DialogueStateTracker:
        if current_tracker.idx_after_latest_restart():
            return super()._temporary_tracker(current_tracker, additional_events, domain)
        tracker, asking = current_tracker.copy(), SlotSet(REQUESTED_SLOT, self.get_slot_to_fill(current_tracker))
        for event in (asking, ActionExecuted(self.name()), *additional_events):
            tracker.update(event)
        return tracker

    async def validate_slots(
        self,
        slot_candidates: dict[str, Any],
        tracker: DialogueStateTracker,
        domain: Domain,
        output_channel: OutputChannel,
        nlg: NaturalLanguageGenerator,
    ) -> list[Event]:
        validator = _CustomAction(f"validate_{self.name()}", self.action_endpoint)
        if validator.name() not in domain.action_names_or_texts:
            return []
        proposed: list[Event] = [SlotSet(*candidate) for candidate in slot_candidates.items()]
        return await validator.run(output_channel, nlg, self._temporary_tracker(tracker, proposed, domain), domain)

    async def _ask_for_slot(
        self,
        domain: Domain,
        nlg: NaturalLanguageGenerator,
        output_channel: OutputChannel,
        slot_name: str,
        tracker: DialogueStateTracker,
    ) -> list[Event]:
        name = self._name_of_utterance(domain, slot_name)
        return (
            await _named(name, domain, self.action_endpoint).run(output_channel, nlg, tracker, domain) if name else []
        )


def _named(name: str, domain: Domain, endpoint: EndpointConfig | None) -> Action:
    return _quickened(action_for_name_or_text(name, domain, endpoint), endpoint)


def _quickened(action: Action, endpoint: EndpointConfig | None) -> Action:
    if type(action) is ActionExtractSlots:
        return _Extraction(endpoint)
    if type(action) is FormAction:
        return _Form(action.name(), endpoint)
    return _CustomAction(action.name(), endpoint) if type(action) is RemoteAction else action
