from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from evaluation.study.assigning import deal, draw_sequence, sequences
from evaluation.study.plan import Arm
from evaluation.study.register import PlanChanged, Register
from tests.evaluation.studies import PLAN, MadeUpStudy


def within(arms, **more):
    return replace(PLAN, design="within", arms=tuple(Arm(str(number)) for number in range(arms)), **more)


@pytest.mark.parametrize("arms", range(2, 9))
def test_each_arm_is_as_often_in_each_place_and_after_each_other(arms):
    orders = sequences(within(arms))
    places = Counter(pair for order in orders for pair in enumerate(order))
    neighbours = Counter(pair for order in orders for pair in pairwise(order))
    assert all(len(set(order)) == arms for order in orders)
    assert (len(places), len(set(places.values()))) == (arms * arms, 1)
    assert (len(neighbours), len(set(neighbours.values()))) == (arms * (arms - 1), 1)


@pytest.mark.parametrize(("plan", "widest"), [(PLAN, 2), (within(3), 1)], ids=["between", "within"])
def test_draws_stay_balanced_and_differ_from_study_to_study(plan, widest):
    histories, gaps = set(), set()
    for seed in range(30):
        dice, drawn, history = Random(seed), Counter(dict.fromkeys(range(len(sequences(plan))), 0)), []
        for _ in range(40):
            history.append(draw_sequence(plan, drawn, dice))
            drawn[history[-1]] += 1
            gaps.add(max(drawn.values()) - min(drawn.values()))
        histories.add(tuple(history))
    assert (max(gaps), len(histories)) == (widest, 30)


def test_nobody_gets_a_card_twice_until_they_have_had_all_and_no_card_keeps_to_an_arm():
    plan, pairs, dice = within(2, tasks=2, cards=dict.fromkeys("abc", "")), Counter(), Random(0)
    for _ in range(300):
        hand = deal(plan, 0, dice)
        assert ([arm for arm, _ in hand], {card for _, card in hand[:3]}) == (list("0011"), set("abc"))
        pairs.update(hand)
    assert (len(pairs), min(pairs.values()) > 150) == (6, True)


def test_a_label_keeps_its_chats_and_another_study_knows_nothing_of_it(home):
    study, other = MadeUpStudy(home.engine.begin), MadeUpStudy(home.engine.begin, name="other")
    assert study.join("p1") == study.join("p1") != other.join("p1")
    assert study.join() != study.join()


def test_once_someone_has_joined_only_the_sample_can_change(home):
    MadeUpStudy(home.engine.begin, design="within")
    MadeUpStudy(home.engine.begin).join()
    with home.engine.begin() as connection:
        assert Register(connection, replace(PLAN, participants=20)).open("New words.", None) == 1
        assert Register(connection, PLAN).open("I agree.", None) == 0
        with pytest.raises(PlanChanged, match=r"\['arms', 'cards'\]"):
            Register(connection, replace(PLAN, arms=PLAN.arms[::-1], cards={})).open("I agree.", None)
