"""Which scores stand for satisfaction, and who gave them."""

from __future__ import annotations

from collections.abc import Collection

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.errors import InputError
from evaluation.estimates import Estimate, estimate_mean
from evaluation.questionnaires.instruments import INSTRUMENTS

USER_COLUMNS = (
    "user_id", "user", "participant_id", "participant", "sender_id", "sender", "person", "subject_id", "subject",
    "respondent_id", "respondent",
)  # fmt: skip
ENOUGH_QUESTIONNAIRES = 30
TITLES = {
    "chat_rating": "rating given in the chat",
    "survey_rating": "rating in the survey",
    "synthetic_sus": "synthetic SUS (0 to 100)",
    "synthetic_cuq": "synthetic CUQ (0 to 100)",
    "synthetic_rating": "synthetic one-tap rating (1 to 5)",
    "tlx_reversed": "raw NASA-TLX, reversed (100 less the workload)",
}


def choose_instrument(corpus: Corpus, wanted: str | None = None) -> str | None:
    """The one instrument that stands for satisfaction, since scores on different scales can't be pooled.

    A questionnaire is steadier than one tap, so it is taken once it has enough answers or as many as the tap.
    """
    counts = corpus.answers["instrument"].value_counts().sort_index(ascending=False)
    if wanted is not None:
        if wanted.lower() not in counts.index:
            held = ", ".join(counts.index) or "none"
            raise InputError(f'No dialogue has a score for "{wanted}". The log has scores for: {held}.')
        return wanted.lower()
    if corpus._added.instrument in counts.index:
        return corpus._added.instrument
    questionnaires = counts.drop("rating", errors="ignore")
    if len(questionnaires) and questionnaires.max() >= min(ENOUGH_QUESTIONNAIRES, counts.get("rating", 0)):
        return str(questionnaires.idxmax())
    return "rating" if len(counts) else None


def instrument_title(name: str) -> str:
    if name in INSTRUMENTS:
        instrument = INSTRUMENTS[name]
        title = f"{instrument.title} {instrument.main_scale or ''}".strip()
        return "{} ({} to {})".format(title, *instrument.score_range)
    family, _, scale = name.partition("_")
    if family in INSTRUMENTS and INSTRUMENTS[family].scales:
        return f"{INSTRUMENTS[family].title} {scale.replace('_', ' ').title()}"
    return TITLES.get(name, name)


def far_out(ratings: pd.Series) -> pd.Series:
    """Those that can't be on the scale of the rest, such as 99 for no answer."""
    ratings = ratings.dropna()
    low, high = (
        ratings.quantile([0.15, 0.85], interpolation="nearest") if len(ratings) > 4 else (ratings.min(), ratings.max())
    )
    # Where nearly all give the top answer, the others are still within the scale's own length of it.
    reach = 2 * max(high - low, abs(low), abs(high), 5)
    return ratings[(ratings < low - reach) | (ratings > high + reach)]


def scores(corpus: Corpus, instrument: str | None) -> pd.Series:
    """Each dialogue's score on one instrument, NaN where it wasn't rated."""
    return _answers(corpus, instrument)["score"].astype(float).reindex(corpus.dialogues["dialogue_id"])


def mean_score(instrument: str, values: pd.Series, users: pd.Series | None) -> Estimate:
    return within_scale(estimate_mean(values, users), instrument, values)


def within_scale(mean: Estimate, instrument: str, values: pd.Series) -> Estimate:
    """Stopped at the ends of the instrument's scale, if the values are on it."""
    if instrument in INSTRUMENTS and values.dropna().between(*INSTRUMENTS[instrument].score_range).all():
        return mean.within(*INSTRUMENTS[instrument].score_range)
    return mean


def raters(corpus: Corpus, instrument: str | None) -> pd.Series:
    """For each rated dialogue, the dialogue that stands for its form: the last of those that the form covers."""
    ids = corpus.dialogues["dialogue_id"]
    forms = _answers(corpus, instrument)["form"]
    forms = forms.reindex(ids[ids.isin(forms.index)])
    last = {form: dialogue for dialogue, form in forms.dropna().items()}
    return pd.Series([last.get(form, dialogue) for dialogue, form in forms.items()], forms.index, object)


def _answers(corpus: Corpus, instrument: str | None) -> pd.DataFrame:
    return corpus.answers[corpus.answers["instrument"] == instrument].set_index("dialogue_id")


def people(users: pd.Series) -> pd.Series:
    """A number for each person. A dialogue with no user id counts as a person of its own."""
    codes = pd.Series(pd.factorize(users)[0], users.index)
    unknown = codes < 0
    codes[unknown] = range(len(codes), len(codes) + int(unknown.sum()))
    return codes


def independent_users(users: pd.Series) -> pd.Series:
    """`people`, for intervals. Where one sender had every dialogue, these take each dialogue as independent."""
    codes = people(users)
    return pd.Series(range(len(codes)), codes.index) if codes.nunique() == 1 else codes


def people_in(table: pd.DataFrame, *, besides: Collection[str] = ()) -> pd.Series:
    """`people` by the table's first column of users that has no other job. With none, each row is a person."""
    column = next((column for column in USER_COLUMNS if column in table and column not in besides), None)
    return people(table[column]) if column else pd.Series(range(len(table)), table.index)
