"""Limits on a price: "under £20", "a tenner or less", "between 10 and 15 quid", "the cheapest"."""

from __future__ import annotations

import re
from decimal import Decimal

from evaluation.consistency.checks import NUMBERS
from evaluation.metrics.numerals import in_figures

NO_LIMIT, A_HAIR = Decimal(10**12), Decimal("0.001")
SIGN, UNIT = "[£$€¥]", r"(?:[£$€¥]|quid|pounds?|gbp|dollars?|bucks|usd|euros?|eur|yen)"
NOTES = {"a fiver": "£5", "a tenner": "£10"}
SMALL_NUMBER = re.compile(rf"\b(?:{'|'.join(NUMBERS)})\b(?= ?{UNIT})")
COUNTED = r"\d|[.,:]\d|s\b|['’]s| ?(?:[ap]m|o'?clock|people|of us|guests|year|yr|min|hour|k?cal|%|and over)"
SUM = rf"{SIGN}? ?(\d{{1,9}}(?:\.\d\d?)?)(?!{COUNTED})(?: ?{UNIT})?"
HAS_A_UNIT = re.compile(rf"{SIGN} ?\d|\d ?{UNIT}")
OF_FOOD = re.compile(r"\b(?:dish(?:es)?|mains?|starters?|desserts?|costs?|costing|priced?|budget|cheaper|spend)\b")
BETWEEN = re.compile(rf"\b(?:between|from) {SUM} ?(?:and|to|-) ?{SUM}|{SIGN}(\d{{1,9}}) ?(?:to|-) ?{SUM}")
NOT_OVER = r"(?:not|no|nothing|n't|without)(?: \w+){0,3} (?:more than|over|above)"
AT_MOST = re.compile(
    rf"(?:\b(?:up to|at most|max(?:imum)?(?: of)?|within|budget(?: is| of|'s)?|only (?:got|have)|(?:i|we)(?:'ve)? "
    rf"(?:have|got)|spend|afford|(?:get|have|eat|anything|something|main|dish|starter|dessert)s? for)|{NOT_OVER})"
    rf"(?: (?:about|around|only|just|like))? {SUM}|{SUM} (?:or (?:less|under|below|cheaper)|max|tops|budget|to spend)"
)
UNDER = re.compile(rf"(?:\b(?:under|below|less than|cheaper than|sub)|<) ?{SUM}")
OVER = re.compile(rf"(?:\b(?:over|above|more than|dearer than)|>) ?{SUM}")
AROUND = re.compile(rf"\b(?:around|roughly|(?<!what )(?<!how )about) {SUM}")
CHEAPEST = re.compile(
    r"\b(?:cheapest|least (?:expensive|dear|pricey|costly)|lowest[ -]price\w*|most affordable|costs? (?:the )?least)\b"
)
DEAREST = re.compile(r"\b(?:dearest|priciest|most (?:expensive|costly)|highest[ -]price\w*|costs? (?:the )?most)\b")
CHEAPER = re.compile(r"\b(?:cheap(?:er|ish)?|less (?:expensive|dear|pricey)|too (?:expensive|dear|pricey)|budget)\b")


def read_budget(text: str, *, of_prices: bool = False) -> tuple[str, ...]:
    """The least and the most, or nothing. A bare figure counts only where the talk is `of_prices`, or of dishes."""
    text = text.lower().replace("’", "'")
    for note, worth in NOTES.items():
        text = text.replace(note, worth)
    text = in_figures(SMALL_NUMBER.sub(lambda word: str(NUMBERS.index(word[0])), text))
    if not (HAS_A_UNIT.search(text) or of_prices or OF_FOOD.search(text)):
        return ()
    if found := BETWEEN.search(text):
        return _bounds(*sorted(_sums(found)))
    if found := UNDER.search(text):
        return _bounds(Decimal(0), _sums(found)[0] - A_HAIR)
    if (found := AT_MOST.search(text)) and (HAS_A_UNIT.search(found[0]) or " for " not in found[0]):
        return _bounds(Decimal(0), _sums(found)[0])
    if found := OVER.search(text):
        return _bounds(_sums(found)[0] + A_HAIR, NO_LIMIT)
    if (found := AROUND.search(text)) and HAS_A_UNIT.search(found[0]):
        return _bounds(_sums(found)[0] * Decimal("0.8"), _sums(found)[0] * Decimal("1.2"))
    return ()


def below(price: Decimal) -> tuple[str, ...]:
    return _bounds(Decimal(0), price - A_HAIR)


def is_within(price: Decimal, budget: tuple[str, ...]) -> bool:
    return not budget or Decimal(budget[0]) <= price <= Decimal(budget[1])


def read_extreme(text: str) -> str | None:
    return "cheapest" if CHEAPEST.search(text.lower()) else "dearest" if DEAREST.search(text.lower()) else None


def _sums(found: re.Match[str]) -> list[Decimal]:
    return [Decimal(figure) for figure in found.groups() if figure]


def _bounds(least: Decimal, most: Decimal) -> tuple[str, ...]:
    return str(least), str(most)
