"""Lists of who is coming, and how many that makes."""

from __future__ import annotations

import re

from maitre.language.words import EVERYDAY_WORDS

COMPANION = (
    r"\w+[ -]in[ -]law|wife|husband|partner|girlfriend|boyfriend|gf|bf|fianc\w+|friend|mate|colleague|date|mam|"
    r"(?:step[ -]?)?(?:mum|mom|mother|dad|father|sister|brother|son|daughter)|(?:other|better) half|missus|hubby|lass|"
    r"lad|fella|spouse|buddy|pal|bestie|\w+mate|client|neighbou?r|niece|nephew|nan|nana|aunt\w*|uncle|cousin|boss|"
    r"manager|carer|driver|coach|gran(?!dparents|dchildren|dkids|d\b)\w*|plus[ -]1"
)
PAIRS = r"(?:grand)?parents|twin(?:s| (?:boys|girls|\d\d? year olds))|in[ -]?laws"
COMPANIONS = (
    r"adults|(?:grand)?children|grandkids|people|others?|more(?! times?| things?)|co-?workers|seniors?|siblings|"
    rf"{PAIRS}|boys?|girls?|"
    r"buddies|men|women|lad(?:y|ies)|gents?|gentlem[ae]n|guys|grown[ -]ups?|\w+ ones|little 1|littl(?:ies|uns)|kiddos|"
    rf"\d\d?[ -]year[ -]olds|bairns|students|couples|(?:family )?members|(?:{COMPANION})s?"
)
WHOSE = r"(?:my|our|the|their|his|her)"
KIND = r"(?:(?:little|small|young|older|best|old|elderly|other|work|new|big|teenage|single) )?"
AGE = r"\d\d?[ -]?(?:year|yr|month)[ -]old"
SELF = r"m[ey]self|self|me|(?:(?<=and )|(?<=& ))i|i(?= and |, )"
MEMBER = (
    rf"(?:{SELF}|h(?:im|er)self|us \d\b|both sets of parents|(?:another|a) couple(?: of (?:{COMPANIONS}))?(?! of)|"
    rf"(?:{WHOSE} )?\d\d? (?:x )?(?:of {WHOSE} )?(?:{AGE} )?{KIND}(?:{COMPANIONS})|both {WHOSE} \w+s|"
    rf"(?:{WHOSE} |an? )?(?:{AGE} )?{KIND}(?:{PAIRS}|{COMPANION})|"
    rf"(?:an?|our|my|1|the(?= (?:little|newborn))) (?:{AGE}|{KIND}(?:adults|children)|newborn|little 1)|"
    r"him|her(?! \w)|her(?= and| plus| me\b))"
)
AND = r"(?:,? (?:and also|and|&|n|plus|along with|with) |, | ?\+ ?| (?=\d|my |me\b|dad\b))"
# "1 little 1" is a member in two ways. The lookahead keeps to the first, or a list of them would be tried in every way.
MEMBERS = rf"{MEMBER}(?:{AND}(?=(?P<member>{MEMBER}\b))(?P=member)){{0,11}}"
NOT_A_LIST_ITEM = r"(?!'s| (?:is|has|uses|needs)\b(?! (?:the|coming)))"
# In "for my boss, 4 people", the boss is one of the four.
NOT_THE_TOTAL = r"(?:(?<=\bme)|(?<=self)|(?!,? \d\d? people\b(?!,? (?:and|&|plus|from) )))"
COMPANY = re.compile(rf"\b{MEMBER}\b(?:{NOT_THE_TOTAL}{AND}{MEMBER}\b{NOT_A_LIST_ITEM}){{1,8}}")
NAME = r"(?!(?:my|our|the|some|an?)\b)[^\W\d]+"
BY_NAME = re.compile(
    rf"(?:^\W*|\b(?:for|just|it'?s|be) )((?:{NAME}, )*{NAME},? (?:and|&) {NAME})\b(?! (?!on|at|for|please)\w)"
)


def heads(listed: str) -> int:
    return sum(map(_heads, re.findall(rf"\b{MEMBER}\b", listed)))


def heads_by_name(listed: str) -> int | None:
    """As in "me, Jess and Tom"."""
    names = re.split(r",? (?:and|&) |, ", listed)
    others = [name for name in names if not re.fullmatch(r"me|m[ey]self|i", name)]
    return len(names) if len(others) == len(names) - 1 and not EVERYDAY_WORDS.intersection(others) else None


def _heads(member: str) -> int:
    if count := re.match(rf"(?:{WHOSE} |us )?(\d+)\b(?![ -]?(?:year|yr|month))", member):
        return int(count[1]) * (2 if member.endswith("couples") else 1)
    return 4 if "both sets" in member else 2 if re.search(rf"{PAIRS}|^both|couple", member) else 1
