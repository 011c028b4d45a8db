"""The words that are stored in the study tables. Each is part of the stored format."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, get_args

DATABASE_FILE = "maitre.db"

Origin = Literal["human", "simulated", "scripted"]
ORIGINS: tuple[str, ...] = get_args(Origin)
UNSTATED = "unstated"

# `refused` is a request that the restaurant can't meet, rightly turned down. Fraser (1997) counts that as a success.
Outcome = Literal["completed", "refused", "abandoned", "failed"]
SUCCESSES = ("completed", "refused")

# The keys of a bot's message that only show its text or its buttons in another way.
SHOWN = ("card", "picker", "links", "picture")

Tag = Literal["repair", "reprompt", "fallback", "help", "digression"]
TAGS: tuple[str, ...] = get_args(Tag)
# Stored among a turn's tags, but only in a study: its arm was made to mishear, or gave no answer in time.
MISHEARD, CRASHED = "misheard", "crashed"
OWN_COST = "cost:"  # In a corpus, it starts the name of a column of the turns that holds a project's own cost.

Reaction = Literal["like", "dislike", "funny", "baffled"]
REACTIONS: tuple[str, ...] = get_args(Reaction)
# What a reader can say of a guest's message, and of the reply to it.
MESSAGE_MARKS, REPLY_MARKS = ("misunderstood",), ("sensible", "specific")
READER = "the dashboard's reader"

# No vowels, so no words; and nothing that looks like another character.
REFERENCE_LETTERS = "CDFHJKMNPRTVWXY"
REFERENCE_DIGITS = "34679"
REFERENCE_ALPHABETS = (REFERENCE_LETTERS, REFERENCE_LETTERS, REFERENCE_DIGITS) * 2
TYPED_REFERENCE = re.compile(rf"\b{'[ -]?'.join(f'[{signs}]' for signs in REFERENCE_ALPHABETS)}\b", re.IGNORECASE)

MOST_KEEP_DAYS = 36_500
NO_STUDY = "none"
DONE = "done"  # What a participant with no task card reports: "yes" if they got what they wanted, or "no".


def cost_tags(costs: Mapping[str, float]) -> list[str]:
    """A project's own costs are stored among a turn's tags, as in "days_in_doubt=3"."""
    return [f"{name}={amount:.15g}" for name, amount in costs.items()]


def costs_in(tags: Iterable[object]) -> dict[str, float]:
    tagged = (re.fullmatch(r"(\w+)=(-?\d+(?:\.\d+)?(?:e[-+]\d{1,3})?)", str(tag)) for tag in tags if "=" in str(tag))
    return {found[1]: float(found[2]) for found in tagged if found}
