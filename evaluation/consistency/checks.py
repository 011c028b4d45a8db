"""What a reply must and must not hold, however it spells a number or a time."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
MONTH = r"(?:jan|feb)(?:r?uary)?|march|april|may|june|july|august|(?:sept|octo|nov|dec)(?:em)?ber"
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"  # Thai, Japanese and Chinese have no gaps between words.

NUMBER_WORD = re.compile(rf"\b({'|'.join(NUMBERS)})\b")
MONTH_FIRST = re.compile(rf"\b({MONTH}) (\d\d?)(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]\.?m\b)")
ZERO_PENCE = re.compile(r"(?<=\d)[.,]00\b(?! ?[ap]\.?m\b)")
# A time or a date is one word, so that neither "5 pm" nor "5 March" passes for a party of 5.
WORD = re.compile(
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>[0-5]\d))? ?(?P<half>[ap])\.?m\b"
    r"|(?P<face>\d\d?)(?::(?P<past>[0-5]\d)\b| o'clock)"
    rf"|(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month>{MONTH})\b"
    rf"|\d+[.,]\d+|[{UNSPACED}]|[^\W_{UNSPACED}]+"
)

Meanings = frozenset[str]


@dataclass(frozen=True)
class Checks:
    """Each of `holds` is a choice of phrases, one of which must be there. None of `lacks` may be."""

    holds: tuple[tuple[str, ...], ...] = ()
    lacks: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.holds or self.lacks)

    def faults(self, reply: str) -> list[str]:
        said = words(reply)
        missing = [choice for choice in self.holds if not any(_has(said, phrase) for phrase in choice)]
        return [
            *("should say " + " or ".join(f"“{phrase}”" for phrase in choice) for choice in missing),
            *(f"shouldn't say “{phrase}”" for phrase in self.lacks if _has(said, phrase)),
        ]


def words(text: str) -> list[Meanings]:
    """Each word as all that it may mean: a bare 7:30 is both 07:30 and 19:30."""
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
    text = NUMBER_WORD.sub(lambda word: str(NUMBERS.index(word[1])), text)
    text = MONTH_FIRST.sub(r"\2 \1", ZERO_PENCE.sub("", text))
    return [_meanings(word) for word in WORD.finditer(text)]


def _meanings(word: re.Match[str]) -> Meanings:
    if word["hour"]:
        return frozenset([f"{int(word['hour']) % 12 + 12 * (word['half'] == 'p')}:{word['minute'] or '00'}"])
    if face := word["face"]:
        hours = [int(face)] if face.startswith("0") or int(face) > 12 else [int(face) % 12, int(face) % 12 + 12]
        return frozenset(f"{hour}:{word['past'] or '00'}" for hour in hours)
    if word["day"]:
        return frozenset([f"{int(word['day'])} {word['month']}", word["month"]])
    return frozenset(["12:00" if word[0] in ("noon", "midday") else word[0].replace(",", ".")])


def _has(said: list[Meanings], phrase: str) -> bool:
    # A phrase that names a day of the month isn't met by the month alone.
    *first, last = ([meaning for meaning in word if " " in meaning] or list(word) for word in words(phrase))
    for end in range(len(first), len(said)):
        ends = any(m.startswith(tuple(last)) if phrase.endswith("*") else m in last for m in said[end])
        if ends and all(not word.isdisjoint(w) for word, w in zip(said[end - len(first) : end], first, strict=True)):
            return True
    return False
