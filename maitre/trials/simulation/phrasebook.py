"""The guests' words, from `phrasebook.yml`."""

from __future__ import annotations

import functools
import hashlib
from dataclasses import dataclass
from importlib.resources import files

from ruamel.yaml import YAML


@dataclass(frozen=True)
class Phrasebook:
    """acts: for each, its phrasings under "plain" and under the manners that have their own.

    notes: for each word that a note must hold, ways to say it. questions: ways to ask, by a pattern for the topic.
    """

    acts: dict[str, dict[str, list[str]]]
    notes: dict[str, list[str]]
    questions: dict[str, list[str]]
    given_names: list[str]
    family_names: list[str]
    fingerprint: str


@functools.cache
def phrasebook() -> Phrasebook:
    text = files("maitre.trials.simulation").joinpath("phrasebook.yml").read_text("utf-8")
    return Phrasebook(**YAML(typ="safe").load(text), fingerprint=hashlib.sha256(text.encode()).hexdigest()[:12])
