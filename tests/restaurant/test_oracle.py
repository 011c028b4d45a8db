"""Availability against an oracle that shares no code with it, and tries every instant and every set of tables."""

import json
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import combinations, permutations
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maitre.actions.house import House
from maitre.booking.draft import Draft
from maitre.database.connection import Database
from maitre.restaurant import stops
from maitre.restaurant.book import Book
from maitre.restaurant.file import read_restaurant
from maitre.restaurant.records import Request

# In each of these nights the clocks go forward or back. Lord Howe's move by half an hour.
NIGHTS = [
    ("Europe/London", date(2027, 3, 27)),
    ("Europe/London", date(2027, 10, 30)),
    ("America/New_York", date(2027, 3, 13)),
    ("America/New_York", date(2027, 11, 6)),
    ("Australia/Lord_Howe", date(2027, 4, 3)),
]
HOUSE = {"name": "N", "address": "A", "phone": "1", "phone_region": "GB", "currency": "GBP", "date_order": "DMY"}
DAY = 24 * 60


@dataclass(frozen=True)
class Sitting:
    start: int
    party: int
    tables: frozenset


@dataclass
class Oracle:
    """`hours` are a first and last start, in minutes on the clock since the service day's midnight."""

    zone: ZoneInfo
    day: date
    hours: tuple
    step: int
    stay: int
    tables: list
    walk_ins: list
    joins: list
    notice: int
    covers: int | None
    special: bool

    def file(self):
        seating = "-".join(f"{minutes // 60 % 24:02}:{minutes % 60:02}" for minutes in self.hours)
        sizes = [seats(table) for table in self.tables]
        return HOUSE | {
            "timezone": self.zone.key,
            "seatings": {"saturday": ["12:00-13:00" if self.special else seating]},
            "special_hours": {str(self.day): [seating]} if self.special else None,
            "step_minutes": self.step,
            "stay_minutes": self.stay,
            "horizon_days": 30,
            "tables": {size: sizes.count(size) for size in sizes},
            "walk_ins": self.walk_ins or None,
            "joins": [{"tables": members, "seats": count} for members, count in self.joins],
            "notice_minutes": self.notice,
            "most_covers": self.covers,
        }

    def starts(self):
        midnight = datetime.combine(self.day, time())
        noon = int((midnight + timedelta(hours=12)).replace(tzinfo=self.zone).timestamp())
        for instant in range(noon, noon + 60 * DAY, 300):
            local = datetime.fromtimestamp(instant, self.zone)
            minutes = (local.replace(tzinfo=None) - midnight) // timedelta(minutes=1)
            if (
                self.hours[0] <= minutes <= self.hours[1]
                and (minutes - self.hours[0]) % self.step == 0
                and not local.fold
            ):
                yield instant

    def settings(self):
        """Each set of tables that a guest may be given, with its seats."""
        bookable = [table for table in self.tables if table not in self.walk_ins]
        for table in bookable:
            yield frozenset([table]), seats(table)
        for members, count in self.joins:
            for tables in permutations(bookable, len(members)):
                if all(member in (table, seats(table)) for member, table in zip(members, tables, strict=True)):
                    yield frozenset(tables), count

    def options(self, start, party, others):
        """The best ways to seat a party: one table before several, and then the fewest seats."""
        due = sum(other.party for other in others if start <= other.start < start + 60 * self.step)
        if self.covers and due + party > self.covers:
            return []
        busy = {table for other in others if abs(other.start - start) < 60 * self.stay for table in other.tables}
        fitting = [((len(t) > 1, count), t) for t, count in self.settings() if count >= party and not t & busy]
        return [tables for rank, tables in fitting if rank == min(rank for rank, _ in fitting)]


def seats(table):
    return int(table.split("-")[0])


