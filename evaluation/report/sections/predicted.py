"""The section on satisfaction that is predicted from the dialogues themselves."""

from __future__ import annotations

from collections.abc import Iterator

import pandas as pd

from evaluation.estimates import Estimate
from evaluation.paradise.ratings import instrument_title
from evaluation.report.document import Block, Section, Table
from evaluation.report.wording import in_brackets, number
from evaluation.satisfaction.comparison import DEALS, FOLDS
from evaluation.satisfaction.methods import MEAN
from evaluation.satisfaction.result import PredictedSatisfaction
from evaluation.satisfaction.wording import NAMES, all_traffic, verdict

TITLE = "Satisfaction without a questionnaire"
COLUMN = "predicted_satisfaction"
# A predictor that is the average over again differs from it only by rounding.
SAME = 1e-9
LABELS = {
    MEAN: "Always the average",
    "paradise": "PARADISE, on success and costs",
    "hmm": "Hidden Markov model of turns",
    "ngrams": "N-grams of dialogue acts",
    "text": "Text model, on the words",
}


def predicted_section(found: PredictedSatisfaction) -> Section:
    blocks: list[Block] = []
    if said := verdict(found):
        blocks.append(said if found.saved else f"Can a rating be told from the dialogue alone? {said}")
    if len(found.comparison):
        blocks.append(_table(found))
    blocks += [*all_traffic(found), *found.notes]
    if found.best:
        kept = " The command saves the predictor as predictor.json, which --predictor applies to another log."
        blocks.append(f"Each dialogue's prediction is in the column {COLUMN}.{kept * (not found.saved)}")
    return Section(TITLE, blocks)


def _table(found: PredictedSatisfaction) -> Table:
    rows = [
        [LABELS[row["predictor"]], number(row["rmse"]), *(["–", "–"] if row["predictor"] == MEAN else _against(row))]
        for _, row in found.comparison.iterrows()
    ]
    n, users = found.comparison[["n", "users"]].iloc[0]
    whose = f"on this log's {n} ratings by {users} people" if found.saved else "for people kept out of the fit"
    caption = (
        f"Errors in the {instrument_title(found.satisfaction or '')}, {whose}. The typical error is the root mean "
        "square, in points of the scale. Brackets hold 95% intervals"
        f"{', widened because the best of four may be lucky' * (not found.saved)}."
    )
    return Table(["Predictor", "Typical error", "Squared error removed", "Beats the average"], rows, caption)


def _against(row: pd.Series) -> list[str]:
    if abs(row["gain"]) < SAME:
        return ["none", "no, it found nothing"]
    beats = "yes" if row["wins"] else "no, worse" if row["high"] < 0 else "not proven"
    return [in_brackets(Estimate(row["n"], row["gain"], row["low"], row["high"]), ".0%"), beats]


def predicted_methods(found: PredictedSatisfaction) -> Iterator[str]:
    """For a paper that reports the predictions."""
    if found.saved and (predictor := found._predictor):
        yield (
            f"We predicted ratings with {NAMES[predictor.method]}, fitted earlier to "
            f"{predictor.comparison['n'].iloc[0]} ratings."
        )
    elif len(found.comparison):
        yield (
            "We compared four predictors of the rating from the log alone (PARADISE, a hidden Markov model after "
            "Engelbrecht et al. 2009, dialogue-act n-grams after Hara et al. 2010, and ridge regression on words) with "
            f"predicting the mean, on {found.comparison['n'].iloc[0]} ratings, by {FOLDS}-fold cross-validation "
            "grouped by user. Squared errors were compared by paired t tests, with standard errors clustered by user "
            "and inflated for the variance of the fit, and with Bonferroni's correction. A marginal result was "
            f"retested on {DEALS} random partitions into folds. "
            + (
                f"Of those that beat the mean, {NAMES[found.best]} had the least error."
                if found.best
                else "None beat the mean."
            )
        )
    if found.basis == "prediction-powered":
        yield (
            "The mean over all dialogues is a prediction-powered estimate (Angelopoulos et al. 2023), with predictions "
            "weighted by the unrated share and errors clustered by user, and assumes that rated dialogues are a random "
            "sample."
        )
