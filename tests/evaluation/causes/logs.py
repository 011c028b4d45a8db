import pandas as pd

from evaluation import Corpus
from evaluation.causes.chats import chats_in
from evaluation.causes.findings import find_causes
from evaluation.curation.masking import Masker
from evaluation.paradise.ratings import people


def turns_of(*chats):
    """A chat's messages alternate, and the user's is first. One may be (text, further columns). Ids are d0, d1, …"""
    return pd.DataFrame(
        [
            {"dialogue_id": f"d{number}", "speaker": "system" if place % 2 else "user", "text": text, **columns}
            for number, chat in enumerate(chats)
            for place, said in enumerate(chat)
            for text, columns in [(said, {}) if isinstance(said, str) else said]
        ]
    )


def sign_in(find, *chat, success=None):
    """What a detector says of one chat, or None."""
    sign = find(next(chats_in(turns_of(chat), success)))
    return sign and sign.how


def causes_of(chats, ratings=None, *, users=None, instrument="rating", show_personal=False):
    ids = [f"d{number}" for number in range(len(chats))]
    dialogues = pd.DataFrame({"dialogue_id": ids, "sender_id": ids, "user_id": users})
    corpus = Corpus(dialogues, turns_of(*chats), pd.DataFrame(), pd.DataFrame())
    persons = people(dialogues.set_index("dialogue_id")["user_id"])
    return find_causes(Masker(corpus, off=show_personal), pd.Series(ratings, ids, float), persons, instrument)
