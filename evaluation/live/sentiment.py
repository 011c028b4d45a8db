"""S, the user's attitude towards the bot.

VADER alone scores the topic: "party" and "Grace" as happy, "no" and "cancel" as unhappy. So it is given only the words
that judge something, and only the clauses in which they can't be judging something else.
"""

from __future__ import annotations

from functools import cache, lru_cache
from statistics import fmean
from typing import Any

from evaluation.live.attitude import APPROVAL, DECLINING, HOSTILITY, INSULTS, MILD_PRAISE, PRAISE, THANKS
from evaluation.live.words import clauses_of, word_set

FEELINGS = (
    "appreciate appreciated glad happy pleased fun haha hahaha lol yay love "
    "annoyed frustrated disappointed disappointing angry unhappy confusing shame ugh bad suck sucks hate damn fuck wtf"
)
JUDGING = THANKS | word_set(f"{PRAISE} {MILD_PRAISE} {INSULTS} {FEELINGS}")
# The words that a judgement can have around it and still be about the chat.
FRAME = word_set(
    "i am you are that this is sounds bot so very really quite pretty a an the such what how not but and too "
    "oh ah ok yes no wow well much lot please bye goodbye"
)
# On VADER's scale of -4 to 4, for the insults that it lacks.
UNLISTED_INSULT = -2.0
# VADER's score for a plain "stupid", and for a plain "thanks".
DISPLEASED, PLEASED = -0.53, 0.44


def sentiment_of(words: str, *, displeased: bool, pleased: bool) -> float:
    """The mean over the clauses that judge. The labels stand in for what no single word says."""
    scores = []
    if not JUDGING.isdisjoint(words.split()):
        polite = DECLINING.found_in(words)
        clauses = [c for c in clauses_of(words) if not (polite and "thank" in c)]
        scores = [score for clause in clauses if (score := _clause_score(clause))]
    if displeased and not pleased:
        scores = [score for score in scores if score < 0] or [DISPLEASED]
    return fmean(scores) if scores else PLEASED * (pleased and not displeased)


@lru_cache(maxsize=20_000)
def _clause_score(clause: str) -> float:
    said = set(clause.split())
    if not said & JUDGING:
        return 0.0
    if not (said & THANKS or said - JUDGING <= FRAME or APPROVAL.found_in(clause) or HOSTILITY.found_in(clause)):
        return 0.0
    # VADER would take the answer in "no that is great" for a negation.
    clause = clause if clause == "no good" else clause.removeprefix("no ")
    return float(_analyser().polarity_scores(clause)["compound"])


@cache
def _analyser() -> Any:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyser = SentimentIntensityAnalyzer()
    listed = {word: valence for word, valence in analyser.lexicon.items() if word in JUDGING}
    analyser.lexicon = dict.fromkeys(INSULTS.split(), UNLISTED_INSULT) | listed
    return analyser
