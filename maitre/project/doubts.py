"""What a restaurant file may say and still be read, but its owner is unlikely to mean."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import combinations

import phonenumbers
from babel.core import get_global
from babel.numbers import get_territory_currencies

from evaluation.errors import InputError
from evaluation.readers.yaml_values import Value
from maitre.language.phones import full_number
from maitre.language.phrasing import say_list
from maitre.restaurant.description import WEEKDAYS, Restaurant

Fields = Mapping[str, Value]
MOST_NAMED = 4


def doubts_about(restaurant: Restaurant, document: Value, sample: Restaurant, today: date) -> list[str]:
    fields = {key.text().lower(): value for key, value in document.pairs()}
    if (restaurant.name, restaurant.address, restaurant.phone) == (sample.name, sample.address, sample.phone):
        found = [fields["name"].error("this is still the made-up restaurant. Put your own in its place.")]
    else:
        found = [*_left_from(sample, restaurant, fields)]
    found += [*_of_the_country(restaurant, fields), *_of_the_hours(restaurant, fields, today)]
    found += _of_the_lists(restaurant, fields)
    if not restaurant.websites:
        mend = "To show it on your own site, add `websites: [https://www.example.com]`."
        found.append(InputError(f"{document.path}: only Maitre's own page may show the chat. {mend}"))
    return list(map(str, found))


def _left_from(sample: Restaurant, restaurant: Restaurant, fields: Fields) -> Iterator[InputError]:
    for key in ("name", "address", "phone", "closed"):
        if key in fields and getattr(restaurant, key) == getattr(sample, key):
            yield fields[key].error("this is still the made-up restaurant's. Put your own.")
    answers, dishes = {entry.answer for entry in sample.faq}, {dish.name for dish in sample.menu}
    places = {(place.name, place.picture and place.picture.src) for place in sample.places}
    left = {
        "faq": [entry.topic for entry in restaurant.faq if entry.answer in answers],
        "menu": [dish.name for dish in restaurant.menu if dish.name in dishes],
        "places": [one.name for one in restaurant.places if (one.name, one.picture and one.picture.src) in places],
    }
    for key, names in left.items():
        if names:
            problem = f"guests would be told what the made-up restaurant says of {_some(names)}."
            yield fields[key].error(f"{problem} Rewrite or delete {'them' if names[1:] else 'it'}, unless true of you.")


def _of_the_country(restaurant: Restaurant, fields: Fields) -> Iterator[InputError]:
    region = restaurant.phone_region
    number = full_number(restaurant.phone, region)
    if number is None:
        yield fields["phone"].error(f"this is not a whole number in {region}. Check it, and phone_region.")
    elif phonenumbers.parse(number).country_code != phonenumbers.country_code_for_region(region):
        yield fields["phone_region"].error(f"your own number is from abroad, yet guests' are read as {region}'s.")
    zone = get_global("zone_aliases").get(restaurant.timezone.key, restaurant.timezone.key)
    if (country := get_global("zone_territories").get(zone, region)) != region:
        where = f"in {country}" if country not in ("ZZ", "001") else "no country's, and may lack summer time"
        yield fields["timezone"].error(f"this zone is {where}, but phone_region is {region}. Check both.")
    if (usual := get_territory_currencies(region)) and restaurant.currency not in usual:
        yield fields["currency"].error(f"prices in {region} are usually in {usual[0]}. Check this, and phone_region.")
    if region == "US" and restaurant.date_order == "DMY":
        yield fields["date_order"].error("4/5 would be taken for 4 May. For April 5, write MDY.")


def _of_the_hours(restaurant: Restaurant, fields: Fields, today: date) -> Iterator[InputError]:
    given = {key.text().lower()[:3]: value for key, value in fields["seatings"].pairs()}
    if missing := [day for day in WEEKDAYS if day[:3] not in given]:
        yield fields["seatings"].error(f"you are closed on {say_list(missing)}, for lack of a line. If so, write [].")
    for day, seatings in zip(WEEKDAYS, restaurant.seatings, strict=True):
        if any(one.covers(other.first) or other.covers(one.first) for one, other in combinations(seatings, 2)):
            yield given[day[:3]].error("two of these seatings overlap. Check their hours.")
    for key, days in (("closed", restaurant.closed), ("special_hours", restaurant.special_hours)):
        if days and max(days) < today:
            yield fields[key].error("all these dates have passed. Check the year.")
    if restaurant.stay_minutes < restaurant.step_minutes:
        yield fields["stay_minutes"].error("this is less than step_minutes. Check that the two aren't swapped.")
    if restaurant.notice_minutes >= 24 * 60 * (restaurant.horizon_days + 1):
        yield fields["notice_minutes"].error("this is longer than horizon_days, so no guest can book.")


def _of_the_lists(restaurant: Restaurant, fields: Fields) -> Iterator[InputError]:
    named = {"faq": [e.topic for e in restaurant.faq], "menu": [f"{d.name} ({d.course})" for d in restaurant.menu]}
    for key, names in named.items():
        if twice := [name for name, count in Counter(map(str.casefold, names)).items() if count > 1]:
            yield fields[key].error(f"there is more than one entry for {_some(twice)}. Keep one of each.")


def _some(names: list[str]) -> str:
    more = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
    return say_list([*(f'"{name}"' for name in names[:MOST_NAMED]), *more])
