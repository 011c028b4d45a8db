"""The costs that a project's tasks count, from the tags that store them to the model."""

from types import SimpleNamespace

import pandas as pd
import pytest

from evaluation.paradise.costs import own_costs
from evaluation.paradise.factors import MEANINGS
from evaluation.readers.home_turns import with_particulars
from evaluation.study.terms import MESSAGE_MARKS, OWN_COST, REPLY_MARKS, cost_tags, costs_in


@pytest.mark.parametrize("amount", [0, 3, -2.5, 1e-9, 1.25e40])
def test_an_amount_comes_back_from_its_tag(amount):
    assert costs_in(["repair", "a=b", *cost_tags({"days": amount})]) == {"days": amount}


def test_a_turn_that_counted_nothing_costs_nothing():
    blank = dict.fromkeys(("spoken", "messages", "reaction", *MESSAGE_MARKS, *REPLY_MARKS))
    exchanges = [SimpleNamespace(**blank, tags=tags) for tags in (["days=3"], ["repair"])]
    turns = with_particulars(pd.DataFrame({"speaker": ["user", "user"]}), exchanges)
    assert turns[own_costs(turns)["days"]].tolist() == [3, 0]


def test_none_takes_the_place_of_a_built_in_factor():
    turns = pd.DataFrame(columns=[OWN_COST + name for name in MEANINGS])
    assert list(own_costs(turns)) == [f"own_{name}" for name in MEANINGS]
