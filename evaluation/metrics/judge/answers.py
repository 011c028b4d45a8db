"""What a model's yes and no come to."""

from __future__ import annotations

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from evaluation.metrics.judge.prompts import Prompt
from evaluation.metrics.shape import Missing

YES, NO = "yes", "no"

# What a score rests on: the chances of both words, of one with a bound on the other, or only the word that was said.
CHANCES, BOUND, WORD = BASES = "chances", "bound", "word"

# Marks around a word, with the signs by which tokenizers write a space or a new line.
WRAPPING = re.compile(r"^[\W_ĠĊ]+|[\W_ĠĊ]+$")


@dataclass(frozen=True)
class Answer:
    score: float
    basis: str = CHANCES
    turns_lost: int = 0


@dataclass(frozen=True)
class Failed(Missing):
    """A later run may do better."""


class Model(Protocol):
    @property
    def signature(self) -> str:
        """All that an answer depends on besides the prompt. It holds no secret."""

    def answers(self, prompts: Sequence[Prompt]) -> Generator[tuple[int, Answer | Missing], None, None]:
        """Yield each prompt's place and its answer, in any order."""


def word_of(token: str) -> str:
    return WRAPPING.sub("", token).lower()


def share_of_yes(yes: Sequence[float], no: Sequence[float]) -> float:
    """P(yes) / (P(yes) + P(no)), from the logits or log probabilities of each word's spellings."""
    lead = np.logaddexp.reduce(yes) - np.logaddexp.reduce(no)
    return float(np.exp(-np.logaddexp(0, -lead)))  # The sigmoid, without overflow.
