"""The user's messages of a whole log, each with what the bot said before and after it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from evaluation.live.words import LONGEST_READ, said_in

MOST_MESSAGES_READ = 5


@dataclass(frozen=True, eq=False)
class Thread:
    """`texts` has both speakers' messages, and `distinct` the user's, once each and as `Said`.

    The rest have an entry for each of the user's messages. said: its place in `distinct`. place: in `texts`.
    follows: the entry before it is of the same dialogue. The bot's words run from `start` to it, and from it to `end`.
    """

    texts: np.ndarray
    distinct: np.ndarray
    index: pd.Index
    dialogue_ids: np.ndarray
    said: np.ndarray
    place: np.ndarray
    follows: np.ndarray
    start: np.ndarray
    end: np.ndarray
    reactions: np.ndarray

    def prompt(self, entry: int) -> str:
        """What the bot said since the user's message before."""
        start = self.start[entry]
        texts = self.texts[start : min(self.place[entry], start + MOST_MESSAGES_READ)]
        return "\n".join(text[:LONGEST_READ] for text in texts)


def thread_of(turns: pd.DataFrame) -> Thread:
    dialogues = pd.factorize(turns["dialogue_id"])[0]
    order = np.argsort(dialogues, kind="stable")
    dialogues, texts = dialogues[order], turns["text"].fillna("").to_numpy(object)[order]
    place = np.flatnonzero((turns["speaker"] == "user").to_numpy(bool)[order])
    own = dialogues[place]
    start = np.maximum(np.searchsorted(dialogues, own), np.append(0, place + 1)[:-1])
    end = np.minimum(np.searchsorted(dialogues, own, side="right"), np.append(place, len(texts))[1:])
    reactions = np.full(len(place), None, object)
    if "reaction" in turns:
        given = turns["reaction"].to_numpy(object)[order]
        marked = np.append(np.flatnonzero(pd.notna(given)), len(texts))
        first = marked[np.searchsorted(marked, place, side="right")]
        reactions[first < end] = given[first[first < end]]
    said, written = pd.factorize(texts[place])
    distinct = np.array([said_in(text) for text in written], object)
    rows = order[place]
    ids = turns["dialogue_id"].to_numpy()[rows]
    follows = own == np.append(-1, own)[:-1]
    return Thread(texts, distinct, turns.index[rows], ids, said, place, follows, start, end, reactions)
