"""What must hold on any menu, after any statements."""

import json
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from maitre.responders.tastes.hierarchy import hierarchy
from maitre.responders.tastes.memory import Tastes
from maitre.responders.tastes.statements import Stance, Statement
from maitre.responders.tastes.stored import MOST_CHARACTERS, dumps, loads
from maitre.responders.tastes.topics import topic_of
from tests.responders.tastes.menus import dish

seeded = settings(max_examples=40, deadline=None, derandomize=True)
# Few and related, so that statements often meet.
CLOSE = [
    "seafood",
    "fish",
    "hake",
    "shellfish",
    "prawn",
    "nuts",
    "almond",
    "gluten",
    "pasta",
    "cheese",
    "spicy",
    "meat",
]
foods = (
    st.sampled_from(CLOSE)
    | st.sampled_from(sorted(hierarchy().spellings))
    | st.text("abé -🌶", min_size=1).filter(str.strip)
)
tags = foods | st.sampled_from(["vegan", "vegetarian", "gluten-free", "nut-free", "dairy-free"])
dishes = st.builds(
    lambda words, marks, course: dish(" ".join(words), *marks, course=course),
    st.lists(foods, min_size=1, max_size=3),
    st.lists(tags, min_size=1, max_size=3),
    st.sampled_from(["main", "dessert", "tapas"]),
)
menus = st.lists(dishes, min_size=1, max_size=3)
histories = st.lists(st.builds(Statement, tags, st.sampled_from(get_args(Stance)), st.booleans()), max_size=6)


def after(*statements):
    tastes = Tastes()
    for statement in statements:
        tastes = tastes.after([statement])
    return tastes


@seeded
@given(menus, histories, histories, st.booleans())
def test_only_a_retraction_unbars_a_dish_tagged_with_an_allergen(menu, earlier, later, companion):
    served, allergen = menu[0], menu[0].tags[0]
    later = [one for one in later if one.stance != "no allergy"]
    likings = [Statement(allergen, "liked"), Statement(served.name, "liked")]
    tastes = after(*earlier, Statement(allergen, "allergy", companion), *later, *likings)
    assert tastes.bar(served, menu).kind == "allergy"


@seeded
@given(menus, histories, histories)
def test_a_dish_with_a_rejected_tag_stays_barred_until_something_within_that_is_liked(menu, earlier, later):
    served, rejected = menu[0], topic_of(menu[0].tags[0])

    def may_lift(one):
        topic = topic_of(one.topic)
        return one.stance in ("liked", "neutral") and (topic.is_within(rejected) or topic == topic_of(served.name))

    tastes = after(*earlier, Statement(served.tags[0], "rejected"), *(one for one in later if not may_lift(one)))
    assert tastes.bar(served, menu)


@seeded
@given(histories, foods, st.sampled_from(["liked", "rejected"]))
def test_the_latest_statement_wins(earlier, topic, stance):
    tastes = after(*(one for one in earlier if one.stance != "allergy"), Statement(topic, stance))
    assert tastes.stance(topic) == stance


@seeded
@given(histories, st.lists(st.builds(Statement, st.text(max_size=80), st.just("allergy")), max_size=3))
def test_tastes_survive_a_slot_a_browser_and_an_undoing(earlier, last):
    before = after(*earlier)
    tastes = before.after(last)
    assert Tastes.from_json(json.loads(json.dumps(tastes.as_json()))) == tastes
    assert loads(dumps(tastes)).statements == tastes.statements
    assert tastes is before or tastes.forgetting_latest().statements == before.statements


def test_the_fullest_memory_fits_a_browser():
    tastes = after(*(Statement(f"{number}".ljust(100, "é"), "rejected") for number in range(50)))
    assert len(dumps(tastes)) <= MOST_CHARACTERS
