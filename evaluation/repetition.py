"""Sentences that a reply says twice, or says again (Shen et al. 2023). Plain text in, so that a bot can use it too."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

# "Thank you" and "Got it" bear saying twice.
FEWEST_WORDS = 4
ABBREVIATIONS = frozenset("mr mrs ms dr st prof jr sr vs vol mt approx".split())  # noqa: SIM905

STOP = re.compile(r"[.!?…]+[\"'”’)]*|[\n。！？]")
LAST_WORD = re.compile(r"(?<![\w'’])(\w+) ?$")
WORD = re.compile(r"[^\W_]+")
SPLIT_CONTRACTION = re.compile(r" (?=n't\b)| ?' ?(?=(?:s|t|d|m|re|ve|ll)\b)")
LONGEST_ABBREVIATION = 8


def sentences(text: str) -> list[str]:
    """Each as its lower-case words, so that "I don't know!" and "i do n't know ." are the same."""
    return list(_sentences(text))


def written_sentences(text: str) -> list[str]:
    """As they stand in the text. Whatever has no word is left out."""
    ends = [stop.end() for stop in STOP.finditer(text) if _ends_a_sentence(stop)]
    parts = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [part for part in parts if normalised(part)]


def normalised(sentence: str) -> str:
    plain = unicodedata.normalize("NFKC", sentence).casefold().replace("’", "'")
    if "'" in plain:
        plain = SPLIT_CONTRACTION.sub("", plain).replace("'", "")
    return " ".join(WORD.findall(plain))


def repeated_within(reply: str, *, fewest_words: int = FEWEST_WORDS) -> list[str]:
    """The sentences that the reply has more than once, as `sentences` gives them."""
    return [sentence for sentence, count in Counter(_weighty(reply, fewest_words)).items() if count > 1]


def repeated_from(reply: str, earlier: Iterable[str]) -> list[str]:
    """The reply's sentences that one of the `earlier` texts has too."""
    said = {sentence for text in earlier for sentence in sentences(text)}
    return [sentence for sentence in dict.fromkeys(_weighty(reply, FEWEST_WORDS)) if sentence in said]


@functools.lru_cache(maxsize=32)  # A bot holds each of its candidates against the same earlier replies.
def _sentences(text: str) -> tuple[str, ...]:
    return tuple(map(normalised, written_sentences(text)))


def _weighty(text: str, fewest_words: int) -> list[str]:
    return [sentence for sentence in sentences(text) if sentence.count(" ") + 1 >= fewest_words]


def _ends_a_sentence(stop: re.Match[str]) -> bool:
    text, start, end = stop.string, stop.start(), stop.end()
    if stop[0][0] not in ".!?":
        return True
    following = text[end : end + 2]
    if following[:1].isalnum() and not following.istitle():
        # As in 7.30, example.com and page?id=2.
        return False
    last = LAST_WORD.search(text, max(start - LONGEST_ABBREVIATION, 0), start) if stop[0] == "." else None
    if not last:
        return True
    word = last[1].casefold()
    if word == "m" and text[max(start - 3, 0) : start].casefold() in ("a.m", "p.m"):
        return following.strip().isupper()
    is_initial = len(word) == 1 and word.isascii() and word.isalpha() and word != "i"
    return not (is_initial or word in ABBREVIATIONS)