@st.composite
def oracles(draw):
    zone, day = draw(st.sampled_from(NIGHTS))
    counts = draw(st.dictionaries(st.sampled_from([2, 3, 4, 6]), st.integers(1, 2), min_size=1, max_size=3))
    tables = [f"{size}-{number + 1}" for size, count in counts.items() for number in range(count)]
    groups = [group for size in (2, 3) for group in combinations(tables, size)]
    joins = [
        (
            [draw(st.sampled_from([table, seats(table)])) for table in group],
            sum(map(seats, group)) - draw(st.integers(0, 2)),
        )
        for group in draw(st.lists(st.sampled_from(groups), max_size=3) if groups else st.just([]))
    ]
    return Oracle(
        zone=ZoneInfo(zone),
        day=day,
        hours=(draw(st.sampled_from([1380, 1395, 1420])), DAY + draw(st.sampled_from([90, 150, 210]))),
        step=draw(st.sampled_from([15, 20, 30, 60])),
        stay=draw(st.sampled_from([30, 45, 90, 120])),
        tables=tables,
        walk_ins=draw(st.lists(st.sampled_from(tables), max_size=min(2, len(tables) - 1), unique=True)),
        joins=joins,
        notice=draw(st.sampled_from([0, 45, 120])),
        covers=draw(st.none() | st.integers(3, 12)),
        special=draw(st.booleans()),
    )


@pytest.mark.slow
def test_availability_is_what_brute_force_finds(tmp_path):
    database, seen = Database(tmp_path, durable=False), set()

    @settings(max_examples=120, deadline=None, derandomize=True, database=None)
    @given(oracles(), st.randoms(use_true_random=True))
    def agrees(oracle, random):
        (tmp_path / "r.yml").write_text(json.dumps(oracle.file()))
        restaurant, starts = read_restaurant(tmp_path / "r.yml"), list(oracle.starts())
        now = starts[0] + 300 * random.randint(-36, 40)
        stop = random.choice([None, None, random.choice(starts)])
        house = House(restaurant, database, datetime.fromtimestamp(now, oracle.zone), opens_chats=True)
        with house.writing("guest", "test") as visit:
            trial = visit.book.connection.begin_nested()
            if stop:
                stops.stop(visit.book, oracle.day, datetime.fromtimestamp(stop, oracle.zone))
            sittings = an_evening(visit.book, oracle, starts, random, seen)
            open_starts = [s for s in starts if s > now and s - now >= 60 * oracle.notice and not (stop and s >= stop)]
            for party in range(1, 13):
                free = [int(start.timestamp()) for start in visit.diary.free_starts(oracle.day, Draft(party))]
                assert free == [start for start in open_starts if oracle.options(start, party, sittings.values())]
                seen.add("none free" if not free else "some free" if free != open_starts else "all free")
            trial.rollback()

    agrees()
    assert seen == {"none free", "some free", "all free", "joined", "refused", "moved", "over the change"}


def an_evening(book: Book, oracle, starts, random, seen):
    """Book, move, cancel and mark at random. Each write must do as the oracle says."""
    sittings = {}
    for operation in range(14):
        reference = random.choice([*sittings]) if sittings and random.random() < 0.4 else None
        if reference and random.random() < 0.3:
            booking = book.find(reference)
            book.cancel(reference) if random.random() < 0.5 else book.mark(booking, "no_show", booking.tables)
            del sittings[reference]
            continue
        start, party = random.choice(starts), random.choice([1, 2, 2, 3, 4, 4, 5, 6, 8])
        request = Request("Guest", "", party, datetime.fromtimestamp(start, oracle.zone))
        options = oracle.options(start, party, [sitting for key, sitting in sittings.items() if key != reference])
        if reference:
            before, written = sittings[reference], book.change(reference, request, operation=str(operation))
            options += [before.tables] if start == before.start and party <= before.party else []
        else:
            written = book.reserve(request)
        assert frozenset(written.tables) in options if written else not options
        if written:
            sittings[written.reference] = Sitting(start, party, frozenset(written.tables))
            kinds = {"joined": len(written.tables) > 1, "moved": reference}
            kinds["over the change"] = written.start.utcoffset() != written.end.utcoffset()
            seen.update(kind for kind, happened in kinds.items() if happened)
        else:
            seen.add("refused")
    return sittings
