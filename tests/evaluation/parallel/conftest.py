import pytest

from tests.evaluation.parallel.sharing import cut_small


@pytest.fixture(autouse=True)
def small_jobs(monkeypatch):
    cut_small(monkeypatch)
