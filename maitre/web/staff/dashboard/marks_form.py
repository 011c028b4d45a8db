"""The choices that a reader has for a chat and its turns, and the marks that each one stands for."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy.engine import Connection

from evaluation.errors import InputError
from evaluation.study.marking import mark_success, mark_turn

TURN_FIELD = re.compile(r"(message|reply)-([0-9]{1,18})")


@dataclass(frozen=True)
class Choice:
    label: str
    marks: dict[str, bool | None]

    def describes(self, marked: object) -> bool:
        return all(getattr(marked, name) is value for name, value in self.marks.items())


# A reply has one choice for both of its marks, so that none can be specific without being sensible.
CHOICES = {
    "success": {
        "yes": Choice("Yes", {"marked_success": True}),
        "no": Choice("No", {"marked_success": False}),
        "": Choice("No mark", {"marked_success": None}),
    },
    "message": {
        "understood": Choice("Understood", {"misunderstood": False}),
        "misunderstood": Choice("Misunderstood", {"misunderstood": True}),
        "": Choice("No mark", {"misunderstood": None}),
    },
    "reply": {
        "specific": Choice("Sensible and specific", {"sensible": True, "specific": True}),
        "vague": Choice("Sensible but vague", {"sensible": True, "specific": False}),
        "senseless": Choice("Not sensible", {"sensible": False, "specific": False}),
        "": Choice("No mark", {"sensible": None, "specific": None}),
    },
}
FINE = {"message": "understood", "reply": "specific"}


def save_marks(connection: Connection, chat: str, form: Mapping[str, Any]) -> None:
    """A turn that isn't on the form, as one that came after it was opened, stays as it is."""
    if "success" in form:
        mark_success(connection, chat, _chosen("success", form["success"]).marks["marked_success"])
    for name, value in form.items():
        if field := TURN_FIELD.fullmatch(name):
            value = value or (FINE[field[1]] if form.get("rest") else "")
            mark_turn(connection, chat, int(field[2]), _chosen(field[1], value).marks)


def _chosen(kind: str, value: object) -> Choice:
    if choice := CHOICES[kind].get(str(value)):
        return choice
    raise InputError(f"{kind}: choose from {', '.join(filter(None, CHOICES[kind]))}, or leave it empty.")
