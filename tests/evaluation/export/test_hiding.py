import pandas as pd
import pytest

from evaluation.corpus import Corpus
from evaluation.export.hiding import Hider, once
from evaluation.readers.home_studies import KEY_COLUMNS


def hidden(text, user="P7"):
    dialogues = pd.DataFrame({"dialogue_id": ["1"], "sender_id": [user], "user_id": [user]})
    turns = pd.DataFrame({"dialogue_id": ["1"], "speaker": ["user"], "text": [text]})
    corpus = Corpus(dialogues, turns, pd.DataFrame(), pd.DataFrame())
    return Hider(corpus, pd.Series(dtype=object), pd.DataFrame(columns=KEY_COLUMNS), []).text(text, "1")


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("I was told to say p7.", "I was told to say [id]."),
        ("see https://example.org/a?b=1, or www.example.org.", "see [link], or [link]."),
        ("it is on example.org/ada or 10.0.0.7:5005", "it is on [link] or [link]"),
        ("it was c d 3 f h 4", "it was [code]"),
        ("your reference is 48213", "your reference is [code]"),
        ("booked as AB12XZ9", "booked as [code]"),
        ("ring +44 (0)7700 900 801 or ada at example dot org", "ring [phone] or [e-mail]"),
        ("my name is link, see www.example.org", "my name is [name], see [link]"),
    ],
)
def test_what_could_lead_back_is_masked_word_for_word(text, masked):
    assert once(hidden(text)) == masked
    assert len(hidden(text).split()) == len(text.split())


@pytest.mark.parametrize(
    "text",
    [
        "a table for 2 at 7:30pm on 2027-06-04T19:00",
        "friday7pm or 1930hrs, 4people, june14, the 22ndish",
        "yes/no, 12.30 or 1.15. is there a dress code at all?",
    ],
)
def test_the_task_itself_is_left(text):
    assert hidden(text, user="2") == text
