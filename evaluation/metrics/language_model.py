"""The chance that a local causal language model gives to each token of a reply, for perplexity."""

from __future__ import annotations

import inspect
import math
from collections.abc import Sequence

from evaluation.metrics.pretrained import CAUSAL, Pretrained
from evaluation.metrics.rows import Row
from evaluation.metrics.shape import NO_WORDS, Missing
from evaluation.progress import Progress
from evaluation.text import encodable

MOST_TOKENS = 1024
NO_NUMBER = Missing("the language model's answer was not a number")


def log_chances(rows: Sequence[Row], name: str, progress: Progress) -> tuple[list[tuple[float, ...] | Missing], str]:
    """Natural logs, and a signature. A row that is `whole` gets those of all the bot's turns, end to end."""
    model = LanguageModel(name)
    each = progress.over(rows, "Running the language model", lambda done: done / len(rows))
    return [model.of_row(row) for row in each], model.signature


class LanguageModel:
    """It reads the start token, each turn of the context on a line, and the reply. No end token is scored."""

    def __init__(self, name: str) -> None:
        self._model = Pretrained(name, CAUSAL, "--language-model")
        self._window = self._model.most_tokens(MOST_TOKENS)
        # Without one, nothing would predict the first token of a reply that has no context.
        starts = [self._model.config.get(key) for key in ("bos_token_id", "eos_token_id")]
        self._start = [start for start in starts if isinstance(start, int)][:1] or self._ids("\n")
        self.signature = f"{self._model.signature}|tokens:{self._window}|context:lines"

    def of_row(self, row: Row) -> tuple[float, ...] | Missing:
        chances = tuple(chance for reply in row.replies() for chance in self._of_reply(reply))
        return NO_NUMBER if any(map(math.isnan, chances)) else chances or NO_WORDS

    def _of_reply(self, row: Row) -> list[float]:
        reply = self._ids(row.response.strip())
        before = self._ids("".join(f"{turn.text.strip()}\n" for turn in row.context if turn.text.strip()))
        room = self._window - len(self._start)
        # A reply too long for the window goes by halves of it, so that each token still has much before it.
        step = room if len(reply) <= room else max(room // 2, 1)
        chances = []
        for start in range(0, len(reply), step):
            seen = (before + reply[: start + step])[-room:]
            chances += self._of_last(min(step, len(reply) - start), self._start + seen)
        return chances

    def _of_last(self, count: int, ids: list[int]) -> list[float]:
        network = self._model.network
        import torch

        # Logits for the context would be most of the memory and much of the time.
        fewer = {"logits_to_keep": count} if "logits_to_keep" in inspect.signature(network.forward).parameters else {}
        logits = network(input_ids=torch.tensor([ids[:-1]]), use_cache=False, **fewer).logits[0, -count:]
        return list(logits.log_softmax(-1)[range(count), ids[-count:]].tolist())

    def _ids(self, text: str) -> list[int]:
        # The tokenizer refuses half a surrogate pair, which JSON can carry.
        return list(self._model.tokenizer.encode(encodable(text), add_special_tokens=False).ids)
