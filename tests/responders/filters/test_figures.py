from datetime import time
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maitre.responders.filters import objection
from maitre.responders.filters.figures import figures_in
from maitre.responders.filters.spelling import plain
from tests.responders.filters.situations import situation, tastes


def values(text, kind):
    return [figure.value for figure in figures_in(plain(text)) if figure.kind == kind]


@pytest.mark.parametrize(
    ("text", "amount", "sign"),
    [
        ("£12.50", "12.5", "£"),
        ("12,50 €", "12.5", "€"),
        ("$1,200", "1200", "$"),
        ("GBP 9", "9", "£"),
        ("twelve pounds fifty", "12.5", "£"),
        ("twenty-one quid", "21", "£"),
        ("one dollar", "1", "$"),
        ("50p", "0.5", "£"),
        ("a tenner", "10", "£"),
        ("￡１２", "12", "£"),
    ],
)
def test_a_price_is_read_however_it_is_spelt(text, amount, sign):
    assert values(f"It is {text}, I think.", "price") == [(Decimal(amount), sign)]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("22:00", ["22:00"]),
        ("7.30pm", ["19:30"]),
        ("12 a.m.", ["00:00"]),
        ("half past ten", ["10:30 22:30"]),
        ("quarter to nine in the evening", ["20:45"]),
        ("ten thirty pm", ["22:30"]),
        ("one o'clock", ["01:00 13:00"]),
        ("noon", ["12:00"]),
        ("until nine.", ["09:00 21:00"]),
        ("12-2pm", ["00:00 12:00", "14:00"]),
        ("at 8 Orchard Row", []),
        ("the one for you", []),
    ],
)
def test_a_time_is_read_however_it_is_spelt(text, meant):
    read = [" ".join(f"{time(*divmod(at, 60)):%H:%M}" for at in sorted(value)) for value in values(text, "time")]
    assert read == meant


PIECES = (
    "£", "٣", "²", "99", "0", ":", ".", ",", " ", "\n", "\0", "\1", "pm", "half past ", "31 february", "monday", " to ",
    "hake", "you like ", "open ", "not ", "twenty ", "party one", "@", "n't", "together ", "except ", "24", "ß",
)  # fmt: skip


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.booleans())
def test_any_text_gets_a_verdict(text, free):
    found = objection(
        text, situation(text, earlier=[(text, text)], tastes=tastes(allergy=["nuts"])), asked_for=True, free=free
    )
    assert found is None or found.reason
