"""A logged dialogue's turns as a test's steps, with what a replay can't reproduce."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from evaluation.errors import InputError
from maitre.trials.conversations.reading import MOST_STEPS
from maitre.trials.conversations.recording import bookings
from maitre.trials.conversations.recording.disguise import UNKNOWN, Disguise
from maitre.trials.conversations.recording.logged import Logged

MOST_CHARACTERS = 5000
MOST_LINES = 50


@dataclass(frozen=True)
class Draft:
    steps: list[dict[str, Any]]
    cautions: list[str]


def draft_test(turns: Sequence[Logged], public: Collection[str], *, text_only: bool) -> Draft:
    if len(turns) > MOST_STEPS:
        raise InputError(f"This dialogue is over the limit of {MOST_STEPS} turns. Choose a shorter one.")
    if any(len(text) > MOST_CHARACTERS for turn in turns for text in (turn.text, *dict(turn.replies))):
        raise InputError(
            f"This dialogue has a message over the limit of {MOST_CHARACTERS:,} characters. Choose another."
        )
    drafter = _Drafter(turns, Disguise(turns, public), text_only)
    steps = [
        drafter.step(before, turn) for before, turn in zip([None, *turns], turns, strict=False) if turn.text.strip()
    ]
    if not any(step.keys() - {"say", "tap"} for step in steps):
        raise InputError("The log holds no reply in this dialogue, so there is nothing to assert. Choose another.")
    return Draft(steps, drafter.cautions())


class _Drafter:
    def __init__(self, turns: Sequence[Logged], disguise: Disguise, text_only: bool) -> None:
        self._turns, self._disguise, self._text_only = turns, disguise, text_only
        self._is_maitre = bookings.is_maitre(turns)
        self._has_forms = any(turn.in_form and turn.slots.get("requested_slot") for turn in turns)
        self._ledger = bookings.Ledger(self._value)

    def step(self, before: Logged | None, turn: Logged) -> dict[str, Any]:
        step = self._message(before, turn)
        responses = list(dict.fromkeys(response for _, response in turn.replies if response))
        # Another bot's response may have variants, of which the log shows only one.
        worded = [text for text, response in turn.replies if self._is_maitre or self._text_only or not response]
        patterns = [pattern for text, _ in turn.replies for pattern in self._disguise.capture(text)]
        seen: dict[str, Any] = {"matches": patterns, "text": self._fragments(worded)}
        if not set(responses) & set(bookings.FREE_CHOICES):
            seen["buttons"] = self._value([title for title, _ in turn.buttons])
        if not self._text_only:
            # A classifier may rank a stand-in otherwise, though the bot then does the same.
            intent = turn.intent if step.get("say", turn.text.strip()) == turn.text.strip() else None
            seen = {"intent": intent, "response": responses, **seen, "slots": self._slots(turn)}
            seen["book"] = self._ledger.after(before, turn) if self._is_maitre else None
        for key, value in seen.items():
            if value:
                step[key] = value[0] if key in ("response", "matches", "text") and len(value) == 1 else value
        if self._has_forms and not self._text_only:
            step["expects"] = turn.slots.get("requested_slot") if turn.in_form else None
        return step | ({} if turn.replies else {"silent": True})

    def cautions(self) -> list[str]:
        said = [{response for _, response in turn.replies} for turn in self._turns if turn.text.strip()]

        def steps_with(responses: Collection[str]) -> str:
            return ", ".join(str(number) for number, seen in enumerate(said, 1) if seen & set(responses))

        cautions = []
        if earlier := ", ".join(self._disguise.earlier_references.values()):
            cautions.append(
                f"The guest named a booking from before this dialogue, here {earlier}. "
                'If the bot found it, add it under "given".'
            )
        if self._is_maitre and (steps := steps_with(bookings.OWED_TO_OTHERS)):
            cautions.append(
                f'Other guests\' bookings may have shaped the reply at step {steps}. Add them under "given".'
            )
        if self._is_maitre and (steps := steps_with(bookings.OWED_TO_TIME)):
            cautions.append(f"The reply at step {steps} came of a long pause or of earlier tries, which a test lacks.")
        if silent := ", ".join(str(number) for number, seen in enumerate(said, 1) if not seen):
            cautions.append(f"The bot said nothing at step {silent}. If that was a fault, write what it should say.")
        if self._disguise.has_guessed_a_name:
            cautions.append(
                "Words that look like a name, but that no slot held, are replaced. The bot may react to that."
            )
        if len(said) < len(self._turns):
            cautions.append("Messages with no text are left out.")
        if not self._is_maitre:
            cautions.append(
                "Replies that came of the bot's own clock, data or earlier sessions may differ in a replay."
            )
            if self._text_only:
                cautions.append("Where a response has variants, keep only the words that they share.")
            else:
                cautions.append("Names and slots need `rasa run --enable-api`. Without it, make this with --text-only.")
        return cautions

    def _message(self, before: Logged | None, turn: Logged) -> dict[str, Any]:
        offered = {payload: title for title, payload in before.buttons} if before else {}
        if turn.text in offered and (title := self._value(offered[turn.text])):
            self._disguise.said(turn.text)
            return {"tap": title}
        return {"say": self._disguise.said(turn.text.strip())}

    def _fragments(self, texts: Sequence[str]) -> list[str]:
        """Line by line, and around whatever is left out."""
        lines = (line for text in texts for line in self._disguise.heard(text).replace(UNKNOWN, "\n").splitlines())
        return list(dict.fromkeys(line.strip() for line in lines if any(map(str.isalnum, line))))[:MOST_LINES]

    def _slots(self, turn: Logged) -> dict[str, Any]:
        """Of another bot, only values that the user typed, since the rest may be ids or depend on the day."""

        def is_steady(name: str, value: Any) -> bool:
            if self._is_maitre:
                return name in bookings.SLOTS
            is_typed = isinstance(value, str | int) and str(value).casefold() in turn.text.casefold()
            return is_typed and name != "requested_slot"

        steady = {name: self._value(value) for name, value in turn.changed.items() if is_steady(name, value)}
        return {name: value for name, value in steady.items() if value is not None}

    def _value(self, value: Any) -> Any:
        """None if any of it can't be shown."""
        if isinstance(value, list):
            items = [self._value(item) for item in value]
            return None if None in items else items
        if isinstance(value, str) or (isinstance(value, int) and len(str(value)) > 6):
            shown = self._disguise.heard(str(value))
            return None if UNKNOWN in shown or not shown.strip() else shown
        return value
