import pytest

from evaluation.errors import InputError
from maitre.responders.tastes.memory import Tastes
from maitre.responders.tastes.stored import MOST_CHARACTERS, loads
from tests.responders.tastes.menus import statements

# Guests' browsers hold this format for good.
VERSION_1 = (
    '{"version":1,"tastes":[["seafood","rejected",false],["sea bass","liked",false],'
    '["vegan","diet",true],["nuts","allergy",true]]}'
)


def holding(rows):
    return f'{{"version":1,"tastes":[{rows}]}}'


def test_version_1_opens():
    assert loads(VERSION_1) == Tastes(statements("rejected: seafood; liked: sea bass; diet: vegan*; allergy: nuts*"))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (None, "must be text"),
        (" " * (MOST_CHARACTERS + 1), "at most"),
        ("{", "not JSON"),
        ("[" * MOST_CHARACTERS, "not JSON"),
        ("[]", "no format version"),
        ('{"version":true,"tastes":[]}', "no format version"),
        ('{"version":2,"tastes":[]}', "only format version 1"),
        ('{"version":1,"tastes":[],"more":1}', 'only "tastes"'),
        (holding(",".join(['["a","liked",true]'] * 41)), "at most 40"),
        (holding('["fish","liked"]'), "entry 1 is not"),
        (holding('["fish","liked",0]'), "entry 1 is not"),
        (holding('["fish","liked",true],["fish",["liked"],true]'), "stance of entry 2"),
        (holding('["fish","no allergy",true]'), "stance of entry 1"),
        (holding('[7,"liked",true]'), "topic of entry 1"),
        (holding('["<b>fish","liked",true]'), "topic of entry 1"),
        (holding(r'["a\nb","liked",true]'), "topic of entry 1"),
        (holding(r'["\ud800","liked",true]'), "topic of entry 1"),
        (holding(f'["{"a" * 61}","liked",true]'), "topic of entry 1"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_anything_else_is_refused(text, fault):
    with pytest.raises(InputError, match=fault):
        loads(text)
