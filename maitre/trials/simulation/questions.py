"""What a guest may ask about the restaurant, and whether a reply answers it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from maitre.restaurant.description import Restaurant
from maitre.trials.simulation.phrasebook import phrasebook
from maitre.trials.simulation.spelling import DAYS


@dataclass(frozen=True)
class Question:
    """A right answer matches every one of the `signs`."""

    topic: str
    phrasings: tuple[str, ...]
    signs: tuple[str, ...]

    def is_answered_by(self, text: str) -> bool:
        return all(re.search(sign, text) for sign in self.signs)


def questions_about(restaurant: Restaurant) -> list[Question]:
    book = phrasebook()
    questions = [
        Question("hours", tuple(book.acts["ask:hours"]["plain"]), (DAYS[0], DAYS[-1], r"\d [ap]m")),
        Question("address", tuple(book.acts["ask:address"]["plain"]), (re.escape(restaurant.address),)),
    ]
    for entry in restaurant.faq:
        ours = [asked for topic, asked in book.questions.items() if re.search(topic, entry.topic, re.IGNORECASE)]
        phrasings = tuple(ours[0]) if ours else entry.questions or (f"What about {entry.topic}?",)
        questions.append(Question(entry.topic, phrasings, (re.escape(entry.answer),)))
    for dish in restaurant.menu[:3]:
        phrasings = tuple(asked.format(value=dish.name.lower()) for asked in book.acts["ask:price"]["plain"])
        price = ",?".join(str(int(dish.price))) + (rf"\.{dish.price * 100 % 100:02.0f}" if dish.price % 1 else "")
        questions.append(Question(dish.name, phrasings, (rf"{re.escape(dish.name)}\D*{price}(?!\.?\d)",)))
    return questions


def judge(question: Question, text: str, restaurant: Restaurant) -> Literal["right", "wrong", "none"]:
    """An answer to some other question is wrong. Owning up to not knowing is none."""
    if question.is_answered_by(text):
        return "right"
    misprices = any(dish.name == question.topic and dish.name in text for dish in restaurant.menu)
    return "wrong" if misprices or any(other.is_answered_by(text) for other in questions_about(restaurant)) else "none"
