import pytest

from maitre.responders.questions import Answerer
from tests.booking.chat import Chat


@pytest.fixture(scope="session")
def new_chat(restaurant, learned, encoder):
    answerer = Answerer(restaurant, encoder)
    return lambda place=restaurant, **options: Chat(place, learned, answerer, **options)


@pytest.fixture
def chat(new_chat):
    return new_chat()
