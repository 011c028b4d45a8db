"""Rasa replays a whole conversation several times a turn. A checkpoint stands in for all but its latest turns.

Stories pass over the turns that rules alone decided, and so may look a long way back. A checkpoint therefore keeps the
latest turns that they can see, however old.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from rasa.shared.core.constants import ACTION_LISTEN_NAME, ACTION_SESSION_START_NAME
from rasa.shared.core.events import ActionExecuted, ActiveLoop, Event, Restarted, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.slots import Slot
from rasa.shared.core.trackers import DialogueStateTracker

KEPT_TURNS = 6
SPARE_TURNS = 4


def cut(events: Sequence[Event]) -> int | None:
    """How many events a checkpoint should stand in for, once that would spare enough turns."""
    turns = _turns(events)
    if len(turns) < KEPT_TURNS + SPARE_TURNS:
        return None
    kept = {*turns[-KEPT_TURNS:], *_seen_by_stories(events)}
    return turns[-KEPT_TURNS].start if len(turns) - len(kept) >= SPARE_TURNS else None


def rebuilding(events: Sequence[Event], count: int, slots: Sequence[Slot]) -> list[Event]:
    """A few events that leave a tracker as the first `count` do, listening."""
    whole, short = DialogueStateTracker("", slots), DialogueStateTracker("", slots)

    def catch_up(position: int) -> None:
        for event in events[len(whole.events) : position]:
            whole.update(event)
        add(_differences(short, whole))

    def add(made_up: list[Event]) -> None:
        for event in made_up:
            event.timestamp = events[0].timestamp
            short.update(event)

    add([ActionExecuted(ACTION_SESSION_START_NAME), SessionStarted(), ActionExecuted(ACTION_LISTEN_NAME)])
    for turn in _seen_by_stories(events):
        if turn.start < count:
            catch_up(turn.start)
            for position in turn:
                short.update(events[position])
    catch_up(count)
    return list(short.events)


def _turns(events: Sequence[Event]) -> list[range]:
    starts = [i for i, event in enumerate(events) if isinstance(event, UserUttered)]
    return [range(*ends) for ends in pairwise([*starts, len(events)])]


def _seen_by_stories(events: Sequence[Event]) -> list[range]:
    """Each ends where the bot listened. What an earlier checkpoint made up after that is made up anew."""
    begun = max((i for i, event in enumerate(events) if isinstance(event, Restarted | SessionStarted)), default=0)
    seen = []
    for turn in _turns(events):
        actions = {i: event for i in turn if isinstance(event := events[i], ActionExecuted)}
        if turn.start > begun and not all(action.hide_rule_turn for action in actions.values()):
            listened = next((i + 1 for i, action in actions.items() if action.action_name == ACTION_LISTEN_NAME), None)
            seen.append(range(turn.start, listened or turn.stop))
    return seen[-KEPT_TURNS:]


def _differences(short: DialogueStateTracker, whole: DialogueStateTracker) -> list[Event]:
    values, loop = whole.current_slot_values(), whole.active_loop_name
    made_up: list[Event] = [SlotSet(name, value) for name, value in values.items() if value != short.get_slot(name)]
    if loop == short.active_loop_name:
        return made_up
    if loop is None:
        return [*made_up, ActiveLoop(None)]
    started, listened = (ActionExecuted(name, hide_rule_turn=True) for name in (loop, ACTION_LISTEN_NAME))
    return [*made_up, started, ActiveLoop(loop), listened]
