"""What the memory says around whichever reply wins: what it noted, a warning of allergens, and an offer to remember."""

from __future__ import annotations

from dataclasses import replace

from maitre.language.phrasing import say_list
from maitre.responders.acquaintance import lacks_its_allergen
from maitre.responders.candidate import Candidate, Situation
from maitre.responders.choices import allergens_left_out, read_choice
from maitre.responders.lines import Line
from maitre.responders.rules.remembering import OFFER_TO_REMEMBER, noted
from maitre.responders.subject import Choice
from maitre.responders.tastes.foods import foods_in
from maitre.restaurant.description import Dish

NEEDLESS_BESIDE_A_WARNING = ("ask_the_kitchen", "all_on_the_menu", "ask_me_to_suggest")


def framed(winner: Candidate, text: str, situation: Situation) -> list[Line]:
    """`text` is the winner's wording."""
    news, lines = situation.news, list(winner.lines)
    if lines[0].name == "emergency":
        return lines
    before = noted(news.told, situation.tastes)
    if news.allergies:
        name = "allergy_noted" if situation.in_task else "allergy_noted_for_a_booking"
        before.insert(0, Line(name, {"topics": say_list(news.allergies)}))
    if warnings := _warnings(_dishes_in(winner, text, situation), situation) or _caution(winner):
        lines = [*(line for line in lines if line.name not in NEEDLESS_BESIDE_A_WARNING), *warnings]
    if lacks_its_allergen(situation.text, situation.restaurant) and not (situation.in_task or winner.decisive):
        lines = [*lines, Line("which_allergy")] if winner.asked_for else [Line("which_allergy")]
    is_worth_keeping = news.told and situation.tastes and situation.keeping == "unasked"
    if is_worth_keeping and not (situation.in_task or winner.decisive):
        return [*before, *(replace(line, buttons=()) for line in lines), OFFER_TO_REMEMBER]
    # Only the last message's buttons stay in view.
    buttons = next((line.buttons for line in reversed(lines) if line.buttons), ())
    return [*before, *(replace(line, buttons=()) for line in lines[:-1]), replace(lines[-1], buttons=buttons)]


def _dishes_in(winner: Candidate, text: str, situation: Situation) -> list[Dish]:
    """Those that the reply puts before a guest with an allergy. For one just told of, with none named, it is all."""
    menu = situation.restaurant.menu
    if not situation.tastes.allergies or winner.decisive:
        return []
    in_mind = () if situation.news.allergies else read_choice(situation.restaurant, situation.text).dishes
    named = [dish for dish in menu if dish.name in text or dish.name in in_mind]
    if winner.lines[0].name == "generated":
        named += [dish for mention in foods_in(text, menu) for dish in mention.dishes if dish not in named]
    return named or list(menu) * bool(situation.news.allergies)


def _caution(winner: Candidate) -> list[Line]:
    """For dishes that were picked by leaving an allergen out, whether or not the guest has told of an allergy."""
    choice = winner.subject.choice if winner.subject else Choice()
    allergens = allergens_left_out(choice)
    if not (allergens and choice.dishes) or any(line.name == "ask_the_kitchen" for line in winner.lines):
        return []
    return [Line("allergy_caution", {"topics": say_list(allergens)})]


def _warnings(dishes: list[Dish], situation: Situation) -> list[Line]:
    """An absent tag is not an absent allergen, so no dish is ever cleared."""
    if not dishes:
        return []
    shown: dict[str, list[str]] = {}
    for dish in dishes:
        if (bar := situation.tastes.bar(dish, situation.restaurant.menu)) and bar.kind == "allergy" and bar.mark:
            shown.setdefault(bar.topic, []).append(dish.name)
    if not shown:
        return [Line("allergy_caution", {"topics": say_list(situation.tastes.allergies)})]
    risks = "; ".join(f"with an allergy to {topic}, avoid {say_list(names)}" for topic, names in shown.items())
    return [Line("allergy_warning", {"risks": risks})]
