"""A tracker that answers as Rasa's does, without going through every event for each action."""

from __future__ import annotations

import copy
import functools
from collections.abc import Sequence
from itertools import islice
from typing import Any

from rasa.shared.core.domain import Domain, State
from rasa.shared.core.events import (
    ActionExecuted,
    ActiveLoop,
    BotUttered,
    DefinePrevUserUtteredFeaturization,
    Event,
    SlotSet,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity, TrackerActiveLoop

NO_FOLLOW_UP = (SlotSet, BotUttered, ActiveLoop, DefinePrevUserUtteredFeaturization)


class _Seen(DialogueStateTracker):
    stands_for = 0  # events of the whole tracker

    @functools.cached_property
    def _applied(self) -> list[Event]:
        return super().applied_events()

    def applied_events(self) -> list[Event]:
        return self._applied


class LiveTracker(DialogueStateTracker):
    stored: Sequence[dict[str, Any]] = ()  # its first events, as the database has them
    _seen: _Seen | None = None
    active_loop: TrackerActiveLoop | None

    def copy(self) -> DialogueStateTracker:
        latest = next((event for event in reversed(self.events) if type(event) not in NO_FOLLOW_UP), None)
        if not isinstance(latest, ActionExecuted | UserUttered):
            return super().copy()  # The processor may have cleared a follow-up, which only a replay brings back.
        twin = _shallow_copy(self)
        twin.events, twin.active_loop = self.events.copy(), copy.copy(self.active_loop)
        twin.slots = {name: _shallow_copy(slot) for name, slot in self.slots.items()}
        twin.model_id = twin.assistant_id = None
        return twin

    def current_state(self, event_verbosity: EventVerbosity = EventVerbosity.NONE) -> dict[str, Any]:
        if event_verbosity is not EventVerbosity.ALL:
            return super().current_state(event_verbosity)
        new = [event.as_dict() for event in islice(self.events, len(self.stored), None)]
        loop, self.active_loop = self.active_loop, None  # Rasa would copy the whole message that started it.
        try:
            state = super().current_state()
        finally:
            self.active_loop = loop
        return state | {"events": [*self.stored, *new], "active_loop": dict(vars(loop)) if loop else {}}

    def past_states(self, domain: Domain, *args: Any, **kwargs: Any) -> list[State]:
        """A policy sees neither the bot's words nor most slots, and each asks for the same events."""
        if self._seen is None or self._seen.stands_for != len(self.events):
            seen = _Seen(self.sender_id, [slot for slot in self.slots.values() if slot.influence_conversation])
            seen.stands_for, self._seen = len(self.events), seen
            seen.events.extend(
                event
                for event in self.events
                if (event.key in seen.slots if type(event) is SlotSet else type(event) is not BotUttered)
            )
        return self._seen.past_states(domain, *args, **kwargs)


def _shallow_copy(thing: Any) -> Any:
    """In a fifth of the time of `copy.copy`."""
    twin = object.__new__(type(thing))
    vars(twin).update(vars(thing))
    return twin
