"""The names that a row's fields go by."""

from __future__ import annotations

import re
from collections.abc import Iterable

NAMES = {
    "response": ("response", "reply", "hypothesis", "prediction", "candidate", "output"),
    "dialogue": ("dialogue", "dialog", "turns", "messages"),
    "references": ("references", "reference", "refs", "ref", "target", "gold", "ground_truth"),
    "weights": ("weights", "reference_weights"),
    "context": ("context", "history", "prompt", "question", "query", "input"),
    "fact": ("fact", "facts", "knowledge", "persona"),
    "id": ("id",),
    "context_id": ("context_id",),
    "dialogue_id": ("dialogue_id", "conversation_id"),
    "user_id": ("user_id",),
    "system": ("system", "model", "bot"),
    "origin": ("origin",),
    "by_human": ("by_human",),
    "topics": ("topics",),
    "slots": ("slots",),
    "candidates": ("candidates",),
    "votes": ("votes",),
    "accepted": ("accepted",),
    "sensible": ("sensible",),
    "specific": ("specific",),
    "token_probabilities": ("token_probabilities",),
    "token_logprobs": ("token_logprobs",),
    "ratings": ("ratings", "scores", "human_ratings", "human_scores"),
    "rating": ("rating", "human_rating", "human_score", "overall"),
}
FURTHER_REFERENCE = re.compile(r"ref(erence)?(s|_?\d+)?")
# What a table of replies has, and a table of turns hasn't.
OF_REPLIES = (*NAMES["references"], *NAMES["dialogue"][1:], "reference_1", "context", "history")
# As a table holds what JSON nests: rating_natural, scores.overall.
FLAT_RATING = re.compile(r"(?:ratings?|scores|human)[._](.+)")


def fields_of(keys: Iterable[str]) -> dict[str, str]:
    """The key that has each job. They are `column_key` names."""
    present = set(keys)
    return {job: key for job, names in NAMES.items() if (key := next((n for n in names if n in present), None))}
