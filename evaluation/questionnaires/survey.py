"""The scored forms of one questionnaire, and what they add up to."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import pandas as pd

from evaluation.differences import Difference, compare, holm
from evaluation.estimates import Estimate, estimate_mean
from evaluation.questionnaires.instruments import INSTRUMENTS, Instrument, sus_grade, ueq_band
from evaluation.questionnaires.reliability import cronbach_alpha
from evaluation.questionnaires.wording import TOPICS_OF_ASKED

MOST_COMPARED = 20  # conditions


@dataclass(frozen=True, eq=False, repr=False)
class Survey:
    """`forms`, `answers` and `others` share an index, with one row for each scored form.

    instrument: its key in `INSTRUMENTS`. source: the file's name.
    forms: `row` in the file, `person` as a number, `condition` (None where there is none), `score`, and each scale.
    answers: the positions on the standard form, under the item numbers 1, 2, ...
    others: the file's other columns as text, under their own headers.
    notes: how the file was read, and each form left out. warnings: reasons to doubt the figures.
    scoring: the instrument as it was scored, which for a single rating has the file's own range.
    columns: for each block of items, their headers in item order.
    """

    instrument: str
    source: str
    forms: pd.DataFrame
    answers: pd.DataFrame
    others: pd.DataFrame
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    origin: str = "unstated"
    scoring: Instrument | None = None
    columns: dict[str, list[str]] = field(default_factory=dict)

    @property
    def scored_as(self) -> Instrument:
        return self.scoring or INSTRUMENTS[self.instrument]

    @property
    def scales(self) -> list[str]:
        """The columns of `forms` that are reported: the instrument's scales, or else `score`."""
        return list(self.scored_as.scales) or ["score"]

    @property
    def conditions(self) -> list[str]:
        return list(self.forms["condition"].dropna().unique())

    @cached_property
    def summary(self) -> pd.DataFrame:
        """A row for each scale, over all forms (`condition` is None) and then for each condition.

        `low` and `high` bound the mean's 95% interval. They and `grade` are missing where the forms are too few.
        """
        rows = []
        for condition in (None, *self.conditions):
            forms = self.forms if condition is None else self.forms[self.forms["condition"] == condition]
            for scale in self.scales:
                estimate = estimate_mean(forms[scale], forms["person"]).within(*self.scored_as.score_range)
                mean = float(forms[scale].mean())
                grade = None if estimate.value is None else self.grade(scale, mean)
                figures = (len(forms), forms["person"].nunique(), mean, forms[scale].std(), estimate.low, estimate.high)
                rows.append((condition, scale, *figures, grade))
        names = ["condition", "scale", "n", "people", "mean", "sd", "low", "high", "grade"]
        types = dict.fromkeys(names[2:4], int) | dict.fromkeys(names[4:8], float)
        return pd.DataFrame(rows, columns=names, dtype=object).astype(types)

    def grade(self, scale: str, mean: float) -> str | None:
        """A mean's SUS grade or UEQ benchmark band. The other instruments have no norms."""
        if self.instrument == "ueq":
            return ueq_band(scale, mean)
        return sus_grade(round(mean, 9)) if self.instrument == "sus" else None

    @cached_property
    def comparisons(self) -> pd.DataFrame:
        """A row for each scale and pair of conditions: `first` less `second`. Holm's correction spans all the rows."""
        found: list[tuple[str, Difference]] = [
            (scale, difference)
            for scale in (self.scales if 1 < len(self.conditions) <= MOST_COMPARED else ())
            for difference in compare(self.forms[scale], self.forms["condition"], self.forms["person"])
        ]
        rows = [
            (scale, d.first, d.second, d.test, d.difference.n, *_figures(d.difference), d.t, d.df, d.p_uncorrected, p,
             d.effect_name, *_figures(d.effect))
            for (scale, d), p in zip(found, holm([d.p_uncorrected for _, d in found]), strict=True)
        ]  # fmt: skip
        names = ["scale", "first", "second", "test", "n", "difference", "low", "high", "t", "df", "p_uncorrected", "p"]
        return pd.DataFrame(rows, columns=[*names, "effect_name", "effect", "effect_low", "effect_high"])

    @cached_property
    def reliability(self) -> pd.DataFrame:
        """Cronbach's alpha for each scale, with its 95% interval. It is missing where the people are too few."""
        instrument, rows = self.scored_as, []
        turned = self.answers * [-1 if item in instrument.reversed else 1 for item in self.answers]
        for scale in self.scales:
            items = list(instrument.scales.get(scale, instrument.numbers))
            alpha = cronbach_alpha(turned[items], self.forms["person"])
            rows.append((scale, len(items), alpha.n, *_figures(alpha)))
        return pd.DataFrame(rows, columns=["scale", "items", "n", "alpha", "low", "high"])

    @cached_property
    def items(self) -> pd.DataFrame:
        """Each item's mean answer, as ticked, with its 95% interval. On a `negative` item a high answer is bad."""
        instrument, rows = self.scored_as, []
        for item, topic in enumerate(TOPICS_OF_ASKED.get(self.instrument, instrument.items), 1):
            mean = estimate_mean(self.answers[item], self.forms["person"]).within(*instrument.answer_range)
            negative = item in instrument.reversed or not instrument.higher_is_better
            rows.append((item, topic, negative, mean.n, *_figures(mean)))
        return pd.DataFrame(rows, columns=["item", "topic", "negative", "n", "mean", "low", "high"])

    def __repr__(self) -> str:
        forms, people = len(self.forms), self.forms["person"].nunique()
        title = f"{self.scored_as.title} from {self.source} (forms: {forms}, people: {people}, origin: {self.origin})"
        shown = self.summary.assign(condition=[name or "all" for name in self.summary["condition"]])
        table = shown.dropna(axis=1, how="all").to_string(index=False, float_format="{:.2f}".format, na_rep="")
        return "\n".join([title, table, *self.notes, *(f"Warning: {warning}" for warning in self.warnings)])


def _figures(estimate: Estimate) -> tuple[float, ...]:
    return tuple(float("nan") if figure is None else figure for figure in (estimate.value, estimate.low, estimate.high))
