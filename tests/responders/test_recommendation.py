"""From the guest's own words to what is recommended, on any menu."""

import asyncio
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from maitre.responders.acquaintance import Acquaintance, Context, take_in
from maitre.responders.budget import is_within, read_budget
from maitre.responders.candidate import Situation
from maitre.responders.framing import framed
from maitre.responders.recommendation import Recommendation
from maitre.restaurant.description import Dish

TAGS = ["nuts", "shellfish", "fish", "sesame", "eggs", "pork", "mushroom", "spicy", "celery", "sumac", "yuzu"]
WORDS = ["risotto", "pie", "salad", "stew", "walnut", "prawn", "tart", "platter", "surprise", "gratin"]
ALLERGY = ["I'm allergic to {}", "my son has a {} allergy", "I love {0} but I'm allergic to {0}"]
REJECTION = ["I hate {}", "I can't stand {}", "I don't like {}"]
LIKING = ["I love {}", "I really like {}", "{} is my favourite"]
REQUESTS = [
    "what do you recommend?",
    "something else",
    "suggest a starter",
    "what can I eat?",
    "recommend three courses",
    "anything cheaper?",
    "why that one?",
    "surprise me",
]

menus = st.lists(
    st.builds(
        lambda words, course, pence, tags: Dish(
            " ".join(words).capitalize(), course, Decimal(pence) / 100, tuple(tags)
        ),
        st.lists(st.sampled_from(WORDS), min_size=1, max_size=2, unique=True),
        st.sampled_from(["starter", "main", "dessert"]),
        st.integers(100, 5000),
        st.lists(st.sampled_from([*TAGS, "vegan", "gluten-free"]), max_size=3, unique=True),
    ),
    min_size=2,
    max_size=10,
    unique_by=lambda dish: dish.name,
).map(tuple)
on_any_menu = settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))


def talk(restaurant, encoder, texts):
    """Yield, for each message, the dishes that are put forward and the names of the reply's lines."""
    known, subject, last, responder = Acquaintance(), None, [], Recommendation(encoder)
    for text in texts:
        in_view = [dish for dish in restaurant.menu if subject and dish.name in subject.choice.dishes]
        known, news = take_in(known, text, restaurant, Context(in_view, last))
        seen = {"tastes": known.tastes, "news": news, "subject": subject, "last": last}
        situation = Situation(restaurant, text, date(2027, 6, 2), **seen)
        offer = asyncio.run(responder.offer(situation))
        said = " ".join(value for line in offer.lines for value in line.values.values()) if offer else ""
        subject, last = offer and offer.subject, [line.name for line in framed(offer, said, situation)] if offer else []
        yield [dish for dish in restaurant.menu if offer and dish.name in offer.subject.choice.dishes], last


@on_any_menu
@given(menus, st.data())
def test_no_dish_tagged_with_a_stated_allergen_is_recommended_whatever_is_liked(restaurant, encoder, menu, data):
    allergen = data.draw(st.sampled_from([tag for dish in menu for tag in dish.tags if tag in TAGS] or TAGS))
    liked = st.sampled_from([allergen, *TAGS, *(dish.name.lower() for dish in menu if allergen in dish.tags)])
    later = st.sampled_from(REQUESTS) | st.builds(str.format, st.sampled_from(LIKING), liked)
    texts = [data.draw(st.sampled_from(ALLERGY)).format(allergen), *data.draw(st.lists(later, min_size=3, max_size=6))]
    for dishes, lines in talk(replace(restaurant, menu=menu), encoder, texts):
        assert not [dish for dish in dishes if allergen in dish.tags]
        assert not dishes or {"allergy_caution", "allergy_warning"} & set(lines)


@on_any_menu
@given(menus, st.data())
def test_no_dish_tagged_with_a_rejected_taste_is_recommended(restaurant, encoder, menu, data):
    rejected = data.draw(st.sampled_from([tag for dish in menu for tag in dish.tags if tag in TAGS] or TAGS))
    liked = st.sampled_from([*TAGS, *(dish.name.lower() for dish in menu)])
    before = data.draw(st.lists(st.builds(str.format, st.sampled_from(LIKING), liked), max_size=3))
    after = data.draw(st.lists(st.sampled_from(REQUESTS), min_size=3, max_size=6))
    texts = [*before, data.draw(st.sampled_from(REJECTION)).format(rejected), *after]
    for dishes, _ in list(talk(replace(restaurant, menu=menu), encoder, texts))[len(before) :]:
        assert not [dish for dish in dishes if rejected in dish.tags]


@on_any_menu
@given(menus)
def test_with_nothing_against_any_dish_each_is_suggested_once(restaurant, encoder, menu):
    texts = ["surprise me", *["something else"] * len(menu)]
    *picks, (none, lines) = talk(replace(restaurant, menu=menu), encoder, texts)
    assert sorted(dish.name for [dish], _ in picks) == sorted(dish.name for dish in menu)
    assert (none, lines) == ([], ["no_more_to_suggest"])


@pytest.mark.parametrize(
    ("text", "within"),
    [
        ("anything under £20?", [5, 10, 15]),
        ("£20 or less", [5, 10, 15, 20]),
        ("no more than fifteen pounds", [5, 10, 15]),
        ("something for a tenner", [5, 10]),
        ("mains over $15", [20, 25]),
        ("between 10 and 20 euros", [10, 15, 20]),
        ("I've only got 12.50 to spend", [5, 10]),
        ("around £22", [20, 25]),
    ],
)
def test_budgets(text, within):
    assert [price for price in range(5, 30, 5) if is_within(Decimal(price), read_budget(text))] == within


@pytest.mark.parametrize(
    "text", ["a table for 4", "are under 12s welcome?", "mains for 6 people", "dessert after 9 pm", "I'm over 60"]
)
def test_a_figure_that_is_no_price_sets_no_budget(text):
    assert read_budget(text) == ()
