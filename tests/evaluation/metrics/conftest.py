import pytest

from evaluation import score_replies


@pytest.fixture
def scored():
    """One row's value, or the reason that it has none."""

    def scored(metric, response="", *references, options=None, **fields):
        scores = score_replies([{"response": response, "references": references, **fields}], [metric], **options or {})
        return scores.missing["reason"][0] if len(scores.missing) else scores.rows[metric][0]

    return scored


@pytest.fixture
def no_encoder(monkeypatch):
    monkeypatch.setenv("MAITRE_ENCODER", "off")
