import pytest

from maitre.responders.tastes.memory import Bar, Tastes
from maitre.responders.tastes.revising import MOST_STATEMENTS
from tests.responders.tastes.menus import (
    AUBERGINE,
    BASS,
    HAKE,
    LINGUINE,
    MACKEREL,
    MENU,
    PORK,
    RISOTTO,
    TART,
    dish,
    statements,
    told,
)

SEAFOOD = {BASS, HAKE, MACKEREL, LINGUINE}
EVERYTHING = set(MENU)


@pytest.mark.parametrize(
    ("messages", "barred"),
    [
        (["liked: sea bass", "rejected: seafood"], SEAFOOD),
        (["rejected: seafood", "liked: sea bass"], SEAFOOD - {BASS}),
        (["rejected: seafood", "liked: mussels"], SEAFOOD),
        (["rejected: seafood", "liked: mussels", "liked: hake"], SEAFOOD - {HAKE}),
        (["rejected: seafood", "liked: fish"], {HAKE, LINGUINE}),
        (["rejected: shellfish", f"liked: {HAKE.name}"], {LINGUINE}),
        (["rejected: seafood", "liked: pasta"], SEAFOOD),
        (["rejected: seafood", "liked: sea bass*"], SEAFOOD),
        (["rejected: mussels", "liked: seafood"], {HAKE}),
        (["rejected: spicy", "neutral: spice"], set()),
        ([f"rejected: {BASS.name}"], {BASS}),
        (["rejected: prawn pasta"], {LINGUINE}),
        (["liked: pork", "rejected: pork*"], set()),
        (["rejected: pork*"], {PORK}),
        (["allergy: peanuts", "liked: nuts", f"liked: {TART.name}", "neutral: peanuts"], {TART}),
        (["allergy: prawns*"], {HAKE, LINGUINE}),
        (["allergy: nuts", "no allergy: nuts"], set()),
        (["allergy: nuts", "no allergy: almonds"], {TART}),
        (["allergy: nuts*", "no allergy: nuts"], {TART}),
        (["allergy: nuts*; no allergy: nuts*"], {TART}),
        (["allergy: wheat"], {MACKEREL, LINGUINE, TART}),
        (["allergy: milk"], EVERYTHING - {AUBERGINE}),
        (["diet: vegetarian", "liked: pork"], SEAFOOD | {PORK}),
        (["diet: vegan", "diet: pescatarian"], {PORK}),
        (["diet: vegan*", "diet: pescatarian"], EVERYTHING - {AUBERGINE}),
        (["diet: vegan", "no diet: vegetarian"], set()),
        (["diet: dairy-free"], EVERYTHING - {AUBERGINE}),
        (["diet: halal"], {PORK, HAKE}),
        (["diet: kosher"], {PORK, HAKE, LINGUINE}),
    ],
)
def test_which_dishes_are_barred(messages, barred):
    tastes = told(*messages)
    assert {one for one in MENU if tastes.bar(one, MENU)} == barred


@pytest.mark.parametrize(
    ("allergy", "served", "mark"),
    [
        ("nuts", dish("Almond tart"), "almond"),
        ("nuts", dish("Almond tart", "nut-free"), "almond"),
        ("nuts", dish("Pesto gnocchi"), "pesto"),
        ("nuts", dish("Pesto gnocchi", "nut-free"), None),
        ("nuts", dish("Butternut soup"), None),
        ("gluten", dish("Leek tart"), "tart"),
        ("gluten", dish("Penne", "pasta", "gf"), None),
        ("dairy", dish("Cheese toastie", "vegan"), None),
        ("prawns", dish("Prawn salad", "vegetarian"), "prawn"),
        ("shellfish", dish("Cod stew", "seafood"), "seafood"),
        ("strawberries", dish("Berry fool"), "berry"),
        ("pork", dish("Lamb chop", "meat"), None),
        ("annatto", dish("Rice with annatto"), "annatto"),
    ],
)
def test_an_allergy_errs_on_the_safe_side(allergy, served, mark):
    assert told(f"allergy: {allergy}").bar(served, [served]) == (mark and Bar("allergy", allergy, mark))


