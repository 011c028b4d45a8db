"""The dialogues that Fraser (1997) counts as crashed, as far as a log shows them."""

from __future__ import annotations

import re

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.rules.conditions import occurrences
from evaluation.study.terms import CRASHED

LEAK = re.compile(r"Traceback \(most recent|\b[A-Z]\w+(Error|Exception)\b|Internal Server Error|\[object Object\]")
FAREWELL = re.compile(r"\A/|\b(bye|goodbye|thanks?|thx|cheers|ciao|tschüss|danke|merci|gracias|obrigad[oa])\b", re.I)
LOOP = 3


def crashed(corpus: Corpus) -> pd.Series:
    """1 where the last message got no reply, a reply shows debugging text, or the same reply ends the chat thrice.

    In a study, also wherever a remote bot was too slow or down.
    """
    ids, turns = corpus.dialogues["dialogue_id"], corpus.turns
    last = turns.loc[~turns["dialogue_id"].duplicated(keep="last"), ["dialogue_id", "speaker", "text", "at"]]
    # Without times, a log may simply have been cut there.
    unanswered = last[(last["speaker"] == "user") & last["at"].notna()]
    from_bot = turns["speaker"] != "user"
    leaking = [text for text in turns.loc[from_bot, "text"].unique() if LEAK.search(text)]
    found = {
        *(
            d
            for d, text in zip(unanswered["dialogue_id"], unanswered["text"], strict=True)
            if not FAREWELL.search(text)
        ),
        *turns.loc[from_bot & turns["text"].isin(leaking), "dialogue_id"],
        *_looping(turns, from_bot),
        *(turns.loc[turns[CRASHED], "dialogue_id"] if CRASHED in turns else ()),
    }
    crashes = pd.Series(ids.isin(found).to_numpy(), ids)
    if corpus._added.rules and corpus._added.rules.crash:
        crashes |= occurrences(corpus._added.rules.crash, corpus) > 0
    return crashes.astype(float)


def _looping(turns: pd.DataFrame, from_bot: pd.Series) -> list[str]:
    spoke = from_bot.astype("int8").groupby(turns["dialogue_id"])
    ends_a_reply = from_bot & (spoke.shift(-1, fill_value=0) == 0) & (turns["text"] != "")
    # The first message too, since many bots close every reply with the same "Anything else?".
    starts_a_reply = from_bot & (spoke.shift(fill_value=0) == 0)
    del spoke
    same = []
    for rows in (starts_a_reply, ends_a_reply):
        last = turns.loc[rows, ["dialogue_id", "text"]].groupby("dialogue_id").tail(LOOP)
        texts = last.groupby("dialogue_id")["text"]
        same.append((texts.size() == LOOP) & (texts.nunique() == 1))
    return list(same[0].index[same[0]].intersection(same[1].index[same[1]]))
