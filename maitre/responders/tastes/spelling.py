"""The words of a text, in the one spelling by which foods are looked up."""

from __future__ import annotations

import functools
import re
import unicodedata
from typing import NamedTuple

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
LONGEST_WORD = 30
LITTLE_WORDS = frozenset(
    """a an and the of on in with or our my your to for n de du la le al alla au aux con et e house day chef chefs
    served fresh cooked slow style homemade home made special classic side contains contain may""".split()  # noqa: SIM905
)
# Their singulars are other words.
ONLY_PLURAL = frozenset(["afters", "fries", "greens", "spirits", "pulses"])
PLURAL_IN_ES = re.compile(r"(?:[^io]ch|[^u]ich|sh|ss|x|[^h]o|chilli|chili)es$")
PLURAL_OF_IE = re.compile(r"(?:^p|cook|brown|smooth|vegg|toast|^br)ies$")


class Word(NamedTuple):
    """said: in lower case, with no accent or apostrophe. stem: that, in the singular."""

    said: str
    stem: str
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    return [Word(*_spelt(word[0][:LONGEST_WORD]), *word.span()) for word in WORD.finditer(text)]


def stems_of(text: str) -> str:
    return " ".join(word.stem for word in words_of(text))


@functools.lru_cache(maxsize=4096)
def _spelt(word: str) -> tuple[str, str]:
    said = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word.casefold()))) or word
    return said, _singular(said)


def _singular(word: str) -> str:
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us")) or word in ONLY_PLURAL:
        return word
    if PLURAL_IN_ES.search(word):
        return word[:-2]
    return word[:-3] + "y" if word.endswith("ies") and not PLURAL_OF_IE.search(word) else word[:-1]
