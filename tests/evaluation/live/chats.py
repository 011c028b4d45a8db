import pandas as pd

from evaluation import Corpus
from evaluation.live.findings import live_findings
from evaluation.paradise.comparison import groups_of
from evaluation.paradise.ratings import people

DAY = 24 * 60 * 60


def corpus_of(*chats, **columns):
    """A chat's messages alternate, and the user's is first. A bot's may be (text, reaction). Ids are d0, d1 and so on.

    columns: of the dialogues, with a value for each chat.
    """
    rows = [
        (f"d{number}", "system" if place % 2 else "user", *((said, None) if isinstance(said, str) else said))
        for number, chat in enumerate(chats)
        for place, said in enumerate(chat)
    ]
    turns = pd.DataFrame(rows, columns=["dialogue_id", "speaker", "text", "reaction"])
    dialogues = pd.DataFrame({"dialogue_id": [f"d{number}" for number in range(len(chats))], **columns})
    return Corpus(dialogues, turns, pd.DataFrame(), pd.DataFrame())


def findings_of(corpus, by=None, metrics=()):
    users = people(corpus.dialogues.set_index("dialogue_id")["user_id"])
    return live_findings(corpus, users, groups_of(corpus, by) if by else None, by, metrics)


def visits(days_of, **columns):
    """A dialogue for each day on which each person came."""
    users, starts = zip(*((user, day * DAY) for user, days in days_of.items() for day in days), strict=True)
    return corpus_of(*[["a table", "When?"]] * len(users), user_id=users, started_at=starts, **columns)
