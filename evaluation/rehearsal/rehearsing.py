"""Rate the played dialogues, analyse them as a real study's, and set what was found beside what was planted."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from evaluation.corpus import Corpus
from evaluation.errors import NotEnoughData
from evaluation.estimates import Estimate
from evaluation.paradise import regression
from evaluation.paradise.cautions import FEWEST_CLUSTERS, NEARLY_ALL
from evaluation.paradise.factors import ROWS_A_FACTOR, USUAL_FACTORS, factor_table
from evaluation.paradise.fit import Settings
from evaluation.paradise.model import ParadiseModel
from evaluation.rehearsal.dialogues import Played, judged
from evaluation.rehearsal.plan import SUCCESS, Plan
from evaluation.rehearsal.power import PREDICTS, Need, needs
from evaluation.rehearsal.raters import Raters
from evaluation.report.findings import Findings, findings_from_logs

SLIGHT = 0.05
USUAL = tuple(SUCCESS if factor == "success" else factor for factor in USUAL_FACTORS)


@dataclass(frozen=True)
class Weight:
    """stated: by the analyst, 0 for a usual factor that they gave none. planted: the same on the report's scale.

    alike: the dialogues that share the factor's commonest value.
    doubt: "constant", "redundant" (fixed by other factors), "rare" (it hardly varies) or None. The first two aren't
        fitted, and have nothing `planted` or `recovered`.
    """

    factor: str
    stated: float
    alike: int
    doubt: str | None
    planted: float | None = None
    recovered: Estimate | None = None
    need: Need | None = None

    @property
    def is_covered(self) -> bool:
        found = self.recovered
        return bool(found and self.planted is not None and (found.low or 0) <= self.planted <= (found.high or 0))

    @property
    def is_significant(self) -> bool:
        return bool(self.recovered and not (self.recovered.low or 0) <= 0 <= (self.recovered.high or 0))

    @property
    def is_found(self) -> bool:
        return bool(self.recovered and self.is_significant and (self.recovered.value or 0) * self.stated > 0)

    @property
    def is_false_alarm(self) -> bool:
        """A factor that was given no weight can still have one, where it fixes another that was."""
        return self.is_significant and not self.stated and abs(self.planted or 0) < SLIGHT


@dataclass(frozen=True, eq=False)
class Rehearsal:
    """floor: the participants below which the report warns of too little data."""

    plan: Plan
    findings: Findings
    model: ParadiseModel
    weights: tuple[Weight, ...]
    planted_r2: float
    to_predict: Need
    floor: int

    @property
    def participants(self) -> int | None:
        """Enough for every need. None where one is out of reach, or no weight could be planted."""
        sizes = [weight.need.participants for weight in self.weights if weight.need]
        known = [size for size in (*sizes, self.to_predict.participants) if size]
        return max(*known, self.floor) if sizes and len(known) > len(sizes) else None


def rehearse(log: Corpus, played: Sequence[Played], plan: Plan) -> Rehearsal:
    """Every factor stays in the fit, since selection would change what the other weights estimate."""
    corpus = judged(log, played)
    ids = [chat.dialogue_id for chat in sorted(played, key=lambda chat: chat.guest)]
    candidates = sorted(dict.fromkeys([*plan.weights, *USUAL]), key=lambda factor: not plan.weights.get(factor))
    table = factor_table(corpus).reindex(index=ids, columns=candidates).fillna(0)
    varying = [factor for factor in table if regression.varies(table[factor].to_numpy())]
    if not (fitted := [varying[i] for i in regression.usable_columns(table[varying].to_numpy())]):
        raise NotEnoughData("No factor varies among the dialogues. Raise --guests or --mishear.")

    def z_scores(factors: list[str]) -> np.ndarray:
        return regression.standardise(table[factors].to_numpy()).reshape(plan.guests, plan.dialogues, -1)

    z, stated = z_scores(fitted), {factor: plan.weights.get(factor, 0.0) for factor in candidates}
    raters = Raters.planted(z_scores(varying), np.array([stated[f] for f in varying]), plan.noise, plan.instrument)
    for_ratings, for_power = map(np.random.default_rng, np.random.SeedSequence(plan.seed).spawn(2))
    scores = raters.rate(np.arange(plan.guests), for_ratings).ravel()
    answers = pd.DataFrame({"dialogue_id": ids, "instrument": plan.satisfaction, "score": scores})
    settings = Settings(fitted, select=False, ridge=False)
    # The guests' names and numbers are fiction, so there is nothing to mask.
    findings = findings_from_logs(replace(corpus, answers=answers), "", settings, show_personal=True)
    if (model := findings.model) is None:
        raise NotEnoughData(f"{findings.skipped} Raise --guests, --mishear or --noise.")

    truth, planted_r2 = raters.truth(z)
    planted, recovered = dict(zip(fitted, truth.tolist(), strict=True)), model.weights.set_index("factor")
    signs = {factor: (i, float(np.sign(stated[factor]))) for i, factor in enumerate(fitted) if stated[factor]}
    needed = needs(z, raters, signs, for_power)

    def weight(factor: str) -> Weight:
        alike = int(table[factor].value_counts().iloc[0])
        if factor not in fitted:
            return Weight(factor, stated[factor], alike, "redundant" if factor in varying else "constant")
        found = Estimate(model.n, *recovered.loc[factor, ["weight", "low", "high"]])
        doubt = "rare" if alike >= NEARLY_ALL * plan.size else None
        return Weight(factor, stated[factor], alike, doubt, planted[factor], found, needed.get(factor))

    floor = max(-(-ROWS_A_FACTOR * len(fitted) // plan.dialogues), FEWEST_CLUSTERS * (plan.dialogues > 1))
    return Rehearsal(plan, findings, model, tuple(map(weight, candidates)), planted_r2, needed[PREDICTS], floor)
