"""What a study fixes before its first participant. It is stored, so that the analysis needs no study file."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal

from evaluation.study.terms import DONE

Design = Literal["between", "within"]
Primary = Literal["satisfaction", "success"]
TIMEOUT_SECONDS = 10.0


@dataclass(frozen=True)
class Arm:
    """mishear: the share of parties, days and times that the bot takes wrongly. delay, timeout: in seconds."""

    name: str
    remote: bool = False
    mishear: float = 0.0
    delay: float = 0.0
    confirm_each: bool = False
    timeout: float = TIMEOUT_SECONDS

    def __str__(self) -> str:
        settings = [
            *[f"mishears {100 * self.mishear:g}% of values"] * bool(self.mishear),
            *[f"waits {self.delay:g} s"] * bool(self.delay),
            *["confirms each value"] * self.confirm_each,
        ]
        return ", ".join(["a remote bot" if self.remote else "this bot", *settings])


@dataclass(frozen=True)
class Plan:
    """participants: the planned sample, over all arms. tasks: each one's chats with an arm.

    outcome: the one measure that can name a winner. cards: a digest of each task card, by its name.
    self_report: success is what participants say that they ended up with, since no book can speak for every chat.
    """

    name: str
    arms: tuple[Arm, ...]
    design: Design
    participants: int
    tasks: int
    outcome: Primary
    questionnaire: str
    wording: str
    cards: dict[str, str]
    self_report: bool

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Plan:
        return replace(cls(**stored), arms=tuple(Arm(**arm) for arm in stored["arms"]))

    @property
    def chats(self) -> int:
        """Of one participant. A chat at a later position is a return, which they weren't asked for."""
        return self.tasks * (len(self.arms) if self.design == "within" else 1)

    @property
    def names(self) -> list[str]:
        return [arm.name for arm in self.arms]

    def arm(self, name: str) -> Arm:
        return self.arms[self.names.index(name)]

    def asked_about(self, key: dict[str, str] | None) -> list[str]:
        """What a participant reports after a chat with this key."""
        return list(key or [DONE]) if self.self_report else []
