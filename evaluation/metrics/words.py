"""A text as the words that the metrics count."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import regex

from evaluation.live.words import word_set

TOKENISER = "words"
ASCII_WORD = re.compile(r"\w+")
UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")
# Unlike re's, this \w takes in the vowel signs of Hindi and Tamil.
WORD = regex.compile(rf"{UNSPACED.pattern}\p{{M}}*|(?V1:[\w--{UNSPACED.pattern}--\p{{Variation_Selector}}]+)", regex.V1)
OTHER_SCRIPT = regex.compile(r"[^\P{L}\p{Latin}]")
# As corpora store text that has been through a tokeniser: "i do n't know , sorry".
LOOSE_PART = re.compile(r" (?=n't\b|'(?:s|m|d|re|ve|ll)\b|[.,!?;:](?: |$))")
FUNCTION_WORDS = word_set(
    """
    a about above after again against ago all almost also always am an and another any anyone anything are aren around
    as at be because been before being below between both but by can cannot could couldn d did didn do does doesn
    doing don down during each either else even ever every few for from further get gets go going got had hadn has
    hasn have haven having he her here hers herself hey hi hello him himself his how i if im in into is isn it its
    itself just let ll lot m many may maybe me might more most much must my myself no nor not now of off oh ok okay on
    once one only or other our ours out over own please quite rather re really s same she should shouldn so some
    someone something still such t than thank thanks that thats the their theirs them themselves then there these they
    thing things this those though through to too u under until up us ve very was wasn we well were weren what when
    where whether which while who whom whose why will with won would wouldn wow yeah yes yet you your yours yourself
    dont didnt lol haha
    """
)


def tokens(text: str) -> list[str]:
    """In lower case, and in any script. One without spaces gives a token for each character."""
    if text.isascii():
        return ASCII_WORD.findall(text.lower())
    return WORD.findall(unicodedata.normalize("NFC", text).lower())


def is_foreign(text: str) -> bool:
    """Whether most of its words are in a script that the encoder, which is for English, doesn't know."""
    return not text.isascii() and 2 * sum(bool(OTHER_SCRIPT.search(word)) for word in tokens(text)) > len(tokens(text))


def ngrams(words: Sequence[str], order: int) -> list[tuple[str, ...]]:
    return list(zip(*(words[start:] for start in range(order)), strict=False))


def mended(text: str) -> str:
    """As a person would have typed it."""
    return LOOSE_PART.sub("", text.replace("’", "'")).strip()


def content_stems(text: str) -> list[str]:
    return [stem(word) for word in tokens(mended(text)) if word not in FUNCTION_WORDS]


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    return str(_porter().stem(word))


@cache
def _porter() -> Any:
    from nltk.stem import PorterStemmer  # NLTK takes a second to import.

    return PorterStemmer()
