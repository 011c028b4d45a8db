"""Small logs for the predictors' tests."""

import numpy as np
import pandas as pd

from evaluation import Corpus
from evaluation.paradise.factors import factor_table
from evaluation.satisfaction.dialogues import dialogues_of
from evaluation.satisfaction.traffic import traffic_of


def log_of(chats, ratings=(), *, users=None, forms=None, instrument="satisfaction", name="d", **columns):
    """Each chat is a list of texts, the user's and the bot's by turns. A rating may be None."""
    ids = [f"{name}{number}" for number in range(len(chats))]
    turns = [
        (dialogue, ("user", "system")[place % 2], text)
        for dialogue, chat in zip(ids, chats, strict=True)
        for place, text in enumerate(chat)
    ]
    users = ids if users is None else [f"u{user}" for user in users]
    answers = pd.DataFrame({"dialogue_id": ids, "instrument": instrument, "form": forms})
    answers["score"] = pd.Series(list(ratings), dtype=float)
    return Corpus(
        pd.DataFrame({"dialogue_id": ids, "sender_id": users, "user_id": users, "origin": "scripted", **columns}),
        pd.DataFrame(turns, columns=["dialogue_id", "speaker", "text"]),
        pd.DataFrame(),
        answers.dropna(subset=["score"]),
    )


def all_of(corpus):
    return dialogues_of(corpus, factor_table(corpus))


def rated_of(corpus):
    traffic = traffic_of(corpus, "satisfaction")
    return traffic.rated(all_of(corpus), traffic.sample())


def planted(sign, count=60, *, seed=0, rated=None, **options):
    """Half are rated about 4.5 and half about 1.5, and only the `sign` tells which. The first so many are `rated`.

    "length": unhappy chats are longer. "words": one word differs. "order": the same messages come in another order.
    "ending": the same exchanges, with the apology at the start or at the end.
    """
    random = np.random.default_rng(seed)
    happy = random.permutation(count) % 2 == 0
    chats = [_chat(sign, good, random) for good in happy]
    ratings = 1 + 3 * happy + random.integers(2, size=count)
    return log_of(chats, ratings[:rated], **options)


def _chat(sign, happy, random):
    def exchange(reply):
        # Numbers all read alike, and keep a message from being a repeat.
        return [f"table {random.integers(10**6)}", f"{reply} {random.integers(10**6)}"]

    if sign == "words":
        return [f"the soup was {'warm' if happy else 'cold'}", "Noted."]
    replies = {
        "length": ["Noted"] * int(random.integers(1, 3) + 4 * (not happy)),
        "order": ["Noted", "Noted", *(["Sorry", "Which"] if happy else ["Which", "Sorry"]), "Noted", "Noted"],
        "ending": ["Sorry", "Sorry", "Noted", "Noted"][:: 1 if happy else -1],
        "nothing": ["Noted"] * int(random.integers(1, 4)),
    }[sign]
    return [text for reply in replies for text in exchange(reply)]


def as_folder(corpus, folder):
    folder.mkdir()
    users = corpus.dialogues[["dialogue_id", "user_id"]]
    corpus.turns[["dialogue_id", "speaker", "text"]].merge(users).to_csv(folder / "turns.csv", index=False)
    if len(corpus.answers):
        ratings = corpus.answers[["dialogue_id", "score"]].rename(columns={"score": "satisfaction"})
        ratings.to_csv(folder / "ratings.csv", index=False)
    return folder
