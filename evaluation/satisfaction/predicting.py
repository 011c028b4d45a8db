"""Compare the predictors on a corpus or apply a saved one, and estimate the satisfaction of all traffic."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from evaluation.corpus import Corpus, require_corpus
from evaluation.errors import InputError
from evaluation.estimates import estimate_mean
from evaluation.paradise import regression
from evaluation.paradise.factors import factor_table
from evaluation.paradise.fit import Settings
from evaluation.paradise.ratings import choose_instrument
from evaluation.paradise.screening import require
from evaluation.satisfaction.acts import has_names
from evaluation.satisfaction.comparison import FOLDS, compare, compare_methods, cross_fit, winner
from evaluation.satisfaction.dialogues import Dialogues, dialogues_of
from evaluation.satisfaction.methods import MEAN, Fitted, fit
from evaluation.satisfaction.predictor import Predictor, doubts, profile_of
from evaluation.satisfaction.rated import Rated, deal
from evaluation.satisfaction.result import PredictedSatisfaction
from evaluation.satisfaction.traffic import MOST_DIALOGUES, Traffic, traffic_of
from evaluation.study.terms import UNSTATED

FEWEST_RATINGS = 50
FEWEST_RATERS = 10
AT_ONCE = 1000
NONE_WINS = "No predictor is shown to beat a guess of the average."
ALL_RATED = "Every dialogue is rated, so there is nothing to predict."


def predict_satisfaction(
    corpus: Corpus,
    *,
    satisfaction: str | None = None,
    factors: Sequence[str] | None = None,
    predictor: PredictedSatisfaction | str | os.PathLike[str] | None = None,
) -> PredictedSatisfaction:
    """Compare PARADISE, an HMM, dialogue-act n-grams and a text model with a guess of the mean, on held-out users.

    If one wins, it predicts each dialogue's rating, and sharpens the estimate of all traffic. With fewer than 50
    ratings or 10 raters nothing is compared, and the result says so.

    satisfaction: the instrument to predict. factors: PARADISE's, of which it takes those that the log gives.
    predictor: an earlier result, or the file that it was saved to. It is applied, and nothing is fitted.
    """
    require_corpus(corpus)
    if predictor is not None and (factors is not None or satisfaction is not None):
        raise InputError("A saved predictor is applied as it is, and fits nothing. Leave out satisfaction and factors.")
    chosen = corpus.of_study().of_origin()
    table, settings = factor_table(chosen), Settings([factors] if isinstance(factors, str) else factors)
    if predictor is None:
        require(table, settings.factors or ())
        found = fit_predictors(chosen, table, choose_instrument(chosen, satisfaction), settings)
    else:
        found = apply_predictor(chosen, table, saved_predictor(predictor))
    return replace(found, notes=chosen.notes[len(corpus.notes) :] + found.notes)


def saved_predictor(given: PredictedSatisfaction | str | os.PathLike[str]) -> Predictor:
    if isinstance(given, str | os.PathLike):
        given = PredictedSatisfaction.load(given)
    if not isinstance(given, PredictedSatisfaction):
        raise InputError(f"A {type(given).__name__} is no predictor. Give what predict_satisfaction returned or saved.")
    return given._winner()


def fit_predictors(
    corpus: Corpus, table: pd.DataFrame, instrument: str | None, settings: Settings
) -> PredictedSatisfaction:
    """`corpus` is of one origin, and `table` is its `factor_table`."""
    traffic = traffic_of(corpus, instrument)
    found, rows = _from_ratings(corpus, traffic), traffic.sample()
    if lack := _lack(traffic, rows):
        return replace(found, reason=lack)
    dialogues = dialogues_of(corpus, table)
    rated, folds = traffic.rated(dialogues, rows), _folds(traffic.users, rows)
    held_out, models = cross_fit(rated, folds[rows], settings)
    comparison = compare_methods(rated, held_out, settings)
    found = replace(found, comparison=comparison, notes=tuple(_notes(traffic, rated, table, settings)))
    if (best := winner(comparison)) is None:
        return replace(found, reason=NONE_WINS)

    # Unrated dialogues go by their user's fold too, so that the errors on rated ones are a fair sample of theirs.
    predicted = np.full(len(table), np.nan)
    predicted[rows] = held_out[best]
    for fold, model in enumerate(models[best]):
        left = np.flatnonzero(np.isnan(predicted) & (folds == fold))
        predicted[left] = _predict(model, dialogues, left)
    predictor = Predictor(
        method=best,
        satisfaction=str(instrument),
        origin=found.origin,
        fitted=fit(best, rated, settings),
        comparison=comparison,
        named_acts=has_names(rated.dialogues.turns),
        profile=profile_of(rated.dialogues),
        learned_from=sorted(rated.dialogues.digests()),
    )
    found = replace(found, predictions=found.predictions.assign(predicted=predicted), _predictor=predictor)
    return _powered(found, traffic, predicted)


def apply_predictor(corpus: Corpus, table: pd.DataFrame, predictor: Predictor) -> PredictedSatisfaction:
    """Ratings on the predictor's own instrument check it and correct it. Those on another can do neither."""
    name = predictor.satisfaction
    traffic = traffic_of(corpus, name)
    found = replace(_from_ratings(corpus, traffic), saved=True, _predictor=predictor)
    if corpus.dialogues.empty:
        return replace(found, reason="There is no dialogue to predict.")
    dialogues = dialogues_of(corpus, table)
    predicted = _predict(predictor.fitted, dialogues, np.arange(len(table)))
    notes = tuple(doubts(predictor, dialogues, found.origin))
    found = replace(found, predictions=found.predictions.assign(predicted=predicted), notes=notes)

    ratings, guesses, users = traffic.by_case(predicted)
    rated, raters = ratings.notna(), users[ratings.notna()].nunique()
    if _learned_from(predictor, dialogues, np.flatnonzero(~np.isnan(traffic.ratings))):
        reason = "The predictor learned from some of these ratings, so they can't check it or correct it."
        return replace(found, reason=f"{reason} Keep to later dialogues with --since, or leave out --predictor.")
    if raters < FEWEST_RATERS and not rated.all():
        guess = estimate_mean(guesses, users).within(predictor.fitted.lowest, predictor.fitted.highest)
        reason = (
            f"To check it takes ratings from {FEWEST_RATERS} people, and this log has them from {raters or 'nobody'}."
        )
        if not raters and len(corpus.answers):
            reason = f'This log has no scores named "{name}", and those on another scale can\'t check it.'
        return replace(found, estimate=guess, basis="predictions", reason=reason)
    if raters >= FEWEST_RATERS and regression.varies(ratings[rated].to_numpy()):
        found = replace(found, comparison=_check(predictor.method, ratings[rated], guesses[rated], users[rated]))
    # It won on its own log, so here it need only not do harm. An error that all dialogues share is corrected.
    if not rated.all() and (ratings - guesses).var() >= ratings.var():
        return replace(found, reason="The predictor doesn't follow this log's ratings.")
    return _powered(found, traffic, predicted)


