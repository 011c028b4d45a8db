"""A restaurant as Maitre has read it, so that its owner can see a slip that no rule can."""

from __future__ import annotations

from evaluation.text import say_count
from maitre.language.phrasing import say_minutes, say_seatings, say_weekday
from maitre.restaurant.description import Restaurant, Seating


def summary_of(restaurant: Restaurant) -> str:
    days = [f"  {say_weekday(day):<10} {_hours(seatings)}" for day, seatings in enumerate(restaurant.seatings)]
    seats = [size for size, count in restaurant.room.counts.items() for _ in range(count)]
    return "\n".join(
        [
            f"{restaurant.name}, {restaurant.address}, {restaurant.phone}",
            *days,
            *[f"  Closed on {', '.join(map(str, sorted(restaurant.closed)))}."] * bool(restaurant.closed),
            *(f"  On {day}, {_hours(seatings)}." for day, seatings in sorted(restaurant.special_hours.items())),
            f"  {say_count(len(seats), 'table')} with {say_count(sum(seats), 'seat')}. Guests can book for up to "
            f"{restaurant.largest_party}, and keep a table for {say_minutes(restaurant.stay_minutes)}.",
            f"  {say_count(len(restaurant.faq), 'answer')} to questions, and {len(restaurant.menu)} on the menu.",
        ]
    )


def _hours(seatings: tuple[Seating, ...]) -> str:
    return f"tables start {say_seatings(seatings)}" if seatings else "closed"
