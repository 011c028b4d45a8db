from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluation.metrics.encoder import load_encoder
from maitre.responders.pictures import illustrate
from maitre.restaurant.description import Dish, Picture, Place
from maitre.restaurant.file import read_restaurant
from tests.shared import ROOT

SAMPLE = read_restaurant(ROOT / "restaurant.yml")
DOGS = "Dogs can join you in the bar and the garden."


def dish(name, pictured=True):
    return Dish(name, "main", Decimal(9), (), Picture(name, name) if pictured else None)


LARGER = replace(
    SAMPLE,
    menu=(*SAMPLE.menu, dish("Sea bass"), dish("Crème brûlée"), dish("Fish & chips"), dish("Lemon sorbet", False)),
    places=(*SAMPLE.places, Place("The park", Picture("park", "Grass"), ("lawn",))),
)


def title(texts, restaurant=SAMPLE, **options):
    (picture,) = [extra["picture"] for extra in illustrate(texts, restaurant, **options) if "picture" in extra]
    return picture["title"]


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Hake with cider and mussels is £22.", ["Hake with cider and mussels"]),
        ("Try the hake. The hake's good.", ["hake"]),
        ("Sit in our lovely garden, or on the lawn.", ["garden", "lawn"]),
        ("We serve RAVIOLIS", ["RAVIOLIS"]),
        ("Celeriac soup, then the pork or a pear tart?", ["Celeriac soup", "pork", "pear tart"]),
        ("The mackerel starter costs £9.", ["mackerel"]),
        ("Creme brulee after fish and chips", ["Creme brulee", "fish and chips"]),
        ("The bass, then the chocolate sorbet", ["bass", "chocolate sorbet"]),
        ("Welcome to The Quince Tree, 8 Orchard Row.", []),
        ("Any main comes as a half portion.", []),
        ("It is a bar of chocolate, or the bar of soap.", []),
        ("There's the car park.", []),
        ("It has sea salt, from the sea.", []),
        ("We have no tomato soup, and our garden peas are over.", []),
        ("Ask the gardener if the room is free.", []),
        ("You don't like pork, apple or mussels.", []),
        ("The sorbet? The lemon sorbet.", []),
    ],
)
def test_names_are_linked_and_nothing_else(text, linked):
    (extra,) = illustrate([text], LARGER)
    assert [link["text"] for link in extra.get("links", [])] == linked
    assert ("picture" in extra) == bool(linked)


def test_the_card_is_on_one_message_that_names_it():
    hake = SAMPLE.menu[4]
    links = [{"text": "hake", "src": hake.picture.src}]
    card = {"src": hake.picture.src, "alt": hake.picture.alt, "title": hake.name}
    extras = illustrate(["Hello.", "Try the hake.", "Shall I say more of the hake?"], SAMPLE)
    assert extras == [{}, {"links": links, "picture": card}, {"links": links}]


@pytest.mark.parametrize(("asked", "best"), [("", "The bar"), ("Dogs in the garden?", "The walled garden")])
def test_the_guests_words_choose_the_card_and_else_the_first_named(asked, best):
    assert title([DOGS], asked=asked) == best


def test_the_encoder_chooses_by_meaning():
    if not (encoder := load_encoder()):
        pytest.skip("There is no sentence encoder.")
    assert title(["The soup or the hake."], asked="I fancy seafood", encoder=encoder).startswith("Hake")


def test_what_is_unwanted_is_linked_but_never_shown():
    assert title([DOGS], asked="the bar", unwanted={"The bar"}) == "The walled garden"
    assert list(illustrate(["Try the bar."], SAMPLE, unwanted={"The bar"})[0]) == ["links"]


def test_all_are_linked_but_only_ten_compete():
    names = [f"{word} pie" for word in ("ant", "bee", "cat", "dog", "eel", "fig", "gnu", "hen", "ox", "jam", "kale")]
    restaurant, reply = replace(SAMPLE, menu=tuple(map(dish, names))), [", ".join(names)]
    assert len(illustrate(reply, restaurant)[0]["links"]) == 11
    assert [title(reply, restaurant, asked=word) for word in ("jam", "kale")] == ["jam pie", "ant pie"]


def test_without_pictures_there_is_nothing(restaurant):
    assert illustrate(["Try the roast duck.", ""], restaurant) == [{}, {}]


@given(st.text(min_size=1, max_size=20), st.text(max_size=20))
def test_a_link_is_always_part_of_the_text(name, around):
    text = f"{around} the {name} {around}"
    (extra,) = illustrate([text], replace(SAMPLE, menu=(dish(name),)), asked=around)
    assert all(link["text"] and link["text"] in text for link in extra.get("links", []))
