"""What every bot looks like from outside: a sender and a text in, a reply out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Protocol


@dataclass(frozen=True)
class Reply:
    """A bot's answer to one message. Each message is `{text, buttons?, image?}`, as Rasa's REST channel has it."""

    messages: list[dict[str, Any]]
    expects: str | None = None
    task_ended: bool = False


class TurnFailed(Exception):
    """A message got no lasting reply, and may be sent again. The exception's text is for the guest."""


class Bot(Protocol):
    async def reply(self, sender: str, text: str, *, message_id: str | None = None) -> Reply: ...
