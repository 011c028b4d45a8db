"""Whether a request is for a restaurant at all."""

from __future__ import annotations

import re

from maitre.language.errands import BOOKING
from maitre.language.words import MONTHS, plain

OTHER_THINGS = (
    r"taxi|(?:mini)?cab|uber|train|flight|bus|minibus|coach|hotel|ticket|haircut|blow ?dry|massage|court|lane|lesson|"
    r"class|cruise|tour|ferry|berth|rental|spa|pitch|tee time|(?:meeting|karaoke|hotel|double|single|escape) room|car|"
    r"van|plumber|"
    r"(?:dentist|dental|doctor|hair|gp|vet)'?s? appointment"
)
VEHICLES = "boat|ship|yacht|plane|tram|shuttle|balloon"
EVENTS = (
    "game|match|show|concert|film|movie|cinema|play|gig|theatre|theater|opera|ballet|musical|panto|festival|races|"
    "football|footy|soccer|rugby|cricket|tennis|hockey|baseball|basketball|final|exhibition|workshop"
)
OTHER_SERVICE = re.compile(
    r"(?:\b(?:book|get|order|call|reserve|need|want|find|buy|cancel|change|move|hire|arrange|schedule)"
    rf"(?: (?:me|us))?(?: (?!and|before|after|to|for|then)\w+){{0,3}} |^)(?:{OTHER_THINGS})s?\b(?<!^train)(?<!^car)"
    r"(?<!^flight)|"
    r"\bseats (?:for|to) (?!lunch|dinner|brunch|break|us|me|my|our|the|th(?:is|at)|next|to|a(?:bout|round)|her|him|\d|"
    r"[a-z]*day\b|"
    r"(?:mon|tue|wed|thu|fri|sat|sun)|"
    rf"{'|'.join(month[:3] for month in MONTHS)}|one|two|three|four|five|six|seven|eight|nine|ten|half|an? |later|"
    r"noon|tm)[a-z]|"
    rf"\b(?:{EVENTS}|{VEHICLES}|train|flight|bus) seats\b|"
    r"\b(?:haircut|blow ?dry|manicure|tee time|plumber)\b|"
    r"\b(?:tickets|seats|spots|places|up|(?:of|book) us(?= on))(?: left)? (?:for|to|on|at) (?:the|a) (?:\S+ ){0,3}"
    rf"(?:{EVENTS}|{VEHICLES}|{OTHER_THINGS})\b(?<!have tickets)|"
    r"^(?!our |my |the )(?:\w+ ){1,2}tickets\b(?<!have tickets)(?<!got tickets)|\bbuy (?:\w+ ){1,2}table"
)
DINING = (
    r"table|tbl|book|re[sz]|spot|slot|place|seat|sitting|space|meal|dinner|lunch|brunch|break|brekk|supper|bite|feed|"
    r"booth|party|group|top|celebrat|anniversary|night|evening|time|date|\w*day|week|fortnight|visit|couple|one|do\b|"
    r"room"
)
SOMETHING_ELSE = re.compile(
    r"\b(?:book|reserve|hire|rent|charter|(?:(?<=you )|^)(?:arrange|organi[sz]e|set up)(?=.{0,200} for \d)) (?:me |"
    rf"us )?an? (?!(?:\S+ ){{0,3}}(?:{DINING}))[a-z]"
)
ALSO_A_TABLE = re.compile(
    r"(?<!dining )(?<!coffee )\btable|\b(?:reservation|rez|dinner|lunch|park\w*|my booking|our booking)\b"
)


def names_a_table(text: str) -> bool:
    """Of the kind that a restaurant has."""
    return bool(re.search(r"\b(?:a|the) table\b(?! (?:of|in|lamp|leg|tennis))", plain(text))) and len(text.split()) < 9


def mentions_a_table(text: str) -> bool:
    return bool(
        re.search(
            rf"\b(?:{BOOKING}|book|reserv(?:e|ing)|room|space|seats?|spot|"
            r"(?:(?:like|love|want|hoping|hope) to|wanna) (?:come|eat|dine|visit)|com(?:e|ing) (?:in )?for (?:a meal|"
            r"dinner|lunch)|(?:fit|squeeze|get) (?:us|me))\b",
            plain(text),
        )
    )


def is_about_dining(text: str) -> bool:
    return mentions_a_table(text) or bool(
        re.search(r"\b(?:dinner|lunch|meal|eat|cancel|hours|of us|people)\b", plain(text))
    )


def wants_another_service(text: str) -> bool:
    """A taxi has a time and a head count too, and must not become a table."""
    return bool(OTHER_SERVICE.search(plain(text)) or SOMETHING_ELSE.search(plain(text))) and not ALSO_A_TABLE.search(
        plain(text)
    )
