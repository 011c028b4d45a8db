"""Allergens that the hierarchy doesn't know, told by their place beside the word "allergy"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from maitre.language.words import EVERYDAY_WORDS, SPELLINGS
from maitre.responders.tastes.people import KIN

NOUNS = frozenset(["allergy", "intolerance", "intolerant"])
HEADS = NOUNS | {"allergic"}
JOINS = frozenset([",", "and", "or", "plus"])
PASSED_OVER = frozenset(
    """all any anything some both most raw fresh cooked the a certain kinds types of with also especially
    containing""".split()  # noqa: SIM905
)
NO_ALLERGENS = frozenset(
    """food foods things stuff lots loads several many multiple various few other others specific particular common
    known severe serious mild slight bad nasty big major minor strong extreme terrible awful deadly fatal threatening
    airborne contact real true actual genuine proper rare weird unusual odd lifelong childhood new same possible bit
    super very quite pretty dietary mention discuss regarding handle accommodate cater manage take got has had have
    hes shes theyre whos his her their its them those these im ive were am is are an no not nothing something
    everything none what which whats who one two three more too either such own note re sufferer sufferers separate
    dog dogs cat cats pet pets animals fur horses bee bees wasp wasps stings pollen grass dust latex penicillin
    antibiotics aspirin ibuprofen perfume smoke flowers feathers nickel sun skin seasonal hay work exercise mornings
    people bullshit nonsense bots robots help thanks cheers ideas suggestions plantbased vegan vegetarian coeliac
    epipen hate hates love loves carry carries need needs cant dont doesnt isnt arent wasnt never longer anymore
    allergy allergic intolerant intolerance""".split()  # noqa: SIM905
)
OF_THE_HOUSE = frozenset(
    ["trained", "aware", "friendly", "safe", "menu", "policy", "info", "information", "sheet", "list", "orders"]
)
NO_NOUN = re.compile(rf"{KIN}|\w+(?:ly|ing|[^e]ed)|(?!e\d{{3}}$).*[\W\d].*|..?")


def strangers(tokens: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Where each starts and ends. A food that is known stands as "@"."""
    for at, token in enumerate(tokens):
        if token in NOUNS and at and _may_be_one(tokens[at - 1]) and OF_THE_HOUSE.isdisjoint(tokens[at + 1 : at + 2]):
            yield at - 1, at
        if token in HEADS and tokens[at + 1 : at + 2] in (["to"], ["of"]):
            yield from _listed(tokens, at + 2)


def _listed(tokens: Sequence[str], at: int) -> Iterator[tuple[int, int]]:
    join = None
    while True:
        while at < len(tokens) and tokens[at] in PASSED_OVER:
            at += 1
        start = at
        while at < len(tokens) and (tokens[at] == "@" or _may_be_one(tokens[at])):
            at += 1
        following = tokens[at] if at < len(tokens) else "."
        # After a comma, a lone word is as likely the start of something else: "nuts, yikes".
        is_listed = join is None or following in JOINS or (join != "," and following in ".?")
        if at == start or not (is_listed or "@" in tokens[start:at]):
            return
        if "@" not in tokens[start:at]:
            yield start, min(at, start + 2)
        if following not in JOINS:
            return
        while at < len(tokens) and tokens[at] in JOINS:
            join, at = tokens[at], at + 1


def _may_be_one(token: str) -> bool:
    is_everyday = token in EVERYDAY_WORDS or token in SPELLINGS or token in PASSED_OVER or token in JOINS
    return not (is_everyday or token in NO_ALLERGENS or NO_NOUN.fullmatch(token))
