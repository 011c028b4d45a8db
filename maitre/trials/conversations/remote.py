"""A bot on a server: its REST channel, and its tracker and domain where Rasa's HTTP API is on."""

from __future__ import annotations

import uuid
from collections.abc import Mapping
from typing import Any

from evaluation.bots import TurnFailed
from evaluation.deadline import reply_within, within
from evaluation.remote_bot import Refused, RemoteBot
from maitre.trials.conversations.domain import Domain
from maitre.trials.conversations.script import Check, Given, Script
from maitre.trials.conversations.turn import Turn

SENDER_PREFIX = "maitre-test-"
IN_THE_REPLY = ("text", "matches", "buttons")
NO_BOOK = "A remote bot's book can't be reached. Run this test without --url."


class RemoteVenue:
    """`no_api` says why there is no `domain`, and the mend."""

    def __init__(self, bot: RemoteBot, timeout: float) -> None:
        self._bot, self._timeout, self.secrets = bot, timeout, bot.secrets
        self._sender, self._last_event = "", None
        self.domain: Domain | None = None
        self.no_api = ""
        try:
            self.domain = Domain.from_json(within(timeout, bot.domain()))
        except TurnFailed as error:
            if isinstance(error, Refused) and error.status in (401, 403):
                self.no_api = f"{error} Pass its --auth-token as --token."
            elif isinstance(error, Refused):
                self.no_api = f"{error} Start the bot with `rasa run --enable-api`."
            else:
                self.no_api = str(error)
        self.unseen = self.domain.untracked if self.domain else frozenset()

    def begin(self, script: Script) -> None:
        self._sender, self._last_event = SENDER_PREFIX + uuid.uuid4().hex, None

    def give(self, booking: Given) -> str | None:
        return NO_BOOK

    def say(self, text: str) -> Turn:
        try:
            messages = reply_within(self._timeout, self._bot, self._sender, text).messages
        except TurnFailed as error:
            return Turn(failure=str(error))
        if self.domain is None:
            return Turn(messages)
        try:
            tracker = within(self._timeout, self._bot.tracker(self._sender))
        except TurnFailed as error:
            return Turn(messages, failure=f"The bot's tracker can't be read. {error}")
        events = self._new_events(tracker["events"])
        # Rasa saves a turn at its end, and after an error still answers 200 with whatever it had said so far.
        if not any(event.get("event") == "user" for event in events):
            return Turn(messages, crashes=["The bot's tracker lacks this turn, so it broke off. See the bot's log."])
        slots = tracker["slots"]
        in_form = isinstance(loop := tracker.get("active_loop"), dict) and loop.get("name")
        return Turn(messages, events=events, slots=slots, expects=slots.get("requested_slot") if in_form else None)

    def obstacle(self, check: Check) -> str | None:
        if check.kind in IN_THE_REPLY:
            return None
        if check.kind == "book":
            return NO_BOOK
        if self.domain is None:
            return f"This needs Rasa's HTTP API, since REST alone gives only text and buttons. {self.no_api}"
        if check.kind == "action" and check.name in self.unseen:
            return f"A form or a slot mapping calls {check.name}, so no tracker shows it. Assert what it does instead."
        return self.domain.objection(check)

    def _new_events(self, events: list[Any]) -> list[Mapping[str, Any]]:
        """Not by counting, since some stores give only the latest session."""
        events = [event for event in events if isinstance(event, dict)]
        start = next((i + 1 for i in reversed(range(len(events))) if events[i] == self._last_event), 0)
        self._last_event = events[-1] if events else None
        return events[start:]
