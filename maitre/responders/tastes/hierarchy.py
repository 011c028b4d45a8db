"""What `foods.yml` says. A topic is known here by its key, which is the stems of its name."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

from maitre.language.words import EVERYDAY_WORDS
from maitre.responders.tastes.spelling import stems_of

SUBJECTS = frozenset(["food", "drink"])
SHORTEST_MENDED = 6


@dataclass(frozen=True)
class Hierarchy:
    """paths: from each topic up to its subject, as in sea bass, fish, seafood, food.

    broader: a topic, and all that it is a kind of or always holds.
    traces: those, and all that it often holds.
    """

    names: Mapping[str, str]
    spellings: Mapping[str, str]
    doubtful: frozenset[str]
    paths: Mapping[str, tuple[str, ...]]
    broader: Mapping[str, frozenset[str]]
    traces: Mapping[str, frozenset[str]]
    allergens: frozenset[str]
    forms: frozenset[str]
    not_slips: frozenset[str]

    def above(self, keys: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*(self.broader.get(key, (key,)) for key in keys))


@functools.cache
def hierarchy() -> Hierarchy:
    from ruamel.yaml import YAML

    file = YAML(typ="safe").load(files(__package__).joinpath("foods.yml").read_text("utf-8"))
    names, spellings = {subject: subject for subject in SUBJECTS}, {}
    doubtful: set[str] = set()
    parents: dict[str, list[str]] = {subject: [] for subject in SUBJECTS}
    for parent, children in (*file["subjects"].items(), *file["kinds"].items(), *file["in"].items()):
        for child in children.split(", "):
            written = child.split("/")
            key = stems_of(written[0])
            names.setdefault(key, written[0].rstrip("?"))
            parents.setdefault(key, []).append(stems_of(parent))
            spellings.update(dict.fromkeys(map(stems_of, written), key))
            doubtful.update(stems_of(spelling) for spelling in written if spelling.endswith("?"))
    holds = {key: list(above) for key, above in parents.items()}
    for allergen, foods in file["often in"].items():
        for key in _keys(foods):
            holds[key].append(stems_of(allergen))
    return Hierarchy(
        names=names,
        spellings=spellings,
        doubtful=frozenset(doubtful),
        paths={key: _path(key, parents) for key in names},
        broader={key: _reached(key, parents) for key in names},
        traces={key: _reached(key, holds) for key in names},
        allergens=_keys(file["allergens"]),
        forms=_keys(file["forms"]),
        not_slips=frozenset(map(stems_of, file["not slips"].split())),
    )


def mended(stem: str, known: Mapping[str, list[str]]) -> str:
    """The word that is one slip away, among those `by_initial`. The first letter is seldom the wrong one."""
    if len(stem) < SHORTEST_MENDED - 1 or stem in EVERYDAY_WORDS or stem in hierarchy().not_slips:
        return stem
    nearest = process.extractOne(stem, known.get(stem[0], ()), scorer=OSA.distance, score_cutoff=1)
    return nearest[0] if nearest else stem


def by_initial(words: Iterable[str]) -> dict[str, list[str]]:
    """Those long enough for a slip to be told from another word."""
    grouped: dict[str, list[str]] = {}
    for word in sorted(word for word in words if len(word) >= SHORTEST_MENDED):
        grouped.setdefault(word[0], []).append(word)
    return grouped


def _keys(listed: str) -> frozenset[str]:
    return frozenset(map(stems_of, listed.split(", ")))


def _path(key: str, parents: Mapping[str, list[str]]) -> tuple[str, ...]:
    return (key, *(_path(parents[key][0], parents) if parents[key] else ()))


def _reached(key: str, edges: Mapping[str, list[str]]) -> frozenset[str]:
    reached, waiting = {key}, [key]
    while waiting:
        fresh = set(edges[waiting.pop()]) - reached
        reached |= fresh
        waiting += fresh
    return frozenset(reached)
