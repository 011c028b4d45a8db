"""Split one sender's events where a dialogue ends. Rasa logs no end, so it is read from what follows."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from evaluation.readers.rasa.trails import Timed

IDLE_MINUTES = 30
IDLE_SECONDS = IDLE_MINUTES * 60.0
RULE = (
    f"A dialogue ends at a session start, a restart, or after {IDLE_MINUTES} idle minutes, "
    "and needs at least one message from the user."
)
BOOKKEEPING_SLOTS = ("session_started_metadata", "flow_hashes", "dialogue_stack")


def stretches(events: Iterable[Timed]) -> Iterator[list[Timed]]:
    """The runs of events between ends, without Rasa's bookkeeping. Those with a user's message are dialogues."""
    stretch: list[Timed] = []
    clock = math.nan
    starting = carrying_over = reply_is_due = False
    for timed in events:
        at, event = timed
        kind = event.kind
        ends, is_kept = abs(at - clock) > IDLE_SECONDS, True
        if kind == "action":
            starting = carrying_over = event.name == "action_session_start"
            if starting or event.name == "action_listen":
                ends, is_kept, reply_is_due = ends or starting, False, False
        elif kind == "slot":
            if carrying_over or event.name in BOOKKEEPING_SLOTS:
                continue
        elif kind == "bot":
            if ends and reply_is_due:
                at, ends = math.nan, False  # It answers the message before it, so its time is what is wrong.
                timed = at, event
            reply_is_due = False
        elif kind in ("user", "external"):
            starting = carrying_over = False
        elif kind == "session":
            # A greeting can come between the action that starts a session and the event that says so.
            ends, is_kept, starting, carrying_over = ends or not starting, False, False, True
        elif kind == "restart":
            ends, is_kept = True, False
        if ends:
            if stretch:
                yield stretch
            stretch, reply_is_due = [], False
        if kind == "user":
            reply_is_due = True
        if at == at:  # It is not NaN.
            clock = at
        if is_kept:
            stretch.append(timed)
    if stretch:
        yield stretch
