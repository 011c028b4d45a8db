"""Where a text names a dish or a place, by the lemmatised 1-4-grams of its name (Shen et al. 2023)."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

from evaluation.live.words import word_set
from evaluation.metrics.words import FUNCTION_WORDS, stem
from maitre.restaurant.description import Picture, Restaurant

LONGEST_GRAM = 4
# A mark is a token, so that no name runs on into the next sentence.
TOKEN = re.compile(r"[\w\u0300-\u036f]+|[^\w\s-]")
DEFINITE = word_set("the our")
# What follows one of these only goes with the dish, as the quince does in "Pork belly with quince".
GOES_WITH = word_set("with on in of over from à a al alla au aux en con , (")
# Words of a name that mean no dish when they stand alone.
VAGUE = word_set(
    """
    baby board bowl chef classic course dark day dessert dish garden green half house main menu plate red sea season
    side special spring starter summer sunday autumn white wild winter
    """
)
ANY_PLACE = word_set("area corner floor place restaurant room seat seating space table")
# Any other word beside part of a name makes it something else: "tomato soup", "garden peas".
HARMLESS = word_set(
    """
    choose come cook cost enjoy fancy go look love like make offer open close order pick prefer recommend remain serve
    sound stay suggest suit take taste try want seat contain include instead today tonight next first
    beautiful cosy delicious excellent famous favourite fresh good great little lovely nice popular pretty sunny tasty
    two three four five six
    """
)

Gram = tuple[str, ...]


class Needs(Enum):
    """What must surround some words for them to be a name."""

    NOTHING = 0
    OWN_PHRASE = 1
    THE = 2  # and a phrase of their own


@dataclass(frozen=True, eq=False)
class Subject:
    name: str
    picture: Picture | None
    words: frozenset[str]  # lemmas of its names
    tags: tuple[str, ...] = ()  # and its course


class Mention(NamedTuple):
    subject: Subject
    text: str


class Names:
    def __init__(self, restaurant: Restaurant) -> None:
        whole: dict[Gram, tuple[Subject, Needs]] = {}
        parts: dict[Gram, dict[Subject, Needs]] = defaultdict(dict)
        for subject, names, is_place in _subjects(restaurant):
            for name in names:
                lone = Needs.THE if is_place else Needs.OWN_PHRASE
                whole.setdefault(name, (subject, Needs.NOTHING if len(name) > 1 else lone))
                for gram, needs in _parts(name, is_place):
                    parts[gram].setdefault(subject, needs)
        # With two soups on the menu, "the soup" is neither.
        self._grams = {gram: next(iter(owners.items())) for gram, owners in parts.items() if len(owners) == 1} | whole
        for text in (restaurant.name, restaurant.address.partition(",")[0]):
            self._grams.setdefault(_name(text), (Subject(text, None, frozenset()), Needs.NOTHING))
        lengths = defaultdict(set)
        for gram in filter(None, self._grams):
            lengths[gram[0]].add(len(gram))
        self._lengths = {first: sorted(found, reverse=True) for first, found in lengths.items()}

    def find(self, text: str) -> Iterator[Mention]:
        """In order, and the longest where two overlap."""
        tokens = list(TOKEN.finditer(text))
        words, free = tuple(lemma(token[0]) for token in tokens), 0
        for start, word in enumerate(words):
            for length in self._lengths.get(word, ()) if start >= free else ():
                end = start + length
                if end > len(words) or not (found := self._grams.get(words[start:end])):
                    continue
                subject, needs = found
                first = start
                while first > free and words[first - 1] in subject.words:  # "celeriac soup"
                    first -= 1
                if _stands(subject, needs, words[max(first - 3, 0) : first], words[end : end + 1]):
                    yield Mention(subject, text[tokens[first].start() : tokens[end - 1].end()])
                    free = end
                    break


@functools.lru_cache(maxsize=4096)
def lemma(word: str) -> str:
    plain = "".join(sign for sign in unicodedata.normalize("NFD", word.lower()) if not unicodedata.combining(sign))
    # The stemmer would make a garden of "gardener".
    if plain in FUNCTION_WORDS or plain.endswith(("ing", "ed", "ener", "eners")):
        return plain
    return "and" if plain == "&" else stem(plain)


def lemmas(text: str) -> frozenset[str]:
    return frozenset(filter(_has_content, map(lemma, TOKEN.findall(text))))


def _subjects(restaurant: Restaurant) -> Iterator[tuple[Subject, list[Gram], bool]]:
    """Those with no picture too, so that their names aren't taken for another's."""
    for dish in restaurant.menu:
        yield Subject(dish.name, dish.picture, lemmas(dish.name), (dish.course, *dish.tags)), [_name(dish.name)], False
    for place in restaurant.places:
        names = (place.name, *place.also)
        yield Subject(place.name, place.picture, lemmas(" ".join(names))), [_name(name) for name in names], True


def _name(text: str) -> Gram:
    words = tuple(map(lemma, TOKEN.findall(text)))
    return words[1:] if len(words) > 1 and words[0] in DEFINITE else words


def _parts(name: Gram, is_place: bool) -> Iterator[tuple[Gram, Needs]]:
    main = list(takewhile(lambda word: word not in GOES_WITH, name))
    if not (places := [place for place, word in enumerate(main) if _has_content(word)]):
        return
    head, vague = places[-1], _lemmas_of(VAGUE)
    for start in range(max(head - LONGEST_GRAM + 1, 0), head + 1):
        for end in range(head + 1, min(start + LONGEST_GRAM, len(name)) + 1):
            gram = name[start:end]
            if len(gram) > 1 and _has_content(gram[0]) and _has_content(gram[-1]):
                yield gram, Needs.OWN_PHRASE
    if is_place and name[head] not in _lemmas_of(ANY_PLACE):
        yield (name[head],), Needs.THE
    elif not is_place:
        lone = [place for place in places if name[place] not in vague]
        yield from (((name[place],), Needs.OWN_PHRASE if place == head else Needs.THE) for place in lone)


def _stands(subject: Subject, needs: Needs, before: Sequence[str], after: Sequence[str]) -> bool:
    if needs is Needs.NOTHING:
        return True
    harmless = _lemmas_of(HARMLESS) | lemmas(" ".join(subject.tags))
    if any(_has_content(word) and word not in harmless for word in (*before[-1:], *after)):
        return False
    if needs is Needs.OWN_PHRASE:
        return True
    leading = [word for word in before if word not in harmless]
    return bool(leading) and leading[-1] in DEFINITE and "of" not in after


def _has_content(word: str) -> bool:
    return word[:1].isalpha() and word not in FUNCTION_WORDS


@functools.cache
def _lemmas_of(words: frozenset[str]) -> frozenset[str]:
    return frozenset(map(lemma, words))