def test_a_bar_says_why():
    assert told("rejected: pears; diet: vegan; allergy: nuts").bar(TART, MENU) == Bar("allergy", "nuts", "nuts")
    assert told("allergy: dairy").bar(BASS, MENU) == Bar("allergy", "dairy", None)
    assert told("diet: vegan").bar(PORK, MENU) == Bar("diet", "vegan", "meat")
    assert told("diet: vegan").bar(RISOTTO, MENU).topic == "vegan"
    assert told("rejected: seafood", "liked: mussels").bar(HAKE, MENU) == Bar("rejected", "seafood", "fish")
    assert told("diet: halal").bar(BASS, [BASS, dish("Kofta", "halal")]) == Bar("diet", "halal", None)


def test_stances_across_levels():
    tastes = told("liked: sea bass; liked: almonds; liked: pasta", "rejected: shellfish; allergy: nuts")
    stances = {
        "sea bass": "liked",
        "linguine": "liked",
        "hake": "possibly liked",
        "shrimp": "rejected",
        "almonds": "rejected",
        "pork": None,
    }
    assert {topic: tastes.stance(topic) for topic in stances} == stances
    assert tastes.possible(MENU) == ("mackerel",)


def test_a_narrower_later_or_further_liking_appeals_more():
    def strength(*messages):
        return told(*messages).appeal(BASS).strength

    assert strength("liked: hake") < strength("liked: seafood") < strength("liked: fish") < strength("liked: sea bass")
    assert strength("liked: fish", "liked: pork") < strength("liked: pork", "liked: fish")
    assert strength("liked: fish") < strength("liked: grilled", "liked: fish") <= 1
    inferred = told("liked: hake").appeal(BASS)
    assert (inferred.topic, inferred.possible) == ("hake", True)
    assert told("liked: hake").appeal(PORK) is None


@pytest.mark.parametrize(
    ("said", "appealing"),
    [("diet: pescatarian", SEAFOOD), ("liked: savoury food", EVERYTHING - {TART})],
)
def test_which_dishes_appeal(said, appealing):
    assert {one for one in MENU if told(said).appeal(one)} == appealing


def test_white_fish_is_not_oily():
    assert [told("liked: white fish").appeal(one).possible for one in (BASS, HAKE, MACKEREL)] == [False, False, True]


def test_forgetting_the_latest_restores_what_it_replaced():
    tastes = told("liked: sea bass", "rejected: seafood", "")
    assert tastes.latest == statements("rejected: seafood")
    assert tastes.forgetting_latest() == tastes.forgetting_latest().forgetting_latest()
    assert (tastes.forgetting_latest().liked, tastes.forgetting_latest().rejected) == (("sea bass",), ())
    assert not told("allergy: nuts").forgetting_latest()


def test_forgetting_leaves_no_trace():
    tastes = told("liked: hake; liked: nuts; allergy: nuts; diet: vegan", "rejected: pork")
    assert "hake" not in str(tastes.forgetting(["fish"]).as_json())
    assert tastes.forgetting(["nut"]).allergies == tastes.forgetting(["allergies"]).allergies == ()
    assert tastes.forgetting(["nuts"], sparing_allergies=True).allergies == ("nuts",)
    assert tastes.forgetting(["hake", "nuts", "vegan", "pork"]) == Tastes()


def test_forgetting_one_allergy_leaves_the_others():
    assert told("allergy: nuts; allergy: peanuts").forgetting(["nuts"]).allergies == ("peanuts",)


def test_likings_make_room_and_allergies_never_do():
    tastes = told("allergy: nuts; rejected: pork", *(f"liked: thing{number}" for number in range(60)))
    assert (len(tastes.statements), tastes.allergies, tastes.rejected) == (MOST_STATEMENTS, ("nuts",), ("pork",))
    flooded = told(*(f"allergy: thing{number}" for number in range(60)))
    assert len(flooded.statements) == MOST_STATEMENTS
    assert all(flooded.bar(one, MENU) for one in MENU)
