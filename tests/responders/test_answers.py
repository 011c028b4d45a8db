from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from maitre.language.phrasing import say_price
from maitre.language.readings import Span
from maitre.language.values import read_values
from maitre.responders.choices import is_a_dish
from maitre.responders.clauses import is_a_statement
from maitre.responders.menu import answer_menu
from maitre.responders.questions import Answerer
from maitre.restaurant.description import Dish, FaqEntry


@pytest.fixture(scope="module")
def answerer(restaurant, encoder):
    return Answerer(restaurant, encoder)


def answers(answerer, text, intent="ask_question"):
    found, *_ = answerer.answers(text, intent, read_values(text), date(2027, 6, 2))
    return [answer.text or " ".join([answer.name, *answer.values.values()]) for answer in found]


@pytest.mark.parametrize(
    ("text", "intent", "expected"),
    [
        ("where do I put the car?", "ask_question", ["There are six bays behind the bakery."]),
        ("can we play chess?", "out_of_scope", ["Boards come out every Thursday {from} eight."]),
        ("do you have a swimming pool?", "ask_question", ["dont_know"]),
        ("how long do we have the table for?", "ask_question", ["stay 90"]),
        ("are dogs allowed?", "ask_question", ["dont_know"]),
        ("when are you open on sunday?", "ask_hours", ["hours_day Sunday 6 June 12 pm to 3 pm"]),
        ("will you be open on the 18th?", "out_of_scope", ["hours_closed Friday 18 June"]),
        ("how early can we sit down on sunday", "ask_question", ["hours_day Sunday 6 June 12 pm to 3 pm"]),
        ("open monday?", "ask_hours", ["hours_closed Mondays"]),
        ("are you open on 18 june?", "ask_hours", ["hours_closed Friday 18 June"]),
        (
            "where are you, and is there parking?",
            "ask_address",
            ["address 9 Fennel Street, Leeds LS1 4AP", "There are six bays behind the bakery."],
        ),
    ],
)
def test_answers_come_from_the_restaurant_file(answerer, text, intent, expected):
    assert answers(answerer, text, intent) == expected


def test_an_entry_takes_the_usual_phrasings_of_a_question_that_it_shares_with_them(restaurant, encoder):
    entry = FaqEntry("extras", ("Is service included?",), "Prices cover everything.")
    answerer = Answerer(replace(restaurant, faq=(entry,)), encoder)
    assert answers(answerer, "what do people usually tip?") == [entry.answer]


def test_dishes_are_found_by_any_mark_that_the_menu_gives_them(restaurant, encoder):
    menu = (*restaurant.menu, replace(restaurant.menu[1], name="Lamb vindaloo", tags=("spicy",)))
    answerer = Answerer(replace(restaurant, menu=menu), encoder)
    assert answers(answerer, "which dishes are spicy?", "ask_menu") == ["menu_marked Main: Lamb vindaloo (£21) spicy"]
    assert answers(answerer, "can it be made less spicy?") == ["dont_know"]


def test_the_week_names_closures_that_are_near(answerer):
    week, closure = answers(answerer, "opening hours", "ask_hours")
    assert "Monday: closed\nTuesday: 6 pm to 9 pm\nWednesday to Saturday: 12 pm to 2 pm and 6 pm to 9 pm" in week
    assert closure == "hours_closed Friday 18 June"


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("a table for 2 on sunday", "book_table"),
        ("yes", "affirm"),
        ("we'd love dinner with you, could you sort that out?", "book_table"),
        ("I've mixed it all up, can we start over", "start_over"),
        ("could we do lunch at noon?", "ask_hours"),
        ("friday at 7, two people, could you reserve it", "book_table"),
        ("Which times are left on Friday for 6? Just curious", "ask_availability"),
    ],
)
def test_a_step_of_a_booking_is_no_question(answerer, text, intent):
    assert answerer.questions(text, intent, read_values(text)) == []


@pytest.mark.parametrize(
    ("text", "dishes"),
    [
        ("how much is the duck?", ["Roast duck"]),
        ("anything plant based?", ["Leek soup"]),
        ("veggie options", ["Leek soup", "Walnut gnocchi"]),
        ("mains without nuts", ["Roast duck"]),
        ("what's for pudding", ["Lemon posset"]),
        ("a vegan main?", []),
        ("what's vegetarian? meat is out for her", ["Leek soup", "Walnut gnocchi"]),
        ("none of us eats meat, which mains?", ["Walnut gnocchi"]),
        ("mains for someone who hates nuts", ["Roast duck"]),
    ],
)
def test_menu(restaurant, text, dishes):
    said = str(answer_menu(restaurant, text)[0])
    assert [dish.name for dish in restaurant.menu if dish.name in said] == dishes


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("what's the price of the Walnut Gnocchi?", "Walnut Gnocchi", True),
        ("is the Duck served pink?", "Duck", True),
        ("how big is Lemon posset", "Lemon", True),
        ("Duck", "Duck", False),
        ("Jemima Duck", "Jemima Duck", False),
        ("it's for the Lemon family", "Lemon", False),
        ("my name is Lemon Posset", "Lemon Posset", False),
    ],
)
def test_a_dish_is_no_name_but_a_guest_may_share_a_word_with_one(restaurant, text, name, expected):
    start = text.index(name)
    assert is_a_dish(restaurant, text, Span("name", start, start + len(name), name)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("how forgetful of me!", True),
        ("my aunt walks with a stick", True),
        ("how much is it", False),
        ("I was wondering about a ramp", False),
    ],
)
def test_statements(text, expected):
    assert is_a_statement(text) == expected


def test_a_remark_beside_a_value_is_no_question(answerer):
    text = "Friday suits us. Oh, how impolite of me!"
    assert answerer.questions(text, "nlu_fallback", read_values(text)) == []


def test_a_whole_price_loses_its_zeros_in_any_currency():
    prices = [say_price(Decimal(price), code) for price, code in (("1", "KWD"), ("1.005", "KWD"), ("9", "GBP"))]
    assert prices == ["KWD1", "KWD1.005", "£9"]


@pytest.mark.parametrize(
    ("text", "dishes"),
    [
        ("anything vegan under $15?", ["Elote"]),
        ("what's spicy?", ["Shrimp tacos"]),
        ("any seafood?", ["Shrimp tacos"]),
        ("any fish?", []),
        ("what starters are there?", ["Elote"]),
        ("gluten free desserts?", ["Flan"]),
        ("is the pork free range?", ["Pork carnitas"]),
    ],
)
def test_a_menu_with_its_own_words_for_marks_and_courses(restaurant, text, dishes):
    menu = (
        Dish("Elote", "antojito", Decimal(6), ("plant-based",)),
        Dish("Shrimp tacos", "plato", Decimal(14), ("shellfish", "hot")),
        Dish("Pork carnitas", "plato", Decimal(18), ("pork",)),
        Dish("Flan", "postre", Decimal(7), ("gf",)),
        Dish("Horchata", "drinks", Decimal(4), ("gf",)),
    )
    lines, _ = answer_menu(replace(restaurant, menu=menu), text)
    offered = [line for line in lines if not line.name.startswith("not_on")]
    assert [dish.name for dish in menu if dish.name in str(offered)] == dishes
