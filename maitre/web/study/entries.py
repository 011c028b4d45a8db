"""What a participant hands in: the id in their link, the values that they ended up with, and their answers."""

from __future__ import annotations

import datetime as dt
import re
from collections.abc import Mapping, Sequence
from typing import Any

from evaluation.errors import InputError
from evaluation.questionnaires.instruments import Instrument
from evaluation.study.cards import LONGEST_VALUE, STATUSES
from evaluation.study.terms import DONE
from evaluation.text import UNSTORABLE
from maitre.web.shapes import LABEL

ID_PARAMETERS = ("participant", "prolific_pid", "workerid", "id")
CHOICES = {DONE: ("yes", "no"), "status": STATUSES}
SHAPES = {
    "party_size": "Write the number of people in digits.",
    "date": "Write the day as in 2027-03-12.",
    "time": "Write the time as in 19:30.",
    **{name: f"Choose {' or '.join(choices)}." for name, choices in CHOICES.items()},
}


def label_in(query: Mapping[str, str]) -> str | None:
    # A plus sign in a link arrives as a space.
    given = {name.lower(): value.strip().replace(" ", "+") for name, value in query.items()}
    label = next((given[name] for name in ID_PARAMETERS if name in given), None)
    if label is not None and not re.fullmatch(LABEL, label):
        raise InputError(
            "The id in your link is missing, or isn't one. Please open the link again from where you got it, or ask "
            "whoever sent it."
        )
    return label


def read_report(attributes: Sequence[str], given: Mapping[str, Any]) -> tuple[dict[str, str | None], dict[str, str]]:
    """The values, and for each that won't do, the mend. A blank says that they ended up with none."""
    values: dict[str, str | None] = {}
    mends = {}
    for attribute in attributes:
        text = " ".join(UNSTORABLE.sub("", str(given.get(attribute) or "")).split())
        try:
            values[attribute] = _value(attribute, text) if text or attribute == DONE else None
        except ValueError:
            mends[attribute] = SHAPES.get(attribute, f"Write up to {LONGEST_VALUE} characters.")
    return values, mends


def _value(attribute: str, text: str) -> str:
    if len(text) > LONGEST_VALUE or text not in CHOICES.get(attribute, [text]):
        raise ValueError
    if attribute == "party_size":
        return str(int(text))
    if attribute == "date":
        return dt.date.fromisoformat(text).isoformat()
    if attribute == "time":
        return f"{dt.datetime.strptime(text[:5].replace('.', ':'), '%H:%M'):%H:%M}"
    return text


def read_answers(instrument: Instrument, given: Mapping[str, Any]) -> list[float | None]:
    """None for an item that is blank or off the scale."""
    texts = (str(given.get(f"item{number}", "")).strip() for number in instrument.numbers)
    numbers = (int(text) if re.fullmatch("[0-9]{1,3}", text) else None for text in texts)
    return [number if instrument.allows(number) else None for number in numbers]
