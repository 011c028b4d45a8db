"""A message in normal spelling that still knows where each character came from."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from maitre.language.readings import Reading, Span
from maitre.language.slips import unslipped
from maitre.language.words import spell

TOKEN = re.compile(
    r"1/[24](?= (?:past|to) )|2(?:mo\w+|mrw|nite|night|day)\b|[^\W\d_]+(?:['’][^\W\d_]+)?|\d+|\s+|.", re.IGNORECASE
)
UNIT_AFTER_TENS = re.compile(r"[ -]([a-z]+)\b", re.IGNORECASE)
WE_WOULD = re.compile(
    r"wed (?:like|love|prefer|rather|want|need|appreciate|arrive|come|take|have|be (?!ok|fine|poss))", re.I
)
PLAIN_MARKS = str.maketrans("’‘‐‑–—", "''----")
TAKEN = "\0"
MOST_MATCHES = 24  # of one pattern. Each is weighed against the whole message, and no guest means more


class Sentence:
    """Each grammar takes the stretches that it can read, which hides them from the grammars after it."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.text, self._origins = _respelt(original)
        self.spans: list[Span] = []

    def matches(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        return islice(pattern.finditer(self.text), MOST_MATCHES)

    def take(self, match: re.Match[str], kind: str, reading: Reading, group: int | str = 0) -> None:
        """Record a reading of one group, and hide the whole match."""
        start, end = match.span(group)
        self.spans.append(Span(kind, self._origins[start][0], self._origins[end - 1][1], reading))
        self.hide(match)

    def hide(self, match: re.Match[str]) -> None:
        self.text = self.text[: match.start()] + TAKEN * len(match[0]) + self.text[match.end() :]

    def as_typed(self, match: re.Match[str]) -> str:
        return self.original[self._origins[match.start()][0] : self._origins[match.end() - 1][1]]

    def has(self, kind: str) -> bool:
        return any(span.kind == kind for span in self.spans)


@functools.lru_cache(maxsize=16)  # A turn reads its message several times.
def _respelt(original: str) -> tuple[str, tuple[tuple[int, int], ...]]:
    words = list(_words(original))
    return "".join(word for word, *_ in words), tuple((start, end) for word, start, end in words for _ in word)


def _words(original: str) -> Iterator[tuple[str, int, int]]:
    position = 0
    while token := TOKEN.match(original, position):
        position = token.end()
        if token[0].isspace():
            yield "\n" if "\n" in token[0] else " ", *token.span()
            continue
        word = spell(unslipped(_normal(token[0])).lower().translate(PLAIN_MARKS))
        if word == "wednesday" and WE_WOULD.match(original, token.start()):
            word = "we'd"
        if token[0].isalpha() and word in ("20", "30", "40", "50"):
            following = UNIT_AFTER_TENS.match(original, position)
            if following and re.fullmatch(r"[1-9](th)?", unit := spell(following[1].lower())):
                word, position = word[0] + unit, following.end()
        yield word, token.start(), position


def _normal(token: str) -> str:
    """Full-width digits and ligatures become plain ones. A sign that stands for a whole phrase stays a sign."""
    normal = unicodedata.normalize("NFKC", token)
    return normal if len(normal) <= 3 * len(token) else token
