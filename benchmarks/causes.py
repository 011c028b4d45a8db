"""The causes of low ratings in the public rated chats, the test's false alarms, and the cost on a large log."""

from __future__ import annotations

import argparse
import resource
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.measures import public_data, share
from benchmarks.reading.stores import write_store
from evaluation import Corpus, read_logs
from evaluation.causes.association import association_p
from evaluation.causes.findings import LEVEL, CauseFindings, find_causes
from evaluation.curation.masking import Masker
from evaluation.paradise.ratings import choose_instrument, people, scores
from evaluation.report.as_text import as_text
from evaluation.report.document import Document
from evaluation.report.sections.causes import causes_sections

RATED = ("duo-wow", "ab-redial")
STUDIES = 2000


def causes_in(corpus: Corpus, ratings: pd.Series | None = None) -> CauseFindings:
    users = people(corpus.dialogues.set_index("dialogue_id")["user_id"])
    instrument = choose_instrument(corpus) or "rating"
    return find_causes(Masker(corpus), scores(corpus, instrument) if ratings is None else ratings, users, instrument)


def false_alarms(studies: int, persons: int, each: int) -> int:
    """People differ in how often they rate low and how often they draw the sign, but the two are unrelated."""
    generator, users = np.random.default_rng(0), pd.Series(np.repeat(np.arange(persons), each))
    alarms = 0
    for _ in range(studies):
        shown, low = (pd.Series(generator.random(len(users)) < generator.beta(0.5, 2, persons)[users]) for _ in "ab")
        alarms += (p := association_p(shown, low, users)) is not None and p <= LEVEL
    return alarms


def print_cost(events: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        corpus = read_logs(write_store(Path(scratch) / "rasa.db", events))
    ids = corpus.dialogues["dialogue_id"]
    ratings = pd.Series(np.random.default_rng(0).integers(1, 6, len(ids)), ids, float)
    start, before = time.process_time(), _peak()
    causes = causes_in(corpus, ratings)
    print(f"{time.process_time() - start:.1f} s. The peak went from {before:.2f} to {_peak():.2f} GB. {causes.groups}")


def _peak() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, help="time a made-up Rasa store of this size, every dialogue rated")
    parser.add_argument("--false-alarms", action="store_true", help="try the test on made-up studies")
    options = parser.parse_args()
    if options.events:
        print_cost(options.events)
    elif options.false_alarms:
        for persons, each in ((150, 1), (30, 5), (10, 20)):
            print(f"{persons} people with {each} each: {share(false_alarms(STUDIES, persons, each), STUDIES)}")
    else:
        for name in RATED:
            sections = list(causes_sections(causes_in(read_logs(public_data(f"rated/{name}")))))
            print(as_text(Document(name, "Origin: human.", [name], sections, {})), end="\n\n")


if __name__ == "__main__":
    main()
