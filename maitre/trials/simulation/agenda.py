"""What a guest wants now, and how much of it they have said."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from maitre.trials.simulation.goals import Errand, Goal, Moment, Table, errand_between

# The number that a booking was made with, which proves that it is theirs. "phone" is the one that they want on it.
PROOF = "their phone"


@dataclass
class Agenda:
    """`held` is the table that the guest believes they have, and `wish` the one that they are after.

    found: the bot has shown that it knows which booking is theirs.
    slipped: told wrongly, so that the bot is not to blame for having it wrong.
    """

    goal: Goal
    held: Table | None
    wish: Table | None
    turns_at: Moment | None
    looking_up: bool
    found: bool = False
    requests: int = 0
    told: set[str] = field(default_factory=set)
    slipped: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, goal: Goal) -> Agenda:
        return cls(goal, goal.standing, goal.first, goal.turns_at, goal.looks_up)

    @property
    def is_done(self) -> bool:
        return self.held == self.wish

    @property
    def errand(self) -> Errand | str:
        return "lookup" if self.looking_up else errand_between(self.held, self.wish)

    @property
    def changes(self) -> dict[str, Any]:
        """The values of the held table that are to go."""
        return {} if self.looking_up else _old_values(self.held, self.wish)

    @property
    def second_thoughts(self) -> dict[str, Any]:
        """The values of the wish that are yet to give way."""
        return _old_values(self.wish, self.goal.wanted)

    def value(self, name: str) -> Any:
        if name == "reference":
            return self.goal.reference
        return self.held and self.held.phone if name == PROOF else getattr(self.wish, name)

    def think_again(self) -> None:
        self.wish, self.turns_at = self.goal.wanted, None

    def finish_task(self) -> None:
        self.held = self.held if self.looking_up else self.wish
        if self.turns_at == "after" and not self.looking_up:
            self.think_again()
        self.looking_up, self.found, self.requests, self.told = False, True, 0, set()


def _old_values(old: Table | None, new: Table | None) -> dict[str, Any]:
    return {name: getattr(old, name) for name in old.differences(new)} if old and new else {}
