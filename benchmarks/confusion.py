"""How well the live metrics find confusion, and how they go with ratings: python -m benchmarks.confusion [FILE]

FILE takes the place of confusion.yml, for exchanges of your own under `held_out`.
"""

from __future__ import annotations

import sys
import zlib
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from benchmarks.measures import public_data, share
from evaluation import Corpus, read_logs
from evaluation.live.exchanges import exchange_table
from evaluation.live.findings import live_findings
from evaluation.paradise.ratings import people

EXCHANGES = Path(__file__).with_suffix(".yml")
RATED = ("rated/ab-redial", "rated/duo-wow")
TRACKERS = (
    "trackers/botfront-export/conversation.json",
    "trackers/jsonl-events/0000000000000001_tracker.jsonl",
    "trackers/rasa3-sqlite/rasa_tracker.db",
)
RESAMPLES = 2000


def labelled(part: str, path: Path = EXCHANGES) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))[part]


def verdicts(part: str, path: Path = EXCHANGES) -> pd.DataFrame:
    """A row for each exchange of `held_out` or `tuning`, with whether it is `confused` and whether it is `flagged`."""
    cases = [
        (line, label == "confused") for label, lines in labelled(part, path).items() for line in lines.splitlines()
    ]
    turns = [
        (number, "user" if (line.count(" | ") - place) % 2 == 0 else "system", text)
        for number, (line, _) in enumerate(cases)
        for place, text in enumerate(line.split(" | "))
    ]
    nothing = pd.DataFrame()
    corpus = Corpus(nothing, pd.DataFrame(turns, columns=["dialogue_id", "speaker", "text"]), nothing, nothing)
    flagged = exchange_table(corpus).groupby("dialogue_id")["bot_confused"].last()
    return pd.DataFrame(cases, columns=["exchange", "confused"]).assign(flagged=flagged)


def real_messages(name: str) -> pd.DataFrame:
    """The user's messages, with an id such as "abr-KM/3" for the third, and the `part` that their dialogue is in.

    Part 0 was studied while the phrases were written. Part 1 is the sample that was labelled in full.
    """
    corpus = read_logs(public_data(name))
    table = exchange_table(corpus)
    dialogues = table["dialogue_id"]
    return table.assign(
        id=dialogues + "/" + (table.groupby("dialogue_id").cumcount() + 1).astype(str),
        part=dialogues.map(lambda dialogue: zlib.crc32(dialogue.encode()) % 3) if name in RATED else 1,
    )


def print_accuracy(title: str, confused: pd.Series, flagged: pd.Series) -> None:
    print(title)
    for name, hits in (
        ("precision", confused[flagged]),
        ("recall", flagged[confused]),
        ("false alarms", flagged[~confused]),
    ):
        print(f"  {name}: {share(int(hits.sum()), len(hits)) if len(hits) else 'no cases'}")


def print_correlations(name: str) -> None:
    """Spearman's, with a bootstrap interval that draws whole people."""
    corpus = read_logs(public_data(name))
    users = people(corpus.dialogues.set_index("dialogue_id")["user_id"])
    table = live_findings(corpus, users).table[["engagement", "sentiment"]]
    table = table.assign(length=corpus.factors()["user_turns"], rating=corpus.answers.set_index("dialogue_id")["score"])
    by_person, everyone = table.set_axis(users[table.index], axis="index"), users.drop_duplicates()
    drawn = pd.DataFrame(
        by_person.loc[everyone.sample(frac=1, replace=True, random_state=seed)].corr("spearman")["rating"]
        for seed in range(RESAMPLES)
    )
    print(f"{name}: rank correlation with the rating, n = {len(table)}")
    for measure, rho in table.corr("spearman")["rating"].drop("rating").items():
        print(f"  {measure}: {rho:.2f} ({drawn[measure].quantile(0.025):.2f} to {drawn[measure].quantile(0.975):.2f})")


def main() -> None:
    written = verdicts("held_out", *map(Path, sys.argv[1:2]))
    print_accuracy("Written exchanges", written["confused"], written["flagged"])
    known = labelled("real")
    for title, names in (("Rated chats", RATED), ("Rasa trackers", TRACKERS)):
        real = pd.concat(map(real_messages, names), ignore_index=True)
        confused, sample = real["id"].isin(known["confused"].split()), real["part"] == 1
        print_accuracy(f"{title}, the sample", confused[sample], real.loc[sample, "bot_confused"])
        flagged = real["bot_confused"] & (real["part"] == 2)
        if flagged.any():
            print(
                f"  precision among {(real['part'] == 2).sum()} more: {share(confused[flagged].sum(), flagged.sum())}"
            )
        if unread := sorted(set(real.loc[flagged & ~confused, "id"]) - set(known["other"].split())):
            print(f"  flagged, but not labelled yet: {' '.join(unread)}")
    for name in RATED:
        print_correlations(name)


if __name__ == "__main__":
    main()
