"""One dialogue's events as rows of turns and of what the bot did, with the tags that the events show."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from evaluation.readers.rasa.events import Event
from evaluation.readers.rasa.trails import Timed, Trail

FALLBACK = re.compile(r"fallback|default_ask_(affirmation|rephrase)|^utter_(default|ask_rephrase)$|cannot_handle$")
HELP = re.compile(r"(?<![a-z])(?<!no_)(?<!not_)(help|hilfe|aide|ayuda|ajuda|aiuto)(?![a-z])", re.IGNORECASE)
REPAIRS = ("back", "action_back", "pattern_correction")
QUESTION_MARKS = ("?", "？", "؟")
TWO_STAGE_LOOP = "action_two_stage_fallback"
REQUESTED = "requested_slot"
ASKS = "utter_ask_"


class Message(NamedTuple):
    """A row of the Corpus's turns, without the dialogue's id."""

    speaker: str
    text: str
    at: float
    delay: float | None = None
    tags: tuple[str, ...] = ()
    intent: str | None = None
    confidence: float | None = None
    response: str | None = None
    payload: str | None = None
    attributes: tuple[str, ...] | None = None
    repaired: tuple[str, ...] | None = None


def form_slots(trails: Collection[Trail]) -> set[str]:
    """The slots that a form asks for anywhere in a log. Flows request none, so there the questions name them."""
    requests = (event.value for trail in trails for event in trail.events if event.name == REQUESTED)
    if requested := {slot for slot in requests if isinstance(slot, str)}:
        return requested
    names = {event.name for trail in trails for event in trail.events}
    return {name.removeprefix(ASKS) for name in names if name and name.startswith(ASKS) and not FALLBACK.search(name)}


class Transcript:
    """`turns` and `events` are rows of the Corpus's tables, without the dialogue's id."""

    def __init__(self, stretch: Sequence[Timed], form_slots: Collection[str]) -> None:
        self.turns: list[Message] = []
        self.events: list[tuple[Any, ...]] = []
        self.mistimed = 0
        self._form_slots = form_slots
        self._clock = -math.inf
        self._loops: list[str] = []
        self._filled: dict[str, Any] = {}
        self._asked: str | None = None
        self._last_reply: list[str] = []
        for turn, exchange in _exchanges(stretch):
            self._add(turn, exchange)

    def _add(self, turn: int, exchange: Sequence[Timed]) -> None:
        """A user's message and all that follows it. Turn 0 is what comes before the first."""
        asked_before, filled_before, in_task = self._asked, self._filled, bool(self._loops)
        names = [event.name for _, event in exchange if event.kind in ("user", "action", "flow")]
        if TWO_STAGE_LOOP in self._loops:  # It runs once more when the user has cleared things up.
            names = [name for name in names if name != TWO_STAGE_LOOP]
        given, replies = self._follow(turn, exchange)
        repaired = tuple(slot for slot, value in given.items() if in_task and filled_before.get(slot, value) != value)
        self._filled = self._filled | given if self._loops else {}
        reply = [event.value for _, event, _ in replies]
        heard_at = math.nan
        if turn:
            at, message = exchange[0]
            heard_at = self._time(at)
            asks_again = self._asked == asked_before if self._asked else reply == self._last_reply and _asks(reply)
            tags = _tags(tuple(names), message.name, bool(repaired), asks_again)
            served = tuple(dict.fromkeys([asked_before, *given] if asked_before else given))
            said = "user", message.value, heard_at, None, tags, message.name, message.confidence
            self.turns.append(Message(*said, attributes=served, repaired=repaired))
        for position, (at, message, response) in enumerate(replies, 1):
            at = self._time(at)
            delay = at - heard_at if position == 1 else None
            served = (self._asked,) if self._asked and position == len(replies) else ()
            self.turns.append(
                Message("system", message.value, at, delay, (), None, None, response, message.payload, served, ())
            )
        self._last_reply = reply

    def _follow(
        self, turn: int, exchange: Sequence[Timed]
    ) -> tuple[dict[str, Any], list[tuple[float, Event, str | None]]]:
        """Return the values that the user gave, and the bot's messages with the name of each one's response."""
        given: dict[str, Any] = {}
        replies = []
        action, answering, self._asked = "", bool(self._asked), None
        for at, event in exchange:
            kind, name = event.kind, event.name
            if kind == "bot":
                response = name or (action if action.startswith(("utter_", "respond_")) else None)
                replies.append((at, event, response))
                if self._loops and not self._asked and response and response.startswith(ASKS):
                    self._asked = self._slot_of(response)
            elif kind in ("loop", "flow"):
                self._move(turn, event)
            elif kind in ("action", "slot", "rejected"):
                self.events.append((turn, kind, name, event.value))
                if kind == "action":
                    action = name or ""
                elif kind == "slot" and name == REQUESTED:
                    self._asked = event.value if isinstance(event.value, str) else None
                elif kind == "slot" and name and turn and self._is_given(event, exchange[0][1].value, answering):
                    given[name] = event.value
        return {slot: value for slot, value in given.items() if value is not None}, replies

    def _is_given(self, slot: Event, text: str, answering: bool) -> bool:
        """Slots that no form asks for are mostly the bot's own notes, or entities on their way to another slot."""
        if slot.name in self._form_slots:
            return True
        value = str(slot.value).casefold()
        return (slot.name in self._filled or not answering) and bool(value) and value in text.casefold()

    def _slot_of(self, response: str) -> str | None:
        slot = response.removeprefix(ASKS).removeprefix(f"{self._loops[-1]}_")
        return slot if slot in self._form_slots else None

    def _move(self, turn: int, event: Event) -> None:
        """Open or close a form or a flow. Rasa's own patterns and its fallback loop are no tasks of the user's."""
        name = event.name
        if event.kind == "flow":
            if not name or name.startswith("pattern_"):
                return
            opens = event.value == "started"
            self._loops = [*self._loops, name] if opens else [loop for loop in self._loops if loop != name]
            self.events.append((turn, "loop", name if opens else None, None if opens else event.value))
            return
        was = self._loops[-1] if self._loops else None
        self._loops = [name] if name else []
        if name != was and (name or was) != TWO_STAGE_LOOP:
            self.events.append((turn, "loop", name, None))
            self._filled = {}

    def _time(self, at: float) -> float:
        """A time before that of an earlier message is wrong, and would make delays and durations negative."""
        if at >= self._clock:
            self._clock = at
            return at
        self.mistimed += 1
        return math.nan


def _exchanges(stretch: Sequence[Timed]) -> Iterator[tuple[int, Sequence[Timed]]]:
    starts = [position for position, (_, event) in enumerate(stretch) if event.kind == "user"]
    for turn, (start, end) in enumerate(zip([0, *starts], [*starts, len(stretch)], strict=True)):
        if end > start:
            yield turn, stretch[start:end]


def _asks(reply: Sequence[str]) -> bool:
    return bool(reply) and reply[-1].rstrip().endswith(QUESTION_MARKS)


@lru_cache(maxsize=10_000)
def _tags(names: tuple[str | None, ...], intent: str | None, repairs: bool, asks_again: bool) -> tuple[str, ...]:
    """`names` are those of the intent, and of the actions and flows that followed it."""
    shown = {
        "repair": repairs or any(name in REPAIRS for name in names),
        "reprompt": asks_again,
        "fallback": any(FALLBACK.search(name) for name in names if name),
        "help": bool(intent and HELP.search(intent)),
    }
    return tuple(tag for tag, is_shown in shown.items() if is_shown)
