"""Find one person's details in what was typed or stored, in any spelling, and blot them out."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import phonenumbers

from evaluation.text import masked_at
from maitre.language.phones import full_number, read_phones
from maitre.language.sentence import Sentence

ERASED = "[erased]"
GAP = r"[\s./(),‐‑–-]{0,3}"
NO_DIGIT = re.compile(r"\D+")
SPOKEN = ("zero|oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
SPOKEN_DIGIT = re.compile(rf"\b(?:{'|'.join(SPOKEN)}|double|triple)\b", re.IGNORECASE)
LAST_DIGITS = 6

Stretch = tuple[int, int]


def numbers_in(text: str, region: str) -> dict[Stretch, str]:
    """Each whole phone number, in E.164, as the bot would read it."""
    sentence = Sentence(text)
    read_phones(sentence, asked=True)
    read = {(span.start, span.end): full_number(str(span.reading), region) for span in sentence.spans}
    return {stretch: number for stretch, number in sorted(read.items()) if number}


@dataclass(frozen=True)
class Details:
    """`words` are whatever else gives them away, such as e-mail addresses, in any case."""

    region: str
    phones: frozenset[str] = frozenset()
    references: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.phones or self.references or self.words)

    def are_in(self, value: Any) -> bool:
        return self.blotted(value) != value

    def blotted(self, value: Any) -> Any:
        """A text, or JSON. A field for a number is left empty, since pages and notices would parse it."""
        if isinstance(value, dict):
            return {k: "" if k == "phone" and self.are_in(v) else self.blotted(v) for k, v in value.items()}
        if isinstance(value, list):
            return [self.blotted(item) for item in value]
        return masked_at(value, self._stretches(value), ERASED) if isinstance(value, str) else value

    def _stretches(self, text: str) -> Iterator[Stretch]:
        if self._plain:
            yield from (match.span() for match in self._plain.finditer(text))
        if self.phones and self._may_hold_a_number(text):
            read = numbers_in(text, self.region)
            yield from (stretch for stretch, number in read.items() if number in self.phones)
            # The bot passes over a number in a web address, say. But another country's may end in the same digits.
            for match in self._digits.finditer(text):
                if not any(start < match.end() and match.start() < end for start, end in read):
                    yield match.span()

    def _may_hold_a_number(self, text: str) -> bool:
        """Reading every message of a large log properly would take minutes."""
        digits = NO_DIGIT.sub("", text if text.isascii() else unicodedata.normalize("NFKC", text))
        return any(phone[-LAST_DIGITS:] in digits for phone in self.phones) or (
            len(spoken := SPOKEN_DIGIT.findall(text)) > 0 and 2 * len(spoken) + len(digits) > LAST_DIGITS
        )

    @cached_property
    def _plain(self) -> re.Pattern[str] | None:
        patterns = ["[ -]?".join(map(re.escape, reference)) for reference in self.references]
        for word in sorted(self.words, key=len, reverse=True):
            patterns.append(rf"(?<![.+'-]){re.escape(word)}(?![.-]\w)" if "@" in word else re.escape(word))
        return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE) if patterns else None

    @cached_property
    def _digits(self) -> re.Pattern[str]:
        patterns = []
        for number in map(phonenumbers.parse, self.phones):
            digits = GAP.join(f"(?:{digit}|{SPOKEN[int(digit)]})" for digit in str(number.national_number))
            patterns.append(rf"(?:(?:\+|00)?{number.country_code}{GAP})?(?:0{GAP})?{digits}")
        return re.compile(rf"(?<!\d)(?:{'|'.join(patterns)})(?!\d)", re.IGNORECASE)
