"""Scripted dialogues, in sets that are reported apart."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from evaluation.consistency.checks import Checks

PROMPT_ID = re.compile(r"([^\W_][\w .-]{0,99})_([0-9]{1,4})")


@dataclass(frozen=True)
class Prompt:
    """One turn of a scenario. A file of references alone gives no wordings and no checks.

    follows_up: whether a right reply needs something from an earlier turn.
    """

    scenario: str
    turn: int
    follows_up: bool
    references: tuple[str, ...] = ()
    wordings: tuple[str, ...] = ()
    checks: Checks = field(default_factory=Checks)

    @property
    def id(self) -> str:
        return f"{self.scenario}_{self.turn}"

    def wording(self, trial: int) -> str:
        """Trials count from 1, and take the wordings in turn."""
        return self.wordings[(trial - 1) % len(self.wordings)] if self.wordings else ""


@dataclass(frozen=True)
class ScenarioSet:
    """restaurant, now: the file and the clock that the project's own bot is given. `about` is for the report."""

    name: str
    prompts: tuple[Prompt, ...]
    about: str = ""
    restaurant: Path | None = None
    now: datetime | None = None
    warnings: tuple[str, ...] = ()

    @property
    def scenarios(self) -> dict[str, list[Prompt]]:
        scenarios: dict[str, list[Prompt]] = {}
        for prompt in self.prompts:
            scenarios.setdefault(prompt.scenario, []).append(prompt)
        return scenarios


def split_id(text: str) -> tuple[str, int] | None:
    """Kren's `<stem>_<turn>`, whatever a spreadsheet or a typist did to its case and spacing."""
    parts = PROMPT_ID.fullmatch(text.strip().lstrip("'\ufeff"))
    return (parts[1].casefold(), int(parts[2])) if parts else None
