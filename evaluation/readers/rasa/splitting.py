"""Split one sender's events where a dialogue ends. Rasa logs no end, so it is read from what follows."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from evaluation.readers.rasa.trails import Timed

IDLE_MINUTES = 30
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
    for at, event in events:
        kind = event.kind
        if kind == "slot" and (carrying_over or event.name in BOOKKEEPING_SLOTS):
            continue
        starts = kind == "action" and event.name == "action_session_start"
        listens = kind == "action" and event.name == "action_listen"
        idle = abs(at - clock) > IDLE_MINUTES * 60
        if idle and kind == "bot" and reply_is_due:
            at, idle = math.nan, False  # It answers the message before it, so its time is what is wrong.
        # A greeting can come between the action that starts a session and the event that says so.
        if idle or starts or kind == "restart" or (kind == "session" and not starting):
            if stretch:
                yield stretch
            stretch, reply_is_due = [], False
        if not math.isnan(at):
            clock = at
        if kind in ("user", "external", "action", "session"):
            starting, carrying_over = starts, starts or kind == "session"
        if kind in ("user", "bot") or listens:
            reply_is_due = kind == "user"
        if not (starts or listens or kind in ("session", "restart")):
            stretch.append((at, event))
    if stretch:
        yield stretch
