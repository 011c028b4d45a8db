import pytest

from maitre.language.slips import unslipped
from maitre.language.words import EVERYDAY_WORDS


@pytest.mark.parametrize(
    ("typed", "meant"), [("fuor", "four"), ("threee", "three"), ("eigt", "eight"), ("hwlf", "hwlf"), ("Aprli", "april")]
)
def test_one_slip_of_the_finger_is_put_right(typed, meant):
    assert unslipped(typed) == meant


def test_words_and_names_are_left_alone():
    words = [*EVERYDAY_WORDS, "sven", "luke", "pat", "wong", "marc", "Sevrn", "Peron"]
    assert [unslipped(word) for word in words] == words
