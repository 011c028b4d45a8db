"""The task under way, and what one message makes of it."""

from __future__ import annotations

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from evaluation.study.terms import Outcome, Tag
from maitre.booking.wishes import Wishes

FIELDS = ("party_size", "date", "time", "name", "phone")
Errand = Literal["booking", "change", "cancellation", "lookup", "availability"]
# `book` goes to the form, `tell` only says the notices, and `close` leaves the form to say them.
Move = Literal["book", "tell", "close", "respond", "repeat"]


@dataclass(frozen=True)
class Offer:
    """An option put to the guest. Picking it, by button or by one of its `picks`, is the same as typing `text`."""

    text: str
    picks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    party_size: int | None = None
    date: dt.date | None = None  # of the service, which may run past midnight
    time: dt.time | None = None
    name: str | None = None
    phone: str | None = None
    notes: tuple[str, ...] = ()

    errand: Errand = "booking"
    task: str | None = None  # its id in the study tables, given by the action that first stores it
    reference: str | None = None
    standing: Draft | None = None  # the booking as the book has it, once the guest has shown that it is theirs
    held: tuple[Wishes, ...] = ()  # what was asked for before then
    misses: int = 0  # tries at the reference and phone number that came to nothing
    then: Draft | None = None  # the task to go on with afterwards

    asking: str | None = None  # a question that goes before the usual order
    offers: tuple[Offer, ...] = ()
    half: str | None = None  # "am" or "pm", if the guest has named a meal
    wished_date: dt.date | None = None  # the latest that were turned down
    wished_time: dt.time | None = None
    sidetracked: bool = False  # something else has been talked of since these values were read back
    refused: bool = False  # the guest's latest wish is one that the restaurant can't meet
    unechoed: tuple[str, ...] = ()  # the fields that are still to be checked, in an arm that confirms each

    @property
    def values(self) -> tuple[object, ...]:
        return (*(getattr(self, name) for name in FIELDS), self.notes)

    @property
    def bare(self) -> Draft:
        return Draft(self.party_size, self.date, self.time, self.name, self.phone, self.notes)

    @property
    def seeking(self) -> bool:
        """Whether the booking that it is about has still to be found."""
        return self.errand not in ("booking", "availability") and self.standing is None

    @property
    def echoing(self) -> str | None:
        """The field whose value the guest is being asked to agree to."""
        return self.unechoed[0] if self.unechoed and not self.asking else None

    @property
    def next_question(self) -> str:
        if question := self.asking or self.echoing:
            return question
        if self.seeking:
            return "phone" if self.reference else "reference"
        if self.errand == "change" and self.standing and self.values == self.standing.values:
            return "choice"
        return next((name for name in FIELDS if getattr(self, name) is None), "confirm")


@dataclass(frozen=True)
class Memory:
    """What outlasts a task."""

    misunderstood: int = 0  # messages in a row
    enquiry: Draft = Draft()  # what has been said towards a booking that hasn't been asked for
    latest: str | None = None  # the reference of the booking last spoken of
    has_booked: bool = False  # a booking was made in this chat


@dataclass(frozen=True)
class Notice:
    """Something to tell the guest: the domain's response `utter_<name>`, with what fills it."""

    name: str
    values: Mapping[str, object] = field(default_factory=dict)
    buttons: tuple[str, ...] = ()
    shown: Mapping[str, object] = field(default_factory=dict)  # a card or a picker, for the widget alone


@dataclass(frozen=True)
class Step:
    """With no `move`, the message is left to the rules and stories for its intent."""

    move: Move | None
    draft: Draft | None = None
    notices: tuple[Notice, ...] = ()
    tags: tuple[Tag, ...] = ()
    confirmed: bool = False
    ended: tuple[Draft, Outcome] | None = None  # a task that ends here, with no write
    enquiry: Draft | None = None
    answers: bool = False  # the message's questions are answered before the move

    @property
    def responds(self) -> bool:
        return self.answers or self.move == "respond"


def numbered(texts: list[str]) -> tuple[Offer, ...]:
    """Offers in order of time, each of which can be picked by its place."""
    places = ("first", "second", "third", "fourth")
    ends = {"earliest": 0, "middle": (len(texts) - 1) / 2, "last": len(texts) - 1, "latest": len(texts) - 1}
    return tuple(
        Offer(text, (*places[i : i + 1], *[pick for pick, at in ends.items() if at == i]))
        for i, text in enumerate(texts)
    )
