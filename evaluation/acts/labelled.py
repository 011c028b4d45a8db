"""Read JSON Lines in which each turn is labelled with its spans or its acts."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evaluation.acts.terms import HumanActs, Turn, act_name, slot_name
from evaluation.errors import InputError
from evaluation.readers.streams import decoded, head_of
from evaluation.readers.text import read_text
from evaluation.study.terms import ORIGINS, UNSTATED

MOST_MEGABYTES = 20
SHAPE = (
    'Write each line as in {"requested": ["date"], "acts": ["inform:date"]}, '
    'or with "spans": [{"slot": "date"}] in place of the acts.'
)
LABEL_KEY = re.compile(r'"(requested|spans|acts)"\s*:')
LOG_KEY = re.compile(r'"events?"\s*:')
LINE_END = re.compile(r"\r\n?|\n")
SPACE = re.compile(r"\s*")
NO_SLOT = ("", "none", "null", "nothing")


def is_labelled(path: Path) -> bool:
    try:
        head = decoded(head_of(path)) if path.is_file() else ""
    except OSError:
        return False
    return bool(LABEL_KEY.search(head)) and not LOG_KEY.search(head) and not head.startswith("SQLite")


def read_labelled(path: Path) -> HumanActs:
    rows = list(_rows(path))
    if not any("requested" in row for _, row in rows):
        raise InputError(f'{path}: no turn has "requested", the slots that the system had asked for. {SHAPE}')
    turns, several, origins = [], 0, Counter[str]()
    for place, row in rows:
        origins[origin := _origin(row, place)] += 1
        asked, acts = _asked(row, place), _acts(row, place)
        if origin not in ("human", UNSTATED):
            continue
        if len(asked) > 1:
            several += 1
        else:
            dialogue = row.get("dialogue_id")
            turns.append(Turn(place if dialogue in (None, "") else str(dialogue), next(iter(asked), None), acts))
    others = {origin: count for origin, count in origins.items() if origin not in ("human", UNSTATED)}
    if len(others) == len(origins):
        raise InputError(f"{path}: every turn is {' or '.join(others)}, so none is a person's. Give people's turns.")
    notes = [f"Left out: {count} turns of {origin} origin, which are not people's." for origin, count in others.items()]
    if several:
        notes.append(f"Left out: {several} of people's turns, which answer a question about several slots at once.")
    if not any("dialogue_id" in row for _, row in rows):
        notes.append('The file has no "dialogue_id", so the intervals take each of its turns to be another person\'s.')
    return HumanActs(path.name, UNSTATED if origins[UNSTATED] else "human", tuple(turns), tuple(notes))


def _rows(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Objects one after another, however they are spread over lines, or lists of them."""
    text = LINE_END.sub("\n", read_text(path, most_megabytes=MOST_MEGABYTES))
    decoder, position, counted, line = json.JSONDecoder(), 0, 0, 1
    while (position := SPACE.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, position), position
        try:
            found, position = decoder.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            wrong = getattr(error, "lineno", line) if text[position] == "[" else line
            raise InputError(f"{path}, line {wrong}: this is not JSON. {SHAPE}") from None
        for number, row in enumerate(found if isinstance(found, list) else [found], 1):
            place = f"{path}, line {line}" + f", item {number}" * isinstance(found, list)
            if not isinstance(row, dict):
                raise InputError(f"{place}: this is not a turn. {SHAPE}")
            yield place, row


def _origin(row: dict[str, Any], place: str) -> str:
    origin = str(row.get("origin") or "").strip().casefold()
    if origin and origin not in ORIGINS:
        raise InputError(f'{place}: "{origin}" is not an origin. Choose from {", ".join(ORIGINS)}.')
    return origin or UNSTATED


def _asked(row: dict[str, Any], place: str) -> set[str]:
    return {slot for slot in map(slot_name, _names(row, "requested", place)) if slot not in NO_SLOT}


def _acts(row: dict[str, Any], place: str) -> frozenset[str]:
    if "acts" not in row and "spans" not in row:
        raise InputError(f'{place}: there are no "acts" or "spans". A turn with none has an empty list. {SHAPE}')
    spans = row.get("spans") or []
    if not isinstance(spans, list) or not all(isinstance(s, dict) and isinstance(s.get("slot"), str) for s in spans):
        raise InputError(f'{place}: "spans" is not a list in which each has a "slot". {SHAPE}')
    acts = [*_names(row, "acts", place), *(f"inform:{span['slot']}" for span in spans)]
    return frozenset(act_name(act) for act in acts if act.strip())


def _names(row: dict[str, Any], key: str, place: str) -> list[str]:
    names = row.get(key) or []
    names = names.split(",") if isinstance(names, str) else names
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise InputError(f'{place}: "{key}" is not a list of names. {SHAPE}')
    return names
