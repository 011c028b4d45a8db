"""Prices that the file lacks, or that are put on the wrong dish."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from maitre.responders.filters.facts import Named
from maitre.responders.filters.figures import Figure, Price
from maitre.responders.filters.reply import Clause, Reply

MOST_SUMMED = 8
MOST_SUMS = 5000
LEADS_TO_ITS_PRICE = re.compile(r"(?: is| costs|,? at)? \(?[a-z]{0,3}")  # The letters are as in CA$.
LEADS_TO_ITS_DISH = re.compile(r" for (?:the |our )?")
ALSO = re.compile(r"\b(?:so|as) (?:is|are)\b")
SUM = re.compile(r"\b(?:together|total|in all|altogether|comes? to)\b")


def false_prices(reply: Reply) -> Iterator[str]:
    for clause in reply.doubtful:
        since = 0
        for figure in clause.figures:
            if isinstance(price := figure.value, Price):
                dishes = _priced(reply, clause, figure, since) if reply.free else _just_before(clause, figure)
                if not (_holds if reply.free else _may_hold)(reply, clause, price, dishes):
                    whose = f" for {dishes[-1].dishes[0].name}" if dishes else ""
                    yield f"The restaurant's file has no price of {figure.said}{whose}."
                since = figure.end


def _priced(reply: Reply, clause: Clause, figure: Figure, since: int) -> list[Named]:
    after = [named for named in clause.dishes if named.start >= figure.end]
    if after and LEADS_TO_ITS_DISH.fullmatch(clause.text, figure.end, after[0].start):
        return after[:1]
    before = [named for named in clause.dishes if since <= named.start < figure.start]
    return before or after[:1] or clause.dishes or reply.dishes_meant(clause)


def _holds(reply: Reply, clause: Clause, price: Price, dishes: Sequence[Named]) -> bool:
    if not dishes or clause.negated or ALSO.search(clause.rest) or not reply.facts.is_own_currency(price):
        return False
    if SUM.search(clause.rest):
        named = {named.dishes for each in reply.clauses for named in each.dishes}
        return price.amount == sum(options[0].price for options in named)
    return all(any(price.amount in reply.facts.spellings(dish.price) for dish in named.dishes) for named in dishes)


def _just_before(clause: Clause, figure: Figure) -> list[Named]:
    return [n for n in clause.dishes if 0 < figure.start - n.end < 12 and _leads(clause, n, figure)]


def _leads(clause: Clause, named: Named, figure: Figure) -> bool:
    return bool(LEADS_TO_ITS_PRICE.fullmatch(clause.text, named.end, figure.start))


def _may_hold(reply: Reply, clause: Clause, price: Price, dishes: Sequence[Named]) -> bool:
    """A template may also quote the guest, and add up any of the dishes that it names."""
    facts = reply.facts
    if facts.is_own_currency(price):
        if any(price.amount in facts.spellings(dish.price) for named in dishes for dish in named.dishes):
            return True
        if not dishes and price.amount in facts.prices:
            return True
    is_quoted = any(price.amount in facts.spellings(number) for number in reply.guests_numbers)
    if not dishes and (is_quoted or price in facts.answer_figures):
        return True
    return facts.is_own_currency(price) and _is_a_sum(reply, price.amount)


def _is_a_sum(reply: Reply, amount: Decimal) -> bool:
    """Of any of the first few dishes that the reply names, or of all the prices before its last."""
    said = [f.value.amount for clause in reply.clauses for f in clause.figures if isinstance(f.value, Price)][:-1]
    if len(said) > 1 and abs(sum(said) - amount) <= len(said) * reply.facts.rounding:
        return True
    named = [named for clause in reply.clauses for named in clause.dishes]
    singles: set[Decimal] = set()
    sums: set[Decimal] = set()
    for prices in ({dish.price for dish in each.dishes} for each in named[:MOST_SUMMED]):
        if len(sums) < MOST_SUMS:
            sums |= {total + price for total in singles | sums for price in prices}
        singles |= prices
    return any(amount in reply.facts.spellings(total) for total in sums if abs(total - amount) <= 1)
