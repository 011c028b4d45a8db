"""Rasa replays a whole conversation several times a turn. A checkpoint stands in for all but its latest turns."""

from __future__ import annotations

from collections.abc import Sequence

from rasa.shared.core.constants import ACTION_LISTEN_NAME, ACTION_SESSION_START_NAME
from rasa.shared.core.events import ActionExecuted, ActiveLoop, Event, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.slots import Slot
from rasa.shared.core.trackers import DialogueStateTracker

KEPT_TURNS = 6


def cut(events: Sequence[Event]) -> int | None:
    """How many events a checkpoint should stand in for, once the live tracker has twice the turns that it needs."""
    turns = [i for i, event in enumerate(events) if isinstance(event, UserUttered)]
    return turns[-KEPT_TURNS] if len(turns) >= 2 * KEPT_TURNS else None


def rebuilding(events: Sequence[Event], slots: Sequence[Slot]) -> list[Event]:
    """A few events that leave a tracker as these do, listening."""
    then = DialogueStateTracker.from_events("", list(events), slots)
    state: list[Event] = [ActionExecuted(ACTION_SESSION_START_NAME), SessionStarted()]
    state += [SlotSet(slot.name, slot.value) for slot in then.slots.values() if slot.value != slot.initial_value]
    if then.active_loop_name:
        state += [ActionExecuted(then.active_loop_name), ActiveLoop(then.active_loop_name)]
    state.append(ActionExecuted(ACTION_LISTEN_NAME))
    for event in state:
        event.timestamp = events[0].timestamp
    return state
