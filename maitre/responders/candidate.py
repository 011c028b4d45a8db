"""What a responder is given, and what it may offer. It gets no book, and so can write to none."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Protocol

from maitre.language.readings import Span
from maitre.responders.lines import Line
from maitre.responders.subject import Subject
from maitre.responders.tastes.memory import Tastes
from maitre.restaurant.description import Restaurant


class Said(NamedTuple):
    """An earlier message of the guest's, and the whole reply to it."""

    guest: str
    bot: str


@dataclass(frozen=True)
class Situation:
    """A message that is no step of a booking, with all that a reply to it may draw on.

    earlier: the latest few exchanges, oldest first.
    tastes: with what this message says taken in.
    subject: of the last answer, if the message may follow it up.
    in_task: the form will ask its own question after the reply.
    """

    restaurant: Restaurant
    text: str
    today: date
    intent: str = "nlu_fallback"
    spans: Sequence[Span] = ()
    earlier: Sequence[Said] = ()
    tastes: Tastes = field(default_factory=Tastes)
    subject: Subject | None = None
    in_task: bool = False


@dataclass(frozen=True)
class Candidate:
    """fit: from 0 to 1, how sure its responder is that the message calls for this.

    asked_for: it answers what the guest asked, and so may have been said before.
    """

    lines: tuple[Line, ...]
    fit: float
    asked_for: bool = False


class Responder(Protocol):
    name: str

    async def offer(self, situation: Situation) -> Candidate | None: ...
