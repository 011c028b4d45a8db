"""Whether a message asks for a recommendation, and of what sort."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from maitre.language.words import plain
from maitre.responders.acquaintance import QUESTION
from maitre.responders.budget import CHEAPER, below, read_budget
from maitre.responders.candidate import Situation
from maitre.responders.choices import food_words, read_choice
from maitre.responders.rules.kinds import Kind
from maitre.responders.subject import Choice
from maitre.responders.tastes.foods import foods_in, is_drink

ADVICE = re.compile(
    r"\b(?:re[ck]{1,2}om{1,2}end\w*|suggest\w*|advi[sc]e|recs?|(?:pick|choose|decide|plan)(?: \w+){0,3} (?:for )?(?:me|us)|"
    r"help (?:me|us) (?:to )?(?:choose|pick|decide)|best|nicest|tastiest|must[ -](?:try|have)|suits? (?:me|us|her|him)|"
    r"(?:should|shall) (?:i|we|s?he|they) (?:\w+ )?(?:order|have|get|eat|try|go|pick|choose|start))\b"
)
PLAINLY = re.compile(
    r"\b(?:what|which)(?: \w+){0,3} (?:(?:do|would|can) (?:you|u) (?:re[ck]{1,2}om{1,2}end|suggest|go for|order|pick)|"
    r"(?:should|shall) (?:i|we|s?he|they) (?:order|eat|try|go for|have))\W*(?:$|for|if|then|to|here|from)|"
    r"^\W*(?:any )?(?:re[ck]{1,2}om{1,2}endations?|suggestions?|recs)\W*$|\bwhat'?s good\b(?! (?:to|about|near))"
)
EITHER = re.compile(r"\b(?:or|vs|versus|between)\b")
WHAT_IS_LEFT = re.compile(
    r"\b(?:what|which|anything)(?: \w+){0,4} (?:can|could) (?:i|we|s?he|they|my \w+) (?:\w+ )?(?:eat|have|order)\b|"
    r"\b(?:what|which|anything)(?:'?s)?(?: \w+){0,3} (?:safe|suitable|ok|okay|left|fine)\b|"
    r"\banything (?:i|we|s?he|they) can\b|\b(?:my|our|her|his) options\b|\bwhat does that leave\b"
)
WHATEVER = re.compile(
    r"\b(?:surprise|anything|everything|whatever|dealer|don'?t (?:mind|know|care)|dunno|no idea|not (?:fussy|picky|sure)|"
    r"no preference|(?:you|u|just) (?:pick|choose|decide)|up to you|easy|random|(?:pick|choose)\b.{0,30}\b(?:me|us)|no|none)\b"
)
WHY = re.compile(r"\W*(?:(?:but|oh|and|ok|hm+),? )?(?:why|how come|what makes)\b(?!.*\b(?:need|number|name|phone)\b)")
ANOTHER = re.compile(
    r"\b(?:(?:any|some)thing (?:else|different)|what else|another|other|different|next|second choice|alternative|"
    r"instead|not (?:that|for me|feeling)|nah|nope|no thanks)\b|^\W*no\W*$"
)
A_FAVOURITE = re.compile(
    r"\b(?:popular|signature|special(?:i?ty|ities)|best[ -]?sell\w+|famous|known for|most people)\b"
)
WHOLE_MEAL = re.compile(r"\b(?:(?:three|3|two|2)[ -]courses?|(?:whole|full) (?:meal|dinner))\b")
CERTAIN, LIKELY, UNASKED = 1.0, 0.7, 0.65


@dataclass(frozen=True)
class Wish:
    """fit: how sure it is that the guest wants this. The rest say what they want instead of one new dish."""

    choice: Choice
    fit: float
    asked: bool = True  # A guest who only tells of a taste hasn't.
    reason: bool = False
    everything: bool = False
    whatever: bool = False
    favourite: bool = False


def read_wish(situation: Situation, kind: Kind | None) -> Wish | None:
    restaurant, text, tastes = situation.restaurant, plain(situation.text), situation.tastes
    if any(is_drink(mention.topic) and not mention.dishes for mention in foods_in(situation.text, restaurant.menu)):
        return None
    named, before = _named(situation), situation.subject.choice if situation.subject else Choice()
    if before.suggested and (wish := _following_up(situation, named, before, kind)):
        return wish
    of_food, talk = food_words(restaurant, situation.text), kind.name if kind else None
    if (tastes.allergies or tastes.diets or tastes.rejected) and WHAT_IS_LEFT.search(text) and not named.dishes:
        return Wish(named, CERTAIN, everything=True)
    if QUESTION in situation.last and (situation.news.told or WHATEVER.search(text)):
        return Wish(
            replace(named, courses=named.courses or before.courses, dishes=before.dishes), CERTAIN, whatever=True
        )
    weighs_two = len(named.dishes) > 1 and EITHER.search(text) and situation.intent != "ask_menu"
    if PLAINLY.search(text) or (ADVICE.search(text) and (of_food == 2 or talk == "recommend" or situation.news.told)):
        fit = CERTAIN
    elif talk == "recommend" and kind:
        fit = 0.4 + 0.6 * kind.sureness
    elif weighs_two or (ADVICE.search(text) and of_food and not talk):
        fit = LIKELY
    elif talk == "hungry" and kind:
        return Wish(named, 0.3 + 0.5 * kind.sureness, asked=False)
    elif any(one.stance in ("liked", "rejected", "diet") for one in situation.news.told):
        return None if situation.news.allergies else Wish(Choice(courses=named.courses), UNASKED, asked=False)
    else:
        return None
    among_those = (
        before.dishes if re.search(r"\b(?:those|these|them|which one)\b", text) and len(before.dishes) > 1 else ()
    )
    choice = replace(named, dishes=named.dishes if len(named.dishes) > 1 else among_those)
    return Wish(
        choice,
        fit,
        whatever=bool(WHATEVER.search(text)) and "anything" not in text,
        favourite=bool(A_FAVOURITE.search(text)),
    )


def _named(situation: Situation) -> Choice:
    """What is told as a taste steers by the memory, and so is no condition. Nor is the dish that another is to go with."""
    named, told = read_choice(situation.restaurant, situation.text), situation.news.told
    if WHOLE_MEAL.search(plain(situation.text)) and not named.courses:
        named = replace(named, courses=tuple(dict.fromkeys(dish.course for dish in situation.restaurant.menu)))
    if told:
        return replace(named, dishes=(), wanted=(), avoided=())
    return replace(
        named,
        wanted=tuple(tag for tag in named.wanted if not named.dishes or len(named.dishes) == 1 and not named.courses),
    )


def _following_up(situation: Situation, named: Choice, before: Choice, kind: Kind | None) -> Wish | None:
    text, told = plain(situation.text), situation.news.told
    if WHY.match(text) and not told:
        return Wish(before, CERTAIN, reason=True)
    prices = [dish.price for dish in situation.restaurant.menu if dish.name in before.dishes]
    budget = read_budget(situation.text, of_prices=True) or (
        below(min(prices)) if prices and CHEAPER.search(text) else ()
    )
    another = ANOTHER.search(text) or (kind and kind.name == "another") or any(one.stance == "rejected" for one in told)
    is_brief = len(text.split()) <= 4 or re.match(r"\W*(?:and|(?:what|how) about|ok|now)\b", text)
    if not (budget or another or (named.courses and is_brief)) or (named.dishes and not (another or named.courses)):
        return None
    courses = named.courses or before.courses
    wanted = named.wanted or (before.wanted if not named.courses else ())
    choice = Choice((), wanted, named.avoided or before.avoided, courses, budget or before.budget, before.suggested)
    return Wish(choice, CERTAIN, whatever=True)
