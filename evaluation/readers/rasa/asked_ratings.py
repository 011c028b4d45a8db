"""Take the ratings that a bot gathered by the rule in docs/guide-student.md out of its events.

They measure a dialogue and are no part of it: left in, they would make each rated dialogue longer than an unrated one.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter, itemgetter

from evaluation.readers.rasa.trails import Timed
from evaluation.readers.rasa.values import number

INTENT, SLOT = "maitre_rate", "maitre_rating"
NAMES = frozenset(
    {INTENT, SLOT, "utter_maitre_ask", "utter_maitre_thanks", "utter_maitre_survey", "action_maitre_survey"}
)
LOWEST, HIGHEST = 0, 10
RULE = "Messages that asked for a rating, gave one or linked to the survey are no part of it."


@dataclass
class Parted:
    """A stretch of events without those of ratings, and how many `messages` went with those.

    late: ratings from before the user said anything else, which are of the sender's dialogue before.
    unusable: how many were no number on the scale.
    """

    events: list[Timed] = field(default_factory=list)
    ratings: list[float] = field(default_factory=list)
    late: list[float] = field(default_factory=list)
    messages: int = 0
    unusable: int = 0


def asks_for_ratings(events: Iterable[Timed]) -> bool:
    return not NAMES.isdisjoint(map(attrgetter("name"), map(itemgetter(1), events)))


def parted(stretch: Iterable[Timed]) -> Parted:
    found = Parted()
    has_spoken = is_rating = False
    for at, event in stretch:
        if event.kind == "user":
            is_rating = event.name == INTENT
            has_spoken |= not is_rating
        if event.kind in ("user", "bot") and (is_rating or event.name in NAMES):
            found.messages += 1
        elif event.name not in NAMES:
            found.events.append((at, event))
        elif event.name == SLOT and event.value is not None:
            if LOWEST <= (rating := number(event.value)) <= HIGHEST:
                (found.ratings if has_spoken else found.late).append(rating)
            else:
                found.unusable += 1
    return found
