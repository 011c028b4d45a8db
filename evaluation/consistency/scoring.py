"""Judge and measure each reply."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean

import pandas as pd

from evaluation.consistency.bleu import ORDERS, bleu
from evaluation.consistency.scenarios import Prompt, ScenarioSet
from evaluation.consistency.systems import Said, System
from evaluation.progress import Progress


def score_replies(scenarios: ScenarioSet, systems: Sequence[System]) -> pd.DataFrame:
    """A row for each reply to the set's prompts, in the order of systems, scenarios, trials and turns.

    `verdict` is 1, 0, or NaN where nothing can judge the reply. BLEU is NaN where there is no reference.
    """
    prompts = {prompt.id: prompt for prompt in scenarios.prompts}
    places = {name: place for place, name in enumerate(scenarios.scenarios)}
    scored, rows = cache(bleu), []

    def order(said: Said) -> tuple[int, int, int]:
        return places[prompts[said.prompt].scenario], said.trial, prompts[said.prompt].turn

    pairs = [(s, said) for s in systems for said in sorted((r for r in s.replies if r.prompt in prompts), key=order)]
    with Progress() as progress:
        for system, said in progress.over(pairs, "Scoring", lambda done: done / len(pairs)):
            prompt = prompts[said.prompt]
            verdict, judged_by, why = _judge(prompt, said)
            rows.append(
                {"set": scenarios.name, "system": system.name, "id": prompt.id, "scenario": prompt.scenario}
                | {"trial": said.trial, "turn": prompt.turn, "follows_up": prompt.follows_up}
                | {"prompt": prompt.wording(said.trial), "reply": said.text}
                | {"verdict": verdict, "judged_by": judged_by, "why": why}
                | (scored(said.text, prompt.references) if prompt.references else dict.fromkeys(ORDERS, math.nan))
                | {"characters": len(said.text)}
                | {"reference_characters": fmean(map(len, prompt.references)) if prompt.references else math.nan}
            )
    return pd.DataFrame(rows)


def _judge(prompt: Prompt, said: Said) -> tuple[float, str, str]:
    if said.verdict is not None:
        return float(said.verdict), "file", "" if said.verdict else "marked wrong in the file"
    if not prompt.checks:
        return math.nan, "", said.failure
    faults = prompt.checks.faults(said.text) if said.text else [said.failure or "the reply is empty"]
    return float(not faults), "checks", "; ".join(faults)
