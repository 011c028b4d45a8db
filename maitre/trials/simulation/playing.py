"""One guest's chat with the real bot, judged by the book."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import Booking, Request
from maitre.trials.simulation.goals import FIELDS, Goal, Table
from maitre.trials.simulation.guest import Guest, Setback, named
from maitre.trials.simulation.listening import agrees
from maitre.trials.simulation.typing_errors import garbled
from maitre.trials.simulation.voice import Dice, Move
from maitre.trials.stage import Exchange, Stage

MOST_TURNS = 30
NO_BOOKING = "none"


@dataclass(frozen=True)
class Line:
    """A guest's message, after the bot had `asked` for something or not, and the reply with what was wrong with it."""

    asked: str | None
    acts: tuple[str, ...]
    text: str
    replies: tuple[str, ...]
    setbacks: tuple[Setback, ...]


@dataclass(frozen=True)
class Chat:
    """`key` is what the goal asks of the book, and `observed` what the book has for the same attributes."""

    goal: Goal
    trial: int
    sender: str
    lines: tuple[Line, ...]
    key: dict[str, str]
    observed: dict[str, str | None]
    gave_up: bool
    timed_out: bool

    @property
    def setbacks(self) -> list[Setback]:
        return [setback for line in self.lines for setback in line.setbacks]

    @property
    def success(self) -> bool:
        """Kappa is 1, and not merely because a guest who would have withdrawn never got so far."""
        wrote_wrongly = any(setback.kind == "wrong_writes" for setback in self.setbacks)
        return self.key == self.observed and not (wrote_wrongly or self.gave_up)


def play(
    stage: Stage, goal: Goal, *, seed: int, trial: int = 0, mishear: float = 0.0, sender: str | None = None
) -> Chat:
    """Each trial words the goal anew. `mishear` is the share of messages that are garbled on the way."""
    restaurant, dice = stage.house.restaurant, Dice(f"{seed}/{goal.number}/{trial}")
    stage.begin("simulated", goal.now, sender=sender or f"guest-{goal.number}-{trial}")
    if goal.standing:
        stage.give(_request(goal.standing, restaurant), goal.reference)
    others = {booking.reference for table in goal.others if (booking := stage.give(_request(table, restaurant)))}
    guest, book, lines, asked = Guest(goal, restaurant, dice), stage.bookings(), list[Line](), None
    move: Move | None = guest.open()
    timed_out = False
    while move and len(lines) < MOST_TURNS and not timed_out:
        text = guest.voice.typed(move)
        exchange = stage.say(garbled(text, dice("noise")) if dice.roll("mishear", mishear) else text)
        before, book, found = book, stage.bookings(), _crashes(exchange)
        if book != before and (fault := _fault(before, book, others, "affirm" in move.acts, guest, restaurant)):
            found.insert(0, Setback("wrong_writes", fault))
        acts, seen, reply, timed_out = move.acts, len(guest.setbacks), exchange.reply, exchange.timed_out
        move = guest.answer(None if exchange.crashes else reply)
        found += [setback for setback in guest.setbacks[seen:] if setback.kind != "crashes"]
        replies = tuple(message["text"] for message in reply.messages) if reply else ()
        lines.append(Line(asked, acts, exchange.text, replies, tuple(found)))
        asked = reply.expects if reply else asked
    key, observed = _key_and_observed(goal, _theirs(book, others), restaurant)
    return Chat(goal, trial, stage.sender, tuple(lines), key, observed, guest.gave_up or bool(move), timed_out)


def _request(table: Table, restaurant: Restaurant) -> Request:
    start = restaurant.start_at(table.date, table.time)
    assert start
    return Request(table.name, table.phone, table.party_size, start, table.note)


def _crashes(exchange: Exchange) -> list[Setback]:
    causes = [f"crashed with {crash}" for crash in exchange.crashes[:1]]
    return [Setback("crashes", cause) for cause in causes or ["timed out"] * (exchange.reply is None)]


def _theirs(book: list[Booking], others: set[str]) -> list[Booking]:
    return [booking for booking in book if booking.reference not in others and booking.status == "confirmed"]


def _values(booking: Booking, restaurant: Restaurant) -> dict[str, Any]:
    when = {"date": restaurant.service_day(booking.start), "time": booking.start.time(), "note": booking.notes}
    return {"party_size": booking.party_size, "name": booking.name, "phone": booking.phone, **when}


def _fault(
    before: list[Booking], after: list[Booking], others: set[str], agreed: bool, guest: Guest, restaurant: Restaurant
) -> str | None:
    """What is wrong with a write. The only right one follows a yes, and leaves the table that the guest then wants."""
    theirs, wish = _theirs(after, others), guest.agenda.wish
    if [b for b in before if b.reference in others] != [b for b in after if b.reference in others]:
        return "changed someone else's booking"
    if not agreed:
        return "wrote to the book without a yes"
    if guest.agenda.turns_at == "refusal":
        return "booked a table that can't be had"
    if len(theirs) != bool(wish):
        return "left a booking too many" if theirs else "lost the booking"
    wrong = [
        field
        for b in theirs
        for field, value in _values(b, restaurant).items()
        if wish and not agrees(field, value, wish)
    ]
    return f"wrote the wrong {named(wrong)}" if wrong else None


def _key_and_observed(
    goal: Goal, theirs: list[Booking], restaurant: Restaurant
) -> tuple[dict[str, str], dict[str, str | None]]:
    """The key holds what the chat had to get across. A change to anything else is a wrong write."""
    wanted, standing = goal.wanted, goal.standing
    if wanted is None or wanted == standing:
        return {"booking": "kept" if wanted else NO_BOOKING}, {"booking": "kept" if theirs else NO_BOOKING}
    fields = wanted.differences(standing) if standing else [*FIELDS, *["note"] * bool(wanted.note)]
    key = {field: str(getattr(wanted, field)) for field in fields}
    if len(theirs) != 1:
        return key, dict.fromkeys(key)
    values = _values(theirs[0], restaurant)
    return key, {field: key[field] if agrees(field, values[field], wanted) else str(values[field]) for field in key}
