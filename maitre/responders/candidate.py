"""What a responder is given, and what it may offer. It gets no book, and so can write to none."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Protocol

from maitre.language.readings import Span
from maitre.responders.acquaintance import Keeping, News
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

    intent: as retrieval should take it. likeliest: the classifier's own choice, however doubtful.
    earlier: the latest few exchanges, oldest first.
    tastes: with what this message says taken in.
    subject: of the last answer. asked: the form's question that the message came after.
    in_task: the form will ask its own question after the reply.
    last: the names of the responses in the latest reply.
    news: what the message did to the memory. keeping: whether that outlasts the chat.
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
    asked: str | None = None
    likeliest: str = "nlu_fallback"
    last: Sequence[str] = ()
    news: News = field(default_factory=News)
    keeping: Keeping = "impossible"


@dataclass(frozen=True)
class Candidate:
    """fit: from 0 to 1, how sure its responder is that the message calls for this.

    asked_for: it answers what the guest asked, and so may have been said before.
    decisive: it tells of something that the bot did, or must say, so no other may take its place.
    subject: what a next message may follow up. None leaves the last one standing.
    unanswered: each question that it falls short of, and the topic that the question follows up.
    """

    lines: tuple[Line, ...]
    fit: float
    asked_for: bool = False
    decisive: bool = False
    subject: Subject | None = None
    unanswered: tuple[tuple[str, str | None], ...] = ()


class Responder(Protocol):
    name: str

    async def offer(self, situation: Situation) -> Candidate | None: ...
