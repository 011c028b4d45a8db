"""What a stretch of text says, before any calendar or restaurant is consulted."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, Protocol


@dataclass(frozen=True)
class DayReading:
    """Any of: a weekday (Monday is 0), a day of a month, or a number of days from today."""

    weekday: int | None = None
    day: int | None = None
    month: int | None = None
    year: int | None = None
    days_ahead: int | None = None
    # "next" as in next Friday, "following" as in Friday next week, "after" as in Friday week, and "later" as in
    # the Friday after, which counts from the day last spoken of.
    week: str | None = None
    nth: int | None = None  # of `month`'s days or `weekday`s, from 1; -1 is the last. With no month, from today
    months_ahead: int | None = None  # in place of `month`
    after_easter: int | None = None
    either_order: bool = False  # 4/5: `day` is the first number and `month` the second, until the restaurant says


@dataclass(frozen=True)
class TimeReading:
    hour: int
    minute: int = 0
    either_half: bool = False  # no am or pm was said
    from_now: bool = False  # a length of time, as in "in an hour"


Reading = DayReading | TimeReading | int | str


@dataclass(frozen=True)
class Span:
    """`kind` is party_size, date, time, name, phone, reference or note; or number, for a party or an hour."""

    kind: str
    start: int
    end: int
    reading: Reading
    guessed: bool = False  # a name of which the tagger is not sure

    def as_entity(self) -> dict[str, Any]:
        value = asdict(self.reading) if isinstance(self.reading, DayReading | TimeReading) else self.reading
        return {"entity": self.kind, "start": self.start, "end": self.end, "value": value, "guessed": self.guessed}

    @classmethod
    def from_entity(cls, entity: dict[str, Any]) -> Span:
        kind, value = entity["entity"], entity["value"]
        reading = DayReading(**value) if kind == "date" else TimeReading(**value) if kind == "time" else value
        return cls(kind, entity["start"], entity["end"], reading, entity["guessed"])


class Stretch(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


def covered(text: str, spans: Iterable[Stretch], mark: str) -> str:
    """The text with `mark` over each character of these spans, so that all else keeps its place."""
    signs = list(text)
    for span in spans:
        signs[span.start : span.end] = mark * (span.end - span.start)
    return "".join(signs)
