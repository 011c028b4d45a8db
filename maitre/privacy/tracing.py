"""Sort the chats in which someone turns up into their own and other people's."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy.engine import Connection

from evaluation.study.tables import assignments
from maitre.database.tables import bookings
from maitre.privacy.details import Details, numbers_in
from maitre.privacy.erasing import rows_with
from maitre.privacy.guests import TITLES, WORD, are_alike, bookings_of, guests_with, in_full, name_of, states_of
from maitre.privacy.identifying import Person, participants_in
from maitre.privacy.searching import Sightings, search
from maitre.privacy.typed import last_name, last_number
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import NOTE_SEPARATOR


@dataclass(frozen=True)
class Traces:
    """participants, chats, bookings: theirs. details: those that are theirs alone, and `seen` is where.

    shared: other people's chats, each with what to blot out of it.
    doubtful: chats and references that are left, though they may be theirs.
    """

    participants: frozenset[str]
    chats: frozenset[str]
    bookings: frozenset[int]
    details: Details
    seen: Sightings
    shared: dict[str, Details]
    doubtful: frozenset[str]


def trace(connection: Connection, restaurant: Restaurant, person: Person) -> Traces:
    rows = rows_with(connection, bookings.c.id, person.bookings)
    details = Details(restaurant.phone_region, person.phones, frozenset(r.reference for r in rows), person.emails)
    seen = search(connection, details)
    others = [r for phone in person.phones for guest in guests_with(connection, phone) for r in guest if r not in rows]
    alone = replace(details, phones=person.phones - {row.phone for row in others})
    judge = _Judge(connection, restaurant, person, rows, alone)

    in_studies = participants_in(connection, seen.chats)
    chats = {*person.chats, *seen.senders}
    met = (seen.chats | {row.conversation_id for row in rows if row.conversation_id}) - chats - in_studies.keys()
    booked = {chat: found for chat in met if (found := bookings_of(connection, chat))}
    chats |= {chat for chat, found in booked.items() if all(row.id in person.bookings for row in found)}
    chats |= judge.own(met - booked.keys())
    if seen.is_made_up:
        in_studies = {}
    people = {in_studies[chat] for chat in judge.own({chat for chat in in_studies if not judge.has_a_number(chat)})}
    theirs = person.participants | (people.pop() if len(people) == 1 else frozenset())

    left = (met - chats) | {chat for chat, ids in in_studies.items() if not ids <= theirs}
    unclaimed = [row for chat in chats for row in bookings_of(connection, chat) if row.id not in person.bookings]
    return Traces(
        participants=theirs,
        chats=frozenset(chats),
        bookings=person.bookings,
        details=alone,
        seen=seen,
        shared={chat: judge.to_blot(booked.get(chat, [])) for chat in left},
        doubtful=frozenset({*left, *(row.reference for row in (*others, *unclaimed))}),
    )


@dataclass(frozen=True)
class _Judge:
    connection: Connection
    restaurant: Restaurant
    person: Person
    rows: list[Any]
    alone: Details

    def own(self, chats: Iterable[str]) -> set[str]:
        """Of chats that booked nothing, those that end with their number and give nobody else's name."""
        known = {name_of(row.name) for row in self.rows}
        names = {}
        for chat in chats:
            number, name = last_number(self.connection, self.restaurant, chat), last_name(self.connection, chat)
            fits = all(are_alike(name, full) for full in in_full(known).values())
            if number in self.person.phones and fits and (name or number in self.alone.phones):
                names[chat] = name
        are_of_one = len(set(in_full(set(names.values()) - {frozenset()}).values())) <= 1
        return set(names) if are_of_one else set()

    def has_a_number(self, chat: str) -> bool:
        """Where a task card gives one, any other that was typed may be a slip."""
        [row] = rows_with(self.connection, assignments.c.conversation_id, [chat])
        return bool(numbers_in(row.goal or "", self.restaurant.phone_region))

    def to_blot(self, booked: list[Any]) -> Details:
        """From a chat that booked for them too, also their name, their notes and the numbers that they had before."""
        theirs = states_of(self.connection, [row for row in booked if row.id in self.person.bookings])
        others = states_of(self.connection, [row for row in booked if row.id not in self.person.bookings])
        earlier = {state["phone"] for state in theirs} - {state["phone"] for state in others} - {""}
        words = _words(theirs) - _words(others)
        return replace(self.alone, phones=self.alone.phones | earlier, words=self.alone.words | words)


def _words(states: list[dict[str, Any]]) -> set[str]:
    names = {word for state in states for word in WORD.findall(state["name"].lower()) if len(word) > 1}
    return (names | {note.lower() for state in states for note in state["notes"].split(NOTE_SEPARATOR)}) - TITLES - {""}
