"""Whether a reply states the values that matter, which overlap with a reference can't tell."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from evaluation.consistency.checks import Checks, Meanings, words
from evaluation.metrics.numerals import HOUR, in_figures
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import Missing, Scores, Value
from evaluation.metrics.words import mended

NO_VALUES = Missing("the row has no slots, and no reference with a number, time or day")
DAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday tomorrow".split())  # noqa: SIM905
BARE_HOUR = re.compile(rf"\bat ({HOUR})\b(?![:.,]\d|\w| ?[ap]\.?m\b| o'clock)", re.IGNORECASE)
PRONOUN_ONE = re.compile(r"\b(no|this|that|which|the|each|every|any|good|another) one\b|\bone of\b", re.IGNORECASE)


def slots_kept(rows: Sequence[Row], run: Run) -> Scores:
    lost, counts, signature = run.once("slots", lambda: _checked(rows, run))
    values: list[Value] = [kept / wanted if wanted else NO_VALUES for kept, wanted in counts.tolist()]
    return Scores(values, signature, remarks=_remarks(lost), by_reference=_by_reference(rows))


def slots_lost(rows: Sequence[Row], run: Run) -> Scores:
    lost, counts, signature = run.once("slots", lambda: _checked(rows, run))
    values: list[Value] = [wanted - kept if wanted else NO_VALUES for kept, wanted in counts.tolist()]
    return Scores(values, signature, remarks=_remarks(lost), by_reference=_by_reference(rows))


def _by_reference(rows: Sequence[Row]) -> bool:
    return any(row.references and not row.slots for row in rows)


def _remarks(lost: list[list[str]]) -> dict[int, str]:
    return {place: f"lost {', '.join(names)}" for place, names in enumerate(lost) if names}


def _checked(rows: Sequence[Row], run: Run) -> tuple[list[list[str]], np.ndarray, str]:
    """What each row lost, and how many values it kept of how many."""
    found = [_of_slots(row) if row.slots else _of_references(row) for row in run.over(rows, "slots")]
    counts = np.array([(wanted - len(lost), wanted) for lost, wanted in found], float).reshape(-1, 2)
    sources = {"given" if row.slots else "from-references" for row in rows if row.slots or row.references}
    return [lost for lost, _ in found], counts, f"values:{'+'.join(sorted(sources)) or 'none'}|spelling:english"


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
