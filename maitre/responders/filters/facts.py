"""A restaurant's file, arranged for checking a reply against it. Each part is worked out when first needed."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from babel.numbers import get_currency_precision, get_currency_symbol

from evaluation.repetition import written_sentences
from maitre.language.phrasing import say_price
from maitre.responders.filters.faq import Answers
from maitre.responders.filters.figures import Price, figures_in
from maitre.responders.filters.spelling import WORD, plain, stem
from maitre.responders.filters.terms import telling_words
from maitre.restaurant.description import Dish, Restaurant

POSTCODE = re.compile(r"\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b")


class Named(NamedTuple):
    """Words of the owner's in a plain text, and the dishes that they may mean."""

    start: int
    end: int
    dishes: tuple[Dish, ...]


class Phrases:
    def __init__(self, phrases: Iterable[tuple[str, Dish | None]]) -> None:
        self._by_first_word: dict[str, dict[tuple[str, int], list[Dish]]] = defaultdict(dict)
        self._wordless: list[tuple[str, Dish]] = []
        for written, dish in phrases:
            for phrase in map(plain, written.splitlines()):
                if first := WORD.search(phrase):
                    self._by_first_word[first[0]].setdefault((phrase, first.start()), []).extend([dish] if dish else [])
                elif dish and phrase:
                    self._wordless.append((phrase, dish))

    def within(self, text: str) -> Iterator[Named]:
        """They may overlap."""
        for phrase, dish in self._wordless:
            yield from (Named(*found.span(), (dish,)) for found in re.finditer(re.escape(phrase), text))
        for word in WORD.finditer(text):
            for (phrase, lead), dishes in self._by_first_word.get(word[0], {}).items():
                start, end = word.start() - lead, word.start() - lead + len(phrase)
                if start >= 0 and text.startswith(phrase, start) and not text[end - 1 : end + 1].ljust(2).isalnum():
                    yield Named(start, end, tuple(dishes))


class Facts:
    def __init__(self, restaurant: Restaurant) -> None:
        self.restaurant = restaurant
        self.symbol = plain(get_currency_symbol(restaurant.currency, locale="en"))
        self.rounding = Decimal("0.5").scaleb(-get_currency_precision(restaurant.currency))  # of a price as shown
        self.answer_lines = frozenset(line.strip() for entry in restaurant.faq for line in entry.answer.splitlines())

    @functools.cached_property
    def answer_sentences(self) -> frozenset[str]:
        return frozenset(sentence for entry in self.restaurant.faq for sentence in written_sentences(entry.answer))

    @functools.cached_property
    def answers(self) -> Answers:
        return Answers(self.restaurant.faq)

    @functools.cached_property
    def answer_figures(self) -> frozenset[Hashable]:
        return frozenset(figure.value for line in self.answer_lines for figure in figures_in(plain(line)))

    @functools.cached_property
    def names(self) -> Phrases:
        """Of the restaurant, its whereabouts and its dishes."""
        return Phrases(self._names())

    @functools.cached_property
    def owners_words(self) -> Phrases:
        """All that a template may be filled with."""
        labels = {label for dish in self.restaurant.menu for label in (dish.course, *dish.tags)}
        labels |= {entry.topic for entry in self.restaurant.faq}
        return Phrases([*self._names(), *((label, None) for label in labels)])

    @functools.cached_property
    def dishes_by_word(self) -> dict[str, list[Dish]]:
        found = defaultdict(list)
        for dish in self.restaurant.menu:
            for word in set(map(stem, telling_words(plain(dish.name)))):
                found[word].append(dish)
        return dict(found)

    @functools.cached_property
    def labels(self) -> Phrases:
        """The menu's marks and courses, in the singular and the plural."""
        labels = {label.removesuffix("s") for dish in self.restaurant.menu for label in (dish.course, *dish.tags)}
        return Phrases(
            (f"{spelt}{s}", None) for label in labels for spelt in (label, label.replace("-", " ")) for s in ("", "s")
        )

    @functools.cached_property
    def prices(self) -> frozenset[Decimal]:
        return frozenset(amount for dish in self.restaurant.menu for amount in self.spellings(dish.price))

    def spellings(self, amount: Decimal) -> frozenset[Decimal]:
        """As it is, and as the bot shows it, which for yen is rounded."""
        return _spellings(amount, self.restaurant.currency)

    def is_own_currency(self, price: Price) -> bool:
        return price.sign in self.symbol or (price.sign == "¥" and self.restaurant.currency == "JPY")

    def _names(self) -> Sequence[tuple[str, Dish | None]]:
        restaurant = self.restaurant
        address = plain(restaurant.address)
        places = [restaurant.address, *POSTCODE.findall(address), *re.split("[,\n]", POSTCODE.sub(",", address))]
        own = [restaurant.name, re.sub(r"(?i)^the ", "", restaurant.name), restaurant.phone]
        own += [place for place in places if not place.strip().isdigit()]
        return [*((name, None) for name in own), *((dish.name, dish) for dish in restaurant.menu)]


@functools.lru_cache(maxsize=4)
def facts_of(restaurant: Restaurant) -> Facts:
    return Facts(restaurant)


@functools.lru_cache(maxsize=4096)
def _spellings(amount: Decimal, currency: str) -> frozenset[Decimal]:
    shown = [figure.value for figure in figures_in(plain(say_price(amount, currency)))]
    return frozenset([amount, *(price.amount for price in shown if isinstance(price, Price))])
