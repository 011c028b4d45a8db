"""From the one thing that somebody gives, to the bookings and participant's rows that are surely theirs."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.errors import InputError
from evaluation.study.tables import assignments, conversations, participants
from maitre.database.tables import bookings
from maitre.language.phones import full_number
from maitre.privacy.details import Details, numbers_in
from maitre.privacy.erasing import rows_with
from maitre.privacy.guests import OUTSIDE_STUDIES, are_alike, bookings_of, guests_with, name_of, states_of
from maitre.privacy.searching import search
from maitre.privacy.typed import last_name, last_number, own_number
from maitre.restaurant.description import Restaurant

EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
CODE = re.compile(r"[a-z]\d|\d[a-z]", re.IGNORECASE)
MOST_LISTED = 8
KNOWN_BY = ("participants", "bookings")


@dataclass(frozen=True)
class Person:
    """`phones` may be other guests' too."""

    participants: frozenset[str] = frozenset()
    chats: frozenset[str] = frozenset()
    bookings: frozenset[int] = frozenset()
    phones: frozenset[str] = frozenset()
    emails: frozenset[str] = frozenset()

    def __or__(self, other: Person) -> Person:
        return Person(*(mine | theirs for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))


NOBODY = Person()


def identify(connection: Connection, restaurant: Restaurant, who: str) -> Person:
    register = _Register(connection, restaurant)
    person = register.by_id(who)
    if EMAIL.fullmatch(who):
        return person | register.by_email(who)
    phone = _as_number(who, restaurant.phone_region)
    # A participant's id may have as many digits as a phone number, while a sender's id may well be one.
    return person | register.by_phone(phone) if phone and not person.participants else person


def participants_in(connection: Connection, chats: Collection[str]) -> dict[str, frozenset[str]]:
    """For each of these chats that is a study's, its participant and whoever has the same id in other studies."""
    assigned = rows_with(connection, assignments.c.conversation_id, chats)
    return {row.conversation_id: _in_every_study(connection, row.participant_id) for row in assigned}


def _in_every_study(connection: Connection, participant: str) -> frozenset[str]:
    label = connection.execute(sa.select(participants.c.label).where(participants.c.id == participant)).scalar()
    return frozenset({participant, *(row.id for row in rows_with(connection, participants.c.label, [label]))})


def _as_number(who: str, region: str) -> str | None:
    if CODE.search(who):
        return None
    numbers = set(numbers_in(who, region).values())
    return numbers.pop() if len(numbers) == 1 else full_number(f"+{who}", region) if who.isdigit() else None


def _listed(ids: Iterable[str]) -> str:
    ordered = sorted(ids)
    return ", ".join(ordered[:MOST_LISTED]) + (" and more" if len(ordered) > MOST_LISTED else "")


@dataclass(frozen=True)
class _Register:
    connection: Connection
    restaurant: Restaurant

    def by_id(self, who: str) -> Person:
        named = (participants.c.label == who) | (participants.c.id == who)
        if found := self.connection.execute(sa.select(participants.c.id).where(named)).scalar():
            return Person(participants=_in_every_study(self.connection, found))
        if any(rows_with(self.connection, key, [who]) for key in (conversations.c.id, assignments.c.conversation_id)):
            return self._by_chat(who)
        for booking in rows_with(self.connection, bookings.c.reference, [re.sub("[ -]", "", who).upper()]):
            is_of_a_study = participants_in(self.connection, [booking.book_id])
            return self._by_chat(booking.book_id) if is_of_a_study else self._by_booking(booking)
        return NOBODY

    def by_phone(self, phone: str) -> Person:
        if phone == own_number(self.restaurant):
            raise InputError("That is the restaurant's own number. Give the guest's, or their booking's reference.")
        guests = guests_with(self.connection, phone)
        if len(guests) > 1:
            whose = _listed(f"{rows[0].reference} ({rows[0].name})" for rows in guests)
            raise InputError(f"{len(guests)} guests have booked with that number: {whose}. Give the right reference.")
        return self._by_booking(guests[0][0]) if guests else Person(phones=frozenset([phone]))

    def by_email(self, address: str) -> Person:
        mail, details = self.restaurant.mail, Details(self.restaurant.phone_region, words=frozenset([address]))
        if details.are_in(
            [*(entry.answer for entry in self.restaurant.faq), *((*mail.to, mail.sender) if mail else ())]
        ):
            raise InputError("That is the restaurant's own address. Give the guest's, or their booking's reference.")
        seen = search(self.connection, details)
        if seen.is_made_up:
            raise InputError("A task card gives out that address. Give the participant's id.")
        noted = sa.select(bookings).where(bookings.c.id.in_(seen.bookings), OUTSIDE_STUDIES)
        people = {chat: self._by_chat(chat) for chat in seen.chats | seen.senders}
        people |= {row.reference: self._by_booking(row) for row in self.connection.execute(noted).all()}
        if any(len({getattr(one, part) for one in people.values()} - {frozenset()}) > 1 for part in KNOWN_BY):
            raise InputError(f"Several people gave that address, in {_listed(people)}. Give the right one of those.")
        person = Person(emails=frozenset([address]))
        for one in people.values():
            person |= one
        return person

    def _by_chat(self, chat: str) -> Person:
        """Where it booked for two guests, nothing tells which of them wrote."""
        if in_studies := participants_in(self.connection, [chat]):
            return Person(participants=in_studies[chat])
        rows = bookings_of(self.connection, chat)
        if not rows and (name := last_name(self.connection, chat)):
            phone = last_number(self.connection, self.restaurant, chat)
            rows = self._alike(phone, {name}) if phone else []
        guests = {self._by_booking(row) for row in rows}
        return replace(guests.pop() if len(guests) == 1 else NOBODY, chats=frozenset([chat]))

    def _by_booking(self, booking: Any) -> Person:
        """With the guest's other bookings, under its number or, in the same name, under one that it had before."""
        if booking.phone in ("", own_number(self.restaurant)):
            return Person(bookings=frozenset([booking.id]))
        [theirs] = [rows for rows in guests_with(self.connection, booking.phone) if booking.id in [r.id for r in rows]]
        names = {name_of(row.name) for row in theirs}
        earlier = {state["phone"] for state in states_of(self.connection, theirs)}
        for phone in earlier - {booking.phone, "", own_number(self.restaurant)}:
            theirs += self._alike(phone, names)
        return Person(bookings=frozenset(row.id for row in theirs), phones=frozenset(row.phone for row in theirs))

    def _alike(self, phone: str, names: Collection[frozenset[str]]) -> list[Any]:
        """The bookings of the one guest with that number who could have all these names."""
        alike = [
            rows
            for rows in guests_with(self.connection, phone)
            if all(are_alike(name, max((name_of(row.name) for row in rows), key=len)) for name in names)
        ]
        return alike[0] if len(alike) == 1 else []
