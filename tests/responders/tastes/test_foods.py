import pytest

from maitre.language.words import EVERYDAY_WORDS
from maitre.responders.tastes.foods import foods_in, is_drink
from maitre.responders.tastes.hierarchy import SUBJECTS, hierarchy
from maitre.responders.tastes.topics import key_of, parts_of, profile_of
from tests.responders.tastes.menus import AUBERGINE, BASS, HAKE, LINGUINE, MACKEREL, MENU, PORK, TART, dish


def topics_of(served):
    profile = profile_of(served)
    names = {mark.key: mark.written for mark in reversed(profile.marks)}
    return {hierarchy().names.get(key) or names[key] for key in profile.keys} | {served.name}


def family_of(topic):
    """A family is its own. A dish's name has the family of the first food in it."""
    known = hierarchy()
    paths = (known.paths.get(key, ()) for key in (key_of(topic), *(key for _, key in parts_of(topic))))
    return next((known.names[path[-2]] for path in paths if len(path) > 1), None)


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("do you have steak?", ["steak"]),
        ("Eggplant, shrimp or a pudding", ["aubergine", "prawns", "desserts"]),
        ("any mushroms or auberigne", ["mushrooms", "aubergine"]),
        ("anchovies, tomatoes, peaches, quiches, cookies", ["anchovies", "tomatoes", "peaches", "quiche", "biscuits"]),
        ("crème brûlée", ["creme brulee"]),
        ("the pork belly with quince", ["Pork belly with quince"]),
        ("the pear tart", ["Pear and almond tart"]),
        ("a lamb curry", ["lamb curry"]),
        ("fish, cake", ["fish", "cake"]),
        ("something hot", ["spicy food"]),
        ("Thai food", ["Thai food"]),
        ("a hot day for a date, after 6", []),
        ("is it nut-free and gluten free", []),
        ("a pleasant evening, barely any wait, better still", []),
    ],
)
def test_the_foods_that_a_text_names(text, topics):
    assert [mention.topic for mention in foods_in(text, MENU)] == topics


@pytest.mark.parametrize(
    ("text", "dishes"),
    [
        ("seafood", (BASS, HAKE, MACKEREL, LINGUINE)),
        ("fish", (BASS, HAKE, MACKEREL)),
        ("shellfish", (HAKE, LINGUINE)),
        ("spice", (LINGUINE, AUBERGINE)),
        ("dessert", (TART,)),
        ("quince", (PORK,)),
        ("smoked", (MACKEREL,)),
        ("prawn pasta", (LINGUINE,)),
        ("pork risotto", ()),
        ("pizza", ()),
    ],
)
def test_a_mention_has_its_dishes_and_its_place(text, dishes):
    [mention] = foods_in(f"İ want {text}!", MENU)
    assert (mention.dishes, mention.start, mention.end) == (dishes, 7, 7 + len(text))


@pytest.mark.parametrize(
    ("served", "has", "lacks"),
    [
        (BASS, {"food", "seafood", "fish", "sea bass", "grilled", "main", "Grilled sea bass"}, {"shellfish"}),
        (HAKE, {"cider", "food"}, {"drink"}),
        (dish("Brownie", "nut-free", course="dessert"), {"chocolate"}, {"nuts"}),
        (dish("Butternut, coconut and nutmeg soup"), {"squash", "coconut"}, {"nuts"}),
        (dish("Eggplant with butter beans"), {"aubergine"}, {"eggs", "dairy"}),
        (dish("Cauliflower steak", "vegan"), {"cauliflower"}, {"meat"}),
        (dish("Celeriac steak", "vegan"), {"celeriac"}, {"meat", "steak"}),
        (dish("Oyster mushrooms"), {"mushrooms"}, {"shellfish"}),
        (dish("Oat ice cream", "vegan", course="dessert"), {"ice cream"}, {"dairy"}),
        (dish("Steak and kidney pudding"), {"meat"}, {"desserts"}),
        (dish("Bobotie", "contains nuts", "umami"), {"Bobotie", "nuts", "umami"}, set()),
        (dish("House negroni", course="cocktails"), {"drink", "alcohol"}, {"food"}),
    ],
)
def test_a_dishs_topics(served, has, lacks):
    assert has <= topics_of(served)
    assert not lacks & topics_of(served)


def test_families_and_drinks():
    topics = ("sea bass", "shrimp", "seafood", "Pork belly with quince", "merlot", "umami")
    assert [family_of(topic) for topic in topics] == ["seafood", "seafood", "seafood", "meat", "alcohol", None]
    assert [is_drink(topic) for topic in ("coffee", "cider", HAKE.name, "umami")] == [True, True, False, False]


def test_the_hierarchy_is_sound():
    known = hierarchy()
    assert {path[-1] for path in known.paths.values()} == SUBJECTS
    assert all(known.spellings[key] == key for key in known.names.keys() - SUBJECTS)
    assert known.allergens | known.forms <= known.names.keys()
    assert (known.spellings.keys() - known.doubtful) & EVERYDAY_WORDS <= known.allergens
