"""A tracker that answers as Rasa's does, without going through every event for each action."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from itertools import islice
from typing import Any

from rasa.shared.core.domain import Domain, State
from rasa.shared.core.events import (
    ActionExecuted,
    ActiveLoop,
    BotUttered,
    DefinePrevUserUtteredFeaturization,
    SlotSet,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity

NO_FOLLOW_UP = (SlotSet, BotUttered, ActiveLoop, DefinePrevUserUtteredFeaturization)


class LiveTracker(DialogueStateTracker):
    stored: Sequence[dict[str, Any]] = ()  # its first events, as the database has them

    def copy(self) -> DialogueStateTracker:
        latest = next((event for event in reversed(self.events) if type(event) not in NO_FOLLOW_UP), None)
        if not isinstance(latest, ActionExecuted | UserUttered):
            return super().copy()  # The processor may have cleared a follow-up, which only a replay brings back.
        twin = copy.copy(self)
        twin.events, twin.active_loop = self.events.copy(), copy.copy(self.active_loop)
        twin.slots = {name: copy.copy(slot) for name, slot in self.slots.items()}
        twin.model_id = twin.assistant_id = None
        return twin

    def current_state(self, event_verbosity: EventVerbosity = EventVerbosity.NONE) -> dict[str, Any]:
        if event_verbosity is not EventVerbosity.ALL:
            return super().current_state(event_verbosity)
        new = [event.as_dict() for event in islice(self.events, len(self.stored), None)]
        return super().current_state() | {"events": [*self.stored, *new]}

    def past_states(self, domain: Domain, *args: Any, **kwargs: Any) -> list[State]:
        """A policy sees neither the bot's words nor most slots."""
        seen = DialogueStateTracker(self.sender_id, [s for s in self.slots.values() if s.influence_conversation])
        seen.events.extend(
            event
            for event in self.events
            if (event.key in seen.slots if type(event) is SlotSet else type(event) is not BotUttered)
        )
        return seen.past_states(domain, *args, **kwargs)
