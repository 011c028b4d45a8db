"""Label each of the user's messages. Only the text is read, since a remote bot gives nothing else."""

from __future__ import annotations

import pandas as pd

from evaluation.corpus import Corpus, task_turns
from evaluation.live.confusion import implied_confusion, shipped_weights
from evaluation.live.echoes import echoes
from evaluation.live.engagement import exchange_scores
from evaluation.live.remarks import remarks_in
from evaluation.live.thread import thread_of


def exchange_table(corpus: Corpus) -> pd.DataFrame:
    """A row for each of the user's messages, with the index that it has in `corpus.turns`.

    bot_confused, negative, approval, glue: Eckstein's labels. score: the message's part of E.
    sentiment: -1 to 1, and NaN for a button's payload or a message with no words.
    reaction: what the user made of the bot's reply to this message, if they said.
    """
    thread = thread_of(task_turns(corpus))
    remarks = remarks_in(thread)
    parrots = echoes(thread, by_bot=False)
    confused = (remarks["complaint"] | implied_confusion(thread, remarks, shipped_weights())) & ~parrots
    # Eckstein keeps `negative` for other hostility than a complaint, and thanks within a complaint are seldom meant.
    negative, approval = (remarks[name] & ~confused & ~parrots for name in ("hostile", "approval"))
    glue = (remarks["filler"] | parrots | echoes(thread, by_bot=True)) & ~(confused | negative | approval)
    labels = {"bot_confused": confused, "negative": negative, "approval": approval, "glue": glue}
    table = pd.DataFrame({"dialogue_id": thread.dialogue_ids, **labels}, thread.index)
    return table.assign(score=exchange_scores(table), sentiment=remarks["sentiment"], reaction=thread.reactions)
