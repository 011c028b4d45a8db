"""The figures of each system in each set of scenarios. Sets are never pooled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from evaluation.consistency.comparing import Comparison, compare_systems
from evaluation.consistency.measures import Measures, Rate, dialogues, measure, rate
from evaluation.consistency.scenarios import ScenarioSet
from evaluation.consistency.scoring import score_replies
from evaluation.consistency.systems import MOST_CHARACTERS, System, check_names
from evaluation.errors import InputError
from evaluation.report.wording import listed


@dataclass(frozen=True)
class SystemResult:
    """All but `prompts` are over the prompts that the systems share.

    follow_ups_on_track: those in which every earlier turn was right, so that there was a context to keep.
    """

    dialogue_success: Rate
    openers: Rate
    follow_ups: Rate
    follow_ups_on_track: Rate
    overall: Measures
    turns: dict[int, Measures]
    prompts: dict[str, Measures]


@dataclass(frozen=True, eq=False)
class SetResult:
    """`systems` are those with a reply to any of the set's prompts. `shared` are the prompts that all of them have."""

    scenarios: ScenarioSet
    replies: pd.DataFrame
    shared: list[str]
    systems: dict[str, SystemResult]
    comparisons: list[Comparison]


@dataclass(frozen=True)
class Results:
    sets: list[SetResult]
    systems: list[System]
    warnings: list[str]


def work_out(sets: Sequence[ScenarioSet], systems: Sequence[System]) -> Results:
    check_names([system.name for system in systems])
    if all(system.down for system in systems):
        raise InputError(" ".join(system.down for system in systems))
    check_prompts(sets, systems)
    known = {prompt.id for one in sets for prompt in one.prompts}
    results = [_of_set(one, replies) for one in sets if len(replies := score_replies(one, systems))]
    warnings = [
        *(warning for one in sets for warning in one.warnings),
        *(warning for system in systems for warning in (*system.warnings, *_of_system(system, known))),
        *(warning for result in results for warning in _gaps(result, systems)),
    ]
    return Results(results, list(systems), list(dict.fromkeys(warnings)))


def check_prompts(sets: Sequence[ScenarioSet], systems: Sequence[System]) -> None:
    known = [prompt.id for one in sets for prompt in one.prompts]
    for system in systems:
        if system.replies and {said.prompt for said in system.replies}.isdisjoint(known):
            raise InputError(
                f"{system.source}: its ids, such as {system.replies[0].prompt}, are not those of the scenarios, such "
                f"as {known[0]}. Name the scenario file that it answers, or its references with --references FILE."
            )


def _of_set(scenarios: ScenarioSet, replies: pd.DataFrame) -> SetResult:
    answering = replies.groupby("id")["system"].nunique()
    everyone = replies["system"].nunique()
    shared = [prompt.id for prompt in scenarios.prompts if answering.get(prompt.id) == everyone]
    replies = replies.assign(shared=replies["id"].isin(shared))
    common = replies[replies["shared"]]
    trials = dialogues(common, {name: len(prompts) for name, prompts in scenarios.scenarios.items()})
    systems = {
        name: _of_one(scenarios, own, trials[trials["system"] == name])
        for name, own in replies.groupby("system", sort=False)
    }
    compared = [("dialogue_success", trials, "verdict"), ("bleu_025", common, "bleu_025")]
    return SetResult(scenarios, replies, shared, systems, [c for what in compared for c in compare_systems(*what)])


def _of_one(scenarios: ScenarioSet, replies: pd.DataFrame, trials: pd.DataFrame) -> SystemResult:
    places = {prompt.id: place for prompts in scenarios.scenarios.values() for place, prompt in enumerate(prompts)}
    right = (replies["verdict"] == 1).astype(int)
    on_track = right.groupby([replies["scenario"], replies["trial"]]).cumsum() - right == replies["id"].map(places)
    shared, follows_up = replies["shared"], replies["follows_up"]
    prompts = dict(list(replies.groupby("id")))
    return SystemResult(
        rate(trials),
        rate(replies[shared & ~follows_up]),
        rate(replies[shared & follows_up]),
        rate(replies[shared & follows_up & on_track]),
        measure(replies[shared]),
        {int(turn): measure(rows) for turn, rows in replies[shared].groupby("turn")},
        {name: measure(prompts[name]) for name in places if name in prompts},
    )


def _of_system(system: System, known: set[str]) -> Iterator[str]:
    if unknown := list(dict.fromkeys(said.prompt for said in system.replies if said.prompt not in known)):
        yield f"{system.name}'s replies to {listed(unknown)} are left out, since no scenario or reference has that id."
    if empty := sum(not said.text for said in system.replies):
        yield (
            f"{system.name} has no text for {empty} of its {len(system.replies)} turns. Such a turn fails its checks, "
            "and has a BLEU and a length of 0."
        )
    if cut := sum(len(said.text) >= MOST_CHARACTERS - 1 for said in system.replies):
        yield f"Only the first {MOST_CHARACTERS:,} characters are kept of {cut} of {system.name}'s replies."


def _gaps(result: SetResult, systems: Sequence[System]) -> Iterator[str]:
    name, prompts = result.scenarios.name, [prompt.id for prompt in result.scenarios.prompts]
    for system in systems:
        if system.name not in result.systems:
            yield from [f"{system.name} has no replies in the set “{name}”."] * (not system.down)
            continue
        own, figures = result.replies[result.replies["system"] == system.name], result.systems[system.name]
        if lacking := [prompt for prompt in prompts if prompt not in figures.prompts]:
            yield (
                f"{system.name} has no reply to {listed(lacking)}. The figures for “{name}” are over the "
                f"{len(result.shared)} of its {len(prompts)} prompts that every system answered."
            )
        trials = len(own[own["shared"]].drop_duplicates(["scenario", "trial"]))
        if figures.overall.reply_success.n and (partial := trials - figures.dialogue_success.n):
            yield (
                f"Dialogue success in “{name}” leaves out {partial} of {system.name}'s {trials} dialogues, in which "
                "some turn has no reply to compare, or neither a check nor a verdict."
            )
    if len(set(result.replies["judged_by"]) - {""}) > 1:
        yield f"In “{name}”, some verdicts come from a file and others from checks. The two may not be equally strict."
