"""The project's own templates and the owner's answers: a true one is never dropped, and a false one is."""

import re
from dataclasses import replace
from datetime import time, timedelta
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from maitre.language.phrasing import say_list, say_price
from maitre.responders.dishes import described, listing
from maitre.responders.filters import objection
from maitre.responders.hours import answer_hours
from maitre.responders.keys import answer_from_the_keys
from maitre.responders.lines import Line
from maitre.responders.wording import Wording
from maitre.restaurant.description import Dish, FaqEntry, Seating
from tests.responders.filters.situations import QUINCE, RESPONSES, TODAY, situation, tastes

AWKWARD = (
    "spotted dick", "faggots", "Shit Hot Wings", "pie", "fish pie", "The pie", "steak", "£5 lunch", "7 pm", "50",
    "one", "twenty", "St. John's best ever soup.", "Monday", "closed", "open", "vegan", "is vegan", "no", "and",
    "try the Dragon", "20%", "www.example.com", "half past ten", "(", "crème brûlée", "寿司", "🍕", "you idiot",
    ", but", "we have lamb", "0800 123 4567", "We say this twice over. We say this twice over.", "chef's", "\n",
)  # fmt: skip
SIGNS = "abcXYZ019 .,:;!?£$%@/()'’-&ßİ½"

prose = st.lists(st.sampled_from(AWKWARD) | st.text(SIGNS, min_size=1, max_size=6), min_size=1, max_size=3)
prose = prose.map(lambda parts: " ".join(parts).strip()).filter(bool)
labels = st.sampled_from(
    ["main", "starter", "fish", "vegan", "gluten-free", "nuts", "2 for £10", "after 11 pm", "shit hot"]
)
prices = st.integers(0, 4000).map(lambda pence: Decimal(pence) / 100) | st.sampled_from(
    [Decimal(1200), Decimal("1.005")]
)
dishes = st.builds(Dish, prose, labels, prices, st.lists(labels, max_size=3, unique=True).map(tuple))
clock = st.builds(time, st.integers(0, 23), st.sampled_from([0, 5, 30]))
seatings = st.lists(st.builds(Seating, clock, clock), max_size=2).map(tuple)
days = st.integers(-3, 30).map(lambda ahead: TODAY + timedelta(days=ahead)) | st.dates(
    TODAY.replace(2026), TODAY.replace(2030)
)
restaurants = st.builds(
    replace,
    st.just(QUINCE),
    name=prose,
    address=prose,
    phone=st.sampled_from(["0117 496 0321", "+1 (212) 555-0100", "01.23.45.67.89", "555 0100 ext. 12, until 11 pm"]),
    currency=st.sampled_from(["GBP", "USD", "EUR", "JPY", "CAD", "CHF", "KWD", "INR", "XOF"]),
    date_order=st.sampled_from(["DMY", "MDY"]),
    seatings=st.tuples(*[seatings] * 7),
    closed=st.frozensets(days, max_size=3),
    special_hours=st.dictionaries(days, seatings, max_size=2),
    notice_minutes=st.sampled_from([0, 90, 120]),
    faq=st.lists(st.builds(FaqEntry, prose, st.just(()), prose), max_size=2).map(tuple),
    menu=st.lists(dishes, min_size=1, max_size=4).map(tuple),
)


def worded(restaurant, lines):
    wording = Wording(RESPONSES, {"restaurant": restaurant.name, "restaurant_phone": restaurant.phone, "task": None})
    return "\n".join(map(wording.of, lines))


def true_answers(restaurant, asked_days):
    menu, currency = restaurant.menu, restaurant.currency
    yield answer_hours(restaurant, [], TODAY)
    yield answer_hours(restaurant, asked_days, TODAY)
    for topic in ("time at the table", "address", "phone", "large groups", "booking in advance"):
        yield [answer_from_the_keys(restaurant, topic)]
    yield [Line("faq", text=entry.answer) for entry in restaurant.faq]
    yield [Line("menu", {"dishes": listing(menu, currency)})]
    total = say_price(sum(dish.price for dish in menu), currency)
    yield [*described(menu, currency), Line("dishes_together", {"price": total})]
    yield [Line("dish_is_not_marked", {"dishes": say_list([dish.name for dish in menu], "or"), "kind": "halal"})]
    for dish in menu[:2]:
        values = {"dish": dish.name, "dishes": dish.name, "price": say_price(dish.price, currency)}
        yield [Line("suggest_liked", values | {"topic": "sushi"})]
        yield [Line("menu_cheapest", values)]
        yield [Line("not_on_the_menu_but", values | {"food": "steak"})]
    for text in (
        "We have no steak on the menu.",
        f"Nothing is under {say_price(Decimal(5), currency)}.",
        "You like sushi.",
    ):
        yield [Line("other", text=text)]


