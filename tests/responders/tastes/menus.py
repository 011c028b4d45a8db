"""A menu for the tests of tastes, and a short way to write statements."""

from decimal import Decimal

from maitre.responders.tastes.memory import Tastes
from maitre.responders.tastes.statements import Statement
from maitre.restaurant.description import Dish


def dish(name, *tags, course="main"):
    return Dish(name, course, Decimal(10), tags)


def statements(written):
    """From "liked: fish; allergy: nuts*", where * marks a companion's."""
    pairs = (one.split(": ") for one in written.split("; ") if one)
    return tuple(Statement(topic.rstrip("*"), stance, topic.endswith("*")) for stance, topic in pairs)


def told(*messages):
    tastes = Tastes()
    for message in messages:
        tastes = tastes.after(statements(message))
    return tastes


BASS = dish("Grilled sea bass", "fish", "gluten-free")
HAKE = dish("Hake with cider and mussels", "fish", "shellfish", "gluten-free")
MACKEREL = dish("Smoked mackerel on rye", "fish", course="starter")
LINGUINE = dish("Chilli prawn linguine", "shellfish", "spicy", "pasta")
PORK = dish("Pork belly with quince", "meat", "pork", "gluten-free")
RISOTTO = dish("Wild mushroom risotto", "vegetarian", "gluten-free")
AUBERGINE = dish("Harissa aubergine", "vegan", "gluten-free", "spicy")
TART = dish("Pear and almond tart", "vegetarian", "nuts", course="dessert")
MENU = (BASS, HAKE, MACKEREL, LINGUINE, PORK, RISOTTO, AUBERGINE, TART)
