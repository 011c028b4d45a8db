"""What was last answered, which the next question may lean on."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date

LASTS_FOR_MESSAGES = 2


@dataclass(frozen=True)
class Choice:
    """What was picked from the menu, and by what."""

    dishes: tuple[str, ...] = ()
    wanted: tuple[str, ...] = ()
    avoided: tuple[str, ...] = ()
    courses: tuple[str, ...] = ()
    budget: tuple[str, ...] = ()  # the least and the most that a dish may cost
    suggested: tuple[str, ...] = ()  # all that have been recommended in a row, if these dishes were


@dataclass(frozen=True)
class Subject:
    topic: str  # an FAQ entry's, a built-in one, or one that the restaurant says nothing about
    is_entry: bool = False
    day: date | None = None  # whose hours were given
    choice: Choice = Choice()
    age: int = 0  # messages since it was last spoken of

    def older(self) -> Subject | None:
        return replace(self, age=self.age + 1) if self.age < LASTS_FOR_MESSAGES else None


UNKNOWN = Subject("unknown")
