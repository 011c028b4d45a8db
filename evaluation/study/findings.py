"""All that a report says of a study."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.estimates import Estimate, estimate_share
from evaluation.paradise.comparison import CRASH_RATE, RATED, Comparison, compare_groups, mean_of
from evaluation.paradise.ratings import instrument_title, scores
from evaluation.report.crashes import crashed
from evaluation.report.wording import number, p_value, with_interval
from evaluation.study.plan import Plan
from evaluation.study.record import StudyRecord
from evaluation.study.verdict import Verdict, judge, places_of

AMENDED = " The planned sample was changed after people had joined, so this is not a test that was fixed in advance."


@dataclass(frozen=True, eq=False)
class StudyFindings:
    """comparison: of every chat that was asked for, whether or not its participant is in the planned sample.

    response_rates: by arm, the share of those assigned who are counted. cards: the success on each.
    instrument: the scores that the comparison has as its rating. sources: those of its success.
    """

    record: StudyRecord
    result: Verdict
    comparison: Comparison
    response_rates: dict[str, Estimate]
    cards: dict[str, Estimate]
    erased: int
    instrument: str
    sources: list[str]

    @property
    def plan(self) -> Plan:
        return self.record.plan

    @property
    def counted(self) -> int:
        return self.result.counted

    @property
    def winner(self) -> str | None:
        return self.result.winner

    @property
    def progress(self) -> pd.DataFrame:
        return self.result.progress

    @property
    def outcome(self) -> str:
        return "task success" if self.plan.outcome == "success" else instrument_title(self.record.instrument)

    @property
    def verdict(self) -> str:
        result, planned = self.result, self.plan.participants
        return {
            "under_way": f"No winner yet: {result.counted} of the {planned} planned participants are in.",
            "mismatch": "No winner can be named: the arms' sizes differ by more than chance, so something went wrong "
            "with assigning or keeping participants.",
            "uneven_loss": "No winner can be named: one arm lost far more of its participants than another, so those "
            "who answered are not alike.",
            "untestable": f"No winner can be named: {self.outcome} varies too little within the arms to be tested.",
            "no_winner": f"No winner: in the planned sample of {planned}, no arm is clearly the best on {self.outcome}."
            f"{self._evidence()} That doesn't show that the arms are equal.",
            "winner": f'The winner is "{result.winner}": in the planned sample of {planned}, it is clearly the best on '
            f"{self.outcome}.{self._evidence()}",
        }[result.state] + AMENDED * bool(self.record.amendments and result.differences)

    def _evidence(self) -> str:
        if len(self.plan.arms) > 2 or not self.result.differences:
            return ""
        (d,), form = self.result.differences, ".0%" if self.plan.outcome == "success" else ".2f"
        d = d if d.t >= 0 else d.turned()
        means = " against ".join(number(mean, form) for mean in d.means)
        gap = with_interval(d.difference, form) + " once the order is allowed for" * d.test.startswith("order")
        return f' "{d.first}" against "{d.second}" is {means}, a difference of {gap}, {p_value(d.p)}.'

    def figures(self) -> dict[str, Any]:
        result = self.result
        return {
            "plan": self.plan,
            "amendments": self.record.amendments,
            "state": result.state,
            "winner": result.winner,
            "verdict": self.verdict,
            "counted": result.counted,
            "erased": self.erased,
            "progress": result.progress.to_dict("index"),
            "response_rates": self.response_rates,
            "sample_ratio": result.sample_ratio,
            "loss": result.loss,
            "differences": result.differences,
            "cards": self.cards,
        }


def arms_of(corpus: Corpus, study: StudyRecord) -> pd.Series:
    """Each dialogue's, in the study file's order."""
    return corpus.dialogues.set_index("dialogue_id")["arm"].astype(pd.CategoricalDtype(study.plan.names))


def study_findings(
    corpus: Corpus, study: StudyRecord, measures: pd.DataFrame, users: pd.Series, instrument: str | None
) -> StudyFindings:
    """`corpus` is of this study and of one origin. `measures` and `users` have a row for each of its dialogues."""
    plan, origin = study.plan, next(iter(corpus.dialogues["origin"]), "human")
    asked = study.chats[(study.chats["origin"] == origin) & (study.chats["position"] < plan.chats)]
    asked = asked.set_index("dialogue_id")
    success = measures["success"] if "success" in measures else pd.Series(index=measures.index, dtype=float)
    outcome = success if plan.outcome == "success" else scores(corpus, study.instrument)
    started = asked.index.isin(measures.index)
    erased = study.erased.get(origin, {})
    result = judge(plan, asked.assign(started=started, outcome=outcome.reindex(asked.index)), erased)
    had = asked[started]
    scales = [name for name in corpus.answers["instrument"].unique() if name.startswith(f"{study.instrument}_")]
    further = {CRASH_RATE: crashed(corpus)} | {scale: scores(corpus, scale) for scale in scales}
    compared = measures.assign(**further).drop(columns=RATED, errors="ignore").loc[had.index]
    return StudyFindings(
        record=study,
        result=result,
        comparison=compare_groups(
            compared, arms_of(corpus, study)[had.index], users[had.index], "arm", places=places_of(plan, had)
        ),
        response_rates={row.Index: estimate_share(row.counted, row.assigned) for row in result.progress.itertuples()},
        cards={
            card: mean_of(success.rename("success"), users, among=had.index[had["card"] == card]) for card in plan.cards
        },
        erased=sum(erased.values()),
        instrument=instrument or study.instrument,
        sources=sorted(corpus.tasks["source"].dropna().unique()),
    )
