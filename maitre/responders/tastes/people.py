"""Whose taste it is: the guest's, or a companion's."""

from __future__ import annotations

import re

KIN = (
    r"(?:wife|husband|hubby|missus|partner|spouse|(?:girl|boy)?friend|bf|fiancee?|other half|mate|colleague|boss|"
    r"(?:grand|step)?(?:son|daughter|child|children|kid|mother|father|mum|mom|dad|parent)|gran(?:ny|dma|dpa|dad)?|"
    r"nan|sister|brother|aunt|auntie|uncle|cousin|niece|nephew|baby|toddler|boy|girl|little one|"
    r"eldest|youngest|client|guest|\d+ ?yo|year old|in law)s?"
)
OTHERS = (
    rf"{KIN}|he|hes|she|shes|his|her|someone|somebody|(?:one|two|three|some|\d) of (?:us|our|my|the|them)|"
    r"one(?= (?:is|has|person|@))|(?:\d|two|three)(?= (?:are|@))"
)
GUEST = r"i|im|ive|id|we|were|weve|my(?= (?:own|@|favourite|allergy|severe|mild))"
SUBJECT = re.compile(rf"\b(?:(?P<other>{OTHERS})(?! and (?:i|me)\b)|{GUEST})\b")
FOLLOWING = re.compile(
    rf" (?:(?:allergy|intolerance|please) )?(?:\. (?=my \w+ $))?(?:for )?(?:my |our |the )?(?:{KIN}|him|her)\b|"
    rf" (?:\w+ ){{0,3}}?(?:makes?|gives?|kills?|brings?|puts?|upsets?|with) (?:(?:my |our )?{KIN}|him|her|his)\b|"
    rf" (?:is|are) (?:my {KIN}|her|his)\b"
)
FOLLOWED_BY_ME = re.compile(r" (?:\w+ ){0,3}?(?:(?:makes?|gives?|kills?|brings?|puts?|with|for) me|here)\b")


def is_of_a_companion(before: str, *, was: bool) -> bool:
    """By the last person named, so a subject carries on: "my son loves fish and hates pork"."""
    subjects = list(SUBJECT.finditer(before + "@"))
    return bool(subjects[-1]["other"]) if subjects else was


def named_afterwards(after: str) -> bool | None:
    """As in "no pork for my wife", or "nuts make me ill". None if nobody is."""
    if FOLLOWING.match(after):
        return True
    return False if FOLLOWED_BY_ME.match(after) else None