def unpredicted(corpus: Corpus, instrument: str | None, reason: str) -> PredictedSatisfaction:
    return replace(_from_ratings(corpus, traffic_of(corpus, instrument)), reason=reason)


def _from_ratings(corpus: Corpus, traffic: Traffic) -> PredictedSatisfaction:
    origin = corpus.dialogues["origin"].iloc[0] if len(corpus.dialogues) else UNSTATED
    rows = pd.DataFrame({"rating": traffic.ratings, "predicted": np.nan}, pd.Index(corpus.dialogues["dialogue_id"]))
    plain = traffic.plain_mean()
    return PredictedSatisfaction(traffic.instrument, origin, rows, plain, plain)


def _powered(found: PredictedSatisfaction, traffic: Traffic, predicted: np.ndarray) -> PredictedSatisfaction:
    if not np.isnan(traffic.ratings).any():
        return replace(found, reason=ALL_RATED)
    return replace(found, estimate=traffic.powered_mean(predicted), basis="prediction-powered")


def _lack(traffic: Traffic, rows: np.ndarray) -> str | None:
    count, raters = len(np.unique(traffic.cases[rows])), len(np.unique(traffic.users[rows]))
    if count < FEWEST_RATINGS or raters < FEWEST_RATERS:
        return (
            f"To learn ratings from the dialogues themselves takes at least {FEWEST_RATINGS} ratings from "
            f"{FEWEST_RATERS} people. So far there {'is' if count == 1 else 'are'} {count}, from {raters}."
        )
    if not regression.varies(traffic.ratings[rows]):
        return f"All {count} ratings are the same, so there is nothing to predict."
    return None


def _folds(users: np.ndarray, sample: np.ndarray) -> np.ndarray:
    """Each dialogue's fold. The sample's users are dealt apart from the others, so that every fold has its share."""
    folds, learns = np.empty(len(users), int), np.isin(users, users[sample])
    for part in (learns, ~learns):
        folds[part] = deal(users[part], FOLDS)
    return folds


def _batches(dialogues: Dialogues, rows: np.ndarray) -> Iterator[Dialogues]:
    return (dialogues.take(rows[start : start + AT_ONCE]) for start in range(0, len(rows), AT_ONCE))


def _predict(model: Fitted, dialogues: Dialogues, rows: np.ndarray) -> np.ndarray:
    return np.concatenate([[], *map(model.predict, _batches(dialogues, rows))])


def _learned_from(predictor: Predictor, dialogues: Dialogues, rows: np.ndarray) -> bool:
    known = set(predictor.learned_from)
    return any(not known.isdisjoint(batch.digests()) for batch in _batches(dialogues, rows))


def _check(method: str, ratings: pd.Series, predicted: pd.Series, users: pd.Series) -> pd.DataFrame:
    """Against the mean of the other users' ratings."""
    own = ratings.groupby(users)
    others = (ratings.sum() - own.transform("sum")) / (len(ratings) - own.transform("size"))
    return compare(
        ratings.to_numpy(), [pd.DataFrame({MEAN: others, method: predicted})], users.to_numpy(), fitted=False
    )


def _notes(traffic: Traffic, rated: Rated, table: pd.DataFrame, settings: Settings) -> Iterator[str]:
    corpus, count = rated.dialogues.corpus, len(np.unique(rated.forms))
    if count < len(traffic.forms):
        yield (
            f"The predictors learn from at most {MOST_DIALOGUES:,} dialogues, so they were compared on a seeded sample "
            f"of {count:,} of the {len(traffic.forms):,} ratings."
        )
    tried = ("success", "kappa") if settings.factors is None else settings.factors
    if left_out := [factor for factor in tried if factor in table and factor not in rated.dialogues.factors]:
        yield (
            f"PARADISE goes without {', '.join(left_out)} here, so it may do worse than in the full model. What people "
            "supplied can't predict dialogues that nobody has judged."
        )
    if not has_names(rated.dialogues.turns):
        yield "The log names no intents or responses, so dialogue acts were told from the text by rough English rules."
    if corpus.dialogues["user_id"].isna().all():
        yield "The log names no users, so each dialogue counts as another person's."
    if len(np.unique(traffic.cases)) < len(traffic.cases):
        yield "A form that covers several dialogues counts once, and so do all of one person's unrated dialogues."
