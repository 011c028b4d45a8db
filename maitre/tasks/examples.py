"""What the classifier learns a task from."""

from __future__ import annotations

from itertools import cycle, islice
from random import Random

from maitre.tasks.definition import Task

OPENINGS = ("hi, ", "ok, ", "oh and ", "actually, ", "sorry, ")
ENDINGS = {
    "party_size": (" for 4", " for two people", ", there are 6 of us", ", party of three"),
    "date": (" on Friday", " for tomorrow", " on the 12th", " this Saturday"),
    "time": (" at 7pm", " at half past eight", " around 19:30"),
    "name": (", name is Sam Cole", ", it's Priya"),
    "phone": (", 07700 900456", ", my number is 0113 496 0000"),
}
VARIANTS = 80
OF_A_TASK = {"of_a_task": True}  # an example's metadata


def examples_of(task: type[Task]) -> list[str]:
    """Some get values, since a party and a day would otherwise make any message a booking."""
    given, dice = [" ".join(example.split()) for example in task.examples], Random(task.name)

    def maybe(options: tuple[str, ...]) -> str:
        return dice.choice(options) if dice.random() < 0.4 else ""

    varied = [
        maybe(OPENINGS) + text.rstrip("?.! ") + "".join(maybe(ENDINGS[key]) for key in ENDINGS if key in task.asks)
        for text in islice(cycle(given), max(VARIANTS, len(given)))
    ]
    return list(dict.fromkeys([*given, *varied]))
