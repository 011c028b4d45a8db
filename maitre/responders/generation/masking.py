"""What of a conversation may leave the house: nothing of a booking, and no guest's name, number or address."""

from __future__ import annotations

import re
from collections.abc import Iterable

from evaluation.curation.contacts import DIGIT_WORD
from evaluation.text import masked_at
from maitre.language.references import read_codes
from maitre.responders.candidate import Said, Situation

PRIVATE_SPANS = ("name", "phone", "reference", "code")
MASK = "[private]"
MOST_EXCHANGES = 3
MOST_CHARACTERS = 500

EMAIL = re.compile(r"[\w.+'-]{1,64} ?(?:@|\(at\)|\[at\]) ?[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}")
DIGITS = re.compile(r"[+(]{0,2}\d(?:[ .()/-]{0,3}\d){5,}")
SPOKEN_DIGITS = re.compile(rf"\b{DIGIT_WORD}(?:[ ,-]{{1,2}}{DIGIT_WORD}\b){{5,}}", re.IGNORECASE)
_CAPITALISED = r"[^\W\d_a-z][\w'’-]{1,30}"
NAMED = re.compile(r"\b(?:my name(?: is|['’]?s)|name:|call me|name of(?! the\b)) ([\w'’-]+(?: [\w'’-]+)?)", re.I)
INTRODUCED = re.compile(
    rf"\b(?i:i['’]?m|i am|this is|it['’]?s|name|under|mrs?\.?|ms\.?|dr\.?) ({_CAPITALISED}(?: {_CAPITALISED}){{0,2}})"
)
# The bot's own words, in domain.yml. A test holds these to every response that names a guest or asks for a value.
BOOKING_TALK = re.compile(
    r"\b(?:(?:a|your|the|no) table (?:for|on|at|is now|is for)|your reference|booking reference|under way|"
    r"put it under|put that right|(?:the|a) note|I heard|I've passed|phone number|Booking \w{6}\b|"
    r"How many people|Which day|What time would|would suit you|Do you mean|What should I change|Shall I \w+ it)",
    re.IGNORECASE,
)
ASKS_WHO = re.compile(r"What name|phone number|booking reference|your number", re.IGNORECASE)
NAMES_THE_GUEST = re.compile(r"(?:, for|You're booked,|Done,|put it under) ([^,:.?\n]{1,80})")


def shareable(situation: Situation) -> tuple[list[Said], str]:
    """The latest exchanges that were no part of a booking, and the message, with private details masked."""
    earlier, own_phone = situation.earlier, situation.restaurant.phone
    names = [name for said in earlier if BOOKING_TALK.search(said.bot) for name in NAMES_THE_GUEST.findall(said.bot)]
    names += [situation.text[span.start : span.end] for span in situation.spans if span.kind == "name"]
    kept = [
        Said(_masked(said.guest, names), own_phone.join(_masked(part, names) for part in said.bot.split(own_phone)))
        for before, said in zip([Said("", ""), *earlier], earlier, strict=False)
        if not (BOOKING_TALK.search(said.bot) or ASKS_WHO.search(before.bot))
    ]
    private = [(span.start, span.end) for span in situation.spans if span.kind in PRIVATE_SPANS]
    return kept[-MOST_EXCHANGES:], _masked(masked_at(situation.text, private, MASK), names)


def _masked(text: str, names: Iterable[str]) -> str:
    text = text[: 2 * MOST_CHARACTERS]  # The last cut comes after masking, so that it can't leave half a number.
    found = [match.span() for pattern in (EMAIL, DIGITS, SPOKEN_DIGITS) for match in pattern.finditer(text)]
    found += [match.span(1) for pattern in (NAMED, INTRODUCED) for match in pattern.finditer(text)]
    found += [(span.start, span.end) for span in read_codes(text, asked=False)]
    words = {word for name in names for word in re.findall(r"\w{2,}", name.casefold())}
    found += [word.span() for word in re.finditer(r"\w+", text) if word[0].casefold() in words]
    return masked_at(text, found, MASK)[:MOST_CHARACTERS]
