"""The sample restaurant on a Wednesday, and a guest's message to it."""

from datetime import date
from pathlib import Path

from ruamel.yaml import YAML

from maitre.responders.candidate import Said, Situation
from maitre.responders.tastes.memory import Tastes
from maitre.responders.tastes.statements import Statement
from maitre.restaurant.file import read_restaurant

QUINCE = read_restaurant(Path(__file__).with_name("quince.yml"))
RESPONSES = YAML(typ="safe").load((Path(__file__).parents[3] / "domain.yml").read_text("utf-8"))["responses"]
TODAY = date(2027, 6, 2)


def situation(text="hello", *, restaurant=QUINCE, earlier=(), **more):
    return Situation(restaurant, text, TODAY, earlier=[Said(*said) for said in earlier], **more)


def tastes(**topics):
    """As tastes(liked=["fish"], allergy=["nuts"])."""
    return Tastes().after(Statement(topic, stance) for stance, named in topics.items() for topic in named)
