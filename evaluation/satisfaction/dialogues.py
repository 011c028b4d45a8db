"""What a predictor may see of a dialogue: only what the log would give if nobody had rated it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b

import numpy as np
import pandas as pd
from scipy import sparse

from evaluation.corpus import Corpus
from evaluation.paradise.sources import logged_factors
from evaluation.satisfaction.acts import Acts, acts_in
from evaluation.satisfaction.words import words_in

MOST_MESSAGES = 60
READ = ("speaker", "text", "tags", "intent", "response")


@dataclass(frozen=True, eq=False)
class Dialogues:
    """Some of a corpus's dialogues, numbered from 0. Their text is read only when a predictor asks.

    factors: a row a dialogue. places: each one's row in the corpus's dialogues.
    messages: the rows of the corpus's turns, dialogue by dialogue. Each dialogue's run from its `start` to its `end`.
    """

    corpus: Corpus
    factors: pd.DataFrame
    places: np.ndarray
    messages: np.ndarray
    start: np.ndarray
    end: np.ndarray

    def __len__(self) -> int:
        return len(self.places)

    def take(self, rows: np.ndarray) -> Dialogues:
        chosen = {"places": self.places[rows], "start": self.start[rows], "end": self.end[rows]}
        return replace(self, factors=self.factors.iloc[rows], **chosen)

    @cached_property
    def turns(self) -> pd.DataFrame:
        """The last messages of each dialogue, whose number is their `dialogue_id`."""
        sizes = (self.end - self.start).clip(max=MOST_MESSAGES)
        chosen = self.messages[np.repeat(self.end - sizes.cumsum(), sizes) + np.arange(sizes.sum())]
        turns = pd.DataFrame({name: self.corpus.turns[name].iloc[chosen].to_numpy(object) for name in READ})
        return turns.assign(dialogue_id=np.repeat(np.arange(len(self)), sizes))

    @cached_property
    def acts(self) -> Acts:
        return acts_in(self.turns, len(self))

    @cached_property
    def words(self) -> sparse.csr_matrix:
        return words_in(self.turns, len(self))

    def digests(self) -> list[str]:
        """To know a dialogue again. Only someone who has its id, its start and its text can make one."""
        texts = self.turns.groupby("dialogue_id")["text"].agg(list).to_dict()
        about = self.corpus.dialogues.iloc[self.places]
        starts = about["started_at"].astype(float).round().tolist()
        whole = zip(about["dialogue_id"].tolist(), starts, map(texts.get, range(len(self))), strict=True)
        return [blake2b(ascii(parts).encode(), digest_size=6).hexdigest() for parts in whole]


def dialogues_of(corpus: Corpus, table: pd.DataFrame) -> Dialogues:
    """All of them. `table` is the corpus's `factor_table`."""
    dialogue = table.index.get_indexer(corpus.turns["dialogue_id"])
    if "of_rating" in corpus.turns:
        # As `task_turns` does, but without a copy of the whole log.
        dialogue[corpus.turns["of_rating"].to_numpy(bool)] = -1
    messages = np.argsort(dialogue, kind="stable")
    edges = np.searchsorted(dialogue[messages], np.arange(len(table) + 1))
    logged = table[logged_factors(corpus, table)]
    return Dialogues(corpus, logged, np.arange(len(table)), messages, edges[:-1], edges[1:])
