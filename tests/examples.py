"""NLU examples as bare words, to compare one set with another."""

import re

from ruamel.yaml import YAML

from tests.shared import ROOT


def words(text):
    return tuple(re.findall(r"\w+", re.sub(r"\]\(\w+\)|'", "", text.lower())))


def examples(file):
    return [line for block in YAML(typ="safe").load(file)["nlu"] for line in block["examples"].splitlines()]


def trained_on():
    return {words(line) for file in (ROOT / "data/nlu").iterdir() for line in examples(file)}
