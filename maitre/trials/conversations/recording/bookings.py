"""What a dialogue with Maitre's own bot wrote in the book, and what it owed to the book."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from maitre.trials.conversations.recording.logged import Logged

SLOTS = ("party_size", "date", "time", "name", "phone", "notes")
WRITES = ("utter_booked", "utter_change_made", "utter_cancelled")
# Their buttons leave out whatever other guests had booked.
FREE_CHOICES = ("utter_which_day", "utter_what_time_that_day", "utter_which_other_day", "utter_which_other_time")
OWED_TO_OTHERS = (
    "utter_time_full", "utter_day_full", "utter_just_taken", "utter_free_times", "utter_free_days",
    "utter_no_free_days", "utter_which_other_day", "utter_which_other_time", "utter_changed_meanwhile",
    "utter_day_stopped", "utter_time_stopped",
)  # fmt: skip
OWED_TO_TIME = ("utter_welcome_back", "utter_wait_to_guess")


def is_maitre(turns: Sequence[Logged]) -> bool:
    return "restaurant_phone" in turns[-1].slots


class Ledger:
    """The rows that the dialogue's read-backs and confirmations imply."""

    def __init__(self, disguised: Callable[[Any], Any]) -> None:
        self._disguised = disguised
        self._rows: dict[str, dict[str, Any]] = {}
        self._is_whole = True

    def after(self, before: Logged | None, turn: Logged) -> list[dict[str, Any]] | None:
        """The book after a turn that wrote to it. None once it holds a booking that the dialogue didn't make."""
        write = next((response for _, response in turn.replies if response in WRITES), None)
        if write is None:
            return None
        terms = ((before.slots.get("read_back") if before else None) or {}).get("values")
        reference = (turn.slots.get("memory") or {}).get("latest")
        self._is_whole &= bool(terms and reference) and (write == "utter_booked" or reference in self._rows)
        if not (self._is_whole and terms and reference):
            return None
        self._rows[reference] = {
            "reference": reference,
            **{key: terms[key] for key in ("name", "phone", "party_size")},
            "start": f"{terms['date']}T{terms['time']}",
            **({"notes": "; ".join(terms["notes"])} if terms.get("notes") else {}),
            **({"status": "cancelled"} if write == "utter_cancelled" else {}),
        }
        rows = sorted(self._rows.values(), key=lambda row: row["start"])
        # A table in the small hours may belong to the evening before, which the slots don't tell.
        self._is_whole = all(row["start"][-5:] >= "06:00" for row in rows)
        return [self._row(row) for row in rows] if self._is_whole else None

    def _row(self, row: dict[str, Any]) -> dict[str, Any]:
        shown = {key: value if key == "start" else self._disguised(value) for key, value in row.items()}
        return {key: value for key, value in shown.items() if value is not None}
