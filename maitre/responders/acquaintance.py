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
from maitre.responders.tastes.reading import Request, Statement, read_request, read_statements
from maitre.restaurant.description import Dish, Restaurant

# Whether the tastes outlast the chat. Only the widget has somewhere to keep them.
Keeping = Literal["impossible", "unasked", "offered", "agreed", "declined"]
OFFER, QUESTION = "offer_to_remember", "ask_tastes"
NOTED = ("tastes_noted", "allergy_noted", "allergy_noted_for_a_booking", "liked_but_allergic")
# An "ok" or a "lovely" may be about the dish that came with the offer, and is no consent.
YES = re.compile(
    r"\W*(?:(?:ok|okay|oh)\W+)?(?:yes|yeah|yep|yup|y|sure|please do|go (?:on|ahead)|why not|of course|absolutely)"
    r"(?:\W+(?:yes|please|pls|do|then|thanks|thank you|remember(?: them| it| that)?|that(?: would|'d) be \w+))*\W*"
)
NO = re.compile(
    r"\W*(?:no|nope|nah|n|not now|no need|rather not|please don'?t)(?:\W+(?:thanks|thank you|ta|don'?t|it'?s ok))*\W*"
)
OF_THE_MEMORY = re.compile(
    r"\b(?:taste|prefer|allerg|diet|like|eat|food|profile|memory|next (?:time|visit)|about me|(?:forget|remember) me)"
)
FOR_GOOD = re.compile(r"\b(?:next|future|later|always|again|visits?|device|save|store|come back|from now)\b")
ONLY_ASKS = re.compile(r"\W*(?:do|does|is|are|what|which|why|how)\b")
OF_SOMEONE = re.compile(r"\b(?:i|im|me|my|we|us|our|s?he|her|him|who|someone|person|lover|fan)\b")
AN_ALLERGY = re.compile(
    r"\b(?:(?:i|we|'?ve|s?he|us|my \w+) (?:have|has|got|have got|'s got) "
    r"(?:an?|some|a few)?(?: ?(?!no\b)\w+)? ?allerg(?:y|ies)|"
    r"(?:i'?m|i am|is|are) (?:\w+ly )?allergic)\b"
)
TO_WHAT = r"^\W*(?:it'?s |its )?(?:to )?"
MORE_OFTEN_AVOIDED = ("nuts", "peanuts", "gluten", "wheat", "dairy", "sesame", "soya")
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


@dataclass(frozen=True)
class Context:
    """`in_view` are the dishes just spoken of, and `last` the responses of the latest reply."""

    in_view: Sequence[Dish] = ()
    last: Sequence[str] = ()
    in_task: bool = False
    message_before: str = ""

    @property
    def is_of_tastes(self) -> bool:
        return any(name in NOTED or name.startswith(("suggest_", "recalled", "kept_")) for name in self.last)


def take_in(known: Acquaintance, text: str, restaurant: Restaurant, context: Context) -> tuple[Acquaintance, News]:
    request, forgotten = _request(known, text, restaurant, context), tuple[str, ...]()
    kind = request.kind if request else None
    if kind == "recall":
        return known, News(request=kind)
    if request and request.kind.startswith("forget"):
        known, forgotten = _forget(known, request)
        kind = "forget all" if kind == "forget all" else "forget"
    just_said = known.tastes.latest if {*NOTED, "recalled"} & set(context.last) else ()
    told = read_statements(text, restaurant.menu, context.in_view, just_said=just_said)
    if ONLY_ASKS.match(plain(text)) and not OF_SOMEONE.search(plain(text)):  # "Does that go for beer too?"
        told = tuple(one for one in told if one.stance not in ("liked", "rejected"))
    if not (told or kind) and lacks_its_allergen(context.message_before, restaurant):
        told = _allergens(text, restaurant)
    if QUESTION in context.last and not (told or kind):
        told = _bare_answer(text, restaurant)
    if kind == "keep" and told and not FOR_GOOD.search(plain(text)):
        kind = None  # "Remember that I hate fish" doesn't say for how long.
    if kind in ("keep", "don't keep") and known.keeping != "impossible":
        known = replace(known, keeping="agreed" if kind == "keep" else "declined")
    return replace(known, tastes=known.tastes.after(told)), News(told, kind, forgotten)


def topics_in(tastes: Tastes) -> tuple[str, ...]:
    return (*tastes.allergies, *tastes.diets, *tastes.liked, *tastes.rejected)


def lacks_its_allergen(text: str, restaurant: Restaurant) -> bool:
    """As "I have an allergy" does."""
    return bool(AN_ALLERGY.search(plain(text))) and not read_statements(text, restaurant.menu)


def _allergens(text: str, restaurant: Restaurant) -> tuple[Statement, ...]:
    if replies.asks(text) or len(text.split()) > MOST_WORDS_OF_AN_ANSWER:
        return ()
    told = read_statements(f"allergic to {re.sub(TO_WHAT, '', plain(text))}", restaurant.menu)
    return told if foods_in(text, restaurant.menu) else ()


def _request(known: Acquaintance, text: str, restaurant: Restaurant, context: Context) -> Request | None:
    """ "Forget that" and "save that" are about tastes only just after those were spoken of. They may mean a booking."""
    request, said = read_request(text, restaurant.menu), plain(text)
    if request is None:
        answer = OFFER in context.last and (YES.fullmatch(said) or NO.fullmatch(said))
        return Request("keep" if answer.re is YES else "don't keep") if answer else None
    if request.kind == "forget latest":
        if "recalled" in context.last:
            return Request("forget all")
        return request if context.is_of_tastes and known.tastes.latest else None
    is_plain = request.kind in ("forget", "will you keep") or context.is_of_tastes or OF_THE_MEMORY.search(said)
    return request if is_plain or (request.kind in ("recall", "forget all") and not context.in_task) else None


def _forget(known: Acquaintance, request: Request) -> tuple[Acquaintance, tuple[str, ...]]:
    before = known.tastes
    if request.kind == "forget all":
        return Acquaintance(keeping="impossible" if known.keeping == "impossible" else "unasked"), topics_in(before)
    if request.kind == "forget":
        after = before.forgetting(request.topics, sparing_allergies=request.sparing_allergies)
        gone = [one for one in before.statements if one not in after.statements]
    else:
        after, gone = before.forgetting_latest(), list(before.latest)
    noted = tuple(allergy for allergy in known.noted if allergy in after.allergies)
    return replace(known, tastes=after, noted=noted), tuple(dict.fromkeys(one.topic for one in gone))


def _bare_answer(text: str, restaurant: Restaurant) -> tuple[Statement, ...]:
    """After "what do you like?", a mere "fish" is a liking. A mere "nuts" more likely says what they avoid."""
    if replies.asks(text) or len(text.split()) > MOST_WORDS_OF_AN_ANSWER:
        return ()
    if diets := [tag for tag in read_choice(restaurant, text).wanted if tag in DIETS]:
        return tuple(Statement(diet, "diet") for diet in diets)
    topics = [mention.topic for mention in foods_in(text, restaurant.menu)]
    return tuple(Statement(topic, "rejected" if topic in MORE_OFTEN_AVOIDED else "liked") for topic in topics)
