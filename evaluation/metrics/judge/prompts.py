"""The words in which a model is asked about a row."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace

from evaluation.metrics.judge.aspects import ASPECTS, Aspect
from evaluation.metrics.rows import Row, Turn
from evaluation.metrics.shape import NO_CONTEXT, NO_FACT, NO_WORDS, Missing
from evaluation.text import encodable

VERSION = 1  # Of the layout below, for signatures. The cache goes by the prompt itself.

# What a question doesn't concern only distracts a small model. An analyst's own aspect is shown everything.
WITHOUT_CONTEXT = {ASPECTS[name] for name in ("natural", "grounded")}
WITHOUT_FACT = {ASPECTS[name] for name in ("natural", "coherent", "engaging")}

# The first sign of </s>, <|im_end|>, [INST] and their like, which a tokenizer would take for its own.
CONTROL_TOKEN = re.compile(r"<(?=[^\s<>]{1,40}>)|\[(?=/?[A-Z_]{3,40}\])")


@dataclass(frozen=True)
class Prompt:
    """Its texts are already quoted. `turns` are the context, or for a whole dialogue every turn."""

    question: str
    reply: str | None
    turns: tuple[str, ...] = ()
    fact: str | None = None
    fewest_turns: int = 1

    def __str__(self) -> str:
        parts = (
            self.fact and f"Fact: {self.fact}",
            self.turns and "\n".join(("Conversation:", *self.turns)),
            self.reply and f"Reply from the bot: {self.reply}",
            f"Question: {self.question} Answer yes or no.",
        )
        return "\n\n".join(part for part in parts if part)

    @property
    def spare_turns(self) -> int:
        return max(len(self.turns) - self.fewest_turns, 0)

    def less(self, turns: int) -> Prompt:
        """Without so many of its oldest turns."""
        return replace(self, turns=self.turns[turns:])

    def turns_over(self, limit: int, size: Callable[[str], int]) -> int:
        """How many of the oldest turns must go for it to fit, or all that can go if it never fits."""
        if size(str(self)) <= limit:
            return 0
        return bisect_left(range(self.spare_turns), True, key=lambda turns: size(str(self.less(turns))) <= limit)


def prompt_for(row: Row, aspect: Aspect) -> Prompt | Missing:
    context = [turn for turn in row.context if turn.text.strip()]
    fact = row.fact if row.fact and row.fact.strip() else None
    if not row.response.strip() and not (row.whole and any(turn.by_bot for turn in context)):
        return NO_WORDS
    if aspect.needs == "context" and not context:
        return NO_CONTEXT
    if aspect.needs == "fact" and not fact:
        return NO_FACT
    shown = quoted(fact) if fact and aspect not in WITHOUT_FACT else None
    if row.whole:
        turns = tuple(_line(turn) for turn in row.turns if turn.text.strip())
        return Prompt(aspect.of_dialogue, None, turns, shown, fewest_turns=2)
    turns = () if aspect in WITHOUT_CONTEXT else tuple(map(_line, context))
    return Prompt(aspect.of_reply, quoted(row.response), turns, shown)


def quoted(text: str) -> str:
    """On one line, in quotation marks that it can't close, so that it can't pass for another part of the prompt."""
    # Normalised first, or the tokenizer would make those signs out of their full-width forms.
    text = unicodedata.normalize("NFKC", encodable(text))
    text = " ".join(text.replace('"', "'").split())
    return '"' + CONTROL_TOKEN.sub(r"\g<0> ", text) + '"'


def _line(turn: Turn) -> str:
    return f"{'Bot' if turn.by_bot else 'User'}: {quoted(turn.text)}"
