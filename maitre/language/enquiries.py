"""Questions that use the words of a task but ask for none: what is free, and what the rules are."""

from __future__ import annotations

import re

from maitre.language.words import plain

ONLY_ASKING = re.compile(
    r"\b(?:not|don'?t|do not|before i|before we|without) (?:\w+ ){0,3}book(?:ing)?\b|"
    r"\b(?:just|only) (?:(?:checking|looking|asking)(?! (?:the|my|with|at|for a|to)\b)|curious|browsing|enquiring|"
    r"want\w* to (?:know|see|check))"
)
WHATS_FREE = re.compile(
    r"\b(?:what|which|when|wat)(?:'?s)?\b(?: \S+){0,6}? "
    r"(?:free|available|availability|left|slots?|openings?(?! (?:hours|times|hrs|days)))\b"
    r"(?! (?:on the menu|to eat|for (?:vegan|veg|kids|dessert)))|"
    r"\bwhat (?:other )?(?:times?|days?|else) (?:have|do|can|could) (?:you|u) (?:got|have|do|offer|fit)\b|"
    r"\bfully booked\b|\bhow (?:busy|full)\b|\bcheck (?:\w+ )?availability|"
    r"\b(?:show|list|tell|give) (?:\w+ ){0,3}(?:open|free|available) (?:slots|times|tables)"
)
AVAILABILITY = re.compile(
    r"\b(?:free|avail\w+|times?|slots?|space|room|tables?|spots?|seats?|busy|full|quiet|booked|earl\w+|late\w*|soon\w*|"
    r"any\w*|else|open\w*|options?|left|when|(?<!your )days?|nights?|fit)\b"
)
OPEN_QUESTION = re.compile(r"\b(?:what|wat|which|when|how)(?:'?s)?\b(?! about)")
ABOUT_RULES = re.compile(
    r"\b(?:if (?:i|we) (?:\w+ ){0,4}(?:cancel|change|move)|if something|free to|deposit|cost|policy|fees?|charged?|"
    r"penalty|how (?:late|much notice|far|long)|(?:do|must|should) (?:i|we|you) (?:need|have)|need to book)\b"
)
NOT_ABOUT_TABLES = re.compile(r"\b(?:gluten|dairy|nut|step|meat|alcohol|sugar)[ -]?free|\b(?:parking|wifi|menu)\b")


def only_asks(text: str) -> bool:
    return bool(ONLY_ASKING.search(plain(text)))


def asks_what_is_free(text: str) -> bool:
    return bool(WHATS_FREE.search(plain(text))) and not NOT_ABOUT_TABLES.search(plain(text))


def touches_on_availability(text: str) -> bool:
    return bool(AVAILABILITY.search(plain(text)))


def asks_openly(text: str) -> bool:
    """A question that a yes doesn't answer."""
    return bool(OPEN_QUESTION.search(plain(text)))


def asks_about_rules(text: str) -> bool:
    return bool(ABOUT_RULES.search(plain(text)))
