"""Read a yes or a no from a chat completion."""

from __future__ import annotations

import math
from typing import Any

from evaluation.metrics.judge.answers import BOUND, NO, WORD, YES, Answer, share_of_yes, word_of
from evaluation.metrics.judge.connection import Fault
from evaluation.metrics.shape import Missing

NEITHER_LISTED = Missing("neither yes nor no was among the endpoint's likeliest first words")
NEITHER_SAID = Missing("the endpoint gave no log probabilities, and its answer began with neither yes nor no")
THINKS = Missing("the model reasons before it answers, so its first word is no verdict")
LEAST_CHANCE = 0.01  # Below this, the model was about to say something else, and the ratio is noise.


def read_completion(completion: Any) -> Answer | Missing:
    match completion:
        case {"choices": [{"message": dict(message)} as choice, *_]}:
            said = message["content"] if isinstance(message.get("content"), str) else ""
        case _:
            raise Fault("didn't answer with a chat completion")
    if message.get("reasoning_content") or message.get("reasoning") or said.lstrip().startswith("<think"):
        return THINKS
    match choice:
        case {"logprobs": {"content": list(tokens)}} if chances := _first_word(tokens):
            return _from_chances(chances)
    first = next(filter(None, map(word_of, said.split())), "")
    return Answer(float(first == YES), WORD) if first in (YES, NO) else NEITHER_SAID


def _first_word(tokens: list[Any]) -> list[tuple[str, float]]:
    """The likeliest tokens where the answer starts, which is past any new line or asterisks, with their log chances."""
    for token in tokens:
        match token:
            case {"token": str(text), "top_logprobs": [_, *_] as others} if word_of(text):
                listed = [pair for pair in map(_chance, others) if pair]
                own = _chance(token)
                return [*listed, own] if own and text not in dict(listed) else listed
            case {"token": str(text)} if word_of(text):
                break
    return []


def _chance(token: Any) -> tuple[str, float] | None:
    match token:
        case {"token": str(text), "logprob": int() | float() as chance} if -1e30 < chance < 0.001:
            return text, min(float(chance), 0.0)
    return None


def _from_chances(chances: list[tuple[str, float]]) -> Answer | Missing:
    yes, no = ([chance for text, chance in chances if word_of(text) == word] for word in (YES, NO))
    seen = sum(map(math.exp, yes + no))
    if seen < LEAST_CHANCE:
        return NEITHER_LISTED
    if yes and no:
        return Answer(share_of_yes(yes, no))
    # An unlisted token is no likelier than the last one listed, nor than all that they leave over.
    listed = [math.exp(chance) for _, chance in chances]
    most = max(0.0, min(*listed, 1 - sum(listed)))
    if most >= seen:
        return Missing("the endpoint listed only one of yes and no, and the other may be as likely")
    return Answer((seen if yes else most) / (seen + most), BOUND)
