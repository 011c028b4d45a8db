"""Questions about what is in a dish, and about which dish is meant, on a menu in its owner's own words."""

import asyncio
from dataclasses import replace
from datetime import date
from decimal import Decimal
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from maitre.language.values import read_values
from maitre.responders.acquaintance import Acquaintance, Context, take_in
from maitre.responders.candidate import Situation
from maitre.responders.choices import read_choice
from maitre.responders.fallback import fallback_for
from maitre.responders.framing import framed
from maitre.responders.menu import answer_menu
from maitre.responders.panel import Panel
from maitre.responders.questions import Answerer
from maitre.responders.wording import Wording
from maitre.restaurant.description import Dish, FaqEntry
from tests.responders.tastes.menus import dish

MENU = (
    Dish("Guacamole", "appetizer", Decimal(12), ("vegan", "gluten free")),
    Dish("Mole poblano", "entree", Decimal(28), ("chicken", "peanuts", "sesame")),
    Dish("Shrimp tacos", "entree", Decimal(22), ("shrimp", "gf")),
    Dish("Rice and plantains", "entree", Decimal(18), ("vegan",)),
    Dish("Flan", "dessert", Decimal(10), ("vegetarian", "dairy", "eggs")),
)
GUACAMOLE, MOLE, TACOS, RICE, FLAN = (one.name for one in MENU)
ALLERGIES = FaqEntry("allergies", ("Can you deal with food allergies?",), "Tell your server about any allergy.")
CAUTION = "Our menu doesn't list every ingredient or allergen"
KINDS = {
    "nuts": ["peanuts", "almond", "walnut", "satay", "marzipan", "nuts", "contains nuts"],
    "shellfish": ["shrimp", "prawns", "crab", "mussels", "calamari", "shellfish"],
    "fish": ["salmon", "anchovies", "sea bass", "cod"],
    "seafood": ["tuna", "lobster", "fish", "oysters"],
    "dairy": ["cheese", "feta", "butter", "cream", "milk", "dairy"],
    "gluten": ["wheat", "rye", "couscous", "gluten"],
    "eggs": ["egg", "omelette", "mayo", "meringue"],
    "sesame": ["tahini", "sesame seeds"],
    "soy": ["tofu", "miso", "soya"],
    "pork": ["bacon", "chorizo", "carnitas"],
    "meat": ["chicken", "lamb", "ham"],
    "mushrooms": ["porcini", "shiitake", "mushroom"],
}
WITHOUT = [
    "anything without {}?",
    "which mains have no {}?",
    "what is there with no {} in it?",
    "anything {}-free?",
    "any {} free dishes?",
    "what is free of {}?",
    "which dishes don't contain {}?",
    "what hasn't got any {}?",
    "anything without celery or {}?",
    "something that does not have {}, please",
]


@pytest.fixture(scope="module")
def reply(restaurant, encoder, responses):
    cantina = replace(restaurant, menu=MENU, faq=(ALLERGIES,))
    panel, wording = Panel.of(Answerer(cantina, encoder), encoder), Wording(responses, {})

    def to(*texts):
        known, subject = Acquaintance(), None
        for text in texts:
            known, news = take_in(known, text, cantina, Context())
            seen = {"tastes": known.tastes, "news": news, "subject": subject, "likeliest": "ask_question"}
            situation = Situation(cantina, text, date(2027, 6, 2), "ask_question", read_values(text), **seen)
            verdict = asyncio.run(panel.reply(situation, fallback_for(situation), wording, {}, 0, Random(0)))
            subject = verdict.winner.subject
        return "\n".join(map(wording.of, framed(verdict.winner, verdict.text, situation)))

    return to


def named(said):
    return [one.name for one in MENU if one.name in said]


