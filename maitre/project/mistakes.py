"""Every mistake in a restaurant file, where its reader stops at the first."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from dataclasses import replace

from ruamel.yaml import MappingNode, Node, SequenceNode

from evaluation.errors import InputError
from evaluation.readers.yaml_values import Value
from maitre.restaurant.file import OPTIONAL, REQUIRED, restaurant_from

Pair = tuple[Node, Node]
NEEDS = {"walk_ins": "tables", "joins": "tables", "special_hours": "closed", "timezone": "phone_region"}
BY_ENTRY = ("seatings", "closed", "special_hours", "faq", "menu", "places", "websites")
MOST = 20


def mistakes_in(document: Value, sample: Value) -> list[str]:
    """Each key, and each entry of a long one, is read by itself among the `sample`'s sound ones."""
    if not (first := _mistake(document)):
        return []
    if not document.is_mapping:
        return [first]
    sound = {name: pair for name, pair in _by_name(sample).items() if name in REQUIRED}
    given, found = _by_name(document), [first]
    unknown = [name for name in given if name not in (*REQUIRED, *OPTIONAL)]
    misspelt = {meant: name for name in unknown for meant in difflib.get_close_matches(name, REQUIRED, 1, 0.8)}
    for name in REQUIRED:
        if name not in given:
            slip = {misspelt[name]: given[misspelt[name]]} if name in misspelt else {}
            found.append(_among(document, {key: pair for key, pair in sound.items() if key != name} | slip))
            given.pop(misspelt.get(name, ""), None)
    for name, (key, node) in given.items():
        beside = {NEEDS[name]: given[NEEDS[name]]} if NEEDS.get(name) in given else {}
        for part in _parts(name, node):
            found.append(_among(document, sound | beside | {name: (key, part)}))
            if len(set(found)) > MOST:
                break
    return sorted(dict.fromkeys(filter(None, found)), key=line_of)[:MOST]


def line_of(message: str) -> int:
    return int(line[1]) if (line := re.search(r", line (\d+)", message)) else 0


def _by_name(document: Value) -> dict[str, Pair]:
    return {str(key.value).strip().lower(): (key, node) for key, node in document.node.value}


def _parts(name: str, node: Node) -> Iterator[Node]:
    yield node
    if name in BY_ENTRY and isinstance(node, MappingNode | SequenceNode):
        for entry in node.value:
            # A day of rest is no mistake, but a week of that alone would be.
            if not (name == "seatings" and isinstance(entry, tuple) and _is_a_day_of_rest(entry[1])):
                yield type(node)(node.tag, [entry], node.start_mark, node.end_mark)


def _is_a_day_of_rest(node: Node) -> bool:
    return not node.value or bool(re.search(r"\b(?:closed|null)\b|^~$", str(node.value), re.IGNORECASE))


def _among(document: Value, pairs: dict[str, Pair]) -> str:
    whole = document.node
    return _mistake(replace(document, node=MappingNode(whole.tag, list(pairs.values()), whole.start_mark)))


def _mistake(document: Value) -> str:
    try:
        restaurant_from(document)
    except InputError as error:
        return str(error)
    return ""
