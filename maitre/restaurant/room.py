"""The tables, and which of them a party gets. A table's name is its seats and its number: "4-2"."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

Tables = tuple[str, ...]


@dataclass(frozen=True)
class Join:
    """Tables that can be pushed together: the `named` ones, and any one table of each of the `sizes`."""

    named: Tables
    sizes: tuple[int, ...]
    seats: int

    def is_made_of(self, tables: Tables) -> bool:
        others = Counter(seats_of(table) for table in tables if table not in self.named)
        return set(self.named) <= set(tables) and others == Counter(self.sizes)

    def among(self, free: Collection[str]) -> Tables | None:
        chosen, wanted = set(self.named), Counter(self.sizes)
        if not chosen.issubset(free):
            return None
        for table in free:
            if table not in chosen and wanted[seats_of(table)]:
                chosen.add(table)
                wanted[seats_of(table)] -= 1
        return None if wanted.total() else in_order(chosen)


@dataclass(frozen=True)
class Room:
    counts: Mapping[int, int]  # seats: how many
    walk_ins: frozenset[str] = frozenset()
    joins: tuple[Join, ...] = ()

    @functools.cached_property
    def tables(self) -> Tables:
        """Smallest first."""
        return tuple(f"{seats}-{n}" for seats in sorted(self.counts) for n in range(1, self.counts[seats] + 1))

    @functools.cached_property
    def largest(self) -> int:
        """The most seats that can be booked without a walk-in's table."""
        return max((seats for _, seats in self._settings((), walk_ins=False)), default=0)

    def seat(self, party_size: int, busy: Collection[str], *, walk_ins: bool = False) -> Tables | None:
        """The smallest free table that fits. Only where there is none are tables joined, for the fewest seats."""
        return next((tables for tables, _ in self._settings(busy, walk_ins, party_size)), None)

    def seats(self, tables: Tables) -> int:
        """0 where the room has no such table, or these don't join."""
        if len(tables) == 1:
            return seats_of(tables[0]) * (tables[0] in self.tables)
        exist = set(tables) <= set(self.tables)
        return max((join.seats for join in self.joins if exist and join.is_made_of(tables)), default=0)

    def _settings(self, busy: Collection[str], walk_ins: bool, fewest_seats: int = 0) -> Iterator[tuple[Tables, int]]:
        def is_free(table: str) -> bool:
            return table not in busy and (walk_ins or table not in self.walk_ins)

        too_small = sum(count for seats, count in self.counts.items() if seats < fewest_seats)
        for table in filter(is_free, self.tables[too_small:]):
            yield (table,), seats_of(table)
        free = list(filter(is_free, self.tables)) if self.joins else []
        for join in sorted(self.joins, key=lambda join: (join.seats, len(join.named) + len(join.sizes))):
            if join.seats >= fewest_seats and (tables := join.among(free)):
                yield tables, join.seats


def seats_of(table: str) -> int:
    return int(table.partition("-")[0])


def in_order(tables: Collection[str]) -> Tables:
    return tuple(sorted(tables, key=lambda table: tuple(map(int, table.split("-")))))
