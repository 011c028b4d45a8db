"""This project's bot, on a stage for each restaurant that the tests name."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from evaluation.errors import InputError
from evaluation.study.terms import REFERENCE_DIGITS, REFERENCE_LETTERS
from maitre import settings
from maitre.language.phones import full_number, say_phone
from maitre.restaurant.claims import is_well_formed
from maitre.restaurant.description import GRAIN_MINUTES, Restaurant
from maitre.restaurant.file import read_restaurant
from maitre.restaurant.records import Request
from maitre.trials.conversations.domain import Domain
from maitre.trials.conversations.script import Check, Given, Script
from maitre.trials.conversations.turn import Row, Turn, slots_after
from maitre.trials.stage import Stage, open_stage


class LocalVenue:
    unseen: frozenset[str] = frozenset()
    secrets: Sequence[str] = ()

    def __init__(self, stage_for: Callable[[Script], Stage], domain: Domain) -> None:
        self.domain, self._stage_for = domain, stage_for
        self._events: list[Mapping[str, Any]] = []

    def begin(self, script: Script) -> None:
        self._stage, self._events = self._stage_for(script), []
        self._stage.begin("scripted", script.now)

    def give(self, booking: Given) -> str | None:
        restaurant = self._stage.house.restaurant
        if any(row.reference == booking.reference for row in self._stage.bookings()):
            return f"The book has {booking.reference} already. Give this booking another reference."
        phone = full_number(booking.phone, restaurant.phone_region) or booking.phone
        request = Request(booking.name, phone, booking.party_size, restaurant.local(booking.start), booking.notes)
        if self._stage.give(request, booking.reference) is None:
            return f"No table for {booking.party_size} is free then. Give this booking another time or party."
        return None

    def say(self, text: str) -> Turn:
        before, exchange = self._book(), self._stage.say(text)
        self._events += exchange.events
        return Turn(
            messages=exchange.reply.messages if exchange.reply else (),
            failure=exchange.failure,
            crashes=exchange.crashes,
            events=exchange.events,
            called=exchange.called,
            slots=slots_after(self._events, self.domain.initial_slots),
            expects=exchange.reply.expects if exchange.reply else None,
            book_before=before,
            book=self._book(),
        )

    def obstacle(self, check: Check) -> str | None:
        return None

    def _book(self) -> list[Row]:
        region = self._stage.house.restaurant.phone_region
        return [
            Row(b.reference, b.name, b.phone, say_phone(b.phone, region), b.party_size, b.start, b.status, b.notes)
            for b in self._stage.bookings()
        ]


@contextmanager
def open_local(
    project: Path, scripts: Sequence[Script], timeout: float, model: Callable[[], Path]
) -> Iterator[LocalVenue]:
    """`model` is slow, so it is called only once the restaurants and the given bookings are known to be sound."""
    restaurants: dict[Path, Restaurant] = {}

    def file_of(script: Script) -> Path:
        return (script.restaurant or project / settings.DEFAULT_RESTAURANT).resolve()

    for script in scripts:
        if (file := file_of(script)) not in restaurants:
            if not file.is_file():
                raise InputError(
                    f'{script.path}, "restaurant": there is no file {file}. Write its path from the test\'s own folder.'
                )
            restaurants[file] = read_restaurant(file)
        for booking in script.bookings():
            if problem := _fault(booking, restaurants[file]):
                raise InputError(f'{script.path}, line {booking.line}, "given": {problem}')
    trained = model()
    with ExitStack() as stack:
        stages = {
            file: stack.enter_context(open_stage(trained, project, restaurant, timeout=timeout))
            for file, restaurant in restaurants.items()
        }
        domain = Domain.from_json(stages[file_of(scripts[0])].domain)
        for script in scripts:
            for check in script.checks():
                if problem := domain.objection(check):
                    raise InputError(f'{script.path}, line {check.line}, "{check.kind}": {problem}')
        yield LocalVenue(lambda script: stages[file_of(script)], domain)


def _fault(booking: Given, restaurant: Restaurant) -> str | None:
    if full_number(booking.phone, restaurant.phone_region) is None:
        return f'"{booking.phone}" is not a whole phone number. Write one such as +44 7700 900123.'
    if booking.reference and not is_well_formed(booking.reference):
        return (
            f'"{booking.reference}" is not a reference. Write one such as CD3FH4: two letters of {REFERENCE_LETTERS} '
            f"and a digit of {REFERENCE_DIGITS}, twice over."
        )
    if booking.start.minute % GRAIN_MINUTES or booking.start.second:
        return f"no table starts at {booking.start.time()}. Make its minutes a multiple of {GRAIN_MINUTES}."
    return None
