"""A dialogue as the detectors read it, and what they find in one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import pandas as pd

from evaluation.causes.texts import Sentence, Text, text_of
from evaluation.corpus import by_dialogue

MOST_MESSAGES = 400
COLUMNS = [
    "dialogue_id", "speaker", "text", "intent", "response", "tags", "attributes", "repaired",
    "spoken", "speech_confidence", "misheard", "misunderstood", "sensible", "troubled",
]  # fmt: skip


@dataclass(frozen=True, eq=False)
class Exchange:
    """A user's message and the bot's messages after it, as rows of `COLUMNS`. A bot that opens has no `message`."""

    message: Any = None
    replies: list[Any] = field(default_factory=list)

    def of_message(self, column: str) -> Any:
        return getattr(self.message, column, None)

    def tagged(self, tag: str) -> bool:
        return tag in (self.of_message("tags") or ())

    @cached_property
    def said(self) -> Text:
        return text_of(self.of_message("text") or "")

    @cached_property
    def reply(self) -> Text:
        return text_of("\n\n".join(reply.text for reply in self.replies if reply.text))

    def user(self) -> Quote:
        return Quote("user", self.said.written)

    def bot(self, sentence: Sentence | None = None) -> Quote:
        return Quote("bot", self.reply.written, sentence.written if sentence else "")


@dataclass(frozen=True, eq=False)
class Chat:
    """`success` is None where the dialogue has no task. `knows_success`: the log says which tasks failed."""

    id: str
    exchanges: list[Exchange]
    success: float | None
    knows_success: bool


class Quote(NamedTuple):
    """A whole message, unmasked, and the part of it that matters."""

    speaker: str
    text: str
    focus: str = ""


class Sign(NamedTuple):
    how: str
    quotes: tuple[Quote, ...]


def chats_in(turns: pd.DataFrame, success: Mapping[str, float] | None) -> Iterator[Chat]:
    """`turns` may lack any of `COLUMNS` but the first three. In a row, what the log doesn't say is None."""
    for dialogue, rows in by_dialogue(turns, COLUMNS):
        exchanges: list[Exchange] = []
        for row in islice(rows, MOST_MESSAGES):
            if row.speaker == "user":
                exchanges.append(Exchange(row))
            elif exchanges:
                exchanges[-1].replies.append(row)
            else:
                exchanges.append(Exchange(None, [row]))
        yield Chat(dialogue, exchanges, (success or {}).get(dialogue), success is not None)
