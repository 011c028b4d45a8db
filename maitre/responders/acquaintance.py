"""What a chat has learned of its guest, and what one message does to that."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from maitre.language import replies
from maitre.language.words import plain
from maitre.responders.choices import DIETS, read_choice
from maitre.responders.tastes.foods import foods_in
from maitre.responders.tastes.memory import Tastes
from maitre.responders.tastes.reading import Statement, read_request, read_statements
from maitre.restaurant.description import Dish, Restaurant

# Whether the tastes outlast the chat. Only the widget has somewhere to keep them.
Keeping = Literal["impossible", "unasked", "offered", "agreed", "declined"]
OFFER, QUESTION = "offer_to_remember", "ask_tastes"
NOTED = ("tastes_noted", "allergy_noted", "allergy_noted_for_a_booking", "kept_tastes")
# An "ok" or a "lovely" may be about the dish that came with the offer, and is no consent.
YES = re.compile(
    r"\W*(?:(?:ok|okay|oh)\W+)?(?:yes|yeah|yep|yup|y|sure|please do|go (?:on|ahead)|why not|of course|absolutely)"
    r"(?:\W+(?:yes|please|pls|do|then|thanks|thank you|remember(?: them| it| that)?|that(?: would|'d) be \w+))*\W*"
)
NO = re.compile(
    r"\W*(?:no|nope|nah|n|not now|no need|rather not|please don'?t)(?:\W+(?:thanks|thank you|ta|don'?t|it'?s ok))*\W*"
)
MOST_WORDS_OF_AN_ANSWER = 8


@dataclass(frozen=True)
class News:
    """What one message did: what it `told`, what it asked of the memory, and what was forgotten at its wish."""

    told: tuple[Statement, ...] = ()
    request: str | None = None
    forgotten: tuple[str, ...] = ()

    @property
    def allergies(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(one.topic for one in self.told if one.stance == "allergy"))


@dataclass(frozen=True)
class Acquaintance:
    tastes: Tastes = Tastes()  # noqa: RUF009  It is frozen.
    keeping: Keeping = "impossible"
    noted: tuple[str, ...] = ()  # the allergies that have been offered as a note on a booking


def take_in(
    known: Acquaintance, text: str, restaurant: Restaurant, in_view: Sequence[Dish] = (), last: Sequence[str] = ()
) -> tuple[Acquaintance, News]:
    """`in_view` are the dishes just spoken of, and `last` the responses of the latest reply."""
    request, before = read_request(text, restaurant.menu), known.tastes
    kind = request.kind if request else None
    if OFFER in last and not kind:
        kind = "keep" if YES.fullmatch(plain(text)) else "don't keep" if NO.fullmatch(plain(text)) else None
    if kind in ("forget all", "forget", "forget latest"):
        if kind == "forget latest" and "recalled" in last:
            kind = "forget all"
        return _forget(known, kind, request.topics if request else (), last) or _told(known, text, restaurant, in_view)
    if kind == "recall":
        return known, News(request=kind)
    known, news = _told(known, text, restaurant, in_view)
    if QUESTION in last and not (news.told or kind) and (told := _bare_answer(text, restaurant)):
        known, news = replace(known, tastes=before.after(told)), News(told)
    if kind in ("keep", "don't keep") and known.keeping != "impossible":
        known = replace(known, keeping="agreed" if kind == "keep" else "declined")
    return known, replace(news, request=kind)


def topics_in(tastes: Tastes) -> tuple[str, ...]:
    return (*tastes.allergies, *tastes.diets, *tastes.liked, *tastes.rejected)


def _told(known: Acquaintance, text: str, restaurant: Restaurant, in_view: Sequence[Dish]) -> tuple[Acquaintance, News]:
    told = read_statements(text, restaurant.menu, in_view)
    return replace(known, tastes=known.tastes.after(told)) if told else known, News(told)


def _forget(
    known: Acquaintance, kind: str, topics: Sequence[str], last: Sequence[str]
) -> tuple[Acquaintance, News] | None:
    """A "forget that" is about tastes only just after they were spoken of. At any other time it may drop a booking."""
    before = known.tastes
    if kind == "forget all":
        keeping: Keeping = "impossible" if known.keeping == "impossible" else "unasked"
        return Acquaintance(keeping=keeping), News(request=kind, forgotten=topics_in(before))
    if kind == "forget latest" and not (set(NOTED) & set(last) and before.latest):
        return None
    after = before.forgetting(topics) if kind == "forget" else before.forgetting_latest()
    gone = [topic for topic in topics_in(before) if topic not in topics_in(after)]
    forgotten = tuple(dict.fromkeys(gone if kind == "forget" else [one.topic for one in before.latest]))
    noted = tuple(allergy for allergy in known.noted if allergy in after.allergies)
    return replace(known, tastes=after, noted=noted), News(request="forget", forgotten=forgotten)


def _bare_answer(text: str, restaurant: Restaurant) -> tuple[Statement, ...]:
    """After "what do you like?", a mere "fish" is a liking."""
    if replies.asks(text) or len(text.split()) > MOST_WORDS_OF_AN_ANSWER:
        return ()
    if diets := [tag for tag in read_choice(restaurant, text).wanted if tag in DIETS]:
        return tuple(Statement(diet, "diet") for diet in diets)
    return tuple(Statement(mention.topic, "liked") for mention in foods_in(text, restaurant.menu))
