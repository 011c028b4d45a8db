"""Imports are inside the fixtures, since `tests/evaluation` also runs where the bot isn't installed."""

import gc
from collections import Counter

import pytest

from tests import bistro
from tests.shared import ROOT

LONG = ("journeys", "docs", "installs")

gc.set_threshold(50_000, 10, 20)  # With Rasa and pandas loaded, Python's own setting spends a tenth of the run.


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Workers take files in this order, so that none waits for the model and none is left with a long file at the end.

    One journey goes first and trains the model, while other workers take the files that need none. The other journeys
    follow, and last come the short files.
    """
    trained = {item.path for item in items if "model" in item.fixturenames and "evaluation" not in item.path.parts}
    long = Counter(item.path for item in items if item.path in trained and item.path.parent.name in LONG)
    # A worker is handed its next file when it has two tests left, so the first is one with many.
    first = max(long, key=long.get, default=None)
    items.sort(key=lambda item: (item.path != first, item.path in trained, item.path not in long))


def pytest_collection_finish():
    gc.freeze()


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


@pytest.fixture(scope="session")
def learned(model, encoder):
    """The trained model's intent model and name tagger, without Rasa around them."""
    import io
    import tarfile

    import numpy as np

    from maitre.language.intents import IntentModel
    from maitre.language.tagger import NameTagger

    with tarfile.open(model) as archive:
        files = {
            "Intent" in file.name: archive.extractfile(file).read() for file in archive if file.name.endswith("npz")
        }
    intents, names = (np.load(io.BytesIO(files[is_intents])) for is_intents in (True, False))
    return IntentModel.from_arrays(intents, encoder), NameTagger(names["weights"], encoder)


@pytest.fixture(scope="session")
def tagger(learned):
    return learned[1]
