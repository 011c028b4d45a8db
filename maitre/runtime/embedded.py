"""Rasa's processor and the SDK's actions in this process, as a `Bot`."""

from __future__ import annotations

import copy
import logging
import uuid
from itertools import takewhile
from pathlib import Path
from typing import Any

from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.core.lock_store import InMemoryLockStore
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from evaluation.bots import Reply, TurnFailed
from evaluation.study.log import ConversationLog
from maitre.actions.current import current_house, serving
from maitre.actions.house import House
from maitre.actions.slots import restaurant_slots
from maitre.actions.trouble import how_things_stand
from maitre.booking.draft import Notice
from maitre.database.failures import report_failure
from maitre.runtime.in_process import InProcessActions, Watcher, crashed
from maitre.runtime.parsing import as_text
from maitre.runtime.quick import QuickProcessor, read_events
from maitre.runtime.store import RecordingTrackerStore
from maitre.runtime.tracker import LiveTracker

CHANNEL = "web"

logger = logging.getLogger(__name__)


class LiveStore(RecordingTrackerStore):
    """Its trackers are never replaced from outside, so one that lacks the latest stored event has been overtaken."""

    appends_only = True

    def init_tracker(self, sender_id: str) -> DialogueStateTracker:
        return LiveTracker(sender_id, self.domain.slots)

    def open_chat(self, log: ConversationLog, channel: str) -> None:
        log.existing()

    def revive(self, sender: str, stored: list[dict[str, Any]]) -> DialogueStateTracker:
        tracker = LiveTracker.from_events(sender, read_events(stored), self.domain.slots)
        tracker.stored = stored
        return tracker


class GuestProcessor(QuickProcessor):
    async def parse_message(
        self, message: UserMessage, tracker: DialogueStateTracker | None = None, only_output_properties: bool = True
    ) -> dict[str, Any]:
        plain = copy.copy(message)
        plain.text = as_text(message.text)
        return {**await super().parse_message(plain, tracker, only_output_properties), "text": message.text}

    async def save_tracker(self, tracker: DialogueStateTracker) -> None:
        """A project's own action may have crashed, or no rule may have spoken. The guest still gets an answer."""
        turn = takewhile(lambda event: not isinstance(event, UserUttered), reversed(tracker.events))
        if crashed.get() or not any(isinstance(event, BotUttered) for event in turn):
            tracker.update(BotUttered(self.explain_trouble(tracker.sender_id)), self.domain)
        await super().save_tracker(tracker)

    def explain_trouble(self, sender: str) -> str:
        return self.word(how_things_stand(sender), current_house())["text"]

    def word(self, notice: Notice, house: House) -> dict[str, Any]:
        """A response of the domain's, outside any tracker."""
        slots = {slot.name: slot.initial_value for slot in self.domain.slots} | restaurant_slots(house.restaurant)
        message = self.nlg.generate_from_slots(f"utter_{notice.name}", slots, CHANNEL, **notice.values)
        return {key: message[key] for key in ("text", "buttons") if key in message}


class EmbeddedBot:
    """The caller stores a conversation before its first message, and must not send its messages concurrently."""

    def __init__(self, model: Path, project: Path, house: House, watcher: Watcher = lambda *_: None) -> None:
        self._house = house
        # Not through Rasa's Agent, which swallows a failed save and answers a failed read with a blank chat.
        store = LiveStore(database=house.database)
        generator = TemplatedNaturalLanguageGenerator({})
        actions = InProcessActions(project, watcher)
        self._processor = GuestProcessor(model, store, InMemoryLockStore(), generator, actions)
        store.domain, generator.responses = self._processor.domain, self._processor.domain.responses
        _ = house.panel  # Built now, so that the first guest doesn't wait for it.

    def domain(self) -> dict[str, Any]:
        """As Rasa's `/domain` route gives it."""
        return self._processor.domain.as_dict()

    def greeting(self) -> dict[str, Any]:
        return self._processor.word(Notice("greet"), self._house)

    async def reply(self, sender: str, text: str, *, message_id: str | None = None) -> Reply:
        message = UserMessage(
            text, CollectingOutputChannel(), sender, input_channel=CHANNEL, message_id=message_id or uuid.uuid4().hex
        )
        token = serving.set(self._house)
        crashed.set(False)
        try:
            await self._processor.handle_message(message)
            with self._house.database.read() as connection:
                return ConversationLog(connection, sender).turns(message_id=message.message_id)[0].reply
        except Exception as error:
            report_failure(logger, "A turn", error)
            raise TurnFailed(self._processor.explain_trouble(sender)) from error
        finally:
            serving.reset(token)
