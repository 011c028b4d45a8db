"""What one message says about a booking's values."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cached_property

from maitre.language import notes, replies
from maitre.language.readings import Span, covered
from maitre.language.references import without_references
from maitre.language.remarks import is_of_another_event, is_remark
from maitre.language.roles import Role, roles
from maitre.language.sentence import Sentence
from maitre.language.shifts import Shift, read_shift
from maitre.language.times import read_half
from maitre.language.values import read_rejected

TABLE = ("party_size", "date", "time")
SPARED_BEFORE = re.compile(
    r"\b(?:keep(?:ing)?|leav(?:e|ing)|still (?:want|need|coming)|don['’]?t (?:touch|cancel)|already have an?)"
    r"(?: (?:the|my|our|on|for|one|table|booking|reservation|with you))* $",
    re.IGNORECASE,
)
SPARED_AFTER = re.compile(
    r"(?:['’]s)?(?: (?:one|table|booking|reservation))? (?:stays|stands|can stay|is (?:still on|fine))\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Wishes:
    """Only the text and its values are stored, while a change waits for its booking to be found."""

    text: str = ""
    values: tuple[Span, ...] = ()
    asked: str | None = None

    @cached_property
    def shift(self) -> Shift:
        return read_shift(without_references(covered(self.text, self.of("note", "phone"), " ")), self.asked)

    @cached_property
    def rejected(self) -> list[Span]:
        return read_rejected(self.text)

    @cached_property
    def withdrawn(self) -> set[str]:
        return notes.withdrawals(self.text)

    @cached_property
    def fields(self) -> tuple[str, ...]:
        """Those that are named, as in "the time is wrong"."""
        return replies.fields_named(self.text)

    @cached_property
    def roles(self) -> dict[Span, Role]:
        return dict(zip(self.values, roles(self.text, self.values), strict=True))

    @cached_property
    def pointed(self) -> list[Span]:
        """The values that are neither guessed at nor only mentioned."""
        return [span for span in self.values if not (span.guessed or self.only_mentions(span))]

    @cached_property
    def half(self) -> str | None:
        """ "am" or "pm", where a meal or a part of the day is named."""
        return read_half(covered(self.text, self.of("time", "name", "note"), " "))

    @cached_property
    def _without_values(self) -> str:
        return covered(self.text, self.values, " ")

    def only_mentions(self, span: Span) -> bool:
        counted = span.kind == "party_size" and not re.search(r"\d", Sentence(self.text[span.start : span.end]).text)
        if not (counted or span.kind in ("date", "time", "number")) or self.roles.get(span) == "new":
            return False
        around = self._without_values
        # Whoever apologises for a read-back means the one value that they then give.
        corrects = self.asked == "confirm" and len(self.values) == 1 and replies.opens_a_correction(self.text)
        return is_remark(around, span) and not (corrects and not is_of_another_event(around, span))

    def spares(self, span: Span) -> bool:
        """Whether it names a booking that is to be left alone: "cancel Tuesday and keep Sunday"."""
        before, after = self.text[: span.start], self.text[span.end :]
        return bool(SPARED_BEFORE.search(before) or SPARED_AFTER.match(after))

    def of(self, *kinds: str) -> list[Span]:
        return [span for span in self.values if span.kind in kinds]

    def keeping(self, values: list[Span]) -> Wishes:
        return replace(self, values=tuple(values))

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text, re.IGNORECASE))

    def split(self, at: int) -> tuple[Wishes, Wishes]:
        """Two requests in one message. A name or number that is given once is for both."""
        shared = [span for span in self.of("name", "phone") if len(self.of(span.kind)) == 1]
        first = tuple(span for span in self.values if span.start < at or span in shared)
        second = tuple(span for span in self.values if span.start >= at or span in shared)
        return Wishes(self.text[:at].ljust(len(self.text)), first), Wishes(" " * at + self.text[at:], second)
