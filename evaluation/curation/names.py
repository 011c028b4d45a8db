"""Find the words of a conversation that are people's names, by what stands before them and by lists of names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from itertools import pairwise

LOCALES = ("en", "en_GB", "en_US", "en_IE", "en_IN", "de_DE", "fr_FR", "es_ES", "it_IT", "pt_BR", "nl_NL", "pl_PL")
WORD = re.compile(r"[^\W\d_]+(?:['’-](?!s\b)[^\W\d_]+)*")
# After these, even a word in lower case is a name.
NAMING = re.compile(
    r"\b(?:(?:my|his|her|the|first|last|full|family) name(?: is|['’]s| will be| would be)|surname is|name(?: of|:)|"
    r"under the name|i['’]?m called|ich hei(?:ß|ss)e|mein name ist|je m['’]appelle|mon nom est|me llamo|mi nombre es|"
    r"mi chiamo|il mio nome è|meu nome é|me chamo|chamo-me|ik heet|mijn naam is|nazywam się|mam na imię|jag heter|"
    r"меня зовут|nama saya|(?:mrs?|ms|dr)\.?) [\"“']?",
    re.IGNORECASE,
)
# After these, a word is a name if it has a capital or is a listed name.
HINTING = re.compile(
    r"\b(?:i['’]?m|i am|this is|call me|under|name|miss|herr|frau|madame|monsieur|señora?|ich bin|je suis|soy|sou o|"
    r"sou a|hi|hello|hey|dear|thanks|thank you|hallo|hola|olá|ciao|bonjour|known as),? [\"“']?",
    re.IGNORECASE,
)
NAME_WORD = r"(?:(?:first|last|full|sur|user|nick|vor|nach)?name|nom|prénom|nombre|nome|naam|imię|nazwisko|person|имя)"
ASKING = re.compile(
    rf"(?<![^\W_]){NAME_WORD}(?![^\W_])[^.!]{{0,60}}\?|"
    r"your (?:\w+ )?name|who am i|who(?: is|.s) (?:it|this|the \w+) for|call you\?|wie hei(?:ß|ss)|te llamas",
    re.IGNORECASE,
)
NAME_SLOT = re.compile(rf"(?:(?:user|guest|customer|client|first|last|full|given|family|your)[_ ]?)?{NAME_WORD}", re.I)
CONTRACTION = re.compile(r"['’](?:ll|ve|re|d|m|t)$", re.IGNORECASE)
LONGEST_NAME = 4
# Beyond Faker's common English words. "May" and "Will" are masked only as part of a longer name.
PLAIN_WORDS = """
    monday tuesday wednesday thursday friday saturday sunday january february march april may june july august
    feb mar apr jun jul aug sep sept oct nov dec mon tue wed thu fri sat sun restaurant booked
    september october november december tomorrow yes yeah yep no nope ok okay sure please thanks thank hi hello hey bye
    goodbye sorry booking book reservation reserve table welcome glad is am are was
    been be an a the mr mrs ms miss dr surname name called fine busy hungry stop cancel there again bot
    und et y e en ik ich je el la le der die das ein een mi me sim não ja nein oui non si sí
