"""A result in sentences, for the report and the notebook alike."""

from __future__ import annotations

from collections.abc import Iterator

import pandas as pd

from evaluation.paradise.ratings import instrument_title
from evaluation.report.wording import digits_for, number, with_interval
from evaluation.satisfaction.result import PredictedSatisfaction
from evaluation.study.terms import UNSTATED

NARROW = 0.01
NAMES = {
    "mean": "a guess of the average",
    "paradise": "PARADISE",
    "hmm": "the hidden Markov model",
    "ngrams": "the n-gram model",
    "text": "the text model",
}
ASSUMPTION = (
    "The estimate takes the rated dialogues for a random sample of all. It does not cure self-selection: if the "
    "pleased or the annoyed are likelier to rate, it can be off by more than its interval shows."
)
UNCHECKED = (
    "The interval covers only the luck of which dialogues were logged, and the predictor's error can be far larger "
    "once the bot or its users change. So use the predictions to find dialogues worth reading, and don't report their "
    "average as measured satisfaction."
)


def verdict(found: PredictedSatisfaction) -> str | None:
    """Which predictor is used, and on what evidence."""
    if (predictor := found._predictor) is None:
        if found.comparison.empty:
            return None
        return f"No predictor is shown to beat a guess of the average {_among(found.comparison)}, so none is used."
    row, name = predictor.comparison.set_index("predictor").loc[predictor.method], NAMES[predictor.method]
    gain = f"{row['gain']:.0%} (95% interval {row['low']:.0%} to {row['high']:.0%})"
    won = f"{_among(predictor.comparison)}, its squared error was {gain} less than that of a guess of the average"
    won += ". That is a narrow win, which more ratings may overturn" * bool(row["p"] > NARROW)
    if found.saved:
        origin = f", of {predictor.origin} origin" * (predictor.origin != UNSTATED)
        beats = "beats" if found.comparison["wins"].any() else "is not shown to beat"
        here = f" On this log's ratings it {beats} that guess." * bool(len(found.comparison))
        return f"The saved predictor is {name}. In its own data{origin}: {won}.{here}"
    return f"The best predictor is {name}: {won}."


def _among(comparison: pd.DataFrame) -> str:
    n, users = comparison[["n", "users"]].iloc[0]
    return f"for people who were kept out of the fit ({n} ratings by {users} people)"


def headline(found: PredictedSatisfaction) -> str | None:
    """The estimate, where it is anything but the plain mean."""
    if found.basis == "ratings" or found.estimate.value is None:
        return None
    mean = with_interval(found.estimate, digits_for(found.estimate))
    if found.basis == "predictions":
        return (
            f"The saved predictor guesses an average {_title(found)} of {mean}, which is unchecked on this log and "
            "may be off by far more."
        )
    unrated = found.predictions["rating"].isna().sum()
    return (
        f"With the {unrated} unrated dialogues predicted, the average over all traffic is {mean}, if the rated ones "
        "are a random sample."
    )


def all_traffic(found: PredictedSatisfaction) -> Iterator[str]:
    """Paragraphs on the estimate, and what it does and doesn't tell."""
    unrated = found.predictions["rating"].isna()
    plain = with_interval(found.plain, digits_for(found.estimate))
    if found.basis == "predictions":
        yield " ".join(filter(None, [headline(found), found.reason, UNCHECKED * (found.estimate.value is not None)]))
    elif found.basis == "prediction-powered":
        means = [number(found.predictions["predicted"][rows].mean()) for rows in (unrated, ~unrated)]
        yield (
            f"{headline(found)} The ratings alone give {plain}. The first is prediction-powered, which means that "
            f"the predictions are corrected by their error on the {(~unrated).sum()} rated dialogues. They average "
            f"{means[0]} for the unrated and {means[1]} for the rated."
        )
        yield ASSUMPTION
    elif (found.comparison.empty and not found.saved) or found.plain.value is None:
        yield from filter(None, [found.reason])
    elif unrated.any():
        reason = f"{found.reason} " if found.best else ""
        yield f"{reason}The estimate for all {len(unrated)} dialogues is then the plain mean of the ratings, {plain}."
        yield ASSUMPTION
    else:
        yield f"Every dialogue is rated, so the average {_title(found)} needs no prediction: it is {plain}."


def _title(found: PredictedSatisfaction) -> str:
    return instrument_title(found.satisfaction or "rating")


def as_lines(found: PredictedSatisfaction) -> Iterator[str]:
    yield from filter(None, [verdict(found)])
    if len(found.comparison):
        shown = found.comparison.drop(columns=["n", "users"]).set_index("predictor").rename_axis(None)
        yield shown.to_string(float_format=lambda figure: number(figure, ".3f"), na_rep="")
    yield from (*all_traffic(found), *found.notes, f"Origin: {found.origin}.")
