"""What passes between the server and the process that analyses. None of it needs pandas."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Order:
    source: str = field(repr=False)  # A database's URL may hold its password.
    title: str
    study: str
    origin: str
    zone: datetime.tzinfo


@dataclass(frozen=True)
class Figure:
    """`n` counts the `unit`. There is no value or interval where they are too few."""

    name: str
    scale: str
    n: int
    unit: str
    value: str | None = None
    interval: str | None = None


@dataclass(frozen=True)
class Panel:
    """`shown` and `folded` are HTML, as the report's template writes and escapes it."""

    title: str
    shown: str
    label: str
    folded: str


@dataclass(frozen=True)
class Overview:
    """`verdict` and `counted` are a study's."""

    figures: list[Figure]
    panels: list[Panel]
    verdict: str | None
    counted: int