"""


def names_in(messages: Sequence[tuple[bool, str]], slots: Iterable[tuple[str, object]] = ()) -> set[str]:
    """The name words, in lower case, of a conversation's (is from the user, text) pairs and its slots' values."""
    names: set[str] = set()
    asked = False
    for from_user, text in messages:
        for cue in NAMING.finditer(text) if from_user else ():
            names.update(_run(text, cue.end(), certain=True))
        for cue in HINTING.finditer(text):
            names.update(_run(text, cue.end()))
        if from_user:
            names.update(_answer(text) if asked else _two_capitals(text))
        names.update(_listed(text, from_user=from_user))
        asked = not from_user and (asked or bool(ASKING.search(text)))
    values = list(_values(slots))
    names.update(word for slot, value in values if NAME_SLOT.fullmatch(slot) for word in _rare_words(value))
    # A slot's value or a bare answer that starts with a name is all name.
    for text in [value for _, value in values] + [text for from_user, text in messages if from_user]:
        if 1 < len(words := WORD.findall(text)) < LONGEST_NAME and (
            words[0].casefold() in names or is_first_name(words[0])
        ):
            names.update(_rare_words(text) if not any(map(is_plain, words[1:])) else ())
    return names


def _values(slots: Iterable[tuple[str, object]]) -> Iterator[tuple[str, str]]:
    """Each text in the slots under its own key, however deep."""
    pending = list(slots)
    while pending:
        slot, value = pending.pop()
        if isinstance(value, str):
            yield str(slot), value
        elif isinstance(value, dict) and {"name", "values"} <= value.keys():  # a response, and what fills it
            pending += [(key, part) for key, part in value.items() if key != "name"]
        elif isinstance(value, dict | list):
            pending += value.items() if isinstance(value, dict) else [(slot, item) for item in value]


def _rare_words(name: str) -> set[str]:
    return {word.casefold() for word in WORD.findall(name)[: 2 * LONGEST_NAME] if not is_plain(word)}


def is_plain(word: str) -> bool:
    return len(word) < 2 or word.casefold() in _lists()[2] or bool(CONTRACTION.search(word))


def is_first_name(word: str) -> bool:
    return word.casefold() in _lists()[0] and not is_plain(word)


def _is_listed(word: str) -> bool:
    given, family, _ = _lists()
    return word.casefold() in given or word.casefold() in family


def _run(text: str, start: int, *, certain: bool = False) -> Iterator[str]:
    """The words from `start` on that make one name."""
    for _ in range(LONGEST_NAME):
        if not (match := WORD.match(text, start)):
            return
        word = match[0]
        if is_plain(word) and not (word.istitle() and (_is_listed(word) or (certain and len(word) > 1))):
            return
        if not (certain or word[0].isupper() or _is_listed(word)):
            return
        yield word.casefold()
        certain = certain and word.islower()
        if text[match.end() : match.end() + 1] != " ":
            return
        start = match.end() + 1


def _answer(text: str) -> Iterator[str]:
    """In a short answer to "what name?", any word that isn't plain. In a long one, those that look like names."""
    words = [] if text.startswith("/") else WORD.findall(text)
    for position, word in enumerate(words):
        titled = word[0].isupper() and (position > 0 or len(words) <= LONGEST_NAME)
        if is_plain(word):
            if titled and _is_listed(word):
                yield word.casefold()
        elif len(words) <= LONGEST_NAME or titled or _is_listed(word):
            yield word.casefold()


def _two_capitals(text: str) -> Iterator[str]:
    """No list has every name. This masks some places and titles too."""
    for first, second in pairwise(WORD.finditer(text)):
        words = first[0], second[0]
        if second.start() == first.end() + 1 and all(word.istitle() and not is_plain(word) for word in words):
            yield from map(str.casefold, words)


def _listed(text: str, *, from_user: bool) -> Iterator[str]:
    """A listed first name with a capital, or in lower case before a listed family name, and what follows it.

    A bot's capitals are mostly dishes and places, so there a first name counts only if it is whole or ends a phrase.
    """
    given, family, _ = _lists()
    words = list(WORD.finditer(text))
    for match, following in zip(words, [*words[1:], None], strict=False):
        word = match[0]
        if word.casefold() not in given:
            continue
        after = following[0] if following and following.start() == match.end() + 1 else ""
        whole = after.casefold() in family and not is_plain(after) and after[0].isupper() == word[0].isupper()
        alone = (from_user or not after) and word[0].isupper() and not is_plain(word)
        if alone or (whole and (word[0].isupper() or not is_plain(word))):
            yield word.casefold()
            yield from _run(text, match.end() + 1) if after else ()


@cache
def _lists() -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    """First names, family names, and plain words."""
    people = [import_module(f"faker.providers.person.{locale}").Provider for locale in LOCALES]
    common = import_module("faker.providers.lorem.en_US").Provider.word_list
    return (
        frozenset(name.casefold() for locale in people for name in locale.first_names if len(name) > 2),
        frozenset(name.casefold() for locale in people for name in locale.last_names if len(name) > 2),
        frozenset(word.casefold() for word in (*common, *PLAIN_WORDS.split())),
    )
