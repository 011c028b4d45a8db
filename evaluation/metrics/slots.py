"""Whether a reply states the values that matter, which overlap with a reference can't tell."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from evaluation.consistency.checks import Checks, Meanings, words
from evaluation.live.words import word_set
from evaluation.metrics.numerals import HOUR, in_figures
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import Missing, Scores
from evaluation.metrics.words import mended

NO_VALUES = Missing("the row has no slots, and no reference with a number, time or day")
DAYS = word_set("monday tuesday wednesday thursday friday saturday sunday tomorrow")
BARE_HOUR = re.compile(rf"\bat ({HOUR})\b(?![:.,]\d|\w| ?[ap]\.?m\b| o'clock)", re.IGNORECASE)
PRONOUN_ONE = re.compile(r"\b(no|this|that|which|the|each|every|any|good|another) one\b|\bone of\b", re.IGNORECASE)


def slots_kept(rows: Sequence[Row], run: Run) -> Scores:
    return _scores(rows, run, lambda lost, wanted: (wanted - lost) / wanted)


def slots_lost(rows: Sequence[Row], run: Run) -> Scores:
    return _scores(rows, run, lambda lost, _: float(lost))


def _scores(rows: Sequence[Row], run: Run, value: Callable[[int, int], float]) -> Scores:
    """`value` takes how many values a row lost, of how many."""
    found = run.once(
        "slots", lambda: [(_of_slots if row.slots else _of_references)(row) for row in run.over(rows, "slots")]
    )
    sources = {"given" if row.slots else "from-references" for row in rows if row.slots or row.references}
    return Scores(
        [value(len(lost), wanted) if wanted else NO_VALUES for lost, wanted in found],
        f"values:{'+'.join(sorted(sources)) or 'none'}|spelling:english",
        remarks={place: f"lost {', '.join(lost)}" for place, (lost, _) in enumerate(found) if lost},
        by_reference="from-references" in sources,
    )


def _plain(text: str) -> str:
    """In "at seven" the number is a time, which neither keeps a party of 7 nor loses 7 pm."""
    return BARE_HOUR.sub(r"at \1 o'clock", PRONOUN_ONE.sub(r"\1", in_figures(mended(text))))


def _of_slots(row: Row) -> tuple[list[str], int]:
    reply, lost = _plain(row.response), []
    for name, spellings in row.slots.items():
        # An hour that is given bare may be said either way.
        said = f"{reply} {in_figures(row.response)}" if "time" in name or "hour" in name else reply
        if Checks(holds=(tuple(filter(words, map(in_figures, spellings))),)).faults(said):
            lost.append(f"{name} {spellings[0]}")
    return lost, len(row.slots)


def _of_references(row: Row) -> tuple[list[str], int]:
    """By the reference that is best kept, of those that state a value."""
    said = words(_plain(row.response))
    found = [(_lost(values, said), len(values)) for text in row.references if (values := _values_in(text))]
    return min(found, key=lambda checked: len(checked[0]) / checked[1], default=([], 0))


def _values_in(text: str) -> list[Meanings]:
    """Of a date, the month alone is not enough."""
    stated = (
        frozenset(meaning for meaning in word if meaning[0].isdigit() or meaning in DAYS)
        for word in words(_plain(text))
    )
    return list(dict.fromkeys(filter(None, stated)))


def _lost(values: list[Meanings], said: list[Meanings]) -> list[str]:
    return [" or ".join(sorted(value)) for value in values if all(value.isdisjoint(word) for word in said)]
