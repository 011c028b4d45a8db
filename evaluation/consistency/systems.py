"""A system's replies, whether they were played or read from a file."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from evaluation.errors import InputError
from evaluation.text import UNSTORABLE

MOST_CHARACTERS = 20_000
MOST_SYSTEMS = 10
NAME = re.compile(r"[^\W_][\w .+-]{0,39}")  # It names a file too.


@dataclass(frozen=True)
class Said:
    """verdict: one that came with the reply, which outranks the checks. failure: why a played turn has no text."""

    prompt: str
    trial: int
    text: str
    verdict: bool | None = None
    failure: str = ""


@dataclass(frozen=True)
class System:
    """source: the bot's address or the file's name. down: why it was given up on, in which case it has no replies."""

    name: str
    source: str
    replies: tuple[Said, ...]
    played: bool = False
    down: str = ""
    warnings: tuple[str, ...] = ()


def tidied(reply: str) -> str:
    """The same text whether it came from a bot or back out of a file."""
    text = UNSTORABLE.sub("\ufffd", reply.strip()[:MOST_CHARACTERS])
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def check_names(names: Sequence[str]) -> None:
    if len(names) > MOST_SYSTEMS:
        raise InputError(f"There are {len(names)} systems, over the limit of {MOST_SYSTEMS}. Compare fewer at a time.")
    folded = [name.casefold() for name in names]
    if twice := [name for name in names if folded.count(name.casefold()) > 1]:
        raise InputError(
            f"Two systems are called {twice[0]!r}. Rename one, with --bot NAME=URL or --replies NAME=FILE."
        )
