"""A participant's way through a study: from joining, through each chat and its questions, to the end."""

from __future__ import annotations

import hashlib
import hmac
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from random import SystemRandom
from typing import Literal

from sqlalchemy.engine import Connection

from evaluation.errors import InputError
from evaluation.study.file import Study
from evaluation.study.log import ConversationLog, hashed
from evaluation.study.register import Assignment, Participant, PlanChanged, Register
from evaluation.study.terms import Origin
from maitre.actions.house import House
from maitre.restaurant.book import Book
from maitre.studies.cards import check_task, set_task, stored, what_was_booked

Stage = Literal["chat", "report", "questions", "done"]
MOST_RETURNS = 100


@dataclass(frozen=True)
class Place:
    """Where a participant is. At the end, `chat` is their last."""

    person: Participant
    chat: Assignment
    stage: Stage

    @property
    def token(self) -> str:
        """The same each time, so that they can go on in another browser."""
        return hmac.new(self.person.secret.encode(), self.chat.conversation_id.encode(), hashlib.sha256).hexdigest()


class Visits:
    def __init__(self, study: Study, house: House) -> None:
        self.study, self.plan, self._house = study, study.plan, house
        with self._writing() as register:
            if len(study.remotes) < len(study.plan.arms):
                self._check_the_cards(register.connection)
            try:
                self._consent = register.open(study.consent, study.keep_days)
            except PlanChanged as changed:
                raise InputError(
                    f'{study.path}: people have joined "{self.plan.name}" already, and this changes its '
                    f'{" and ".join(changed.args[0])}. Undo that, or start a new study with another "name".'
                ) from None
            if study.completion_code:
                register.give_code(study.completion_code)

    def register(self, connection: Connection) -> Register:
        return Register(connection, self.plan)

    def join(self, label: str | None) -> Participant:
        """They have agreed to the consent text."""
        with self._writing() as register:
            return self._enrol(register, label, "human", self._consent)

    def next_chat(self, label: str | None, origin: Origin) -> Place:
        """For a program with pages of its own: the first chat in which they have written nothing, else a return."""
        with self._writing() as register:
            person = self._enrol(register, label, origin, None)
            chats = register.chats_of(person)
            unused = (chat for chat in chats if not _log(register, chat).count_turns())
            return self._opened(register, person, next(unused, None) or self._return(register, person, chats))

    def labelled(self, label: str) -> Participant | None:
        with self._house.database.read() as connection:
            return self.register(connection).labelled(label)

    def holding(self, secret: str) -> Participant | None:
        with self._house.database.read() as connection:
            return self.register(connection).holding(secret)

    def place_of(self, person: Participant) -> Place:
        """A chat is opened when its turn comes, so that its card's days are still ahead."""
        with self._house.database.read() as connection:
            register = self.register(connection)
            place = self._place(register, person)
            if place.stage != "chat" or _log(register, place.chat).conversation():
                return place
        with self._writing() as register:
            return self._opened(register, person, self._place(register, person).chat)

    def end(self, chat: Assignment) -> bool:
        """False if there is nothing to ask about yet."""
        with self._writing(chat) as register:
            if self.is_a_return(chat):
                register.update(chat, ended_at=time.time(), finished_at=time.time())
            elif _log(register, chat).count_turns():
                register.update(self.with_its_booking(register, chat), ended_at=time.time())
            else:
                return False
        return True

    def report(self, register: Register, chat: Assignment, values: Mapping[str, str | None]) -> None:
        restaurant = self._house.restaurant
        reported = {name: value and stored(name, value, restaurant) for name, value in values.items()}
        register.update(chat, reported=reported)

    def finish(self, register: Register, chat: Assignment) -> None:
        if chat.finished_at is None:
            register.update(chat, finished_at=time.time())

    def come_back(self, person: Participant) -> None:
        with self._writing() as register:
            if self._place(register, person).stage == "done":
                self._return(register, person, register.chats_of(person))

    def is_a_return(self, chat: Assignment) -> bool:
        return chat.position >= self.plan.chats

    def with_its_booking(self, register: Register, chat: Assignment) -> Assignment:
        if self.plan.arm(chat.arm).remote or not chat.key:
            return chat
        return register.update(chat, booked=what_was_booked(self._book(register, chat)))

    @contextmanager
    def _writing(self, chat: Assignment | None = None) -> Iterator[Register]:
        with self._house.database.write(chat.conversation_id if chat else None) as connection:
            yield self.register(connection)

    def _check_the_cards(self, connection: Connection) -> None:
        trial = connection.begin_nested()
        for card in self.study.cards.values():
            check_task(card, Book(connection, self._house.restaurant, uuid.uuid4().hex), self._house.now())
        trial.rollback()

    def _enrol(self, register: Register, label: str | None, origin: Origin, consent: int | None) -> Participant:
        return register.enrol(label, SystemRandom(), origin=origin, consent=consent, code=self.study.completion_code)

    def _place(self, register: Register, person: Participant) -> Place:
        chats = register.chats_of(person)
        chat = next((chat for chat in chats if chat.finished_at is None), None)
        if chat is None:
            return Place(person, chats[-1], "done")
        if chat.ended_at is None:
            return Place(person, chat, "chat")
        return Place(person, chat, "report" if self.plan.self_report and chat.reported is None else "questions")

    def _return(self, register: Register, person: Participant, chats: list[Assignment]) -> Assignment:
        if len(chats) >= self.plan.chats + MOST_RETURNS:
            raise InputError(f"A participant can come back for up to {MOST_RETURNS} chats, and those have been had.")
        return register.assign(person, len(chats), chats[-1].arm)

    def _opened(self, register: Register, person: Participant, chat: Assignment) -> Place:
        place, log, now = Place(person, chat, "chat"), _log(register, chat), self._house.now()
        if log.conversation():
            return place
        arm = self.plan.arm(chat.arm)
        log.start(
            "web",
            origin=person.origin,
            token_hash=hashed(place.token),
            book_id=chat.conversation_id,
            clock=now.isoformat() if chat.card else None,
            settings={"mishear": arm.mishear, "confirm_each": arm.confirm_each},
        )
        if chat.card:
            task = set_task(self.study.cards[chat.card], self._book(register, chat), now)
            chat = register.update(chat, goal=task.goal, key=task.key)
        return Place(person, chat, "chat")

    def _book(self, register: Register, chat: Assignment) -> Book:
        return Book(register.connection, self._house.restaurant, chat.conversation_id)


def _log(register: Register, chat: Assignment) -> ConversationLog:
    return ConversationLog(register.connection, chat.conversation_id)
