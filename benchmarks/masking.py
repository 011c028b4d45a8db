"""How many of the names in Restaurants-8k a report masks, and how much else: python -m benchmarks.masking

Rows count from 0. The even ones were studied while the rules were written, so this takes the odd ones.
"""

from __future__ import annotations

import json

import pandas as pd

from benchmarks.measures import public_data, share
from evaluation import Corpus
from evaluation.curation.masking import Masker
from evaluation.curation.names import WORD


def main() -> None:
    lines = public_data("nlu/restaurant8k/train_sample.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines[1::2]]
    turns = [
        (number, speaker, text)
        for number, row in enumerate(rows)
        for speaker, text in (
            ("system", "What name?" if "name" in str(row["requested"]) else "Yes?"),
            ("user", row["text"]),
        )
    ]
    dialogues = pd.DataFrame({"dialogue_id": range(len(rows)), "sender_id": range(len(rows))})
    nothing = pd.DataFrame()
    masker = Masker(
        Corpus(dialogues, pd.DataFrame(turns, columns=["dialogue_id", "speaker", "text"]), nothing, nothing)
    )
    masked: dict[bool, list[bool]] = {True: [], False: []}
    for number, row in enumerate(rows):
        left = set(WORD.findall(masker.text(row["text"], dialogues["dialogue_id"][number])))
        for word in WORD.finditer(row["text"]):
            is_name = any(
                "name" in span["slot"] and span["start"] <= word.start() < span["end"] for span in row["spans"]
            )
            masked[is_name].append(word[0] not in left)
    for is_name, label in ((True, "Words of names"), (False, "Other words")):
        print(f"{label} masked: {share(sum(masked[is_name]), len(masked[is_name]))}")


if __name__ == "__main__":
    main()
