"""The words that are stored in the study tables. Each is part of the stored format."""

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

Reaction = Literal["like", "dislike", "funny", "baffled"]
REACTIONS: tuple[str, ...] = get_args(Reaction)
# What a reader can say of a guest's message, and of the reply to it.
MESSAGE_MARKS, REPLY_MARKS = ("misunderstood",), ("sensible", "specific")
READER = "the dashboard's reader"

# No vowels, so no words; and nothing that looks like another character.
REFERENCE_LETTERS = "CDFHJKMNPRTVWXY"
REFERENCE_DIGITS = "34679"
REFERENCE_ALPHABETS = (REFERENCE_LETTERS, REFERENCE_LETTERS, REFERENCE_DIGITS) * 2

MOST_KEEP_DAYS = 36_500
NO_STUDY = "none"
DONE = "done"  # What a participant with no task card reports: "yes" if they got what they wanted, or "no".
