"""Whether a message is abuse, and the mood of a remark that is nothing more."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from typing import Any

from evaluation.improper import improper_words
from maitre.language.readings import Span, covered

# Swearing that only adds force, as in "fucking starving", is aimed at nobody.
FOR_EMPHASIS = re.compile(r"f\S*(?:ing|in)|wtf|goddam\w*|shit(?:ty|e)?|bollocks|bullshit|fuck(?:ed)?")
AIMED = re.compile(
    r"\b(?:f\S{2,3} (?:you|u|off|yourself|this)|(?:piece|pile|load|heap|bag) of|(?:you|u|ur|your|you'?re|this is)\b"
    r"(?: \S+){0,2} (?:shit\w*|f\S*ing? (?!great|good|brill|amazing|awesome|lovely|love|star|legend)))|"
    r"\b(?:shit\w*|f\S*ing?|goddam\w*)(?: \w+)? (?:bot|robot|chat\w*|machine|idiot|moron|useless|stupid|joke)\b"
)
FEWEST_WORDS = 3
PLAINLY = 0.4  # on VADER's scale of -1 to 1
OF_ONESELF = re.compile(r"\b(?:i|im|i'm|i've|ive|we|we're|we've|my|our|me|us|just|today|been)\b", re.IGNORECASE)
WANTING = re.compile(
    r"^\W*(?:please |pls )?(?:give|tell|get|find|send|show|make)\b|\b(?:want|need|(?:'d|would) like)\b"
)


def is_abusive(text: str, spans: Sequence[Span] = ()) -> bool:
    """A name is never abuse, whatever it is."""
    text = covered(text, [span for span in spans if span.kind == "name" and not span.guessed], " ")
    found = improper_words(text)
    return bool(found) and (bool(AIMED.search(text.lower())) or not all(map(FOR_EMPHASIS.fullmatch, found)))


def mood_of(text: str) -> str | None:
    """The response for a remark of the guest's about themselves."""
    if len(text.split()) < FEWEST_WORDS or not OF_ONESELF.search(text) or WANTING.search(text.lower()):
        return None
    score = _analyser().polarity_scores(text)["compound"]
    return "glad" if score >= PLAINLY else "sorry_to_hear" if score <= -PLAINLY else "remark"


@functools.cache
def _analyser() -> Any:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    return SentimentIntensityAnalyzer()
