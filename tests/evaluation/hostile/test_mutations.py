"""Whatever is done to a file, it is read or refused in one line. MAITRE_MUTATIONS=2000 makes this a long search."""

import os
import random

import pytest

from evaluation import InputError
from tests.evaluation.hostile.mutations import mutated
from tests.evaluation.hostile.samples import FILE, samples

ROUNDS = int(os.environ.get("MAITRE_MUTATIONS", 0))
THROUGH_THE_COMMAND = ("events.jsonl", "maitre-home.db", "numbers.csv", "factors.csv", "replies.csv")


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    return {folder / name: sample for name, sample in samples(folder).items()}


def mutations(file, sample, rounds):
    for seed in range(rounds):
        file.write_bytes(mutated(sample.content, random.Random(f"{file.name} {seed}")))
        yield f"{file.name}, seed {seed}"


def test_every_reader_takes_a_damaged_file_or_refuses_it_in_one_line(files):
    outcomes = set()
    for file, sample in files.items():
        for case in mutations(file, sample, ROUNDS or 3):
            try:
                sample.read(file)
                outcomes.add("read")
            except InputError as error:
                outcomes.add("refused")
                assert len(str(error).encode().decode().splitlines()) == 1, case
            except Exception as error:
                raise AssertionError(case) from error
    assert outcomes == {"read", "refused"}


def test_so_does_every_command(files, maitre, monkeypatch):
    if not ROUNDS:
        monkeypatch.setattr("evaluation.report.files.as_html", lambda _: "")  # Drawing takes most of a run's time.
        monkeypatch.setattr("evaluation.consistency.document.set_plots", lambda _: [])
    for file, sample in files.items():
        if sample.command and (ROUNDS or file.name in THROUGH_THE_COMMAND):
            for case in mutations(file, sample, ROUNDS // 10 or 1):
                run = maitre(*(file if word == FILE else word for word in sample.command), "--json")
                assert run.refusal if run.code else run.json, case
