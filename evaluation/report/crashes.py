"""The dialogues that Fraser (1997) counts as crashed, as far as a log shows them."""

from __future__ import annotations

import re

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.rules.conditions import occurrences

LEAK = re.compile(r"Traceback \(most recent|\b[A-Z]\w+(Error|Exception)\b|Internal Server Error|\[object Object\]")
FAREWELL = re.compile(r"\A/|\b(bye|goodbye|thanks?|thx|cheers|ciao|tschüss|danke|merci|gracias|obrigad[oa])\b", re.I)
LOOP = 3


def crashed(corpus: Corpus) -> pd.Series:
    """1 where the last message got no reply, a reply shows debugging text, or the same reply ends the chat thrice."""
    ids, turns = corpus.dialogues["dialogue_id"], corpus.turns[["dialogue_id", "speaker", "text", "at"]]
    last = turns.drop_duplicates("dialogue_id", keep="last")
    # Without times, a log may simply have been cut there.
    unanswered = last[(last["speaker"] == "user") & last["at"].notna()]
    replies = turns[turns["speaker"] != "user"]
    leaking = [text for text in replies["text"].unique() if LEAK.search(text)]
    found = {
        *(
            d
            for d, text in zip(unanswered["dialogue_id"], unanswered["text"], strict=True)
            if not FAREWELL.search(text)
        ),
        *replies.loc[replies["text"].isin(leaking), "dialogue_id"],
        *_looping(turns),
    }
    crashes = pd.Series(ids.isin(found).to_numpy(), ids)
    if corpus._added.rules and corpus._added.rules.crash:
        crashes |= occurrences(corpus._added.rules.crash, corpus) > 0
    return crashes.astype(float)


def _looping(turns: pd.DataFrame) -> list[str]:
    by_dialogue = turns.groupby("dialogue_id")["speaker"]
    ends_a_reply = (turns["speaker"] != "user") & (by_dialogue.shift(-1) != turns["speaker"]) & (turns["text"] != "")
    # The first message too, since many bots close every reply with the same "Anything else?".
    starts_a_reply = (turns["speaker"] != "user") & (by_dialogue.shift() != turns["speaker"])
    same = [
        (texts.size() == LOOP) & (texts.nunique() == 1)
        for rows in (starts_a_reply, ends_a_reply)
        for texts in [turns[rows].groupby("dialogue_id").tail(LOOP).groupby("dialogue_id")["text"]]
    ]
    return list(same[0].index[same[0]].intersection(same[1].index[same[1]]))
