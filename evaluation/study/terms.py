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
SHOWN = ("card", "picker")

Tag = Literal["repair", "reprompt", "fallback", "help", "digression"]
TAGS: tuple[str, ...] = get_args(Tag)
