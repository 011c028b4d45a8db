"""Find where one side only parrots the other."""

from __future__ import annotations

import numpy as np

from evaluation.live.thread import Thread
from evaluation.live.words import LONGEST_READ, WORD

# Room for the punctuation by which an echo may differ.
SLACK = 4


def echoes(thread: Thread, *, by_bot: bool) -> np.ndarray:
    """Whether each of the user's messages has just the words of the bot's next message, or else of its last."""
    other = thread.place + (1 if by_bot else -1)
    entries = np.flatnonzero((thread.start <= other) & (other < thread.end))
    found = np.zeros(len(thread.said), bool)
    found[entries] = list(map(_is_echo, thread.texts[thread.place[entries]], thread.texts[other[entries]]))
    return found


def _is_echo(first: str, second: str) -> bool:
    return abs(len(first) - len(second)) <= SLACK and _words(first) == _words(second) != []


def _words(text: str) -> list[str]:
    return WORD.findall(text[:LONGEST_READ].casefold())
