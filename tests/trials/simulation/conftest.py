import pytest

from maitre.trials.stage import open_stage
from tests.shared import ROOT


@pytest.fixture(scope="module")
def stage(model, encoder, restaurant):
    with open_stage(model, ROOT, restaurant) as stage:
        yield stage
