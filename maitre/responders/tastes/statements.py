"""One thing that a guest has said of their tastes."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

Stance = Literal["liked", "rejected", "neutral", "allergy", "no allergy", "diet", "no diet"]
TASTES = ("liked", "rejected", "neutral")
LONGEST_TOPIC = 60
MARKUP = re.compile(r'[<>{}\[\]"\\`]')


@dataclass(frozen=True)
class Statement:
    """companion: it is about someone else in the party."""

    topic: str
    stance: Stance
    companion: bool = False

    def as_row(self) -> list[str | bool]:
        """As it is stored. `Statement(*row)` reads it."""
        return [self.topic, self.stance, self.companion]


def tidied(topic: str) -> str:
    """Fit to be stored and said back: one short line with no markup."""
    line = " ".join("".join(sign if sign.isprintable() else " " for sign in MARKUP.sub(" ", topic)).split())
    return line if len(line) <= LONGEST_TOPIC else line[: LONGEST_TOPIC + 1].rsplit(" ", 1)[0][:LONGEST_TOPIC]
