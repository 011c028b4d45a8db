"""Mask phone numbers and e-mail addresses."""

from __future__ import annotations

import re

EMAIL = re.compile(
    r"(?<![\w.+'-])[\w.+'-]+ ?(?:@|[\[(]at[\])]) ?[\w-]+(?:\.[\w-]+)*\.[^\W\d]{2,}|(?<![\w.+'-])[\w.+'-]+@[^\W\d][\w-]+"
)
SPOKEN_EMAIL = re.compile(r"(?<![\w.])[\w.]+(?: dot \w+){0,3} at \w+(?: dot \w+){1,3}\b", re.IGNORECASE)
DIGIT_RUN = re.compile(r"(?:\+ ?)?\(?\d(?:[ \u00a0\u202f./()‐‑–-]{0,3}\d)+")
DIGIT_WORD = r"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double|triple)"
SPOKEN_PHONE = re.compile(rf"\b{DIGIT_WORD}(?:[ ,-]{{1,3}}{DIGIT_WORD}\b){{6,}}", re.IGNORECASE)
DATE = r"(?:(?:19|20)\d\d[./-][01]?\d[./-][0-3]?\d|[0-3]?\d[./-][0-3]?\d[./-](?:19|20)\d\d)"
CLOCK = r"[0-2]?\d[.][0-5]\d"
NO_PHONE = re.compile(
    rf"{DATE}(?:[ –-]+(?:{DATE}|{CLOCK}|\d\d?))?|{CLOCK}[ –-]+{CLOCK}|(?:19|20)\d\d ?[–-] ?(?:19|20)\d\d"
)
# Random ids hold long runs of digits by chance.
RANDOM_ID = re.compile(r"\b(?=[\da-f-]{0,40}[a-f])(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{20,})\b", re.I)
FEWEST_DIGITS = 7


def mask_for(mask: str, hidden: str, *, by_word: bool) -> str:
    """Once for each word, a mask leaves the message its length, which is one of its costs."""
    return " ".join([mask] * (len(hidden.split()) if by_word else 1))


def without_emails(text: str, *, by_word: bool = False) -> str:
    for pattern in (EMAIL, SPOKEN_EMAIL):
        text = pattern.sub(lambda address: mask_for("[e-mail]", address[0], by_word=by_word), text)
    return text


def without_contacts(text: str, *, fewest_digits: int = FEWEST_DIGITS, by_word: bool = False) -> str:
    """Any run of so many digits that isn't a date goes, since a wrong guess at a country would let a number pass."""
    text = without_emails(text, by_word=by_word)
    text = SPOKEN_PHONE.sub(lambda spoken: mask_for("[phone]", spoken[0], by_word=by_word), text)
    spared = {place for match in RANDOM_ID.finditer(text) for place in range(*match.span())}

    def masked(run: re.Match[str]) -> str:
        is_phone = sum(c.isdigit() for c in run[0]) >= fewest_digits and not NO_PHONE.fullmatch(run[0].lstrip("("))
        return mask_for("[phone]", run[0], by_word=by_word) if is_phone and run.end() - 1 not in spared else run[0]

    return DIGIT_RUN.sub(masked, text)