@pytest.mark.parametrize(
    ("text", "dishes"),
    [
        ("anything without shellfish?", [GUACAMOLE, MOLE, RICE, FLAN]),
        ("what is there without shrimp?", [GUACAMOLE, MOLE, RICE, FLAN]),
        ("which mains have no nuts?", [TACOS, RICE]),
        ("anything without peanuts?", [GUACAMOLE, TACOS, RICE, FLAN]),
        ("anything nut-free?", [GUACAMOLE, TACOS, RICE, FLAN]),
        ("what is free of shellfish and nuts?", [GUACAMOLE, RICE, FLAN]),
        ("anything without meat or eggs?", [GUACAMOLE, RICE]),
        ("anything without dairy?", [GUACAMOLE, RICE]),
        ("anything gluten free?", [GUACAMOLE, TACOS]),
        ("recommend a main without nuts", [TACOS]),
        ("mains without peanuts", [TACOS]),
        ("anything with nuts?", [MOLE]),
        ("which dishes contain shellfish?", [TACOS]),
        ("anything with dairy?", [FLAN]),
    ],
)
def test_an_allergen_is_known_by_its_kinds_and_gets_one_caution(reply, text, dishes):
    said = reply(text)
    assert (named(said), said.count(CAUTION)) == (dishes, 1)


def test_a_food_that_is_no_common_allergen_gets_no_caution(reply):
    said = reply("which mains have no poultry?")
    assert (named(said), CAUTION in said) == ([TACOS, RICE], False)


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["does the mole have nuts?"], "The menu marks Mole poblano “peanuts”."),
        (["are there nuts in the mole?"], "The menu marks Mole poblano “peanuts”."),
        (["how much is the mole?", "is it nut-free?"], "The menu marks Mole poblano “peanuts”."),
        (["are the tacos shellfish free?"], "The menu marks Shrimp tacos “shrimp”."),
        (["does the mole have shrimp?"], "The menu doesn't mark Mole poblano “shrimp”."),
    ],
)
def test_one_dish_is_answered_in_the_menus_words(reply, texts, expected):
    answer, caution = reply(*texts).splitlines()
    assert answer == expected
    assert caution.startswith(CAUTION)


def test_a_wider_tag_may_stand_for_the_food(restaurant):
    wider = replace(restaurant, menu=(dish("Pear tart", "nuts"), dish("Trofie with pesto"), dish("Roast duck")))
    assert answer_menu(wider, "anything without peanuts?")[1].dishes == ("Roast duck",)
    assert answer_menu(wider, "is the tart peanut-free?")[0][0].values == {"dishes": "Pear tart", "kind": "nuts"}


@settings(max_examples=200, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(sorted(KINDS)), st.sampled_from(WITHOUT), st.data())
def test_no_question_without_a_food_lists_a_dish_with_a_kind_of_it(restaurant, food, question, data):
    kinds = st.sampled_from(KINDS[food])
    others = st.lists(st.sampled_from(["spicy", "rice", food, "lemon"]), max_size=2, unique=True).map(tuple)
    by_name = dish(f"{data.draw(kinds).capitalize()} platter", *data.draw(others))
    by_tag = dish("Sunrise bowl", data.draw(kinds), *data.draw(others))
    menu = (by_name, by_tag, dish("Baked quince", "vegan", "gluten-free"))
    lines, choice = answer_menu(replace(restaurant, menu=menu), question.format(food))
    assert choice.dishes == ("Baked quince",)
    assert by_name.name not in str(lines)
    assert by_tag.name not in str(lines)


@pytest.mark.parametrize(
    ("then", "dishes"),
    [
        ("how much is the guac?", [GUACAMOLE]),
        ("and the guac?", [GUACAMOLE]),
        ("how much is the pozole?", []),
        ("what about tamales?", []),
        ("and the pozole?", []),
        ("got a picture of the pozole?", []),
        ("how much was that again?", [FLAN]),
        ("and the portion size?", [FLAN]),
    ],
)
def test_a_question_that_names_something_else_is_not_about_the_last_dish(reply, then, dishes):
    assert named(reply("how much is the flan?", then)) == dishes


@pytest.mark.parametrize(
    ("text", "dishes"),
    [("is the carbo good?", ("Carbonara",)), ("what's the plan?", ()), ("how much is the marg?", ())],
)
def test_a_clipping_must_be_of_one_dish_and_no_word_of_its_own(restaurant, text, dishes):
    menu = tuple(map(dish, ["Carbonara", "Plantains", "Margherita", "Margarita sorbet"]))
    assert read_choice(replace(restaurant, menu=menu), text).dishes == dishes


def test_what_a_dish_comes_with_still_tells_it_from_another(restaurant):
    menu = (dish("Fresh penne with pesto"), dish("Baked penne with ragu"))
    assert read_choice(replace(restaurant, menu=menu), "how much is the penne with pesto?").dishes == (menu[0].name,)
