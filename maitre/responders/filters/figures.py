"""The prices, times and other figures in a plain text, however they are spelt."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from decimal import Decimal
from typing import Literal, NamedTuple

Kind = Literal["link", "price", "time", "phone", "number"]
NOON = 12 * 60
MONEY_WORDS = {
    "£": "pound pounds quid gbp",
    "$": "dollar dollars buck bucks usd",
    "€": "euro euros eur",
    "¥": "yen jpy",
    "₹": "rupee rupees inr",
}
SIGN_OF = {word: sign for sign, words in MONEY_WORDS.items() for word in words.split()}
SMALL_CHANGE = {"p": "£", "pence": "£", "cents": ""}
NOTES = {"fiver": 5, "tenner": 10}

_AMOUNT = r"(?P<amount>\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,3})?|\d{1,12}(?:[.,]\d{1,3})?)(?!\d)"
_SIGN = r"[£$¥\u20a0-\u20bf]"
_START = r"(?<![\d:])(?<!\d[.,])"
_HALF = r" ?(?P<half>[ap])\.?m\b| (?:in the|at) (?P<part>morning|afternoon|evening|night)"
_HOUR = r"(?P<hour>[01]?\d|2[0-4])(?!\d)"
_MINUTE = r"(?:[:.h ](?P<minute>[0-5]\d)(?!\d))?"
LINK = re.compile(
    r"(?:https?://|www\.)\S*[\w/]|(?<![\w.+@-])[\w+@-][\w.+@-]{0,80}(?:@\w+|\w\.[a-z]{2,12})\b(?:/\S*\w)?"
)
SIGN_FIRST = re.compile(rf"(?P<sign>{_SIGN}|\b(?:gbp|usd|eur|jpy|inr)) ?{_AMOUNT}")
SIGN_LAST = re.compile(
    rf"{_START}{_AMOUNT}(?: (?P<small>\d\d))?[ -]?(?P<sign>{_SIGN}|(?:{'|'.join([*SIGN_OF, *SMALL_CHANGE])})\b)"
    r"(?: (?P<change>\d\d)\b(?![:.]\d| ?[ap]m))?"
)
NOTE = re.compile(rf"\b(?:{'|'.join(NOTES)})\b")
PAST_THE_HOUR = re.compile(rf"\b(?P<offset>half(?: past)?|quarter (?:past|to)|[12]?[05] past) {_HOUR}(?:{_HALF})?")
WITH_HALF = re.compile(rf"{_START}{_HOUR}{_MINUTE}(?: o'?clock)?(?:{_HALF})")
ON_THE_CLOCK = re.compile(rf"{_START}{_HOUR}(?:[:h](?P<minute>[0-5]\d)(?!\d)| ?o'?clock)")
NAMED_HOUR = re.compile(r"\b(?:12 )?(noon|midday|midnight)\b")
BARE_HOUR = re.compile(
    rf"(?:(?<=\bat )|(?<=\bfrom )|(?<=\buntil )|(?<=\btill )|(?<=\bafter )|(?<=\bbetween )){_HOUR}{_MINUTE}"
    r"(?= ?(?:[.,!?;-](?!\d\d\b(?! ?[ap:]))|$)| (?:on|to|and|until|till|every|today|tonight|tomorrow)\b)"
)
OPENS_A_RANGE = re.compile(rf"{_START}{_HOUR}{_MINUTE}(?= ?(?:-|to) ?\0)")
PHONE = re.compile(r"[+(]{0,2}\d(?:[ ()-]{0,3}\d){6,}")
NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?: ?%| per ?cent\b)?")
MAY_HOLD_ONE = re.compile(r"\d|noon|midday|midnight|fiver|tenner|\w[.@]\w|://")


class Price(NamedTuple):
    amount: Decimal
    sign: str  # empty where several currencies could be meant


class Figure(NamedTuple):
    """A time's value is the minutes after midnight that it may mean."""

    kind: Kind
    value: Hashable
    start: int
    end: int
    said: str


def figures_in(text: str) -> list[Figure]:
    """In order. No two overlap."""
    if not MAY_HOLD_ONE.search(text):
        return []
    found: list[Figure] = []
    rest = text
    for kind, pattern, read in READERS:
        parts, at = [], 0
        for match in pattern.finditer(rest):
            start, end = match.span()
            found.append(Figure(kind, read(match), start, end, text[start:end]))
            parts += [rest[at:start], "\0" * (end - start)]
            at = end
        if parts:
            rest = "".join([*parts, rest[at:]])
            if not MAY_HOLD_ONE.search(rest):
                break
    return sorted(found, key=lambda figure: figure.start)


def digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))


def _price(match: re.Match[str]) -> Price:
    said, sign = match.groupdict(), match["sign"]
    amount = Decimal(re.sub(r",(?=\d{3})", "", said["amount"]).replace(",", "."))
    if sign in SMALL_CHANGE:
        return Price(amount / 100, SMALL_CHANGE[sign])
    return Price(amount + Decimal(said.get("small") or said.get("change") or 0) / 100, SIGN_OF.get(sign, sign))


def _time(match: re.Match[str]) -> frozenset[int]:
    said = match.groupdict()
    hour, offset = int(said["hour"]), said.get("offset") or ""
    past = (
        30 if "half" in offset else -15 if "to" in offset else 15 if "quarter" in offset else int(digits(offset) or 0)
    )
    minutes = hour % 12 * 60 + int(said.get("minute") or 0) + past
    if hour > 12 or said["hour"].startswith("0"):
        halves = [12 <= hour < 24]
    elif said.get("half") or said.get("part"):
        halves = [said["half"] != "a" and said["part"] != "morning"]
    else:
        halves = [False, True]
    return frozenset((minutes + NOON * is_late) % (2 * NOON) for is_late in halves)


READERS: tuple[tuple[Kind, re.Pattern[str], Callable[[re.Match[str]], Hashable]], ...] = (
    ("link", LINK, lambda match: re.sub(r"^(?:https?://)?(?:www\.)?", "", match[0]).rstrip("/")),
    ("price", SIGN_FIRST, _price),
    ("price", SIGN_LAST, _price),
    ("price", NOTE, lambda match: Price(Decimal(NOTES[match[0]]), "£")),
    ("time", PAST_THE_HOUR, _time),
    ("time", WITH_HALF, _time),
    ("time", ON_THE_CLOCK, _time),
    ("time", NAMED_HOUR, lambda match: frozenset([0 if match[1] == "midnight" else NOON])),
    ("phone", PHONE, lambda match: digits(match[0])),
    ("time", OPENS_A_RANGE, _time),
    ("time", BARE_HOUR, _time),
    ("number", NUMBER, lambda match: re.sub(r" ?%| per ?cent", "%", match[0])),
)
