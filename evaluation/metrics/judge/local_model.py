"""A judge that runs in this process: FLAN-T5, or another text-to-text model."""

from __future__ import annotations

import math
from collections.abc import Generator, Sequence
from functools import cached_property

from evaluation.errors import InputError
from evaluation.metrics.judge.answers import NO, YES, Answer, share_of_yes, word_of
from evaluation.metrics.judge.prompts import Prompt
from evaluation.metrics.pretrained import TEXT_TO_TEXT, Pretrained
from evaluation.metrics.shape import Missing

SHORTHANDS = {"flan-t5": "google/flan-t5-base"} | {
    f"flan-t5-{size}": f"google/flan-t5-{size}" for size in ("small", "base", "large")
}
USUAL_TOKENS = 512  # Old turns go until a prompt is this short.
MOST_TOKENS = 2048  # For what can't go. Memory grows with the square.
UNKNOWN = "<unk>"

UNREADABLE = Missing("the model's vocabulary lacks most of the reply's characters")
NO_NUMBER = Missing("the model's answer was not a number")


class LocalModel:
    def __init__(self, name: str) -> None:
        self._name = name
        self._model = Pretrained(SHORTHANDS.get(name, name), TEXT_TO_TEXT, "--judge")
        self._usual, self._most = map(self._model.most_tokens, (USUAL_TOKENS, MOST_TOKENS))

    @property
    def signature(self) -> str:
        return f"{self._model.signature}|tokens:{self._usual}"

    def answers(self, prompts: Sequence[Prompt]) -> Generator[tuple[int, Answer | Missing], None, None]:
        # Never in batches: on a CPU, padding costs what they save, and a score would depend on its neighbours.
        yield from enumerate(map(self._answer, prompts))

    def _answer(self, prompt: Prompt) -> Answer | Missing:
        if not self._can_read(prompt.reply or " ".join(turn.partition(": ")[2] for turn in prompt.turns)):
            return UNREADABLE
        lost = prompt.turns_over(self._usual, lambda text: len(self._ids(text)))
        ids = self._ids(str(prompt.less(lost)))
        if len(ids) > self._most:
            return Missing(f"even without its older turns, the row is over the judge's {self._most:,} tokens")
        (yes, no), network = self._spellings, self._model.network
        import torch

        start = torch.tensor([[network.config.decoder_start_token_id]])
        logits = network(input_ids=torch.tensor([ids]), decoder_input_ids=start, use_cache=False).logits[0, 0]
        score = share_of_yes(logits[yes].tolist(), logits[no].tolist())
        return NO_NUMBER if math.isnan(score) else Answer(score, turns_lost=lost)

    def _ids(self, text: str) -> list[int]:
        return list(self._model.tokenizer.encode(text).ids)

    def _can_read(self, quoted: str) -> bool:
        """T5 reads all of Chinese, say, as one unknown token, and would give every such reply the same score."""
        unknown, encoded = self._model.tokenizer.token_to_id(UNKNOWN), self._model.tokenizer.encode(quoted)
        lacking = sum(
            end - start for id, (start, end) in zip(encoded.ids, encoded.offsets, strict=True) if id == unknown
        )
        return 2 * lacking <= sum(sign not in '" ' for sign in quoted)

    @cached_property
    def _spellings(self) -> tuple[list[int], list[int]]:
        words = sorted((id, word_of(token)) for token, id in self._model.tokenizer.get_vocab().items())
        yes, no = ([id for id, word in words if word == wanted] for wanted in (YES, NO))
        if not (yes and no):
            raise InputError(f"--judge {self._name}: it has no token for yes or for no. Name a model such as flan-t5.")
        return yes, no
