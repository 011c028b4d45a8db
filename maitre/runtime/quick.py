"""Rasa's processor, less one cost: on every call of a custom action, Rasa checks its own JSON Schema for mistakes.

That is four fifths of a turn. An action's answer is still held against the schema. Forms and slot extraction build
their own actions, so each needs a subclass, and all that leans on Rasa's private names is in this module.
"""

from __future__ import annotations

import logging
from typing import Any

from jsonschema.validators import validator_for
from rasa.core.actions.action import Action, ActionExtractSlots, RemoteAction, action_for_name_or_text
from rasa.core.actions.forms import FormAction
from rasa.core.channels.channel import OutputChannel
from rasa.core.nlg import NaturalLanguageGenerator
from rasa.core.policies.policy import PolicyPrediction
from rasa.core.processor import MessageProcessor
from rasa.shared.core.constants import ACTION_EXTRACT_SLOTS
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException
from rasa.utils.endpoints import ClientResponseError, EndpointConfig

SCHEMA = RemoteAction.action_response_format_spec()
VALIDATOR = validator_for(SCHEMA)(SCHEMA)

logger = logging.getLogger(__name__)


class QuickProcessor(MessageProcessor):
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
