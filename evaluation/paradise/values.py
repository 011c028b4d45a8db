"""Whether two values are the same. The server asks too, so this needs no pandas."""

from __future__ import annotations

import re
import unicodedata

NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})([.,]\d+)?")
TRUTHS = {"yes": "true", "no": "false"}
# A spreadsheet saves a day with midnight after it, and a time with its seconds.
NO_SECONDS = re.compile(r"[ t]00:00(:00)?$|(?<=\d:\d\d):00$|^0(?=\d:\d\d)")


def same_value(key: object, observed: object) -> bool:
    """Case, spacing and the way that a number or time is written don't matter."""
    return observed is not None and plain_value(key) == plain_value(observed)


def plain_value(value: object) -> str:
    if isinstance(value, list | tuple):
        value = ", ".join(map(str, value))
    text = NO_SECONDS.sub("", " ".join(unicodedata.normalize("NFKC", str(value)).casefold().split()))
    return repr(float(text.replace(",", "."))) if NUMBER.fullmatch(text) else TRUTHS.get(text, text)
