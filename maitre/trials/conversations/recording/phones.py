"""Stand-ins for phone numbers, from the ranges that the UK and North America keep for fiction."""

from __future__ import annotations

import re
from collections.abc import Iterable

from evaluation.curation.contacts import DIGIT_RUN, SPOKEN_PHONE, without_contacts

GAP = r"[ \u00a0\u202f./()‐‑–-]{0,3}"
KEY_DIGITS = 9  # The end of a number is the same with a country code and without.
DIGIT_WORDS = "zero one two three four five six seven eight nine"
SPOKEN = {word: str(digit) for digit, word in enumerate(DIGIT_WORDS.split())}


class PhoneStandIns:
    """`stored` are the values of slots, which tell a number's country and where it ends in a run of digits."""

    def __init__(self, stored: Iterable[str]) -> None:
        self._whole = {key_of(number): number for number in stored if re.fullmatch(r"\+\d{9,15}", number)}
        self._places: dict[str, int] = {}
        known = [_spellings(number) for number in self._whole.values()]
        self._known = re.compile("|".join(known)) if known else None

    def find(self, text: str) -> list[tuple[int, int]]:
        spans = [found.span() for found in self._known.finditer(text)] if self._known else []
        for start, end in spans:
            text = text[:start] + "\0" * (end - start) + text[end:]
        others = (*DIGIT_RUN.finditer(text), *SPOKEN_PHONE.finditer(text))
        return spans + [found.span() for found in others if without_contacts(found[0]) != found[0]]

    def stand_in(self, written: str, *, from_bot: bool) -> str | None:
        """In the same form: national or not, spaced or not. None where a bot's own layout can't be foreseen."""
        digits, key = _digits(written), key_of(written)
        place = self._places.setdefault(key, len(self._places))
        abroad, compact = written.lstrip("(").startswith(("+", "00")), bool(re.fullmatch(r"\+?\d+", written))
        whole = self._whole.get(key) or (f"+{digits.lstrip('0')}" if abroad else "")
        british, american = f"7700 900{(101 + place) % 1000:03}", f"555-01{(11 + place) % 100:02}"
        if (whole.startswith("+1") and len(whole) == 12) or (not whole and re.fullmatch(r"1?[2-9]\d{9}", digits)):
            number = f"+1 202-{american}" if abroad else f"(202) {american}"
        elif (whole.startswith("+44") and len(whole) > 11) or (not whole and re.fullmatch(r"0\d{10}", digits)):
            number = f"+44 {british}" if abroad else f"0{british}"
        elif key in self._whole:
            if from_bot and not (abroad and compact):
                return None
            number = f"+44 {british}"
        else:
            return _same_shape(written, place) if written[-1].isdigit() else _same_shape(digits, place)
        return re.sub(r"[^+\d]", "", number) if compact else number


def key_of(written: str) -> str:
    return _digits(written)[-KEY_DIGITS:]


def _digits(written: str) -> str:
    said = re.sub(r"[a-z]+", lambda word: SPOKEN.get(word[0].replace("oh", "zero"), word[0]), written.lower())
    said = re.sub(r"(double|triple)\W+(\d)", lambda run: run[2] * (2 if run[1] == "double" else 3), said)
    return re.sub(r"\D", "", said)


def _spellings(whole: str) -> str:
    """A country code has one to three digits, and at home a 0 may take its place."""
    ways = (
        rf"(?:\(?(?:\+|00) ?{whole[1:cut]}{GAP}(?:0{GAP})?|\(?0{GAP}|\()?{GAP.join(whole[cut:])}" for cut in (2, 3, 4)
    )
    return rf"(?<!\d)(?:{'|'.join(ways)})(?!\d)"


def _same_shape(written: str, place: int) -> str:
    """For a number of no known country, or one cut short, which must stay as short."""
    count = sum(map(str.isdigit, written))
    kept = re.sub(r"\D", "", written)[: 1 + written.startswith("+")]
    fresh = iter(kept + f"55501{(11 + place) % 100:02}".rjust(count, "0")[len(kept) - count :])
    return re.sub(r"\d", lambda _: next(fresh), written)
