import pytest

from evaluation.metrics.judge import connection
from evaluation.metrics.judge.asking import open_judge
from evaluation.metrics.judge.aspects import ASPECTS
from evaluation.metrics.rows import Row
from evaluation.progress import Progress


@pytest.fixture(autouse=True)
def _apart(monkeypatch):
    monkeypatch.delenv(connection.KEY, raising=False)
    monkeypatch.setattr(connection, "FIRST_WAIT_SECONDS", 0.001)


@pytest.fixture
def ask(tmp_path):
    """Open a judge anew and score rows, or bare replies, with a cache that lasts for the test."""

    def ask(place, *rows, model="small", aspect=ASPECTS["overall"], cache=tmp_path / "cache"):
        judge = open_judge(str(place), model=model, cache=cache, progress=Progress(shown=False))
        return judge.score([Row(row) if isinstance(row, str) else row for row in rows or ["Hello."]], aspect)

    return ask
