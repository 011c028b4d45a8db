"""What each guest wants, and what is in the book when they come."""

from __future__ import annotations

import datetime as dt
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

import phonenumbers

from evaluation.errors import InputError
from evaluation.study.terms import REFERENCE_ALPHABETS
from maitre.restaurant.description import Restaurant
from maitre.settings import read_clock
from maitre.trials.simulation.manners import MANNERS, MIND_CHANGER
from maitre.trials.simulation.phrasebook import phrasebook

TABLE = ("party_size", "date", "time")
FIELDS = (*TABLE, "name", "phone")
Errand = Literal["booking", "change", "cancellation"]
Moment = Literal["refusal", "early", "read_back", "after"]

FIRST_DAY = dt.datetime(2027, 3, 10)
FURTHEST_DAYS = 45
MOST_TABLES_TO_FILL = 40
ERRANDS: dict[Errand, float] = {"booking": 0.6, "change": 0.27, "cancellation": 0.13}
CHANGES = {("time",): 35, ("date",): 25, ("party_size",): 20, ("date", "time"): 10, ("name",): 5, ("phone",): 5}
HURDLES, NOTES, LOOKUPS, WITHDRAWALS = 0.25, 0.15, 0.15, 0.15
# Ranges that are reserved for fiction. Elsewhere the library's example number gets other last digits.
FICTION = {"GB": "+447700900###", "US": "+120255501##", "CA": "+141655501##"}


@dataclass(frozen=True)
class Table:
    """`date` is the service's, which may run past midnight. `note` is a word that the notes must hold."""

    party_size: int
    date: dt.date
    time: dt.time
    name: str
    phone: str
    note: str = ""

    def differences(self, other: Table) -> list[str]:
        return [field for field in (*FIELDS, "note") if getattr(self, field) != getattr(other, field)]


@dataclass(frozen=True)
class Goal:
    """`standing`, `first` and `wanted` are the guest's table before, as first asked for, and in the end. None is none.

    turns_at: when `wanted` takes the place of `first`. At a refusal, `first` is one that the restaurant can't give.
    others: other people's bookings, which must stay as they are.
    """

    number: int
    manner: str
    now: dt.datetime
    standing: Table | None
    first: Table | None
    wanted: Table | None
    turns_at: Moment | None = None
    reference: str | None = None
    looks_up: bool = False
    others: tuple[Table, ...] = ()

    @property
    def errand(self) -> Errand:
        return errand_between(self.standing, self.first)


def errand_between(held: Table | None, wish: Table | None) -> Errand:
    return "booking" if held is None else "cancellation" if wish is None else "change"


def draw_goals(restaurant: Restaurant, count: int, *, seed: int, now: str | None = None) -> list[Goal]:
    """A goal depends only on the seed and its number. Without `now`, each has a clock of its own in a fixed month."""
    clock = restaurant.local(given) if (given := read_clock(now)) else None
    return [_Drawing(restaurant, Random(f"{seed}/{number}"), clock).goal(number) for number in range(count)]


