"""Find bookings by what the staff remember of them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from maitre.restaurant.records import Booking

A_NUMBER = re.compile(r"[\d\s+().-]+")


def matching(bookings: Iterable[Booking], query: str) -> list[Booking]:
    """Every word must be in the name, reference, notes or phone number, whatever its case and accents."""
    words = [re.sub(r"\D", "", query)] if A_NUMBER.fullmatch(query) else _folded(query).split()
    return [booking for booking in bookings if any(words) and all(_holds(booking, word) for word in words)]


def _holds(booking: Booking, word: str) -> bool:
    # A number is stored with its country code, and without the zero that it is dialled with at home.
    if word.isdecimal() and (word.lstrip("0") or word) in booking.phone:
        return True
    return word in _folded(f"{booking.name} {booking.reference} {booking.notes}")


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", re.sub("['’-]", "", text.casefold()))
    return letters if letters.isascii() else "".join(sign for sign in letters if not unicodedata.combining(sign))
