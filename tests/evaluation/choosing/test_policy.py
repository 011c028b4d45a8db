import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluation.choosing.close_calls import CloseCalls
from evaluation.choosing.log import ChosenReply
from evaluation.choosing.policy import FIXED_OFFSETS, MARGIN, choose, favourite_of, merit_of
from evaluation.choosing.record import Considered
from evaluation.choosing.standings import standings
from tests.evaluation.choices import Loaded, every_fate, offer

NEAR, FAR = 1.5 - MARGIN / 2, 1.5 - 2 * MARGIN
RESPONDERS = st.sampled_from(list(FIXED_OFFSETS))
OFFERS = st.dictionaries(RESPONDERS, st.integers(0, 12).map(lambda tenths: 0.5 + tenths / 10), min_size=1)
OFFSETS = st.dictionaries(RESPONDERS, st.integers(-20, 20).map(lambda tenths: tenths / 10))


@pytest.mark.parametrize(
    ("merits", "offsets", "chances"),
    [
        ({"rules": NEAR, "retrieval": 1.5}, {}, [0.1, 0.9]),
        ({"rules": NEAR, "retrieval": 1.5}, {"rules": MARGIN}, [0.9, 0.1]),
        ({"rules": FAR, "retrieval": 1.5}, {"rules": 9}, [0, 1]),
        ({"rules": 1.5 - MARGIN, "retrieval": 1.5}, {}, [0.1, 0.9]),
        ({"rules": 1.5, "retrieval": 1.5}, {}, [0.9, 0.1]),
        ({"rules": 1.5, "fallback": NEAR}, {"fallback": 9}, [1, 0]),
        ({"rules": 1.5, "fallback": 1.5}, {}, [1, 0]),
        ({"rules": NEAR, "fallback": 1.5}, {}, [0.1, 0.9]),
    ],
)
def test_who_has_what_chance(merits, offsets, chances):
    chosen = choose([offer(*one) for one in merits.items()], offsets, 0.2, Random(0))
    assert [one.propensity for one in chosen] == pytest.approx(chances)


def test_the_propensities_are_how_often_each_is_chosen():
    offered, dice = [offer("rules", NEAR), offer("retrieval", 1.5), offer("generation", NEAR)], Random(0)
    wins = Counter(one.responder for _ in range(4000) for one in choose(offered, {}, 0.6, dice) if one.chosen)
    for one in choose(offered, {}, 0.6, dice):
        assert wins[one.responder] / 4000 == pytest.approx(one.propensity, abs=0.02)


@given(OFFERS, OFFSETS, OFFSETS, st.floats(0, 1))
def test_one_reply_near_the_best_is_chosen_and_any_other_offsets_can_be_replayed(merits, offsets, others, explore):
    dropped = Considered("other", "No.", dropped="offensive", reason="It swears.")
    offered = [dropped, *(offer(*one) for one in merits.items())]
    logged = choose(offered, offsets, explore, Loaded())
    [sent] = [one for one in logged if one.chosen]
    assert merit_of(sent) >= max(merits.values()) - MARGIN - 1e-6
    assert (logged[0], sum(one.propensity for one in logged)) == (dropped, pytest.approx(1))
    [column] = CloseCalls.of([ChosenReply("chat", logged, None)]).winners(others)
    replayed = [one for one in logged if one.contends][column]
    assert replayed.responder == favourite_of(choose(offered, others, 0, Random(0))).responder


def test_each_candidate_has_its_fate():
    assert [[standing.fate for standing in standings(turn)] for turn in every_fate()] == [
        ["won", "lost", "behind", "dropped"],
        ["drawn", "passed over", "dropped"],
        ["alone", "last resort"],
        ["won", "tied"],
    ]
    assert [standing.gap for standing in standings(every_fate()[0])] == pytest.approx([0, 0.15, 0.8, 0])


def test_a_turn_needs_no_pandas():
    check = "import sys, evaluation.choosing.policy, evaluation.choosing.log; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
