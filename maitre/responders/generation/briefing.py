"""The restaurant's facts for a prompt, cut to what bears on the message when there are too many."""

from __future__ import annotations

import functools
import math
import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from maitre.language.phrasing import say_day, say_price, say_seatings, say_weekday
from maitre.restaurant.description import Restaurant

MENU_CHARACTERS, FAQ_CHARACTERS, LONGEST_FACT = 2500, 2500, 600
DAYS_AHEAD, MOST_UNUSUAL_DAYS = 30, 8
WORD = re.compile(r"[^\W_]{3,}")
STEM = 5  # letters


class Shelf:
    """Facts of one kind, each with other words that it may be asked for by."""

    def __init__(self, facts: Sequence[tuple[str, str]], room: int) -> None:
        # A fact is left out rather than cut, since its end may hold the exception.
        facts = [(" ".join(fact.split()), more) for fact, more in facts if len(fact) <= LONGEST_FACT]
        self._facts, self._room = [fact for fact, _ in facts], room
        self._stems = [_stems(f"{fact} {more}") for fact, more in facts]
        counts = Counter(stem for stems in self._stems for stem in stems)
        self._rarity = {stem: math.log(len(facts) / count) for stem, count in counts.items()}

    def bearing_on(self, text: str) -> list[str]:
        """In the file's order, so that a server can reuse its work on a prompt that starts as the last one did."""
        asked, room, chosen = _stems(text), self._room, []
        scores = [math.fsum(self._rarity[stem] for stem in asked & stems) for stems in self._stems]
        for place in sorted(range(len(scores)), key=lambda place: -scores[place]):
            room -= len(self._facts[place]) + 1
            if room < 0:
                break
            chosen.append(place)
        return [self._facts[place] for place in sorted(chosen)]


def briefing(restaurant: Restaurant, text: str, today: date) -> str:
    menu, faq = (shelf.bearing_on(text) for shelf in _shelves(restaurant))
    days = [(say_weekday(weekday), seatings) for weekday, seatings in enumerate(restaurant.seatings)]
    unusual = restaurant.unusual_days(today, DAYS_AHEAD)[:MOST_UNUSUAL_DAYS]
    days += [(say_day(day, restaurant.date_order), restaurant.seatings_on(day)) for day in unusual]
    sections = {
        "Restaurant": [f"{restaurant.name}, {restaurant.address}. Phone {restaurant.phone}."[:LONGEST_FACT]],
        "Today": [f"{say_day(today, restaurant.date_order)} {today.year}"],
        "Tables start": [f"{day}: {say_seatings(seatings) if seatings else 'closed'}" for day, seatings in days],
        "Menu" if len(menu) == len(restaurant.menu) else "Part of the menu": menu,
        "Other facts": faq,
    }
    return "\n\n".join("\n".join([f"{title}:", *lines]) for title, lines in sections.items() if lines)


@functools.lru_cache(maxsize=4)
def _shelves(restaurant: Restaurant) -> tuple[Shelf, Shelf]:
    dishes = [
        (f"{dish.name}, {say_price(dish.price, restaurant.currency)} ({', '.join((dish.course, *dish.tags))})", "")
        for dish in restaurant.menu
    ]
    entries = [(f"{entry.topic}: {entry.answer}", " ".join(entry.questions)) for entry in restaurant.faq]
    return Shelf(dishes, MENU_CHARACTERS), Shelf(entries, FAQ_CHARACTERS)


def _stems(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s")[:STEM] for word in WORD.findall(text.casefold()))