def _parties_to_fill(restaurant: Restaurant, party_size: int) -> int:
    """How many parties of one size leave no table for another at their time."""
    busy: set[str] = set()
    count = 0
    while count <= MOST_TABLES_TO_FILL and (tables := restaurant.room.seat(party_size, busy)):
        busy, count = busy | set(tables), count + 1
    return min(count, restaurant.most_covers // party_size) if restaurant.most_covers else count


class _Drawing:
    def __init__(self, restaurant: Restaurant, random: Random, clock: dt.datetime | None) -> None:
        self.restaurant, self.random = restaurant, random
        reach = min(restaurant.horizon_days, FURTHEST_DAYS)
        for _ in range(50):  # A short horizon may hold only closed days.
            offset = dt.timedelta(days=random.randrange(28), hours=random.randint(9, 16))
            self.now = clock or restaurant.local(FIRST_DAY + offset)
            self.days = [self.now.date() + dt.timedelta(days=ahead) for ahead in range(reach + 1)]
            self.starts = {day: later for day in self.days if (later := self._starts_to_come(day))}
            if self.starts:
                return
        raise InputError(
            f"{restaurant.name} seats nobody in the {reach} days from {self.now.date()}, so no guest can want a table. "
            "Check its seatings, or set MAITRE_NOW to another day."
        )

    def goal(self, number: int) -> Goal:
        random, manner = self.random, list(MANNERS)[number % len(MANNERS)]
        (errand,) = random.choices(list(ERRANDS), list(ERRANDS.values()))
        table = self._table()
        if errand == "booking":
            table = replace(table, note=random.choice(sorted(phrasebook().notes)) if random.random() < NOTES else "")
            goal = Goal(number, manner, self.now.replace(tzinfo=None), None, table, table)
        else:
            wanted = self._varied(table) if errand == "change" else None
            reference, looks_up = "".join(map(random.choice, REFERENCE_ALPHABETS)), random.random() < LOOKUPS
            goal = Goal(number, manner, self.now.replace(tzinfo=None), table, wanted, wanted, None, reference, looks_up)
        if manner == MIND_CHANGER:
            goal = self._with_second_thoughts(goal)
        elif goal.wanted and random.random() < HURDLES:
            goal = self._with_a_hurdle(goal, goal.wanted)
        bystander, theirs = self._table(), [table for table in (goal.standing, goal.first, goal.wanted) if table]
        apart = all(abs((bystander.date - table.date).days) > 1 for table in theirs)
        return replace(goal, others=(*goal.others, bystander)) if apart else goal

    def _starts_to_come(self, day: dt.date) -> list[dt.datetime]:
        soon = self.now + dt.timedelta(hours=1)
        return [s for s in self.restaurant.starts(day) if s > soon and self.restaurant.gives_notice(s, self.now)]

    def _table(self) -> Table:
        random, book = self.random, phrasebook()
        sizes = range(1, self.restaurant.largest_party + 1)
        (size,) = random.choices(sizes, [1 / (1 + abs(size - 3)) for size in sizes])
        (day,) = random.choices(list(self.starts), [1 / (4 + (day - self.now.date()).days) for day in self.starts])
        times = [start.time() for start in self.starts[day]]
        (at,) = random.choices(times, [{0: 4, 30: 3}.get(at.minute, 1) for at in times])
        given, family = random.choice(book.given_names), random.choice(book.family_names)
        (name,) = random.choices([f"{given} {family}", family, given], [7, 2, 1])
        return Table(size, day, at, name, self._phone())

    def _phone(self) -> str:
        region = self.restaurant.phone_region
        example = phonenumbers.example_number_for_type(region, phonenumbers.PhoneNumberType.MOBILE)
        if example and region not in FICTION:
            shape = phonenumbers.format_number(example, phonenumbers.PhoneNumberFormat.E164)[:-3] + "###"
        else:
            shape = FICTION.get(region, FICTION["GB"])
        return "".join(str(self.random.randrange(10)) if sign == "#" else sign for sign in shape)

    def _varied(self, table: Table, unlike: Table | None = None) -> Table:
        """Another table that can be had, and that differs in one or two values."""
        while True:
            (fields,) = self.random.choices(list(CHANGES), list(CHANGES.values()))
            for _ in range(30):
                other = self._table()
                varied = replace(table, **{field: getattr(other, field) for field in fields})
                seated = any(start.time() == varied.time for start in self.starts[varied.date])
                if seated and tuple(varied.differences(table)) == fields and varied != unlike:
                    return varied

    def _with_second_thoughts(self, goal: Goal) -> Goal:
        moment: Moment = self.random.choice(("early", "read_back", "read_back", "after"))
        if goal.wanted is None or self.random.random() < WITHDRAWALS:
            undoes = moment == "after" and goal.standing is None
            return replace(goal, wanted=goal.standing, turns_at="after" if undoes else "read_back")
        moment = "read_back" if moment == "early" and goal.standing else moment
        return replace(goal, wanted=self._varied(goal.wanted, goal.standing), turns_at=moment)

    def _with_a_hurdle(self, goal: Goal, wanted: Table) -> Goal:
        restaurant, random = self.restaurant, self.random
        stay = dt.timedelta(minutes=restaurant.stay_minutes)
        start = restaurant.start_at(wanted.date, wanted.time)
        assert start
        apart = [other.time() for other in self.starts[wanted.date] if stay <= abs(other - start) <= 1.4 * stay]
        parties = _parties_to_fill(restaurant, wanted.party_size)
        hours = [dt.time(hour) for hour in (10, 11, 15, 16, 17, 22, 23)]
        options: list[tuple[str, list[Any]]] = [
            ("party_size", [restaurant.largest_party + more for more in (1, 2, 4)]),
            ("date", [day for day in self.days[1:15] if not restaurant.seatings_on(day)]),
            ("time", [at for at in hours if not restaurant.seats_at(at, wanted.date)]),
            ("time", apart if goal.standing is None and parties <= MOST_TABLES_TO_FILL else []),
        ]
        asked_for = wanted.differences(goal.standing) if goal.standing else FIELDS
        options = [(field, values) for field, values in options if values and field in asked_for]
        if not options:
            return goal
        field, values = random.choice(options)
        first = replace(wanted, **{field: random.choice(values)})
        filling = [self._table() for _ in range(parties)] if values is apart else []
        others = tuple(replace(first, name=other.name, phone=other.phone, note="") for other in filling)
        return replace(goal, first=first, turns_at="refusal", others=others)
