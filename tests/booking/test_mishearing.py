from datetime import date
from random import Random

import pytest

from maitre.booking.mishearing import misheard
from maitre.booking.wishes import Wishes
from maitre.language.calendar import possible_days
from maitre.language.values import read_values


def said(text):
    return Wishes(text, tuple(read_values(text)))


def test_values_are_misheard_at_the_stated_rate():
    wishes, dice = said("for 4 people on Friday at 7pm, 07700 900801"), Random(0)
    pairs = [pair for _ in range(2000) for pair in zip(wishes.values, misheard(wishes, 0.2, dice).values, strict=True)]
    for kind, rate in {"party_size": 0.2, "date": 0.2, "time": 0.2, "phone": 0}.items():
        assert sum(a != b for a, b in pairs if a.kind == kind) / 2000 == pytest.approx(rate, abs=0.025)


@pytest.mark.parametrize("text", ["today", "tomorrow", "Friday", "Friday 4 June", "1 July", "30 June", "next Friday"])
def test_a_misheard_day_is_the_one_beside_it(text):
    for seed in range(6):
        heard = (said(text), misheard(said(text), 1, Random(seed)))
        meant, taken = (possible_days([one.values[0].reading], date(2027, 6, 2), "DMY")[0] for one in heard)
        assert abs((meant - taken).days) == 1


@pytest.mark.parametrize("text", ["for 1 person", "at 1", "at 12", "at 23:30", "at midnight"])
def test_no_value_is_pushed_off_its_scale(text):
    for seed in range(6):
        (span,) = misheard(said(text), 1, Random(seed)).values
        assert span != said(text).values[0]
        assert 1 <= getattr(span.reading, "hour", span.reading) <= 23