# Shrinking a whole restaurant takes minutes, and the text that was dropped says enough.
@settings(
    max_examples=25,
    deadline=None,
    derandomize=True,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(restaurants, st.lists(days, min_size=1, max_size=3))
def test_no_true_answer_is_dropped_on_any_restaurant(restaurant, asked_days):
    asked = situation("any steak under five quid?", restaurant=restaurant, tastes=tastes(liked=["sushi"]))
    for lines in true_answers(restaurant, asked_days):
        text = worded(restaurant, lines)
        assert objection(text, asked, asked_for=True) is None, text


def test_no_response_that_needs_only_the_name_and_phone_is_dropped():
    texts = [variant["text"] for variants in RESPONSES.values() for variant in variants if "text" in variant]
    texts = [text.replace("{restaurant}", QUINCE.name).replace("{restaurant_phone}", QUINCE.phone) for text in texts]
    # The form's examples of what to type are never candidates.
    whole = [text for text in texts if not re.search(r"\{|another way", text)]
    assert [(text, found) for text in whole if (found := objection(text, situation()))] == []


def test_a_dish_may_be_named_like_a_day():
    menu = tuple(Dish(name, "main", Decimal(9), ()) for name in ("27", "Monday pie"))
    restaurant = replace(QUINCE, menu=menu, closed=frozenset([TODAY.replace(day=27)]))
    for text in ("We're closed on Sunday 27 June.", "We're open, and have Monday pie.", "Monday pie is open to all."):
        assert objection(text, situation(restaurant=restaurant)) is None


def test_the_sum_of_a_long_list_holds():
    menu = tuple(Dish(f"Dish {letter}", "main", Decimal(3**place), ()) for place, letter in enumerate("abcdefghijkl"))
    total = say_price(sum(dish.price for dish in menu), "GBP")
    text = f"{listing(menu, 'GBP')}\nTogether that's {total}."
    assert objection(text, situation(restaurant=replace(QUINCE, menu=menu))) is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Pork belly with quince is £14.", "The restaurant's file has no price of £14 for Pork belly with quince."),
        ("Main: Pork belly with quince (£22)", "no price of £22 for Pork belly"),
        ("Dinner is thirteen pounds.", "no price"),
        ("Pork belly with quince is $21.", "no price"),
        ("Pear and almond tart is £8.\nDark chocolate sorbet is £6.50.\nTogether that's £14.", "no price"),
        ("On Tuesday 8 June we seat from 12 pm to 2 pm.", "no such time as 12 pm for Tuesday 8 June"),
        ("We seat until half past ten.", "no such time"),
        ("We're open on Mondays.", "open for Mondays"),
        ("We're closed on Friday 4 June.", "closed for Friday 4 June"),
        ("Our number is 0117 496 0999.", "phone number"),
        ("See https://example.com/menu.", "address"),
        ("Service is 15%.", "figure"),
        ("Try the lamb curry.", "The menu has no lamb curry."),
        ("Try our Dragon Surprise.", "The menu has no Dragon Surprise."),
        ("Steak is £21.", "The menu has no steak."),
        ("Pork belly with quince is vegan.", "doesn't mark"),
    ],
)
def test_a_false_template_is_a_contradiction(text, reason):
    found = objection(text, situation())
    assert found.filter == "contradictory" and reason in found.reason


def test_a_guests_swearing_is_not_said_back():
    found = objection("Sorry, I can't see fucking chips on our menu. Ring 0117 496 0321.", situation("fucking chips"))
    assert found == ("offensive", "It has the improper wording “fucking”.")


@pytest.mark.parametrize(
    ("message", "text", "asked_for", "dropped"),
    [
        ("hm", "I can help with a table.", False, True),
        ("hm", "I can help with a table.", True, False),
        ("say that again?", "I can help with a table.", False, False),
        ("pardon?", "I can help with a table.", False, False),
        ("stop repeating yourself", "I can help with a table.", False, True),
        ("don't say that again", "I can help with a table.", False, True),
        ("hello again", "I can help with a table.", False, True),
        ("hm", "Glad to help.", False, False),
        ("hm", "I can help you with a table.", False, False),
        ("hm", "Ask me for ideas. Ask me for ideas.", True, True),
        ("hm", "Ask me for ideas.\nAsk me for ideas.", True, True),
    ],
)
def test_a_sentence_of_four_words_is_not_said_again_unasked(message, text, asked_for, dropped):
    earlier = [("hi", "Glad to help. I can help with a table.")]
    found = objection(text, situation(message, earlier=earlier), asked_for=asked_for)
    assert (found.filter if found else None) == ("repetitive" if dropped else None)
