"""Flag senders that look like tests. Only the analyst can know, so none is dropped."""

from __future__ import annotations

import re

import pandas as pd

from evaluation.corpus import Corpus

TEST_WORD = re.compile(
    r"(?<![a-z])(test(e|er|s|ing|user)?|pytest|demo|debug|dummy|dev|developer|admin|sample|example|mock|e2e|locust)"
    r"(?![a-z])"
)
STOCK_ID = re.compile(r"default|me|rasa|sender|foo|bar|abc|123(45?6?)?|user[_-]?\d{0,4}")
DEVELOPERS_CHANNELS = ("cmdline", "rasa")
FASTEST_PERSON = 0.5
FEWEST_MESSAGES = 4
FEWEST_COPIES = 3
HEAVY_SHARE, HEAVY_DIALOGUES, HEAVY_AMONG = 0.25, 10, 10


def likely_tests(corpus: Corpus) -> pd.DataFrame:
    """A row for each such sender: `sender_id`, `dialogues` and the first `reason` that fits."""
    dialogues = corpus.dialogues.set_index("dialogue_id")
    dialogues = dialogues[~dialogues["origin"].isin(["simulated", "scripted"])]
    senders = dialogues["sender_id"]
    counts = senders.value_counts(sort=False)
    ids = senders.map(lambda sender: re.sub(r"(?<=[a-z])(?=[A-Z][a-z]{2})", " ", str(sender)).casefold())
    heavy = (counts >= max(HEAVY_DIALOGUES, HEAVY_SHARE * len(senders))) & (len(counts) >= HEAVY_AMONG)
    signs = {
        "its id names a test": ids.map(lambda sender: bool(TEST_WORD.search(sender))),
        # A table's own dialogue numbers stand in for senders, and say nothing.
        "its id is a stock one": ids.map(lambda sender: bool(STOCK_ID.fullmatch(sender))) & (senders != senders.index),
        "it used a developer's channel": dialogues["channel"].isin(DEVELOPERS_CHANNELS) & dialogues["user_id"].notna(),
        "it answered faster than people can": _too_fast(corpus.turns),
        "its messages are word for word those of other dialogues": _copied(corpus.turns),
        "it had a quarter or more of all the dialogues": senders.isin(counts.index[heavy.to_numpy()]),
    }
    reasons: dict[str, str] = {}
    for reason, fits in signs.items():
        for sender in senders[fits.reindex(senders.index, fill_value=False).to_numpy(bool)]:
            reasons.setdefault(sender, reason)
    rows = [(sender, int(counts[sender]), reason) for sender, reason in reasons.items()]
    return pd.DataFrame(rows, columns=["sender_id", "dialogues", "reason"])


def _too_fast(turns: pd.DataFrame) -> pd.Series:
    dialogue = turns["dialogue_id"]
    waits = turns["at"].astype(float).groupby(dialogue).diff().where(turns["speaker"] == "user")
    # A gap of nothing is a table that gives a whole dialogue one time.
    waits = waits.where(waits > 0).groupby(dialogue)
    return (waits.count() >= FEWEST_MESSAGES - 1) & (waits.median() < FASTEST_PERSON)


def _copied(turns: pd.DataFrame) -> pd.Series:
    """Buttons and one-word answers are the same for everyone, so only typed phrases count."""
    said = turns.loc[turns["speaker"] == "user", ["dialogue_id", "text"]]
    said = said[said["text"].map(lambda text: " " in text.strip() and not text.startswith("/")).to_numpy(bool)]
    scripts: dict[str, list[str]] = {}
    for dialogue, text in zip(said["dialogue_id"], said["text"], strict=True):
        scripts.setdefault(dialogue, []).append(text)
    long = pd.Series(
        {d: "\n".join(texts) for d, texts in scripts.items() if len(texts) >= FEWEST_MESSAGES}, dtype=object
    )
    return long.map(long.value_counts()) >= FEWEST_COPIES
