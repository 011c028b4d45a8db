"""What the classifier learns a task from."""

from __future__ import annotations

from itertools import cycle, islice

from maitre.tasks.definition import Task

ENDINGS = {
    "party_size": (" for 4", "", " for two people", ", there are 6 of us", ""),
    "date": (" on Friday", " for tomorrow", "", " on the 12th"),
    "time": ("", " at 7pm", " at half past eight"),
}
ENOUGH = 60


def examples_of(task: type[Task]) -> list[str]:
    """With values added too, since a party, a day and a time would otherwise make any message a booking."""
    given = [" ".join(example.split()) for example in task.examples]
    endings = zip(*(cycle(ENDINGS[key]) for key in ENDINGS if key in task.asks), strict=False)
    longer = (text.rstrip("?.! ") + "".join(parts) for text, parts in zip(cycle(given), endings, strict=False))
    return list(dict.fromkeys([*given, *islice(longer, max(ENOUGH, len(given)))]))
