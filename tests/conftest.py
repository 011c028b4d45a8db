"""Imports are inside the fixtures, since `tests/evaluation` also runs where the bot isn't installed."""

import pytest

from tests import bistro
from tests.shared import ROOT


@pytest.fixture(scope="session")
def restaurant():
    from maitre.restaurant.file import read_restaurant

    return read_restaurant(bistro.FILE)


@pytest.fixture(scope="session")
def model():
    from maitre.cli.project import quieten_rasa

    quieten_rasa()
    from maitre.runtime.training import ensure_model

    return ensure_model(ROOT, print)


@pytest.fixture(scope="session")
def encoder():
    from evaluation.metrics.encoder import load_encoder

    return load_encoder() or pytest.skip("the sentence encoder can't be downloaded")
