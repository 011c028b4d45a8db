"""One dialogue's events as rows of turns and of what the bot did, with the tags that the events show."""

from __future__ import annotations

import re
from collections import OrderedDict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import inf, nan
from typing import Any, NamedTuple

from evaluation.readers.rasa.events import REQUESTED, Event
from evaluation.readers.rasa.trails import Timed, Trail

FALLBACK = re.compile(r"fallback|default_ask_(affirmation|rephrase)|^utter_(default|ask_rephrase)$|cannot_handle$")
HELP = re.compile(r"(?<![a-z])(?<!no_)(?<!not_)(help|hilfe|aide|ayuda|ajuda|aiuto)(?![a-z])", re.IGNORECASE)
REPAIRS = ("back", "action_back", "pattern_correction")
QUESTION_MARKS = ("?", "？", "؟")
TWO_STAGE_LOOP = "action_two_stage_fallback"
ASKS = "utter_ask_"
LONGEST_SEARCHED = 5000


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


def requested_slots(trails: Iterable[Trail]) -> set[str]:
    requests = [event.value for trail in trails for event in trail.events if event.name == REQUESTED]
    return {slot for slot in requests if isinstance(slot, str)}


def asked_slots(trails: Iterable[Trail]) -> set[str]:
    """Flows request no slots, so there the questions name them."""
    names = {event.name for trail in trails for event in trail.events}
    return {name.removeprefix(ASKS) for name in names if name and name.startswith(ASKS) and not FALLBACK.search(name)}


class Transcript:
    """`turns` and `events` are rows of the Corpus's tables, without the dialogue's id. A turn has `Message`'s fields.

    `form_slots` are those that a form asks for anywhere in the log.
    """

    def __init__(self, stretch: Sequence[Timed], form_slots: Collection[str]) -> None:
        self.turns: list[tuple[Any, ...]] = []
        self.events: list[tuple[Any, ...]] = []
        self.mistimed = 0
        self._form_slots = form_slots
        self._clock = -inf
        self._loops: OrderedDict[str, None] = OrderedDict()
        self._filled: dict[str, Any] = {}
        self._asked: str | None = None
        self._last_reply: list[str] = []
        starts = [position for position, (_, event) in enumerate(stretch) if event.kind == "user"]
        for turn, (start, end) in enumerate(pairwise([0, *starts, len(stretch)])):
            if end > start:
                self._add(turn, stretch[start:end])

    def _add(self, turn: int, exchange: Sequence[Timed]) -> None:
        """A user's message and all that follows it. Turn 0 is what comes before the first."""
        asked_before, filled_before, in_task = self._asked, self._filled, bool(self._loops)
        clearing_up = TWO_STAGE_LOOP in self._loops  # It runs once more when the user has cleared things up.
        names, given, replies = self._follow(turn, exchange)
        repaired: tuple[str, ...] = ()
        if in_task and not filled_before.keys().isdisjoint(given):
            repaired = tuple(slot for slot, value in given.items() if filled_before.get(slot, value) != value)
        if self._loops:
            self._filled.update(given)
        else:
            self._filled = {}
        asked, reply = self._asked, [event.value for _, event, _ in replies]
        heard_at = nan
        if turn:
            at, (_, intent, text, _, _, _, confidence) = exchange[0]
            heard_at = self._time(at)
            if clearing_up:
                names = [name for name in names if name != TWO_STAGE_LOOP]
            asks_again = asked == asked_before if asked else reply == self._last_reply and _asks(reply)
            tags = _tags(tuple(names), intent, bool(repaired), asks_again)
            served = _served(asked_before, *given)
            self.turns.append(("user", text, heard_at, nan, tags, intent, confidence, None, None, served, repaired))
        for position, (at, said, response) in enumerate(replies, 1):
            at = self._time(at)
            delay = at - heard_at if position == 1 else nan
            served = _served(asked) if position == len(replies) else ()
            self.turns.append(("system", said.value, at, delay, (), None, nan, response, said.payload, served, ()))
        self._last_reply = reply

    def _follow(
        self, turn: int, exchange: Sequence[Timed]
    ) -> tuple[list[str | None], dict[str, Any], list[tuple[float, Event, str | None]]]:
        """Return the names of the intent, actions and flows, the values that the user gave, and the bot's messages
        with the name of each one's response.
        """
        given: dict[str, Any] = {}
        names, replies, events = [], [], self.events
        action, answering, self._asked = "", bool(self._asked), None
        for at, event in exchange:
            kind, name, value = event.kind, event.name, event.value
            if kind == "slot":
                events.append((turn, kind, name, value))
                if name == REQUESTED:
                    self._asked = value if isinstance(value, str) else None
                elif name and turn and (name in self._form_slots or self._is_said(event, exchange[0][1], answering)):
                    given[name] = value
            elif kind == "action":
                events.append((turn, kind, name, value))
                names.append(name)
                action = name or ""
            elif kind == "bot":
                response = name or (action if action.startswith(("utter_", "respond_")) else None)
                replies.append((at, event, response))
                if not self._asked and self._loops and response and response.startswith(ASKS):
                    self._asked = self._slot_of(response)
            elif kind == "user":
                names.append(name)
            elif kind == "rejected":
                events.append((turn, kind, name, value))
            elif kind in ("loop", "flow"):
                names += [name] * (kind == "flow")
                self._move(turn, event)
        if None in given.values():
            given = {slot: value for slot, value in given.items() if value is not None}
        return names, given, replies

    def _is_said(self, slot: Event, message: Event, answering: bool) -> bool:
        """Slots that no form asks for are mostly the bot's own notes, or entities on their way to another slot."""
        if answering and slot.name not in self._filled:
            return False
        value = str(slot.value).casefold()
        return bool(value) and value in message.value[:LONGEST_SEARCHED].casefold()

    def _slot_of(self, response: str) -> str | None:
        slot = response.removeprefix(ASKS).removeprefix(f"{next(reversed(self._loops))}_")
        return slot if slot in self._form_slots else None

    def _move(self, turn: int, event: Event) -> None:
        """Open or close a form or a flow. Rasa's own patterns and its fallback loop are no tasks of the user's."""
        name = event.name
        if event.kind == "flow":
            if not name or name.startswith("pattern_"):
                return
            self._loops.pop(name, None)
            if opens := event.value == "started":
                self._loops[name] = None
            self.events.append((turn, "loop", name if opens else None, None if opens else event.value))
            return
        was = next(reversed(self._loops), None)
        self._loops.clear()
        if name:
            self._loops[name] = None
        if name != was and (name or was) != TWO_STAGE_LOOP:
            self.events.append((turn, "loop", name, None))
            self._filled = {}

    def _time(self, at: float) -> float:
        """A time before that of an earlier message is wrong, and would make delays and durations negative."""
        if at >= self._clock:
            self._clock = at
            return at
        self.mistimed += 1
        return nan


@lru_cache(maxsize=10_000)
def _served(asked: str | None, *given: str) -> tuple[str, ...]:
    """Remembered so that equal ones share their memory."""
    return tuple(dict.fromkeys([asked, *given] if asked else given))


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
