"""Label each of the user's messages. Only the text is read, since a remote bot gives nothing else."""

from __future__ import annotations

import numpy as np
import pandas as pd

from evaluation.corpus import Corpus, task_turns
from evaluation.live.engagement import exchange_scores
from evaluation.live.remarks import Remark, remark_in
from evaluation.live.thread import Thread, thread_of

REMARK = np.dtype([(name, float if name == "sentiment" else bool) for name in Remark._fields])


def exchange_table(corpus: Corpus) -> pd.DataFrame:
    """A row for each of the user's messages, with the index that it has in `corpus.turns`.

    bot_confused, negative, approval, glue: Eckstein's labels. score: the message's part of E.
    sentiment: -1 to 1, and NaN for a button's payload or a message with no words.
    reaction: what the user made of the bot's reply to this message, if they said.
    """
    return label_exchanges(thread_of(task_turns(corpus)))


def label_exchanges(thread: Thread) -> pd.DataFrame:
    remarks = np.fromiter(map(remark_in, thread.distinct), REMARK, len(thread.distinct))[thread.said]
    table = pd.DataFrame(
        {
            "dialogue_id": thread.dialogue_ids,
            "bot_confused": remarks["complaint"],
            "negative": remarks["hostile"],
            "approval": remarks["approval"],
            "glue": remarks["filler"],
        },
        thread.index,
    )
    return table.assign(score=exchange_scores(table), sentiment=remarks["sentiment"], reaction=thread.reactions)
