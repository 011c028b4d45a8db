import pytest

from evaluation.consistency.checks import Checks


@pytest.mark.parametrize(
    ("phrase", "reply", "is_there"),
    [
        ("Sunday", "on SUNDAY.", True),
        ("Sunday", "on Sundays", False),
        ("Sunday*", "on Sundays", True),
        ("tart", "a starter", False),
        ("gluten free", "It's gluten-free", True),
        ("not open", "open, not shut", False),
        ("haven't", "I haven’t", True),
        ("4", "for four people", True),
        ("four", "for 4", True),
        ("4", "for 14 or 40", False),
        ("4", "at 4 pm, 4:30 or four o'clock", False),
        ("4", "on 4 March, March 4th or the 4th of May", False),
        ("4", "£4.50, with reference CD4FH4", False),
        ("4", "for 4. May I have your name?", True),
        ("12", "£12.00", True),
        ("7.50", "7,50 €", True),
        ("April", "from 1 April", True),
        ("2 April", "from 1 April", False),
        ("2 April", "April 2nd", True),
        ("7:30 pm", "19:30", True),
        ("7:30 pm", "7.30p.m.", True),
        ("7:30 pm", "at 7:30", True),
        ("7:30 pm", "7:30 am or 07:30", False),
        ("7 pm", "7:30 pm", False),
        ("7 pm", "7.00 PM", True),
        ("7 pm", "seven o’clock", True),
        ("7 pm", "on 18 March 7 pm", True),
        ("12 pm", "from noon", True),
        ("12 pm", "12 am", False),
        ("café", "CAFE\u0301", True),
        ("東京", "首都は東京です", True),
    ],
)
def test_a_phrase_is_found_by_its_meaning(phrase, reply, is_there):
    assert bool(Checks(holds=((phrase,),)).faults(reply)) is not is_there
    assert bool(Checks(lacks=(phrase,)).faults(reply)) is is_there


def test_every_choice_must_be_met_and_each_fault_is_named():
    checks = Checks((("closed", "shut"), ("Monday",)), ("sorry",))
    assert checks.faults("Shut on Monday") == []
    assert checks.faults("Sorry, Monday?") == ["should say “closed” or “shut”", "shouldn't say “sorry”"]
