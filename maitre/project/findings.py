"""What a check finds."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Part = Literal["restaurant", "project", "installation"]


@dataclass(frozen=True)
class Finding:
    """A mistake stops the bot, or a part of it. A warning is of something that works, and may not be meant."""

    level: Literal["mistake", "warning"]
    part: Part
    message: str
