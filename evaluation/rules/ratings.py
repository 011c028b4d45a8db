"""Read the ratings that users gave in the chat, and mark the messages that were spent on them."""

from __future__ import annotations

import math
import re

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.paradise.ratings import far_out
from evaluation.readers.table import quoted
from evaluation.rules.conditions import last_values, subjects
from evaluation.rules.file import Rating

WRITTEN = re.compile(r"([-+]?\d{1,9}(?:[.,]\d+)?)(?: ?(?:(?:/|out of) ?(\d+)|stars?|points?|[⭐★]\ufe0f?))?[.!]?")
QUESTION = re.compile(r"\brat(e|ing)\b|feedback|helpful|satisf|\bstars?\b|\bscore|\b[01]\b.{1,30}\b(5|7|10)\b", re.I)
STARS = "⭐★"
SHORT_SCALE = 5
LONGEST_RATING = 200
NAME_A_SCALE = "Give the scale, as in `scale: 1..5`, and answers off it are left out."


def read_ratings(corpus: Corpus, rating: Rating) -> tuple[pd.Series, list[str]]:
    """Each dialogue's last rating, and notes."""
    if rating.slot is None:
        scores = subjects("intent", corpus).map(rating.numbers).dropna()
        return scores[~scores.index.duplicated(keep="last")], []
    words = {word.casefold(): number for word, number in rating.numbers.items()}
    given = last_values(corpus, rating.slot).map(lambda value: str(value).strip())
    read = pd.DataFrame([_read(text.casefold(), words) for text in given], given.index, ["score", "out_of"], float)
    if len(given) and read["score"].isna().all():
        raise rating.place.error(
            "no value of this slot is a number. Give its words their numbers, as in "
            f"`values: {{{quoted(given.iloc[0])}: 5}}`."
        )
    losses = {"no number and not in `values`": read["score"].isna()}
    if rating.scale:
        on_it = read["score"].between(*rating.scale) & (read["out_of"].fillna(rating.scale[1]) == rating.scale[1])
        losses["off the scale"] = read["score"].notna() & ~on_it
    else:
        _refuse_two_scales(rating, given, read)
    notes = [
        rating.place.note(f"{lost.sum()} of the ratings are left out, being {reason}.")
        for reason, lost in losses.items()
        if lost.any()
    ]
    return read["score"][~pd.DataFrame(losses).any(axis="columns")], notes


def _read(text: str, words: dict[str, float]) -> tuple[float, float]:
    """The score, and what it is out of where the text says so."""
    if text in words or text in ("true", "false"):
        return words.get(text, text == "true"), math.nan
    if number := WRITTEN.fullmatch(text):
        return float(number[1].replace(",", ".")), float(number[2] or math.nan)
    stars = sum(text.count(star) for star in STARS)
    return stars if stars and not text.strip(f"{STARS}☆\ufe0f ") else math.nan, math.nan


def _refuse_two_scales(rating: Rating, given: pd.Series, read: pd.DataFrame) -> None:
    tops, bare = read["out_of"].dropna(), read["score"][read["out_of"].isna()].dropna()
    odd = far_out(read["score"]).index
    if tops.nunique() > 1 or (len(tops) and len(bare) > len(tops) and bare.max() <= SHORT_SCALE < tops.max()):
        odd = tops.index[tops == tops.max()]
    if len(odd):
        raise rating.place.error(f"the rating {quoted(given[odd[0]])} is not on the others' scale. {NAME_A_SCALE}")


def rating_messages(corpus: Corpus, rating: Rating) -> pd.Series:
    """True for a message that gives a rating, for the replies to it, and for the bot's request for one."""
    turns = corpus.turns
    dialogue, from_user = turns["dialogue_id"], turns["speaker"] == "user"
    turn = from_user.groupby(dialogue).cumsum()
    gives = turns["intent"].isin(list(rating.numbers))
    if rating.slot:
        rows = corpus.events[(corpus.events["kind"] == "slot") & (corpus.events["name"] == rating.slot)]
        values = {(d, n): str(v).casefold() for d, n, v in rows[["dialogue_id", "turn", "value"]].dropna().to_numpy()}
        # An action may set the slot during a turn that is about something else.
        said = zip(dialogue, turn, turns["text"], strict=True)
        gives = pd.Series([(d, n) in values and _gives(text, values[d, n]) for d, n, text in said], turns.index, bool)
    # A dialogue keeps its first message, so that it has costs at all.
    gives &= from_user & (turn > 1)
    before = turns["text"][gives.shift(-1, fill_value=False) & ~from_user].unique()
    asks = turns["text"].isin([text for text in before if QUESTION.search(text)]) & ~from_user
    after_a_reply = ~from_user.groupby(dialogue).shift(fill_value=True)
    return gives.groupby([dialogue, turn]).transform("any") | (asks & after_a_reply)


def _gives(text: str, value: str) -> bool:
    value = value[:LONGEST_RATING].removesuffix(".0")
    return text.startswith("/") or bool(re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text, re.IGNORECASE))
