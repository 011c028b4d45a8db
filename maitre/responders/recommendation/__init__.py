"""The responder that recommends from the menu, with its reason, or asks about tastes when it knows none."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from evaluation.metrics.encoder import SentenceEncoder
from maitre.language.phrasing import say_list
from maitre.language.words import plain
from maitre.responders.acquaintance import QUESTION
from maitre.responders.candidate import Candidate, Situation
from maitre.responders.choices import marks
from maitre.responders.dishes import described, listing, priced, together
from maitre.responders.lines import Line
from maitre.responders.recommendation import phrases
from maitre.responders.recommendation.picking import open_to, pick, with_its_reason
from maitre.responders.recommendation.wishes import Wish, read_wish
from maitre.responders.rules.kinds import kinds_of_talk
from maitre.responders.subject import Choice, Subject
from maitre.responders.tastes.foods import foods_in
from maitre.restaurant.description import Dish

ON_BUTTONS = ("meat", "seafood", "vegetarian", "spicy", "pasta", "chicken", "beef", "lamb", "cheese", "pizza", "curry")
MOST_BUTTONS = 4
WITHOUT_TASTES = ("suggest_by_chance", "suggest_for_the_price")
SOMETHING_ELSE = "Something else"


class Recommendation:
    name = "recommendation"

    def __init__(self, encoder: SentenceEncoder | None) -> None:
        self._kinds = kinds_of_talk(encoder)

    async def offer(self, situation: Situation) -> Candidate | None:
        wish = read_wish(situation, self._kinds.of(situation.text)) if situation.restaurant.menu else None
        if wish is None:
            return None
        lines, choice = _recommend(situation, wish)
        if not lines:
            return None
        lines = _caveats(situation) + lines
        return Candidate(tuple(lines), wish.fit, asked_for=wish.asked, subject=Subject("menu", choice=choice))


def _recommend(situation: Situation, wish: Wish) -> tuple[list[Line], Choice]:
    restaurant, tastes, choice = situation.restaurant, situation.tastes, wish.choice
    menu, currency = restaurant.menu, restaurant.currency
    thrifty = bool(phrases.GOOD_VALUE.search(plain(situation.text))) and not choice.budget
    if wish.reason:
        dishes = open_to(menu, tastes, choice)
        return [with_its_reason(dish, restaurant, tastes, choice, thrifty=False) for dish in dishes], choice
    if wish.everything and (dishes := open_to(menu, tastes, choice)):
        return [Line("menu_suiting", {"dishes": listing(dishes, currency)})], replace(choice, dishes=_names(dishes))
    has_a_lead = tastes or choice.wanted or choice.avoided or choice.budget or thrifty
    # In a task, the guest's next message answers the form's question, and so couldn't answer this one.
    asks = not (has_a_lead or wish.whatever or situation.in_task)
    question = Line(QUESTION, buttons=_likings(open_to(menu, tastes, choice)))
    if asks and (choice.dishes or not choice.courses):
        return [*described([dish for dish in menu if dish.name in choice.dishes], currency), question], choice
    dishes = pick(menu, tastes, choice, thrifty=thrifty)
    if not dishes:
        is_spent = bool((choice.suggested or choice.budget) and open_to(menu, tastes, replace(choice, budget=())))
        return [Line("no_more_to_suggest" if is_spent else "nothing_to_suggest")] * wish.asked, replace(
            choice, dishes=()
        )
    lines = [with_its_reason(dish, restaurant, tastes, choice, thrifty=thrifty) for dish in dishes]
    if len(lines) > 1 and all(line.name == lines[0].name and line.name in WITHOUT_TASTES for line in lines):
        lines = [Line(f"{lines[0].name}_meal", {"dishes": say_list(priced(dish, currency) for dish in dishes)})]
    if len(dishes) > 1 and (thrifty or choice.budget or phrases.COST.search(plain(situation.text))):
        lines.append(together(dishes, currency))
    if asks:
        lines.append(question)
    elif wish.asked and not situation.in_task:
        lines[-1] = replace(lines[-1], buttons=(SOMETHING_ELSE, "Book a table"))
    return lines, replace(choice, dishes=_names(dishes), suggested=(*choice.suggested, *_names(dishes)))


def _caveats(situation: Situation) -> list[Line]:
    """Of what the guest asks for and the file doesn't tell, or has just said that they like and the menu lacks."""
    if phrases.A_FAVOURITE.search(plain(situation.text)):
        return [Line("no_favourite")]
    if phrases.A_QUALITY.search(plain(situation.text)):
        return [Line("no_quality")]
    liked = [one.topic for one in situation.news.told if one.stance == "liked"]
    mentions = foods_in(situation.text, situation.restaurant.menu)
    lacking = dict.fromkeys(mention.topic for mention in mentions if mention.topic in liked and not mention.dishes)
    return [Line("not_on_the_menu", {"food": say_list(lacking, "or")})] if lacking else []


def _likings(dishes: Sequence[Dish]) -> tuple[str, ...]:
    """Answers to offer as buttons. A tap on most diets would be taken for more than a liking."""
    tags = Counter(tag for dish in dishes for tag in marks(dish) if tag in ON_BUTTONS)
    return (*(tag.capitalize() for tag, _ in tags.most_common(MOST_BUTTONS)), "Surprise me")


def _names(dishes: Sequence[Dish]) -> tuple[str, ...]:
    return tuple(dish.name for dish in dishes)
