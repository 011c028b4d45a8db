"""A guideline from the preference memory (Shen et al. 2023): stay on a liked topic, or move to a possibly liked one."""

from __future__ import annotations

import re
from collections.abc import Sequence

from maitre.responders.generation.wording import ALLERGY, AVOID, BARRED, DIET, MOVE, STAY
from maitre.responders.tastes.memory import Tastes
from maitre.restaurant.description import Dish

MOST_TOPICS, MOST_ALLERGIES, LONGEST_TOPIC = 5, 14, 40
WORD = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*")


def guideline(tastes: Tastes, menu: Sequence[Dish]) -> str:
    """Empty when nothing is known."""
    parts = (
        (STAY, tastes.liked[-MOST_TOPICS:]),
        (MOVE, list(tastes.possible(menu))[:MOST_TOPICS]),
        (AVOID, tastes.rejected[-MOST_TOPICS:]),
        (DIET, tastes.diets[-MOST_TOPICS:]),
        (ALLERGY, tastes.allergies[-MOST_ALLERGIES:]),
        (BARRED, [dish.name for dish in menu if tastes.bar(dish, menu)][:MOST_ALLERGIES]),
    )
    return " ".join(sentence.format(", ".join(map(_quoted, topics))) for sentence, topics in parts if topics)


def _quoted(topic: str) -> str:
    """Words alone, so that nothing in it can close the quotes."""
    return '"' + " ".join(WORD.findall(topic[:LONGEST_TOPIC])) + '"'
