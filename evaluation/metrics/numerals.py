"""Numbers over twelve and times in words, as figures. `consistency.checks` reads the other spellings."""

from __future__ import annotations

import re

from evaluation.consistency.checks import NUMBERS

TEENS = ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
VALUES = {word: value for value, word in enumerate([*NUMBERS, *TEENS])} | {w: 10 * n for n, w in enumerate(TENS, 2)}
HOUR = "|".join([r"1[0-2]|[1-9]", *NUMBERS[1:]])

OVER_TWELVE = re.compile(
    rf"\b({'|'.join(TEENS)})\b|\b({'|'.join(TENS)})(?:[ -]({'|'.join(NUMBERS[1:10])}))?\b", re.IGNORECASE
)
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
PART_OF_AN_HOUR = re.compile(rf"\b(half past|half|quarter past|quarter to) ({HOUR})\b", re.IGNORECASE)
HOUR_AND_MINUTES = re.compile(rf"\b({'|'.join(NUMBERS[1:])})[ -](15|30|45)\b", re.IGNORECASE)


def in_figures(text: str) -> str:
    text = OVER_TWELVE.sub(lambda found: str(sum(map(_value, filter(None, found.groups())))), THOUSANDS.sub("", text))
    return HOUR_AND_MINUTES.sub(lambda found: f"{_value(found[1])}:{found[2]}", PART_OF_AN_HOUR.sub(_time, text))


def _value(word: str) -> int:
    return int(word) if word.isdigit() else VALUES.get(word.casefold(), 0)


def _time(found: re.Match[str]) -> str:
    part, hour = found[1].casefold(), _value(found[2])
    return f"{(hour - 1) or 12}:45" if part.endswith("to") else f"{hour}:{30 if part.startswith('half') else 15}"
