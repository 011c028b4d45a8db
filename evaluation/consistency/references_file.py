"""Read Kren's file of references: `{"<stem>_<turn>": [reference, ...]}`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from evaluation.consistency.scenario_file import MOST_ITEMS, MOST_PROMPTS
from evaluation.consistency.scenarios import Prompt, ScenarioSet, split_id
from evaluation.errors import InputError
from evaluation.readers.table import quoted
from evaluation.readers.text import read_text

MOST_MEGABYTES = 20
SHAPE = '{"weather_1": ["It is sunny.", "Sunny today."]}'


class _Pairs(list[tuple[str, Any]]):
    """A JSON object, with any key that it has twice."""


def read_references(path: Path) -> ScenarioSet:
    """A scenario's first turn is its opener, and the others count as follow-ups."""
    scenarios: dict[str, dict[int, tuple[str, ...]]] = {}
    for key, value in _pairs(path):
        place = f"{path}, key {quoted(key)}"
        if (parts := split_id(key)) is None:
            raise InputError(f"{place}: this is not a scenario's name and a turn's number. Write it as in weather_1.")
        references = [value] if isinstance(value, str) else value
        if not isinstance(references, list) or not all(isinstance(text, str) for text in references):
            raise InputError(f"{place}: this should be a list of texts, as in {SHAPE}.")
        if not 0 < len(kept := tuple(text.strip() for text in references if text.strip())) <= MOST_ITEMS:
            raise InputError(f"{place}: this has {len(kept)} references. Give it 1 to {MOST_ITEMS}.")
        if parts[1] in (turns := scenarios.setdefault(parts[0], {})):
            raise InputError(f"{place}: this is given twice. Join the two lists.")
        turns[parts[1]] = kept
    prompts = (
        Prompt(scenario, turn, turn > 1 or place > 0, turns[turn])
        for scenario, turns in scenarios.items()
        for place, turn in enumerate(sorted(turns))
    )
    return ScenarioSet(path.stem, tuple(prompts))


def _pairs(path: Path) -> _Pairs:
    text = read_text(path, most_megabytes=MOST_MEGABYTES)
    try:
        pairs = json.loads(text, object_pairs_hook=_Pairs, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: this is not JSON ({error.msg}). Write as in {SHAPE}.") from None
    except (RecursionError, ValueError):
        pairs = None
    if not isinstance(pairs, _Pairs) or not pairs:
        raise InputError(f"{path}, top level: this should give each prompt its references, as in {SHAPE}.")
    if len(pairs) > MOST_PROMPTS:
        raise InputError(f"{path}: the file is over the limit of {MOST_PROMPTS:,} prompts. Split it.")
    return pairs
