"""Short replies whose meaning must not rest on a classifier's guess: "stop", "hang on", "the later one"."""

from __future__ import annotations

import re

from maitre.language.words import plain

GIVING_UP = re.compile(
    r"(?<!don't )(?<!dont )\b(?:forget (?:it|about it|that|the \w+)|never ?mind|nvm|don'?t bother|"
    r"don'?t (?:worry about (?:it|the (?:booking|table))|book anything)|"
    r"leave it(?! (?:at|as|under))|(?:go|try|eat|look|book|find) (?:some|any)?(?:where else|elsewhere)|i give up)\b"
)
STOP = re.compile(r"\W*(?:(?:no|just|please)\W+)*(?:stop|cancel|quit|exit)(?: (?:it|that|this|please))*\W*")
RECOUNTING = re.compile(
    r"\b(?:(?:one|two|\d) of (?:us|them|the \w+) (?:can'?t|cannot|isn'?t|won'?t) (?:come|coming|make it)|dropped out|"
    r"(?:one|two|three|\d) (?:more|extra|fewer|less)(?:$|[,.!]| (?:person|people|guests?|of us|coming|please))|"
    r"plus (?:my|our|one)|(?:is|are) (?:coming|joining us) (?:too|as well))"
)
PAUSING = re.compile(
    r"\b(?:(?:hang|hold) on|(?<!t )wait|brb|bear with|"
    r"(?:a|one|1|two|2) (?:secs?|seconds?|mins?|minutes?|moments?|mo|ticks?)|"
    r"let me (?:just )?(?:check|ask|see|think|look|find))\b"
)
MADE_ALREADY = re.compile(
    r"\b(?:(?:my|our|existing) (?:\w+ )?(?:booking|bookin|reservation|res|table)\b(?! for)|(?<!table )booked|"
    r"reserved|"
    r"(?:i|we)(?:'?ve)? (?:have|got|had|made) (?:got )?a (?:booking|reservation|res|table)|reference|ref|us down|"
    r"instead|anything under|"
    r"cancel\w*|chang\w+|mov(?:e|ing)|amend|modify|resched\w+|postpone|push|switch|update|look up|still)\b"
)
ALTERING = re.compile(
    r"\b(?:cancel|change|move|amend|modify|reschedule|check) (?:on )?(?:my|our|a|the) (?:\w+ )?"
    r"(?:booking|reservation|table)"
)
OTHER_SERVICE = re.compile(
    r"\b(?:book|get|order|call|reserve|need|want|find|buy)(?: (?:me|us))?(?: (?:an?|some|\w+))?(?: \w+)? "
    r"(?:taxi|cab|uber|train|flight|bus|hotel|ticket|appointment|haircut)s?\b"
)
WANTING_A_TABLE = re.compile(
    r"\b(?:a (?:\w+ )?(?:table|reservation|booking|re[sz]|resy)|to (?:book|reserve)|table for)\b"
)
PICK = re.compile(
    r"\b(first|second|third|fourth|last|earlier|earliest|later|latest|1st|2nd|3rd|former|latter|middle|sooner|early|"
    r"late)\b(?! (?:name|of (?!the|those|them)|day|date|week|thoughts?))"
)
HALF_OF_DAY = re.compile(r"(?:(?:in )?the )?(?:(?P<am>a\.?m|morning)|p\.?m|afternoon|evening)(?: please)?\W*")
SAME_PICKS = {
    "1st": "first", "former": "first", "2nd": "second", "3rd": "third", "latter": "last",
    "sooner": "earlier", "early": "earlier", "late": "later",
}  # fmt: skip
REJECTING = re.compile(r"\b(?:not?|too|neither|none|bye|see you|(?:try|come back|ring|call|book)(?: again)? later)\b")
FIELD_WORDS = {
    "party_size": re.compile(r"\b(?:party|people|guests|size|numbers|how many|head ?count)\b"),
    "date": re.compile(r"\b(?:date|day)\b"),
    "time": re.compile(r"(?<!same )\b(?:time|hour)\b"),
    "name": re.compile(r"\b(?:name|surname|spelling)\b"),
    "phone": re.compile(r"\b(?:phone|mobile|cell|number(?! of))\b"),
}


def giving_up_ends_at(text: str) -> int | None:
    """Where the last words of giving up end. A value after them is a new wish: "never mind, make it 8"."""
    return max((match.end() for match in GIVING_UP.finditer(text.lower().replace("’", "'"))), default=None)


def says_only_stop(text: str) -> bool:
    return bool(STOP.fullmatch(plain(text)))


def recounts(text: str) -> bool:
    """Whether someone joins or leaves the party."""
    return bool(RECOUNTING.search(plain(text)))


def wants_new_table(text: str, *, in_full: bool) -> bool:
    """`in_full` says that the message gives a party, a day and a time."""
    return bool(in_full or WANTING_A_TABLE.search(plain(text))) and not MADE_ALREADY.search(plain(text))


def alters_a_booking(text: str) -> bool:
    return bool(ALTERING.search(plain(text)))


def wants_another_service(text: str) -> bool:
    """A taxi has a time and a head count too, and must not become a table."""
    return bool(OTHER_SERVICE.search(plain(text))) and not re.search(r"\btable|\breservation", plain(text))


def asks_for_a_moment(text: str) -> bool:
    return bool(PAUSING.search(plain(text)))


def read_pick(text: str) -> str | None:
    if half := HALF_OF_DAY.fullmatch(plain(text)):
        return "am" if half["am"] else "pm"
    picks = PICK.findall(plain(text))
    if len(picks) != 1 or len(text.split()) > 12 or REJECTING.search(plain(text)):
        return None
    return SAME_PICKS.get(picks[0], picks[0])


def fields_named(text: str) -> tuple[str, ...]:
    return tuple(field for field, words in FIELD_WORDS.items() if words.search(plain(text)))
