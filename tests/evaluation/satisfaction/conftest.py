import pytest

from evaluation.satisfaction.predicting import predict_satisfaction
from tests.evaluation.satisfaction.logs import planted


@pytest.fixture(scope="session")
def by_words():
    """Of 90 dialogues, 60 are rated, and only the text model can tell how."""
    return predict_satisfaction(planted("words", 90, rated=60))
