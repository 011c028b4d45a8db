"""Train a pipeline on ten CLINC150 examples an intent, and score it: python -m benchmarks.intents [ours|diet]"""

from __future__ import annotations

import csv
import json
import os
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import ROOT
from benchmarks.measures import public_data, share
from maitre.cli.project import quieten_rasa

# Rasa's suggested pipeline, less the parts that have no say in the intent.
DIET = [
    {"name": "WhitespaceTokenizer"},
    {"name": "RegexFeaturizer"},
    {"name": "LexicalSyntacticFeaturizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
    {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True, "random_seed": 0},
]


def rows(name: str) -> list[dict[str, str]]:
    with public_data(f"nlu/clinc150/{name}").open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if row["intent"] != "oos"]


def main(pipeline: str = "ours") -> None:
    training, validation = rows("train10.csv"), rows("val.csv")
    quieten_rasa()
    from rasa.model_training import train_nlu

    from maitre.runtime.parsing import parse

    with tempfile.TemporaryDirectory() as name:
        folder, config = Path(name), ROOT / "config.yml"
        if pipeline == "diet":
            config = folder / "config.yml"
            config.write_text(json.dumps({"recipe": "default.v1", "language": "en", "pipeline": DIET}))
        data = folder / "nlu.json"
        data.write_text(json.dumps({"rasa_nlu_data": {"common_examples": training}}))
        os.environ["RASA_CACHE_DIRECTORY"] = str(folder / "cache")
        started = time.monotonic()
        model = train_nlu(str(config), str(data), name)
        seconds = time.monotonic() - started
        turns = parse(Path(model), [(row["text"], None) for row in validation])
    right = sum(turn["intent"] == row["intent"] for turn, row in zip(turns, validation, strict=True))
    print(f"{pipeline}: {share(right, len(validation))} right, trained in {seconds:.0f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
