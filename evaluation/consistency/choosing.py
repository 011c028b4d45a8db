"""Which scenarios a run uses: the shipped ones, files of them, a file of references, or both kinds of file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from evaluation.consistency.references_file import read_references
from evaluation.consistency.scenario_file import SHIPPED, read_scenarios
from evaluation.consistency.scenarios import ScenarioSet
from evaluation.errors import InputError
from evaluation.report.wording import listed


def choose_sets(scenario_files: Sequence[Path], references_file: Path | None = None) -> list[ScenarioSet]:
    sets = _read_all(scenario_files or SHIPPED)
    if references_file is None:
        return sets
    given = read_references(references_file)
    references = {prompt.id: prompt.references for prompt in given.prompts}
    ours = {prompt.id: prompt.references for one in sets for prompt in one.prompts}
    if not scenario_files:
        # Those saved from a run of the shipped scenarios get their checks back.
        return sets if references == ours else [given]
    if unknown := [name for name in references if name not in ours]:
        raise InputError(
            f"{references_file}: no scenario file has the turns {listed(unknown)}. Add them, or remove these keys."
        )
    return [
        replace(one, prompts=tuple(replace(p, references=references.get(p.id, p.references)) for p in one.prompts))
        for one in sets
    ]


def _read_all(paths: Sequence[Path]) -> list[ScenarioSet]:
    sets: list[ScenarioSet] = []
    for given in paths:
        path = next((s for s in SHIPPED if str(given) == s.stem and not given.is_file()), given)
        if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".json"):
            option = "--references" if path.suffix.lower() == ".json" else "--replies"
            raise InputError(f"{path}: a file of scenarios is YAML. Write {option} before this one.")
        new = read_scenarios(path)
        for old in sets:
            if old.name == new.name:
                raise InputError(f'{path}: an earlier file\'s set is also called "{new.name}". Give it another `name`.')
            if twice := [name for name in new.scenarios if name in old.scenarios]:
                raise InputError(f'{path}, "scenarios.{twice[0]}": the set "{old.name}" has this name too. Rename one.')
        sets.append(new)
    return sets
