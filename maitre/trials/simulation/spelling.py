"""The ways in which a guest writes a value. None of them is open to doubt, given the day and the seatings."""

from __future__ import annotations

import datetime as dt
from dataclasses import dataclass
from random import Random
from typing import Any

import phonenumbers
from phonenumbers import PhoneNumberFormat

from maitre.restaurant.description import Restaurant

NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
MONTHS = [
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
]  # fmt: skip
MINUTES = {15: "fifteen", 30: "thirty", 45: "forty-five"}
SHIFTS = {15: "15 minutes", 30: "half an hour", 60: "an hour", 90: "an hour and a half", 120: "two hours"}


@dataclass(frozen=True)
class Spelling:
    """On its own ("four"), so that it explains itself ("four people"), and after a preposition ("for four")."""

    value: str
    noun: str
    phrase: str


@dataclass(frozen=True)
class Speller:
    restaurant: Restaurant
    today: dt.date

    def spell(self, field: str, value: Any, random: Random) -> Spelling:
        if field == "party_size":
            return _party(value, random)
        if field == "date":
            return self._day(value, random)
        if field == "time":
            return self._time(value, random)
        if field == "phone":
            value = random.choice(self._phones(value))
        elif field == "reference":
            value = random.choice([value, value, value.lower(), f"{value[:3]} {value[3:]}"])
        return Spelling(value, value, value)

    def _day(self, day: dt.date, random: Random) -> Spelling:
        ahead, weekday, month, nth = (day - self.today).days, DAYS[day.weekday()], MONTHS[day.month - 1], _nth(day.day)
        figures = (day.day, day.month) if self.restaurant.date_order == "DMY" else (day.month, day.day)
        dated = [f"{day.day} {month}", f"{month} {nth}", f"the {nth} of {month}", f"{weekday} {nth} {month}"]
        dated += [f"{weekday[:3]} {day.day} {month[:3]}", "{}/{}".format(*figures)]
        if 0 < ahead < 28:
            dated += [f"the {nth}", f"{weekday} the {nth}"]
        if 0 < ahead < 7:
            dated += [weekday] * 8
        near = {0: ["today"] * 12, 1: ["tomorrow"] * 12, 2: ["the day after tomorrow"] * 2, 7: ["a week today"] * 2}
        relative = near.get(ahead, []) + [f"this {weekday}", f"this coming {weekday}"] * (1 < ahead < 7)
        relative += [f"a week on {weekday}"] * (8 < ahead < 14)
        said = random.choice(dated + relative)
        return Spelling(said, said, f"on {said}" if said in dated else said)

    def _time(self, at: dt.time, random: Random) -> Spelling:
        hour, half, minutes = at.hour % 12 or 12, "am" if at.hour < 12 else "pm", f"{at.minute:02}"
        clock = f"{hour}:{minutes}" if at.minute else str(hour)
        forms = [f"{clock}{half}", f"{clock}{half}", f"{clock} {half}", f"{hour}.{minutes}{half}"]
        forms += [f"{at.hour}:{minutes}"] * (at.hour > 12) + ["noon", "midday"] * (at == dt.time(12))
        bare = []
        if self.restaurant.seats_at(at) and not self.restaurant.seats_at(at.replace(hour=(at.hour + 12) % 24)):
            word = NUMBERS[hour]
            forms += {
                0: [f"{hour} o'clock", f"{word} o'clock", f"{hour}ish"],
                15: [f"quarter past {word}", f"a quarter past {hour}"],
                30: [f"half {word}", f"half past {word}", f"half {hour}"],
                45: [f"quarter to {NUMBERS[hour % 12 + 1]}"],
            }.get(at.minute, [])
            forms += [clock] * bool(at.minute) + [f"{word} {MINUTES.get(at.minute)}"] * (at.minute in MINUTES)
            bare = [] if at.minute else [clock, word]
        return Spelling(random.choice(forms + bare), random.choice(forms), f"at {random.choice(forms + bare)}")

    def _phones(self, number: str) -> list[str]:
        parsed = phonenumbers.parse(number)
        abroad = [number, phonenumbers.format_number(parsed, PhoneNumberFormat.INTERNATIONAL)]
        if parsed.country_code != phonenumbers.country_code_for_region(self.restaurant.phone_region):
            return abroad
        national = phonenumbers.format_number(parsed, PhoneNumberFormat.NATIONAL)
        digits = "".join(filter(str.isdigit, national))
        return [*abroad, national, national, national, digits, digits, national.replace(" ", "-")]


def shift_between(field: str, old: Any, new: Any) -> str | None:
    """A change as a step from the old value, where people would put it so."""
    if field == "party_size" and abs(heads := new - old) <= 2:
        return (
            f"to {NUMBERS[abs(heads)]} {'more' if heads > 0 else 'fewer'} {'person' if abs(heads) == 1 else 'people'}"
        )
    if field == "date":
        return {1: "to the day after", -1: "to the day before", 7: "to a week later"}.get((new - old).days)
    if field == "time" and abs(minutes := 60 * (new.hour - old.hour) + new.minute - old.minute) in SHIFTS:
        return f"to {SHIFTS[abs(minutes)]} {'later' if minutes > 0 else 'earlier'}"
    return None


def _party(size: int, random: Random) -> Spelling:
    count = random.choice([str(size), NUMBERS[size] if size < len(NUMBERS) else str(size)])
    nouns = [f"{count} people"] * 3 + [f"{count} of us", f"a party of {count}", f"{count} guests", f"{count} adults"]
    if 3 < size < len(NUMBERS):
        nouns += [f"{size - 2} adults and 2 children", f"me and {NUMBERS[size - 1]} friends"]
    noun = random.choice([f"{count} person", "just me"] if size == 1 else nouns)
    return Spelling(count, noun, f"for {random.choice([count, noun])}")


def _nth(day: int) -> str:
    return f"{day}{'th' if 11 <= day <= 13 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"
