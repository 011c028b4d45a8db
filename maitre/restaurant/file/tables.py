"""The keys that describe the room."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from evaluation.readers.yaml_values import Value
from maitre.restaurant.room import Join, Room, in_order, seats_of

MOST_JOINS = 200
TABLE_NAME = re.compile("([1-9][0-9]{0,2})-([1-9][0-9]{0,3})")
A_JOIN = "as in [4, 4] for any two tables of 4, or [4-1, 4-2] for those two"


def read_room(tables: Value, walk_ins: Value | None, joins: Sequence[Value]) -> Room:
    bare = Room(_tables(tables))
    if len(joins) > MOST_JOINS:
        raise joins[MOST_JOINS].error(f"there are over {MOST_JOINS} joins. Write them by size, {A_JOIN}.")
    held = _walk_ins(walk_ins, bare) if walk_ins else frozenset()
    return Room(bare.counts, held, tuple(_join(join, bare) for join in joins))


def _tables(value: Value) -> dict[int, int]:
    tables = {seats.whole_number(1, 500): count.whole_number(0, 1000) for seats, count in value.pairs()}
    if not any(tables.values()):
        raise value.error("there are no tables. Write seats and how many, as in {2: 6, 4: 3}.")
    return {seats: count for seats, count in tables.items() if count}


def _walk_ins(value: Value, room: Room) -> frozenset[str]:
    """By size, the tables with the highest numbers are held, since bookings fill the lowest first."""
    if value.is_mapping:
        held = set()
        for key, count in value.pairs():
            seats = _size(key, key.text(), room)
            total = room.counts[seats]
            held |= {f"{seats}-{total - i}" for i in range(count.whole_number(0, total))}
    else:
        mend = "Write seats and how many, as in {2: 1}, or name the tables, as in [2-1]."
        held = {_table(item, item.text(), room, mend) for item in value.items()}
    if len(held) == len(room.tables):
        raise value.error("this holds every table, so none could be booked. Hold fewer.")
    return frozenset(held)


def _join(value: Value, room: Room) -> Join:
    fields = value.fields(("tables",), ("seats",), strict=True) if value.is_mapping else {"tables": value}
    members = [(item, part.strip()) for item in fields["tables"].items() for part in item.text().split("+")]
    if len(members) < 2:
        raise value.error(f"a join is a list of two tables or more, on a line of its own, {A_JOIN}.")
    sizes = tuple(_size(item, text, room) for item, text in members if "-" not in text)
    named = [_table(item, text, room, f"Write a join {A_JOIN}.") for item, text in members if "-" in text]
    together = sum(sizes) + sum(map(seats_of, named))
    seats = fields["seats"].whole_number(1, 5000) if "seats" in fields else together
    needed = Counter([*sizes, *map(seats_of, named)])
    if len(set(named)) < len(named) or any(count > room.counts[size] for size, count in needed.items()):
        raise value.error('this joins more tables than "tables" has, or one to itself. Correct one or the other.')
    return Join(in_order(named), sizes, seats)


def _size(value: Value, text: str, room: Room) -> int:
    if not re.fullmatch("[0-9]{1,3}", text) or int(text) not in room.counts:
        raise value.error(f'no table seats "{text}". Choose from {", ".join(map(str, sorted(room.counts)))}.')
    return int(text)


def _table(value: Value, text: str, room: Room, mend: str) -> str:
    name = TABLE_NAME.fullmatch(text)
    if not name or int(name[2]) > room.counts.get(int(name[1]), 0):
        raise value.error(f'there is no table "{text}". They run from {room.tables[0]} to {room.tables[-1]}. {mend}')
    return text
