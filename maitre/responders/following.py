"""Decide whether a clause follows up what was last answered, or turns to something else."""

from __future__ import annotations

import re
from dataclasses import dataclass

from maitre.language.shifts import read_shift
from maitre.responders import cues
from maitre.responders.budget import CHEAPER, read_budget, read_extreme
from maitre.responders.choices import OF_A_PICTURE, OF_INGREDIENTS, read_choice
from maitre.responders.clauses import Clause
from maitre.responders.dishes import PLACE, names_something_else
from maitre.responders.subject import Choice, Subject
from maitre.responders.topics import Topic, TopicIndex
from maitre.restaurant.description import FaqEntry, Restaurant

AFRESH = re.compile(r"\b(?:your?|menu|dish|overall|of all)\b", re.IGNORECASE)  # and not of those just listed
MOST_OWN_WORDS = 5
# With one of these intents, "that" is the talk or the booking: "what was that?".
OF_THE_TALK = (
    "repeat", "ask_why", "ask_progress", "help", "bot_challenge", "ask_human", "start_over", "give_up", "pause",
    "greet", "thank", "goodbye", "complain", "affirm", "deny", "keep_booking", "change_booking", "look_up_booking",
)  # fmt: skip


@dataclass(frozen=True)
class Follower:
    restaurant: Restaurant
    index: TopicIndex

    def topic(self, clause: Clause, intent: str, subject: Subject, asked: str | None) -> Topic | None:
        """The subject's topic, if the clause follows it up. `asked` is the bot's own pending question."""
        topic = topic_behind(subject, self.restaurant)
        if (asked and subject.age) or topic in ("address", "phone"):
            return None
        if topic == "hours":
            follows = _follows_hours(clause, intent, subject, asked)
        elif len(subject.choice.dishes) > 1 and PLACE.search(clause.text.lower()) and not asked:
            follows = not (clause.kinds or read_choice(self.restaurant, clause.text).dishes)
        elif _is_of_the_task(clause, intent, asked):
            follows = False
        elif topic == "menu":
            follows = self._follows_the_menu(clause, subject.choice)
        else:
            follows = cues.points_back(clause) and not self._turns_elsewhere(clause, topic)
        return topic if follows else None

    def _follows_the_menu(self, clause: Clause, before: Choice) -> bool:
        named, points_back = read_choice(self.restaurant, clause.text), cues.points_back(clause)
        if named == Choice():
            by_price = read_budget(clause.text, of_prices=True) or read_extreme(clause.text)
            if (by_price or CHEAPER.search(clause.text.lower())) and not clause.kinds - {"time"}:
                return not (AFRESH.search(clause.text) or self._turns_elsewhere(clause, "menu"))
            if names_something_else(clause.text, before.dishes):
                return False
            if before.dishes and OF_A_PICTURE.search(clause.text):
                return True
            about_them = before.dishes and points_back and not clause.kinds
            return bool(about_them) and not self._turns_elsewhere(clause, "menu")
        if points_back and not named.dishes:
            return bool(before.dishes)
        match = None if named.courses else self.index.match(clause.text)
        return cues.goes_on(clause) and not (match and isinstance(match.topic, FaqEntry))

    def _turns_elsewhere(self, clause: Clause, topic: Topic) -> bool:
        """The "it" of "is it dog friendly?" is the restaurant. Only a question's own words can tell."""
        words = cues.own_words(clause)
        if not words or len(words) > MOST_OWN_WORDS:
            return bool(words)
        if isinstance(topic, FaqEntry) and any(len(word) > 3 and word in topic.answer.lower() for word in words):
            return False
        if read_choice(self.restaurant, clause.text).dishes:
            return True
        if cues.is_plural(clause) or (topic == "menu" and OF_INGREDIENTS.search(clause.text)):
            return False
        whole, own = self.index.match(clause.text), self.index.match(" ".join(words))
        if not (whole and own) or whole.topic != own.topic or own.topic == topic:
            return False
        return own.is_known and (own.certain or whole.certain)


def topic_behind(subject: Subject, restaurant: Restaurant) -> Topic:
    return next((e for e in restaurant.faq if subject.is_entry and e.topic == subject.topic), subject.topic)


def _follows_hours(clause: Clause, intent: str, subject: Subject, asked: str | None) -> bool:
    if subject.day and (cues.is_a_fragment(clause) or (intent == "ask_hours" and cues.THAT_DAY.search(clause.text))):
        return True
    return bool(clause.kinds or subject.day) and cues.names_another_day(clause, asked)


def _is_of_the_task(clause: Clause, intent: str, asked: str | None) -> bool:
    """Where there is a table to speak of, "could we do it at 8?" and "is that ok?" are about that."""
    if read_shift(clause.text):
        return True
    if cues.ANY_SUCH_DAY.search(clause.text):
        return False
    if asked in clause.kinds:
        return True
    may_be = (intent in OF_THE_TALK and clause.alone) or (asked and (clause.kinds or not cues.own_words(clause)))
    return bool(may_be) and not cues.has_an_aspect(clause)
