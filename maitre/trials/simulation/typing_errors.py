"""What careless fingers, or a bad line, do to a message."""

from __future__ import annotations

import re
import string
from collections.abc import Collection
from random import Random
from typing import Any

ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
WORD = re.compile(r"[A-Za-z]{4,}")


def with_typos(text: str, chance: float, random: Random, spared: Collection[str] = ()) -> str:
    """Words of four letters or more get a typo, unless they are part of something `spared`."""
    kept = " ".join(spared).lower()
    text = WORD.sub(
        lambda word: word[0] if word[0].lower() in kept or random.random() >= chance else typo(word[0], random), text
    )
    if random.random() < 0.7:
        text = text.lower().replace("'", "") if "'" not in kept else text.lower()
    return re.sub(r"[,?!]|\.$", "", text) if random.random() < 0.5 else text


def typo(word: str, random: Random) -> str:
    """Two letters swapped, one dropped, one doubled, or the next key. The first letter is seldom wrong, and stays."""
    at = random.randrange(1, len(word) - 1)
    row = next((row for row in ROWS if word[at] in row), word[at] * 2)
    place = row.index(word[at])
    beside = row[place - 1 if place else 1]
    middle = random.choice([word[at + 1] + word[at], word[at + 1], word[at] + word[at : at + 2], beside + word[at + 1]])
    return word[:at] + middle + word[at + 2 :]


def slip(field: str, value: Any, random: Random) -> Any:
    """A wrong value, which only the read-back can show."""
    if field == "party_size":
        return value - 1 if value > 1 else 2
    if field == "phone":
        return value[:-1] + random.choice(string.digits.replace(value[-1], ""))
    return WORD.sub(lambda word: typo(word[0], random), value, count=1) if field == "name" else value


def garbled(text: str, random: Random) -> str:
    """Past understanding, as when speech recognition fails."""
    return re.sub(r"\w", lambda _: random.choice(string.ascii_lowercase), text)
