"""A dialogue's words and pairs of words, hashed to numbers, so that no model holds the words themselves."""

from __future__ import annotations

import re
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy import sparse

from evaluation.live.words import LONGEST_READ

BUCKETS = 2**20
# Japanese, Chinese and Thai leave no spaces, so each of their characters is a word.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff"
TOKEN = re.compile(rf"[^\W{UNSPACED}]+|[?!{UNSPACED}\u2600-\u27bf\U0001f300-\U0001faff]")
DIGITS = re.compile(r"\d+")


def words_in(turns: pd.DataFrame, dialogues: int) -> sparse.csr_matrix:
    """A row of counts for each dialogue, which `dialogue_id` numbers from 0. The two speakers' words count apart."""
    from sklearn.feature_extraction.text import HashingVectorizer

    if turns.empty:
        return sparse.csr_matrix((dialogues, BUCKETS))
    pairs = zip(turns["speaker"].tolist(), turns["text"].tolist(), strict=True)
    message, distinct = pd.factorize(pd.Series([(who, text[:LONGEST_READ]) for who, text in pairs], dtype=object))
    hasher = HashingVectorizer(analyzer=_terms, n_features=BUCKETS, alternate_sign=False, norm=None)
    places = (turns["dialogue_id"].to_numpy(int), message)
    return sparse.csr_matrix((np.ones(len(turns)), places), (dialogues, len(distinct))) @ hasher.transform(distinct)


def _terms(message: tuple[str, str]) -> list[str]:
    """Every number reads as 0, which keeps phone numbers and references out."""
    speaker, text = message
    words = TOKEN.findall(DIGITS.sub("0", text.casefold().replace("'", "").replace("’", "")))
    return [f"{speaker} {term}" for term in (*words, *map(" ".join, pairwise(words)))]
