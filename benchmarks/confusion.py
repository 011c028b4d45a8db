"""How well the live metrics find confusion, and how they go with ratings: python -m benchmarks.confusion

`--exchanges FILE` tests exchanges of your own, written as in confusion_held_out.yml.
`--fit` remakes the detector's weights and cross-validates them instead, and reads nothing that is held out.
`--events N` times the metrics on a Rasa store of that size instead.
"""

from __future__ import annotations

import argparse
import resource
import tempfile
import time
import zlib
from pathlib import Path

import pandas as pd
import yaml

from benchmarks.confusion_fit import as_text, cases_of, cross_validated, fit, labelled, tuning_cases, turns_of
from benchmarks.measures import public_data, share
from benchmarks.reading.stores import write_store
from evaluation import Corpus, read_logs
from evaluation.live.confusion import WEIGHTS_FILE
from evaluation.live.exchanges import exchange_table
from evaluation.live.findings import live_findings
from evaluation.paradise.ratings import people

HELD_OUT = Path(__file__).with_name("confusion_held_out.yml")
RATED = ("rated/ab-redial", "rated/duo-wow")
TRACKERS = (
    "trackers/botfront-export/conversation.json",
    "trackers/jsonl-events/0000000000000001_tracker.jsonl",
    "trackers/rasa3-sqlite/rasa_tracker.db",
)
RESAMPLES = 2000


def verdicts(path: Path = HELD_OUT) -> pd.DataFrame:
    """A row for each exchange under `held_out`, with whether it is `confused` and whether it is `flagged`."""
    cases, nothing = cases_of(yaml.safe_load(path.read_text(encoding="utf-8"))["held_out"]), pd.DataFrame()
    corpus = Corpus(nothing, turns_of(cases["exchange"]), nothing, nothing)
    return cases.assign(flagged=exchange_table(corpus).groupby("dialogue_id")["bot_confused"].last())


def real_verdicts(name: str) -> pd.DataFrame:
    """The same for people's messages. Of the rated chats it takes a third, since the rest were used for tuning."""
    table = exchange_table(read_logs(public_data(name)))
    if name in RATED:
        table = table[table["dialogue_id"].map(lambda dialogue: zlib.crc32(dialogue.encode()) % 3 == 2)]
    ids = table["dialogue_id"] + "/" + (table.groupby("dialogue_id").cumcount() + 1).astype(str)
    return pd.DataFrame({"id": ids, "confused": ids.isin(labelled("real").split()), "flagged": table["bot_confused"]})


def print_accuracy(title: str, table: pd.DataFrame) -> None:
    confused, flagged = table["confused"], table["flagged"]
    rates = {"precision": confused[flagged], "recall": flagged[confused], "false alarms": flagged[~confused]}
    print(f"{title}, n = {len(table)}")
    for name, hits in rates.items():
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


def print_cost(events: int) -> None:
    def used(step: str, since: float) -> float:
        now, peak = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{step}: {now - since:.1f} s of processor time, and a peak so far of {peak:.0f} MB")
        return now

    with tempfile.TemporaryDirectory() as scratch:
        store = write_store(Path(scratch) / "rasa.db", events)
        start = time.process_time()
        corpus = read_logs(store)
    start = used("Reading", start)
    live_findings(corpus, people(corpus.dialogues.set_index("dialogue_id")["user_id"]))
    used("Live metrics", start)
    texts = corpus.turns.loc[corpus.turns["speaker"] == "user", "text"]
    print(f"{len(texts):,} messages from users, {texts.nunique():,} of them distinct")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--exchanges", type=Path, default=HELD_OUT)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--events", type=int)
    options = parser.parse_args()
    if options.fit:
        WEIGHTS_FILE.write_text(as_text(fit(tuning_cases())), encoding="utf-8")
        for writer, table in cross_validated().groupby("writer"):
            print_accuracy(f"Fitted without the {writer} writer", table)
        return
    if options.events:
        print_cost(options.events)
        return
    print_accuracy("Written exchanges", verdicts(options.exchanges))
    for title, names in (("Rated chats", RATED), ("Rasa trackers", TRACKERS)):
        print_accuracy(title, pd.concat(map(real_verdicts, names), ignore_index=True))
    for name in RATED:
        print_correlations(name)


if __name__ == "__main__":
    main()
