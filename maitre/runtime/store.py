"""A tracker store that also records each turn for evaluation, on whatever channel it came."""

from __future__ import annotations

import json
import uuid
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from rasa.core.brokers.broker import EventBroker
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered, Event, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from sqlalchemy.engine import Connection

from evaluation.bots import Reply
from evaluation.study.log import ConversationLog, Turn
from evaluation.study.terms import SHOWN, cost_tags
from maitre import settings
from maitre.database.connection import Database
from maitre.database.tables import checkpoints, events
from maitre.runtime.checkpoints import cut, rebuilding

# Each turn runs these, and building a statement costs more than running it.
_ITS_EVENTS = events.c.sender_id == sa.bindparam("sender")
_LATEST = sa.select(events.c.data).where(_ITS_EVENTS).order_by(events.c.id.desc()).limit(1)
_AFTER = sa.select(events.c.data).where(_ITS_EVENTS, events.c.id > sa.bindparam("after")).order_by(events.c.id)
_CHECKPOINT = sa.select(checkpoints).where(checkpoints.c.sender_id == sa.bindparam("sender"))
_ADD = events.insert()


class Overtaken(Exception):
    """Another server stored a turn of this conversation meanwhile, as it may when a lock has been lost."""


class RecordingTrackerStore(TrackerStore):
    """A turn's events and its row in the study tables commit together."""

    appends_only = False  # Rasa's HTTP API and `rasa interactive` save trackers that start afresh.

    def __init__(
        self,
        domain: Domain | None = None,
        event_broker: EventBroker | None = None,
        database: Database | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(domain, event_broker)
        self._database = database or Database(settings.home(), settings.database_url())

    async def save(self, tracker: DialogueStateTracker) -> None:
        await self.stream_events(tracker)
        sender, all_events = tracker.sender_id, list(tracker.events)
        if not all_events:
            return
        with self._database.write(sender) as connection:
            latest = connection.execute(_LATEST, {"sender": sender}).scalar()
            saved = _count_saved(all_events, latest)
            if latest and not saved and self.appends_only:
                raise Overtaken(sender)
            if saved == len(all_events):
                return
            connection.execute(_ADD, [_row(sender, event) for event in all_events[saved:]])
            log = ConversationLog(connection, sender)
            for channel, turn in _turns(tracker, all_events, saved):
                self.open_chat(log, channel)
                # `rasa interactive` replays what it corrects.
                if self.appends_only or not log.turns(message_id=turn.message_id):
                    log.add_turn(turn)
            if count := cut(all_events):
                self._checkpoint(connection, sender, all_events, count)

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        with self._database.read() as connection:
            point = connection.execute(_CHECKPOINT, {"sender": sender_id}).first()
            stored = _stored(connection, sender_id, point.event_id if point else 0)
        starts = [i for i, event in enumerate(stored) if event["event"] == SessionStarted.type_name]
        session = stored[starts[-1] :] if starts else [*(point.state if point else ()), *stored]
        return self.revive(sender_id, session) if stored else None

    async def retrieve_full_tracker(self, conversation_id: str) -> DialogueStateTracker | None:
        with self._database.read() as connection:
            stored = _stored(connection, conversation_id, 0)
        return self.revive(conversation_id, stored) if stored else None

    async def keys(self) -> Iterable[str]:
        with self._database.read() as connection:
            return list(connection.execute(sa.select(events.c.sender_id).distinct()).scalars())

    def open_chat(self, log: ConversationLog, channel: str) -> None:
        log.start(channel)

    def revive(self, sender: str, stored: list[dict[str, Any]]) -> DialogueStateTracker:
        return DialogueStateTracker.from_dict(sender, stored, self.domain.slots)

    def _checkpoint(self, connection: Connection, sender: str, all_events: Sequence[Event], count: int) -> None:
        ids = sa.select(events.c.id).where(events.c.sender_id == sender).order_by(events.c.id.desc())
        event_id = connection.execute(ids.offset(len(all_events) - count).limit(1)).scalar_one()
        state = [event.as_dict() for event in rebuilding(all_events, count, self.domain.slots)]
        connection.execute(checkpoints.delete().where(checkpoints.c.sender_id == sender))
        connection.execute(checkpoints.insert(), {"sender_id": sender, "event_id": event_id, "state": state})


def _stored(connection: Connection, sender: str, after: int) -> list[dict[str, Any]]:
    return json.loads(f"[{','.join(connection.execute(_AFTER, {'sender': sender, 'after': after}).scalars().all())}]")


def _count_saved(all_events: Sequence[Event], latest_saved: str | None) -> int:
    """How many of a tracker's events are stored: all up to the one that was stored last."""
    if latest_saved:
        latest = json.loads(latest_saved)
        for count in range(len(all_events), 0, -1):
            event = all_events[count - 1]
            if event.timestamp == latest["timestamp"] and event.type_name == latest["event"]:
                return count
    return 0


def _row(sender: str, event: Event) -> dict[str, Any]:
    data = event.as_dict()
    return {
        "sender_id": sender,
        "type_name": event.type_name,
        "timestamp": event.timestamp,
        "intent_name": event.intent_name if isinstance(event, UserUttered) else None,
        "action_name": data.get("name"),
        "data": json.dumps(data),
    }


def _turns(tracker: DialogueStateTracker, all_events: Sequence[Event], saved: int) -> Iterator[tuple[str, Turn]]:
    starts = [i for i in range(saved, len(all_events)) if isinstance(all_events[i], UserUttered)]
    is_asking = tracker.active_loop_name or tracker.get_slot("task")
    for start, end in zip(starts, [*starts[1:], len(all_events)], strict=False):
        heard, after = all_events[start], all_events[start + 1 : end]
        if heard.metadata.get("is_external"):
            continue
        slots = {event.key: event.value for event in after if isinstance(event, SlotSet)}
        reply = Reply(
            [_message(event) for event in after if isinstance(event, BotUttered)],
            expects=tracker.get_slot("requested_slot") if end == len(all_events) and is_asking else None,
            task_ended=slots.get("task", "") is None,
        )
        turn = Turn(
            message_id=heard.message_id or uuid.uuid4().hex,
            text=heard.text or "",
            reply=reply,
            received_at=heard.timestamp,
            replied_at=all_events[end - 1].timestamp,
            intent=heard.intent_name,
            confidence=heard.intent.get("confidence"),
            tags=[*(slots.get("turn_tags") or ()), *cost_tags(slots.get("turn_costs") or {})],
            model_id=tracker.model_id,
        )
        yield heard.input_channel or "unknown", turn


def _message(event: BotUttered) -> dict[str, Any]:
    parts = {key: event.data.get(key) for key in ("buttons", "image")} | {key: event.metadata.get(key) for key in SHOWN}
    return {"text": event.text or ""} | {key: part for key, part in parts.items() if part}
